"""Lets the computer play the run in progress, until a button takes it back."""

from handheld import modules
from handheld.devices.buttons import HOLD_B
from handheld.saving import keys
from handheld.screens.play.autopilot import Autopilot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.run import Run


class Watch:
    """The stage's director meanwhile."""

    def __init__(self, run: "Run") -> None:
        module, name = run.computer
        self._stage = run.stage
        self._autopilot = Autopilot(run, modules.borrow(module, name, run.game))
        self._real_dice = run.stage.real_dice
        run.stage.real_dice = False
        key = keys.RUNS[run.stage.form].encode()
        run.stage.saves.put((keys.HELPED, run.stage.saves.get(keys.HELPED).replace(key, b"") + key))

    def press(self, button: int) -> None:
        if button < HOLD_B:
            self._stop()

    def shake(self) -> None:
        """Only the computer rolls."""

    def tick(self) -> None:
        if self._autopilot.is_done():
            self._stop()
        else:
            self._autopilot.tick()

    def draw(self) -> None:
        self._autopilot.draw("Any button takes over", "Ⓐ take over")

    def _stop(self) -> None:
        self._stage.director = None
        self._stage.real_dice = self._real_dice
        self._stage.stale = True
