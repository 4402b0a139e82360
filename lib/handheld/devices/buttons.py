"""Six buttons, scanned and queued in the background so that no press is lost."""

import keypad
from micropython import const

from handheld.devices import pins

UP, DOWN, LEFT, RIGHT, A, B = range(6)
HOLD_B = 6
TAP_B = 7  # Released before it became a hold.
REPEAT = 8  # Added to a direction that is still held.
NONE = -1

_HOLD_MS = const(450)
_REPEAT_MS = const(90)
_STALL_MS = const(500)  # A that is pressed again and again in a longer wait is only impatience.


class Buttons:
    def __init__(self) -> None:
        self._keys = keypad.Keys(pins.BUTTONS, value_when_pressed=False, interval=0.004, debounce_threshold=2)
        self._event = keypad.Event()
        self._held = NONE
        self._held_ms = 0
        self._is_behind = False

    def poll(self, elapsed_ms: int) -> int:
        """The next press, the end of a press of B, a repeat, or NONE."""
        event = self._event
        while self._keys.events.get_into(event):
            if event.pressed:
                if self._is_behind and event.key_number == A:
                    continue
                self._is_behind = elapsed_ms > _STALL_MS and event.key_number == A
                self._held = event.key_number
                self._held_ms = 0
                return self._held
            if event.key_number == self._held:
                self._held = NONE
                if event.key_number == B:
                    return TAP_B
        self._is_behind = False
        if self._held == NONE or self._held == A:
            return NONE
        self._held_ms += elapsed_ms
        if self._held_ms < _HOLD_MS:
            return NONE
        if self._held == B:
            self._held = NONE
            return HOLD_B
        self._held_ms = _HOLD_MS - _REPEAT_MS
        return self._held + REPEAT

    def free_pins(self) -> None:
        self._keys.deinit()

    def report_held(self) -> None:
        """Have each button that is down now come in as a press."""
        self._keys.reset()

    def forget(self) -> None:
        """Drop the presses that are waiting."""
        self._keys.events.clear()
        self._held = NONE
