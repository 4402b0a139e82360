"""A pack from its ready record. An item is a picture's name and its base 64, or a run of like objects.

A run is their class's place in `CLASSES`, the attributes' names, how many of those are plain, and a row of
values for each object. Those that aren't plain are earlier objects, by number. The last object is the pack.
"""

from binascii import a2b_base64

from engine.mimic import tables as mimic
from engine.party import tables as party
from handheld import modules
from handheld.devices.save_files import READY_MIMIC, READY_PARTY
from handheld.saving import ready

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ReadyPack:
    """Has the attributes of a `handheld.text.packs.Pack`."""


CLASSES = (ReadyPack, mimic.Tables, mimic.Foe, mimic.Item, party.Tables, party.Entry)


def load(path: str) -> "Any":
    """By its path in a run's heading, from its text if need be. None if it has gone."""
    return from_record(path) or modules.borrow("handheld.saving.reopen", "reopen", path)


def from_record(path: str) -> "Any":
    """None if it has none, or its text has been edited since."""
    objects: list[Any] = []
    pictures = {}
    words: dict[str, str] = {}  # So that rows share the names of their pictures.
    for item in ready.items(path, READY_MIMIC) or ready.items(path, READY_PARTY):
        if len(item) == 2:
            pictures[item[0]] = bytearray(a2b_base64(item[1]))
            continue
        kind, names, plain, rows = item
        for row in rows:
            made = CLASSES[kind]()
            for at, value in enumerate(row):
                if at >= plain:
                    value = objects[value] if isinstance(value, int) else [objects[each] for each in value]
                elif names[at] == "pictures":
                    value = tuple(map(words.setdefault, value, value)) if kind else pictures
                setattr(made, names[at], value)
            objects.append(made)
    return objects[-1] if objects else None
