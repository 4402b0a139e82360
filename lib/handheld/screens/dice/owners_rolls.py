"""The owner's dice.txt, with its bad lines as pages of a book."""

from handheld import modules
from handheld.devices.save_files import READY_ROLLS
from handheld.saving import ready
from handheld.text.rolls_file import find_rolls_file


def read() -> "tuple[list[tuple[str, list[bytes]]], list[tuple[str, str, str]]]":
    path = find_rolls_file()
    groups, faults = ready.contents(path, READY_ROLLS) or modules.borrow(
        "handheld.saving.make_ready_rolls", "read_and_keep", path
    )
    for at, (name, rolls) in enumerate(groups):  # One at a time, to spare the heap two copies.
        groups[at] = name, rolls.encode().split(b"\t")
    return groups, [(f"dice.txt, line {line}", "", cause) for line, cause in faults]
