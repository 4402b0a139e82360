"""The way into show mode: the owner picks a way out, and the card and the packs are read."""

from handheld import modules
from handheld.devices.buttons import A, B
from handheld.saving import keys
from handheld.screens.scene import Scene
from handheld.screens.stage import Stage
from handheld.screens.story import Story
from handheld.text import card as cards
from handheld.ui import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PACKS = ("lib/handheld/packs/die-mimic.txt", "lib/handheld/packs/show.txt")
_GLYPHS = "▲▼◀▶ⒶⒷ"


def start(stage: Stage, form: str) -> None:
    path = cards.find_card_file()
    card = cards.read_card(path) if path else cards.Card()
    faults = cards.panel_faults(card) if path else []

    def begin(way_out: bytes) -> None:
        stage.saves.put((keys.WHERE, form.encode()), (keys.SHOW_EXIT, way_out))
        stage.show_loading()
        link = card.link.encode()
        fits = 0 < len(link) <= cards.PANEL_LINK_BYTES
        qr_code = modules.borrow("handheld.ui.qr_code", "sprite_of", link) if fits else None
        packs = [modules.borrow("handheld.saving.ready_pack", "load", path) for path in _PACKS]
        stage.switch("handheld.screens.show.director", card.name, card.line, qr_code, way_out, packs)

    def ask() -> None:
        if card.exit:
            text = "To leave, press the exit that card.txt gives, then hold Ⓑ."
            stage.show(Intro(stage, "Show mode", "victory", text, lambda: begin(card.exit)))
        else:
            stage.show(WayOut(stage, begin))

    if running := stage.saves.get(keys.SHOW_EXIT):
        begin(card.exit or running)
        return
    text = "It plays itself, and gives each visitor a one-minute run."
    stage.show(Intro(stage, "Show mode", "victory", text, ask))
    if faults:
        stage.open("handheld.screens.book", [(f"card.txt, line {line}", "", cause) for line, cause in faults])


class Intro(Story):
    def draw(self) -> None:
        self.hints = "Ⓐ next   Ⓑ back"
        super().draw()

    def press(self, button: int) -> None:
        if button == B:
            self.stage.leave_mode()
        else:
            super().press(button)


class WayOut(Scene):
    def __init__(self, stage: Stage, then: "Callable[[bytes], None]") -> None:
        super().__init__(stage, "Your secret way out")
        self._then = then
        self._presses = b""

    def draw(self) -> None:
        canvas = self.stage.canvas
        is_whole = len(self._presses) == cards.EXIT_PRESSES
        self.hints = "Ⓐ start the show   Ⓑ cancel" if is_whole else ""
        super().draw()
        lines = (
            ("To leave the show, press", "these again, then hold Ⓑ.")
            if is_whole
            else ("Press any six buttons,", "and remember them.")
        )
        for row, line in enumerate(lines):
            canvas.centre(64, 2 + row, line)
        for at in range(cards.EXIT_PRESSES):
            canvas.centre(24 + 16 * at, 5, _GLYPHS[self._presses[at]] if at < len(self._presses) else "_")

    def press(self, button: int) -> None:
        self.stage.sound.play(tunes.CLICK)
        if len(self._presses) < cards.EXIT_PRESSES:
            self._presses += bytes((button,))
        elif button == A:
            self._then(self._presses)
        elif button == B:
            self.stage.leave_mode()
