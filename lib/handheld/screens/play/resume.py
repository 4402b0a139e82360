"""Back into a saved run. It is restored and recapped first, and its screens load while the recap is read."""

from engine.game import Game, verb_of
from handheld import modules
from handheld.devices.buttons import B
from handheld.saving.log import faces_in
from handheld.saving.restore import restore
from handheld.screens.stage import HOME, Stage
from handheld.screens.story import Story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.play.run import Run
    from handheld.text.packs import Pack

_SPENT = ("handheld.screens.play.resume", "handheld.saving.snapshot")
_WORDS = "handheld.games.mimic"
_DUO = "handheld.screens.mimic.duo"
_PARTY = "handheld.screens.party.run"
# By form: the module of its words, the module and class of its rules, and those of its run.
_PARTS = {
    "mimic": (_WORDS, "engine.mimic.game", "MimicGame", "handheld.screens.mimic.run", "MimicRun"),
    "race": (_WORDS, "engine.mimic.duo", "RaceGame", _DUO, "DuoRun"),
    "coop": (_WORDS, "engine.mimic.duo", "CoopGame", _DUO, "DuoRun"),
    "party": ("handheld.games.party", "engine.party.game", "PartyGame", _PARTY, "PartyRun"),
}


def start(stage: Stage, pack: "Pack", *players: int) -> None:
    wording, rules, name = _PARTS[stage.form][:3]
    game = getattr(modules.load(rules), name)(pack.tables, *players)
    words = modules.load(wording)
    answer, events, partial = restore(stage.saves, stage.form, game)
    told = [words.describe(game, *events[at : at + 4]) for at in range(0, len(events), 4)]
    if answer and not verb_of(answer):
        told.insert(0, f"Rolled {', '.join(faces_in(answer))}.")
    text = " ".join([sentence for sentence in told if sentence]) or "Your game is as you left it."
    recap = Recap(stage, text, pack, game, partial)
    recap.corner = words.standing(game, game.seat)
    stage.show(recap)


class Recap(Story):
    def __init__(self, stage: Stage, text: str, pack: "Pack", game: Game, partial: int) -> None:
        super().__init__(stage, "Welcome back", "", text, lambda: self._loaded().advance())
        self.hints = "Ⓐ play on   Ⓑ title"
        self._pack = pack
        self._game = game
        self._partial = partial
        self._run: Run | None = None

    def _loaded(self) -> "Run":
        if not self._run:
            module, name = _PARTS[self.stage.form][3:]
            modules.release([each for each in modules.loaded() if each not in _SPENT])
            self.stage.resuming = True
            run: Run = getattr(modules.load(module), name)(self.stage, self._pack, self._game)
            run.partial = self._partial
            self._run = run
        return self._run

    def tick(self) -> None:
        self._loaded()

    def press(self, button: int) -> None:
        if button == B and not self.stage.director:  # The computer reads on with B.
            self.stage.switch(HOME, True)
        else:
            super().press(button)
