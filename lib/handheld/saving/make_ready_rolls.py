"""Named rolls as their ready record has them: each group's name with its rolls between tabs, and faults."""

from handheld.devices.save_files import READY_ROLLS
from handheld.saving import make_ready
from handheld.text.named_rolls import read_rolls
from handheld.text.rolls_file import STARTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    Contents = tuple[list[tuple[str, str]], list[tuple[int, str]]]


def contents_of(path: str) -> "Contents":
    rolls = read_rolls(path)
    groups = []
    for name, group in rolls.groups or read_rolls(STARTER).groups:
        groups.append((name, b"\t".join(group.packed).decode()))
        group.packed.clear()
    return groups, rolls.faults


def read_and_keep(path: str) -> "Contents":
    contents = contents_of(path)
    make_ready.keep(path, READY_ROLLS, [path, STARTER], lambda: contents)
    return contents
