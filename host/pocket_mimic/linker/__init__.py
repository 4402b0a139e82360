"""Turns the firmware's many readable files into the few small ones that a board loads quickly."""

from collections.abc import Mapping

from pocket_mimic.linker.cache import cached
from pocket_mimic.linker.program import link_sources


def link(files: Mapping[str, bytes], to_compile: bool = False) -> dict[str, bytes]:
    """A drive's files, with its Python linked and last, in the order to write them. Raises UserError."""
    sources = {path: data for path, data in files.items() if path.endswith(".py")}
    linked = cached(lambda sources: link_sources(sources, to_compile), sources, f"{to_compile=}")
    return {path: data for path, data in files.items() if path not in sources} | linked
