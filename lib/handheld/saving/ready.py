"""What was made of a text file, kept so that a start needn't load its reader and read it again.

A record is its length and CRC-32, then JSON: its name, a checksum of each text read, and the contents.
`deploy` leaves one beside each built-in text. The handheld keeps the owner's in a file of `saves/`.
"""

import json
import os
from binascii import crc32

from handheld.devices.save_files import FOLDER, READY, READY_RECORD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def contents(name: str, place: int) -> "Any":
    """Of the text at this path, or None if there is no sound record of it as it now stands."""
    path, place = (name[:-3] + "bin", 0) if name.startswith("lib/") else (f"{FOLDER}/{READY}", place)
    try:
        with open(path, "rb") as file:
            file.seek(place)
            size = int.from_bytes(file.read(4), "little")
            checksum = int.from_bytes(file.read(4), "little")
            data = file.read(size if size < READY_RECORD else 0)
        if crc32(data) == checksum:
            kept, sources, found = json.loads(data)
            if kept == name and all(checksum_of(source) == was for source, was in sources):
                return found
    except (MemoryError, OSError, ValueError):
        pass
    return None


def checksum_of(path: str) -> int:
    """Of a file's bytes, or of a folder's names if the path ends in a slash."""
    if path.endswith("/"):
        return crc32(" ".join(os.listdir(path[:-1])).encode())
    checksum = 0
    with open(path, "rb") as file:
        while data := file.read(1024):
            checksum = crc32(data, checksum)
    return checksum
