"""The line that a stored run begins with."""

from binascii import crc32


def heading_of(stored: bytes) -> "list[str]":
    """Its kind, which is what follows `game` in a run file, and its pack's name, short path and checksum."""
    return stored[: stored.index(b"\n")].decode().split("\t")


def short_path(path: str) -> str:
    """A pack's path as a heading holds it. No file's name has a star."""
    return path if len(path.encode()) <= 60 else f"{path[:6]}*{crc32(path.encode())}"
