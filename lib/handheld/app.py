"""The loop, and the one list of modes.

The imports that go unused here are small, and most modes need them. They stay loaded, since each file that a
mode imports costs it a whole collection.
"""

import traceback

import alarm
import supervisor
from micropython import const

from handheld.devices import pins, watchdog
from handheld.devices.buttons import HOLD_B, NONE, REPEAT, TAP_B, B, Buttons
from handheld.devices.clock import Clock
from handheld.devices.entropy import Entropy
from handheld.devices.motion import Motion
from handheld.devices.panel import Panel
from handheld.devices.sound import Sound
from handheld.idle import Idle
from handheld.saving import heading, keys  # noqa: F401
from handheld.screens import menu, story  # noqa: F401
from handheld.screens.stage import Screen, Stage
from handheld.text import wording  # noqa: F401
from handheld.ui import tumble  # noqa: F401

# A name, a picture, a module with `start(stage, form, ...)`, and those arguments. The module is imported on
# entry and let go on exit.
_GAME = "handheld.screens.game_entry"
_SOLO = "handheld.screens.mimic.solo"
_DUO = "handheld.screens.mimic.duo"
_PARTY = "handheld.screens.party.setup"
MODES = (
    ("Die Mimic", "mimic", _GAME, "mimic", "Die Mimic", "mimic", _SOLO),
    ("Mimic race", "race", _GAME, "race", "Race for two", "mimic", _DUO, "race"),
    ("Mimic co-op", "duo", _GAME, "coop", "Co-op for two", "mimic", _DUO, "coop"),
    ("Die Roll Dungeon", "party", _GAME, "party", "Die Roll Dungeon", "party", _PARTY),
    ("Dice", "dice", "handheld.screens.dice.tray", "dice"),
    ("Show mode", "level-up", "handheld.screens.show.entry", "show"),
)

_FAULT = "handheld.screens.fault"
_FRAME_MS = const(33)
_POLL_MS = const(8)


class App:
    modes = MODES

    def __init__(self, panel: Panel) -> None:
        bus = self._bus = panel.bus
        self.stage = Stage(panel, Motion(bus), Sound(), Entropy(), MODES)
        self._buttons = Buttons()
        self._clock = Clock()
        self._idle = Idle(self.stage, self._buttons)
        watchdog.arm()
        self._until_frame = 0
        self._may_pause = self._owes_b = False
        self._repeating = 0  # The `id` of the screen that a held direction repeats on.
        if pins.HELD_AT_START and not alarm.wake_alarm:
            self.stage.switch("handheld.screens.selftest.steps", self._buttons, self._come_back)
        elif pins.COMPLAINTS and not alarm.wake_alarm:
            self.stage.switch("handheld.screens.selftest.complaints", self._come_back)
        else:
            self._come_back()

    def _come_back(self) -> None:
        stage = self.stage
        saves = stage.saves
        form = "".join([mode[3] for mode in MODES if mode[3].encode() == saves.get(keys.WHERE)])
        if form and watchdog.bit():
            saves.put((keys.CRASHES, saves.get(keys.CRASHES)[:2] + b"!"))
        if saves.too_new:
            stage.switch("handheld.screens.later_saves")
        elif form and len(saves.get(keys.CRASHES)) > 1:
            stage.switch("handheld.screens.set_aside", form)
        else:
            stage.come_back(form)

    def step(self) -> int:
        """Do what is due, and return the milliseconds to idle."""
        watchdog.timer.feed()
        try:
            self._step()
        except Exception as error:
            traceback.print_exception(error)
            if self.stage.mode != _FAULT:
                self.stage.switch(_FAULT, f"{type(error).__name__}: {error}"[:120])
            elif supervisor.runtime.run_reason == supervisor.RunReason.STARTUP:
                supervisor.reload()  # The report failed too. An empty heap may cure that, so try it once.
            else:
                watchdog.timer.mode = None
                raise
        left = self._until_frame - self._clock.peek()
        # Every sleep ends in a busy wait, so a sliver of time isn't left for one of its own.
        return _POLL_MS if left > _POLL_MS + 2 and not self._idle.blank else left if left > 0 else 0

    def _step(self) -> None:
        stage = self.stage
        idle = self._idle
        if stage.load():
            self._buttons.forget()
            if not idle.blank:
                stage.present()
            return
        changed = False
        elapsed = self._clock.lap()
        stage.sound.update(elapsed)
        button = self._buttons.poll(elapsed)
        if button != NONE:
            changed = True
            if not idle.blank:
                self._press(stage.screens[-1], button)
            if button < HOLD_B:  # Something that leans on a button doesn't keep it awake.
                idle.stir()
        self._until_frame -= elapsed
        if self._until_frame <= 0:
            self._until_frame = max(self._until_frame + _FRAME_MS, 1)
            self._bus.watch(stage.panel, stage.motion, stage.sound)
            changed = True
            # Reading the sensor is most of a still frame's work, so only a shake has it read on every frame.
            if idle.frames % 3 == 1 and idle.feels_shakes():
                if stage.motion.poll():
                    (stage.director or stage.screens[-1]).shake()
                if stage.motion.detector.shaking:
                    idle.stir()
            if not idle.blank:
                stage.tick()
            idle.tick()
        if changed and not idle.blank:
            stage.present()

    def _press(self, screen: Screen, button: int) -> None:
        stage = self.stage
        if stage.director:
            self._may_pause = self._owes_b = False
            self._repeating = 0
            stage.director.press(button)
        elif button == HOLD_B:
            if stage.pause and self._may_pause:
                stage.pause()
        elif button == TAP_B:
            if self._owes_b:
                screen.press(B)
                stage.stale = True
        elif button < REPEAT:
            skipped = screen.skip()
            # In a game B waits for its release, so that holding it to pause leaves the screen as it was.
            self._may_pause = button == B and stage.pause is not None and len(stage.screens) == 1
            self._owes_b = self._may_pause and not skipped
            self._repeating = id(screen) if screen.repeats and not skipped else 0
            if not (skipped or self._owes_b):
                screen.press(button)
            stage.stale = stage.stale or not self._owes_b
        elif id(screen) == self._repeating:
            screen.press(button - REPEAT)
            stage.stale = True
