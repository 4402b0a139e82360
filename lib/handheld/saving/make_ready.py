"""Writes the records that `handheld.saving.ready` reads."""

import json
import struct
from binascii import crc32

from handheld.devices.save_files import BLOCK, FOLDER, READY, READY_RECORD, READY_SIZE
from handheld.saving.ready import checksum_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

_RELEASE = "lib/handheld/manifests/"  # Its names change with the firmware, whose readers may differ.


def record(name: str, sources: "list[tuple[str, int]]", contents: object) -> bytes:
    data = json.dumps([name, sources, contents]).encode()
    return struct.pack("<II", len(data), crc32(data)) + data


def keep(name: str, place: int, paths: "list[str]", contents: "Callable[[], object]") -> None:
    """If it fits, and the drive can be written. Only `deploy` makes the file, since that risks the FAT."""
    try:
        with open(f"{FOLDER}/{READY}", "rb") as file:
            if name.startswith("lib/") or file.seek(0, 2) < READY_SIZE:
                return
            data = record(name, [(path, checksum_of(path)) for path in paths + [_RELEASE]], contents())
            file.seek(place)
            if len(data) > READY_RECORD or file.read(len(data)) == data:
                return
        data += bytes(-len(data) % BLOCK)
    except (MemoryError, OSError):
        return

    def write(file: "BinaryIO") -> None:
        file.seek(place)
        file.write(data)

    from handheld.devices import drive  # Only now: `deploy` makes records too, and has no `storage`.

    drive.rewrite(READY, READY_SIZE, write)
