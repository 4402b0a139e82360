"""A game's whole state as a list of numbers, for a run too long to keep as answers, or to replay at a start.

The order of the names is the format. A new one goes on the end of its line, with a new `_VERSION`.
"""

import struct
from binascii import crc32

from engine.game import Game
from handheld.saving.log import Log, numbers_in, packed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_VERSION = 1
# Each kind of game has only some of the first line's.
GAME = (
    "status seat boss has_acted steps falls second_winds phase rooms hearts bonuses gold goers doorway "
    "rooms_left is_ending last_monsters last_up"
)
HERO = (
    "phase dice strength agility toughness life max_life attack_bonus parry_bonus sneak_bonus block potions "
    "wands items victories room last_room may_rest stake block_left flank_bonus has_stepped has_exchanged"
)
PLACE = "visited rested foes wounds mimic_has_woken is_laid x y monsters scores"


def _fields(game: "Any") -> "Iterator[tuple[object, str]]":
    parts = [(game, GAME), (game.dungeon if hasattr(game, "dungeon") else game.board, PLACE)]
    for part, names in parts + [(hero, HERO) for hero in getattr(game, "heroes", ())]:
        for name in names.split():
            if hasattr(part, name):
                yield part, name


def take(game: Game) -> "list[int]":
    numbers = [_VERSION]
    for part, name in _fields(game):
        value = getattr(part, name)
        for number in (int(value),) if isinstance(value, (int, bool)) else value:
            numbers.append(2 * number if number >= 0 else -2 * number - 1)
    return numbers


def fold(stored: bytes, game: Game) -> bytes:
    """The stored run, with the game as it stands in place of its answers."""
    numbers = take(game)
    return Log(stored).heading + b"".join([packed(number) for number in [len(numbers)] + numbers])


def checkpoint(stored: bytes, last: int, game: Game) -> bytes:
    """The game after all that is stored, with its last answer and what that caused. See docs/saves.md."""
    events = game.events[: 4 * game.event_count]
    body = struct.pack(f"<HIB{len(events)}h", len(stored), last, len(events), *events)
    body += b"".join(map(packed, take(game)))
    return struct.pack("<I", crc32(body, crc32(stored))) + body


def from_checkpoint(data: bytes, stored: bytes, game: Game) -> "tuple[int, int, tuple[int, ...]] | None":
    """Restores the game if this is of that run. Returns where its answers go on, the last, and its events."""
    if len(data) < 11:
        return None
    checksum, at, last, count = struct.unpack_from("<IHIB", data)
    if checksum != crc32(data[4:], crc32(stored[:at])) or data[11 + 2 * count] != _VERSION:
        return None
    restore(game, list(numbers_in(data, 11 + 2 * count)))
    return at, last, struct.unpack_from(f"<{count}h", data, 11)


def restore(game: "Any", numbers: "list[int]") -> None:
    """After a ValueError the game is spoilt."""
    values = [-(number + 1) // 2 if number & 1 else number // 2 for number in numbers]
    at = 1
    try:
        for part, name in _fields(game):
            value = getattr(part, name)
            if isinstance(value, (int, bool)):
                setattr(part, name, type(value)(values[at]))
                at += 1
            else:
                for index in range(len(value)):
                    value[index] = values[at]
                    at += 1
    except (IndexError, OverflowError):
        at = 0
    if numbers[0] != _VERSION or at != len(numbers):
        raise ValueError("the saved run is not of this game")
    if hasattr(game, "heroes"):
        game.hero = game.heroes[game.seat]
    game.ask_again()
