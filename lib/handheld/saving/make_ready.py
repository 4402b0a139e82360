"""Writes the records that `handheld.saving.ready` reads."""

import json
import struct
from binascii import crc32

from handheld.devices.save_files import FOLDER, READY, READY_RECORD, READY_SIZE
from handheld.saving.ready import checksum_of, header_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

_RELEASE = "lib/handheld/manifests/"  # Its names change with the firmware, whose readers may differ.


def record(name: str, sources: "list[tuple[str, int]]", items: "list[Any]") -> "list[bytes]":
    """In pieces."""
    pieces = []
    checksum = 0
    for item in [(name, sources)] + items:
        data = json.dumps(item).encode()
        pieces.append(struct.pack("<H", len(data)) + data)
        checksum = crc32(pieces[-1], checksum)
    return [struct.pack("<II", sum(map(len, pieces)), checksum)] + pieces


def keep(name: str, place: int, paths: "list[str]", items: "Callable[[], list[Any]]") -> None:
    """If it fits, and the drive can be written. Only `deploy` makes the file, since that risks the FAT."""

    def write(file: "BinaryIO") -> None:
        file.seek(place)
        drive.write_blocks(file, pieces)

    try:
        with open(f"{FOLDER}/{READY}", "rb") as file:
            if name.startswith("lib/") or file.seek(0, 2) < READY_SIZE:
                return
            header = header_at(file, place)
        from handheld.devices import drive  # Only now: `deploy` makes records too, and has no `storage`.

        pieces = record(name, [(path, checksum_of(path)) for path in paths + [_RELEASE]], items())
        if pieces[0] != header and sum(map(len, pieces)) <= READY_RECORD:
            drive.rewrite(READY, READY_SIZE, write)
    except (MemoryError, OSError):
        return
