"""Reads the pack that a saved run was played with."""

from handheld import modules
from handheld.saving.heading import short_path
from handheld.text import packs


def whole_path(short: str) -> str:
    """Empty if the file has gone."""
    for path in packs.paths_in(packs.OWNERS) + packs.paths_in(packs.BUILT_IN):
        if short_path(path) == short:
            return path
    return ""


def reopen(short: str) -> "packs.Pack | None":
    paths = packs.paths_in(packs.BUILT_IN)
    if short.startswith(packs.OWNERS):
        paths += packs.paths_in(packs.OWNERS)[: packs.MAX_PACKS]
    shelf = packs.shelf_of(paths)
    for pack in shelf:
        if short_path(pack.path) == short:
            if not packs.load(pack, shelf).faults:
                modules.borrow("handheld.saving.make_ready_pack", "keep", pack, shelf)
            return pack
    return None
