"""A run of Die Mimic: which screen asks each question."""

from engine.game import WON
from engine.mimic import codes
from engine.mimic.game import MimicGame
from handheld import modules
from handheld.games.mimic import room_name, standing
from handheld.screens.mimic import choices, rolls
from handheld.screens.mimic.assign import Assign
from handheld.screens.mimic.events import EventScenes
from handheld.screens.mimic.map import Map
from handheld.screens.play.roll import Roll
from handheld.screens.play.run import Run
from handheld.screens.stage import Screen, Stage
from handheld.text.wording import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.mimic.hero import Hero
    from handheld.text.packs import Pack
    from handheld.ui.art import Picture

_ENDING = "handheld.screens.play.ending"
_SHEET = "handheld.screens.mimic.sheet"


class MimicRun(Run):
    help_name = "mimic"
    sheet_name = "Hero's sheet"
    computer = ("engine.mimic.player", "MimicPlayer")
    game: MimicGame

    def __init__(self, stage: Stage, pack: "Pack", game: MimicGame) -> None:
        super().__init__(stage, pack, game)
        self._events = EventScenes(self, game)
        if stage.coach:  # Now, so that the first encounter doesn't wait for it.
            modules.load("handheld.screens.mimic.coach")

    def map(self) -> Screen:
        return Map(self, self.game)

    def ask(self) -> Screen:
        game = self.game
        phase = game.hero.phase
        if game.roll_count:
            return rolls.roll_screen(self, game)
        if phase == codes.PICK_HERO:
            return Assign(self, game)
        if phase in (codes.PICK_MOVE, codes.PICK_JUMP):
            return self.map()
        if phase == codes.PICK_STEP:
            return choices.encounter(self, game)
        return choices.offer(self, game)

    def tell(self, code: int, seat: int, first: int, second: int, roll: "Roll | None") -> None:
        self._events.tell(code, seat, first, second, roll)

    def result(self) -> "tuple[str, bool, int, str]":
        game = self.game
        table = self.pack.name[:20] + {"race": " race", "coop": " co-op"}.get(self.kind(), "")
        return table, game.status == WON, game.dungeon.rooms_visited(), game.tables.foes[game.boss].name

    def corner(self) -> str:
        return standing(self.game, 0)

    def sheet(self) -> "list[tuple[str, Picture, str]]":
        return self.pages_about((self.game.hero, "Your hero"))

    def pages_about(self, *heroes: "tuple[Hero, str]") -> "list[tuple[str, Picture, str]]":
        self.stage.show_loading()
        pages: list[tuple[str, Picture, str]] = modules.borrow(_SHEET, "book_of", self.game, heroes)
        return pages

    def ending_screen(self, won: bool, title: str, text: str, again: "Callable[[], None]") -> Screen:
        screen: Screen = modules.borrow(_ENDING, "Ending", self.stage, won, title, text, again)
        return screen

    def ending(self) -> Screen:
        game = self.game
        won = game.status == WON
        hero = game.hero
        title = game.tables.foes[game.boss].name + " beaten" if won else f"Fallen in {room_name(hero.room)}"
        text = f"Score: {counted(game.dungeon.rooms_visited(), 'room')}\n{self.summary()}"
        return self.ending_screen(won, title, text, self._again)

    def summary(self) -> str:
        hero = self.game.hero
        return (
            f"Life left: {hero.life}"
            if self.game.status == WON
            else counted(hero.victories, "fight") + " won"
        )

    def _again(self) -> None:
        type(self)(self.stage, self.pack, type(self.game)(self.game.tables)).advance()
