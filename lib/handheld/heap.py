"""Keeps the heap in one piece, and so collections cheap: CircuitPython runs one after every import."""

import gc
import io

import supervisor

from handheld import heartbeat

_BYTES = 164 * 1024  # Of an RP2040's 195. CircuitPython adds the rest when nothing else will do.
_LITTER_MS = 150  # Of work, which leaves about 25 KB.

# Left alone, the heap grows in six pieces, each only when a collection has failed to make room, and the
# collector looks for every word in every piece. Reading takes all that is asked for and gives back the rest
# in place, so these few bytes hold one large piece open. With under 17, CircuitPython would think it empty.
try:
    _anchor = io.BytesIO(bytes(32)).read(_BYTES)
except MemoryError:
    _anchor = b""

# Even a folder costs a collection: 2 ms now, and 15 with a game loaded.
for _folder in (
    "engine.mimic",
    "handheld.games",
    "handheld.saving",
    "handheld.screens.dice",
    "handheld.screens.play",
):
    __import__(_folder)

_times = [0, 0]  # Of the last heartbeat, and of the last collection or else the first beat of this work.


def _sweep_up() -> None:
    """Without this, what a reader keeps would be strewn over the whole heap, and leave no long gap."""
    now = supervisor.ticks_ms()
    if not 0 <= now - _times[0] < _LITTER_MS:
        _times[1] = now
    elif now - _times[1] > _LITTER_MS:
        gc.collect()
        _times[1] = now
    _times[0] = now


heartbeat.listeners.append(_sweep_up)
