"""The warning that the battery is low, and the notice that stops play when it is flat."""

import alarm

from handheld.idle import WARNED, Idle
from handheld.screens.scene import Scene
from handheld.screens.stage import Stage
from handheld.ui import tunes

_FLAT_FRAMES = 90


def warn(stage: Stage, idle: Idle, is_flat: bool) -> None:
    stage.cell.find()  # A bare pin may have passed for a divider once, but hardly twice.
    if not stage.cell.millivolts():
        return
    if not is_flat:
        stage.push(Low(stage, "Battery low", "Charge it soon. Your game is saved as you play.", "Ⓐ ok"))
        return
    if idle.blank:
        idle.sleep()
    stage.push(Flat(stage, idle))


class Low(Scene):
    def __init__(self, stage: Stage, title: str, text: str, hints: str) -> None:
        super().__init__(stage, title, "warning", hints)
        self.corner = stage.battery
        self.tune = tunes.DANGER
        self._lines = self.wrap(text)

    def draw(self) -> None:
        super().draw()
        self.draw_lines(self._lines, 1, 6)

    def press(self, button: int) -> None:
        alarm.sleep_memory[WARNED] = 1  # Only now: a warning that nobody saw comes again.
        self.stage.back()


class Flat(Low):
    def __init__(self, stage: Stage, idle: Idle) -> None:
        super().__init__(stage, "Battery flat", "Going to sleep. Charge it, then press a button.", "")
        self.tune = b""
        self._idle = idle
        self._frames_left = _FLAT_FRAMES

    def tick(self) -> None:
        self._frames_left -= 1
        if not self._frames_left:
            self._idle.sleep()
            self.stage.back()  # It was plugged in just in time.

    def press(self, button: int) -> None:
        """Nothing but charging helps."""
