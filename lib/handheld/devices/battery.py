"""The cell's voltage, through a divider that a build may leave out."""

import analogio
import digitalio

from handheld.devices import pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LOWEST_MV = 2900
_HIGHEST_MV = 4500
_AGREEMENT_MV = 150
_PAIRS = 5  # Most must agree, which allows for noise.
_READINGS = 8
_GAUGE = ("▁", "▃", "▅", "▇")


class Cell:
    def __init__(self) -> None:
        self._analog: Any = None
        self.find()

    def find(self) -> None:
        """Look for the divider: a bare pin stays where it was last pulled, and a divider springs back."""
        pin: Any = pins.BATTERY
        if self._analog:
            self._analog.deinit()
        self._analog = None
        try:
            agreeing = 0
            for _ in range(_PAIRS if pin else 0):
                agreeing += abs(_after(digitalio.Pull.DOWN) - _after(digitalio.Pull.UP)) <= _AGREEMENT_MV
            if 2 * agreeing > _PAIRS:
                self._analog = analogio.AnalogIn(pin)
        except ValueError:  # The pin is in use, or has no converter.
            return

    def millivolts(self) -> int:
        """0 without a divider, or if no cell could read so. Allocates nothing."""
        total = 0
        if self._analog:
            for _ in range(_READINGS):
                total += _read(self._analog)
        return total // _READINGS if _LOWEST_MV < total // _READINGS < _HIGHEST_MV else 0


def gauge_of(cell_mv: int) -> str:
    """An icon that steps up at about a tenth, four tenths and seven tenths full. Nothing for 0."""
    return _GAUGE[(cell_mv > 3608) + (cell_mv > 3783) + (cell_mv > 3936)] if cell_mv else ""


def _read(analog: "Any") -> int:
    return int(analog.value * 3300 * pins.BATTERY_DIVIDER) >> 16


def _after(pull: "Any") -> int:
    pin: Any = pins.BATTERY
    with digitalio.DigitalInOut(pin) as digital:  # type: ignore[call-arg]
        digital.switch_to_input(pull)
    with analogio.AnalogIn(pin) as analog:  # type: ignore[call-arg]
        return _read(analog)
