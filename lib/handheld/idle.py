"""What happens while nobody plays: housekeeping, then dim, blank and deep sleep. See docs/power.md."""

import alarm
import supervisor

from handheld import modules
from handheld.devices.battery import gauge_of
from handheld.devices.buttons import Buttons
from handheld.saving import keys
from handheld.screens.stage import Stage

# Seconds until dim, blank and deep sleep.
_PLAYING = (30, 90, 300)
_AT_THE_TABLE = (120, 600, 3600)
_LOCKED = (3, 8, 12)
_TIDY_SECONDS = 2
_SETTLED_SECONDS = 3  # Every animation is over.
_BATTERY_FRAMES = 60 * 30
_FLAT_MV = 3400
_LOW_MV = 3600
_CHARGED_MV = 3750  # Far enough above low that a wavering reading doesn't warn twice.
# Places in `alarm.sleep_memory`, which outlasts deep sleep.
_RESTARTS = 0  # Counted by safemode.py.
WARNED = 1
_LOCKED_WAKES = 2  # After so many, a locked panel that blanks goes straight to sleep.


class Idle:
    def __init__(self, stage: Stage, buttons: Buttons) -> None:
        self.dim = self.blank = self._plugged_in = self._has_read = False
        self._stage = stage
        self._buttons = buttons
        self.frames = self._until_battery = self._locked_wakes = 0

    def stir(self) -> None:
        """Someone is there. Under the lock that counts only on a blank panel."""
        stage = self._stage
        if stage.locked and not self.blank:
            return
        self._locked_wakes = self._locked_wakes + 1 if stage.locked else 0
        if self.dim:
            stage.panel.dim(False)
        if self.blank:
            stage.panel.power(True)
            if not self.feels_shakes():
                stage.motion.power(True)
            self._buttons.forget()
        self.dim = self.blank = False
        self.frames = 0

    def feels_shakes(self) -> bool:
        return not self._stage.locked and (not self.blank or self._times() is _AT_THE_TABLE)

    def tick(self) -> None:
        self.frames += 1
        self._until_battery -= 1
        if self.frames % 30:
            return
        stage = self._stage
        if stage.director:  # It is being watched, so only the housekeeping falls due.
            self.frames = min(self.frames, 30 * _SETTLED_SECONDS)
        seconds = self.frames // 30
        dim, blank, sleep = self._times()
        was_plugged_in = self._plugged_in
        self._plugged_in = supervisor.runtime.usb_connected
        # Plugged in there is no backup, and a pause is just when people switch off.
        if not self._plugged_in and (
            seconds == _TIDY_SECONDS or (was_plugged_in and seconds > _TIDY_SECONDS)
        ):
            stage.saves.tidy()
            if stage.saves.get(keys.UNWRITTEN):
                modules.borrow("handheld.saving.run_file", "catch_up", stage.saves)
        if seconds >= _SETTLED_SECONDS and self._until_battery <= 0:
            self._until_battery = _BATTERY_FRAMES
            try:
                self._read_battery()
            except MemoryError:  # A warning isn't worth a game.
                return
        if seconds >= dim and not self.dim:
            self.dim = True
            stage.panel.dim(True)
        if seconds >= blank and not self.blank:
            self.blank = True
            stage.panel.power(False)
            if not self.feels_shakes():
                stage.motion.power(False)
        if seconds >= (sleep if self._locked_wakes < _LOCKED_WAKES else blank):
            self.sleep()

    def _read_battery(self) -> None:
        stage = self._stage
        if self._has_read:  # So it has run for a minute.
            alarm.sleep_memory[_RESTARTS] = 0
        self._has_read = True
        cell_mv = stage.cell.millivolts()
        if gauge_of(cell_mv) != stage.battery:
            stage.battery = gauge_of(cell_mv)
            stage.stale = stage.stale or stage.locked  # Menus keep the gauge that they opened with.
        if not cell_mv or self._plugged_in:
            return
        if cell_mv >= _CHARGED_MV:
            alarm.sleep_memory[WARNED] = 0
        elif cell_mv <= (_FLAT_MV if alarm.sleep_memory[WARNED] or self.dim or stage.locked else _LOW_MV):
            modules.borrow("handheld.screens.low_battery", "warn", stage, self, cell_mv <= _FLAT_MV)

    def sleep(self) -> None:
        if not supervisor.runtime.usb_connected:
            modules.load("handheld.sleep").enter(self._stage, self._buttons)

    def _times(self) -> "tuple[int, int, int]":
        return _LOCKED if self._stage.locked else _AT_THE_TABLE if ".dice." in self._stage.mode else _PLAYING
