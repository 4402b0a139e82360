"""Brings a game back to where its saved run had got to."""

from engine.game import Game
from handheld import heartbeat, modules
from handheld.devices.saves import Saves
from handheld.saving import keys
from handheld.saving.log import PARTIAL, Log, numbers_in, unpacked_answer

_SNAPSHOT = "handheld.saving.snapshot"


def restore(saves: Saves, form: str, game: Game) -> "tuple[int, list[int], int]":
    """Returns the last answer that caused anything, its events, and the next roll's faces so far."""
    stored = saves.get(keys.RUNS[form])
    log = Log(stored)
    answers = log.answers
    last = partial = 0
    events = game.events[:0]
    if log.snapshot or saves.get(keys.CHECKPOINT):
        snapshot = modules.load(_SNAPSHOT)
        if found := snapshot.from_checkpoint(saves.get(keys.CHECKPOINT), stored, game):
            at, last, events = found
            answers = map(unpacked_answer, numbers_in(stored, at))
        elif log.snapshot:
            snapshot.restore(game, log.snapshot)
    for answer in answers:
        heartbeat.beat()
        partial = answer - PARTIAL if answer >= PARTIAL else 0
        if answer < PARTIAL:
            if not game.apply(answer):
                raise ValueError("the saved run breaks the rules")
            if game.event_count:
                last = answer
                events = game.events[: 4 * game.event_count]
    saves.put((keys.WHERE, form.encode()), (keys.LATEST, form.encode()))
    return last, list(events), partial
