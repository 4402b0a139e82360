"""Makes collections cheap. CircuitPython runs one after every import, and they were half of a start."""

import io

_BYTES = 172 * 1024  # Of an RP2040's 195.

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
    "handheld.screens.mimic",
    "handheld.screens.play",
):
    __import__(_folder)
