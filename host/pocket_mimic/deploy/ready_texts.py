"""Reads the built-in packs and the starter rolls ahead of time, for `handheld.saving.ready`."""

from binascii import crc32
from collections.abc import Iterator, Mapping
from pathlib import Path

from handheld.saving import make_ready, make_ready_pack, make_ready_rolls
from handheld.text import packs
from handheld.text.rolls_file import STARTER
from pocket_mimic import firmware


def ready_texts(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A record for each of those among these files."""
    found = list(_packs(files))
    if STARTER in files:
        found.append(([STARTER], make_ready_rolls.items_of(str(firmware.ROOT / STARTER))))
    records = {}
    for paths, items in found:
        pieces = make_ready.record(paths[-1], [(path, crc32(files[path])) for path in paths], items)
        records[paths[-1].removesuffix(".txt") + ".bin"] = b"".join(pieces)
    return records


def _packs(files: Mapping[str, bytes]) -> Iterator[tuple[list[str], list[object]]]:
    """Each sound one's texts, its own last, and its items."""
    places = {
        str(firmware.PACKS / Path(path).name): path for path in files if path.startswith(f"{packs.BUILT_IN}/")
    }
    shelf = packs.shelf_of([source for source in places if source.endswith(".txt")])
    for pack in shelf:
        if not packs.load(pack, shelf, pictures=str(firmware.ROOT / packs.PICTURES)).faults:
            paths = [places[each.path] for each in packs.lineage_of(pack, shelf)[0]]
            source, pack.path = pack.path, paths[-1]
            yield paths, make_ready_pack.items_of(pack)
            pack.path = source
