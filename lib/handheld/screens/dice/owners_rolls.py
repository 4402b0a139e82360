"""The owner's dice.txt, with its bad lines as pages of a book."""

from handheld import modules
from handheld.devices.save_files import READY_ROLLS
from handheld.saving import ready
from handheld.text.rolls_file import find_rolls_file

_READER = "handheld.saving.make_ready_rolls"


def read() -> "tuple[list[tuple[str, list[bytes]]], list[tuple[str, str, str]]]":
    path = find_rolls_file()
    items = ready.items(path, READY_ROLLS) or modules.borrow(_READER, "read_and_keep", path)
    groups: list[tuple[str, list[bytes]]] = []
    problems = []
    while items:  # Each is let go as it is copied.
        name, text = items.pop(0)
        if isinstance(name, int):
            problems.append((f"dice.txt, line {name}", "", text))
            continue
        if not groups or groups[-1][0] != name:
            groups.append((name, []))
        groups[-1][1].extend(text.encode().split(b"\t"))
    return groups, problems
