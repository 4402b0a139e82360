"""Plays any game: gives it answers, shows what they caused, then asks for the next."""

from engine.game import PLAYING, Game
from handheld import modules
from handheld.devices.buttons import A
from handheld.screens.menu import Menu, Option
from handheld.screens.scene import Scene
from handheld.screens.stage import Screen, Stage
from handheld.screens.story import Story

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from handheld.saving.saved_run import SavedRun
    from handheld.screens.play.roll import Roll
    from handheld.text.packs import Pack
    from handheld.ui.art import Picture


class Run:
    """A mode writes the methods that are left open here."""

    help_name = ""
    sheet_name = ""
    computer = ("", "")  # The module and class of the computer's player.
    is_asking = False  # Whether the screen is the game's question, rather than what an answer caused.

    def __init__(self, stage: Stage, pack: "Pack", game: Game) -> None:
        stage.art.own = pack.pictures
        self.pack = pack
        self.stage = stage
        self.game = game
        self.scenes: list[Screen] = []  # Still to be shown before the next question.
        self.partial = 0  # The faces so far, while the dice of one roll are thrown one at a time.
        stage.pause = self.pause
        self._saved: SavedRun | None = None
        if self.kind():  # Only then is the code that saves worth its room.
            self._saved = modules.load("handheld.saving.saved_run").SavedRun(stage.saves, self.kind(), game)
        stage.chore = self._work_ahead
        if self._saved and not stage.resuming:
            self._saved.begin(pack)
        stage.resuming = False

    def kind(self) -> str:
        """What follows `game` in a run file. A run without one isn't saved."""
        return self.stage.form

    def result(self) -> "tuple[str, bool, int, str] | None":
        """For the records: the table that it counts in, whether it was won, the score, and any boss."""
        raise NotImplementedError

    def ask(self) -> Screen:
        """The screen for what the game waits for."""
        raise NotImplementedError

    def ending(self) -> Screen:
        raise NotImplementedError

    def tell(self, code: int, seat: int, first: int, second: int, roll: "Roll | None") -> None:
        """Show one event: on the roll that caused it, or by queueing a scene."""
        raise NotImplementedError

    def corner(self) -> str:
        """What the title bar always shows."""
        raise NotImplementedError

    def sheet(self) -> "Sequence[tuple[str, Picture, str]]":
        """The pages that the pause menu shows about the players."""
        raise NotImplementedError

    def set_partial(self, faces: int) -> None:
        """The one place where `partial` changes. The next `Roll` carries on from it."""
        if self._saved:
            self._saved.add_partial(faces)
        self.partial = faces

    def apply(self, answer: int, roll: "Roll | None" = None) -> None:
        """The one place where an answer reaches the game. It is stored before it is shown."""
        game = self.game
        if self._saved:
            self._saved.make_room()
        if not game.apply(answer):
            raise ValueError("answer refused")
        if self._saved:
            self._saved.add(answer)
        self.is_asking = False
        self.partial = 0
        events = game.events
        for at in range(0, 4 * game.event_count, 4):
            self.tell(events[at], events[at + 1], events[at + 2], events[at + 3], roll)

    def choose(self, answer: int) -> None:
        self.apply(answer)
        self.advance()

    def choose_and_roll(self, answer: int, shaken: bool = True) -> None:
        """Make a choice, and let the same press or shake throw any dice that it calls for."""
        self.choose(answer)
        if self.game.roll_count and not self.stage.real_dice:
            if shaken:
                self.stage.screens[-1].shake()
            else:
                self.stage.screens[-1].press(A)

    def advance(self) -> None:
        self.is_asking = not self.scenes and self.game.status == PLAYING
        if self.scenes:
            screen = self.scenes.pop(0)
        elif self.is_asking:
            screen = self.ask()
        else:
            self.stage.pause = None
            self.finish(True)
            screen = self.ending()
        if isinstance(screen, Scene) and self.stage.pause:
            screen.corner = self.corner()
        self.stage.show(screen)

    def story(self, title: str, picture: "Picture", text: str, tune: bytes) -> Story:
        story = Story(self.stage, title, picture, text, self.advance)
        story.tune = tune
        self.scenes.append(story)
        return story

    def option(self, label: str, answer: int, detail: str = "") -> Option:
        return Option(label, self.choose, detail, "", answer)

    def menu(self, title: str, picture: "Picture", options: "list[Option]", note: str = "") -> Menu:
        menu = Menu(self.stage, title, picture, options, self.pause)
        menu.hints = "↕ pick   Ⓐ ok   Ⓑ menu"
        menu.note = note
        return menu

    def _work_ahead(self) -> None:
        if self._saved:
            self._saved.checkpoint()
        for scene in self.scenes:
            if isinstance(scene, Story):
                scene.lines()

    def pause(self) -> None:
        self.stage.open("handheld.screens.play.pause", self)

    def finish(self, counts: bool) -> None:
        if self._saved:
            self.stage.show_loading()
            result = self.result() if counts else None
            modules.borrow("handheld.saving.finish", "finish", self.stage.saves, self._saved.key, result)
