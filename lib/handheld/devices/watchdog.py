"""Restarts the board if the loop stops. CircuitPython itself disarms it after Ctrl-C."""

import microcontroller
import supervisor
from watchdog import WatchDogMode

from handheld import heartbeat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

timer: "Any" = microcontroller.watchdog


def arm() -> None:
    timer.timeout = 8  # Seconds, and the longest that the RP2040 has.
    timer.mode = WatchDogMode.RESET
    heartbeat.listeners.append(timer.feed)


def bit() -> bool:
    """Whether the watchdog caused this boot. The chip still says so after a reload, which it didn't cause."""
    return (
        microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
        and supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
    )
