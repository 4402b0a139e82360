"""Writes a stored run to the drive, and to the serial console, as a run file."""

from engine.game import verb_of
from handheld import heartbeat, modules
from handheld.devices import drive
from handheld.devices.save_files import BLOCK, RUN, RUN_SIZE
from handheld.devices.saves import Saves
from handheld.saving import keys
from handheld.saving.log import PARTIAL, Log, faces_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO


def lines_of(log: Log) -> "Iterator[str]":
    words = modules.load("handheld.games.party" if log.kind.startswith("party") else "handheld.games.mimic")
    yield "game " + log.kind
    name, path = log.pack_name, log.pack_path
    if "*" in path:
        path = modules.borrow("handheld.saving.reopen", "whole_path", path)
    # An owner's pack is named by its place, from the run file's, since it may share a name with one of ours.
    if path.startswith("packs/"):
        name = "../" + path
    yield "pack " + name.replace("%", "%25").replace("#", "%23")
    for answer in log.answers:
        heartbeat.beat()
        if not verb_of(answer):
            yield "roll " + " ".join(faces_in(answer))
        elif answer < PARTIAL:
            yield words.choice_line(answer)


def is_whole(stored: bytes) -> bool:
    """Whether it can be read, and its answers go back to the start."""
    try:
        return not Log(stored).snapshot
    except ValueError:
        return False


def show(stored: bytes) -> None:
    try:
        for line in lines_of(Log(stored)):
            print(line)
    except (LookupError, ValueError):
        print("# The rest can't be read.")


def write(stored: bytes) -> bool:
    """False if it can't be written now."""

    def fill(file: "BinaryIO") -> None:
        # The file keeps its length, so blank lines cover what is left of the run before.
        blank = b"\n" * BLOCK
        stale = 0
        while block := file.read(BLOCK):
            if block != blank:
                stale = file.tell()
        file.seek(0)
        drive.write_blocks(file, (line.encode() + b"\n" for line in lines_of(Log(stored))), stale)

    try:
        return drive.rewrite(RUN, RUN_SIZE, fill)
    except MemoryError:
        return False


def catch_up(saves: Saves) -> None:
    """Write the run that had to wait."""
    stored = saves.get(keys.UNWRITTEN)
    try:
        if len(stored) == 1:
            stored = saves.get(chr(stored[0]))
        if is_whole(stored) and not write(stored):
            return
    except (LookupError, ValueError):
        pass  # It is no run, and never will be.
    saves.put((keys.UNWRITTEN, b""))
