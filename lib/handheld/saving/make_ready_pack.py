"""A pack that has been read, as `handheld.saving.ready_pack` takes it."""

from binascii import b2a_base64

from handheld.devices.save_files import READY_MIMIC, READY_PARTY
from handheld.saving import make_ready
from handheld.saving.heading import short_path
from handheld.saving.ready_pack import CLASSES
from handheld.text.packs import Pack, lineage_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def keep(pack: Pack, shelf: "list[Pack]") -> None:
    paths = [each.path for each in lineage_of(pack, shelf)[0]]
    place = READY_PARTY if pack.game == "party" else READY_MIMIC
    make_ready.keep(short_path(pack.path), place, paths, lambda: items_of(pack))


def items_of(pack: Pack) -> "list[Any]":
    runs: list[Any] = []
    places: dict[int, int] = {}

    def place_of(thing: object) -> int:
        if id(thing) not in places:
            plain: list[tuple[str, object]] = []
            links: list[tuple[str, object]] = []
            for name in sorted(thing.__dict__):
                value = getattr(thing, name)
                if type(value) in CLASSES:
                    links.append((name, place_of(value)))
                elif isinstance(value, list) and value and type(value[0]) in CLASSES:
                    links.append((name, [place_of(each) for each in value]))
                elif isinstance(value, dict):
                    plain.append((name, None))
                else:
                    plain.append((name, list(value) if isinstance(value, (bytes, bytearray)) else value))
            kind = 0 if thing is pack else CLASSES.index(type(thing))
            shape = [kind, [name for name, _ in plain + links], len(plain)]
            if not runs or runs[-1][:3] != shape:
                runs.append(shape + [[]])
            runs[-1][3].append([value for _, value in plain + links])
            places[id(thing)] = len(places)
        return places[id(thing)]

    place_of(pack)
    return [(name, b2a_base64(pack.pictures[name]).decode()) for name in sorted(pack.pictures)] + runs
