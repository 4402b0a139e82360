"""What every screen is, and the stage that carries the devices and the stack of screens."""

import gc

from handheld import modules, preferences
from handheld.devices import watchdog
from handheld.devices.battery import Cell, gauge_of
from handheld.devices.entropy import Entropy
from handheld.devices.motion import Motion
from handheld.devices.panel import Panel
from handheld.devices.saves import Saves
from handheld.devices.sound import Sound
from handheld.saving import keys
from handheld.ui.art import Art
from handheld.ui.bitmaps import Sheets
from handheld.ui.canvas import Canvas
from handheld.ui.font import Font
from handheld.ui.ticker import Ticker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

HOME = "handheld.screens.home"
_LOCK = "handheld.screens.lock"
_DRAWS_A_COLLECTION = 3
_UNTOUCHED = bytes(8)
_JOLT_ROWS = (0, 1, -1, 2, -2, 3, -3)  # Played from the end.


class Screen:
    repeats = False  # Whether a direction that is held presses again.

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage

    def enter(self) -> None:
        """Called once, before the first draw."""

    def draw(self) -> None:
        """Draw everything on a blank canvas."""

    def tick(self) -> None:
        """Called 30 times a second. Draws only what moves, and allocates nothing while it moves."""

    def skip(self) -> bool:
        """Finish any animation at once, and say whether there was one."""
        return False

    def press(self, button: int) -> None:
        """A button went down. The screen is drawn again afterwards."""

    def shake(self) -> None:
        """A shake began."""


class Stage:
    def __init__(
        self,
        panel: Panel,
        motion: Motion,
        sound: Sound,
        entropy: Entropy,
        modes: "tuple[tuple[Any, ...], ...]",
    ) -> None:
        self.modes = modes
        self.panel = panel
        self.motion = motion
        self.sound = sound
        self.entropy = entropy
        sheets = Sheets()
        self.canvas = Canvas(panel, Font(sheets))
        self.art = Art(sheets)
        self.saves = Saves()
        self.real_dice = False
        self.locked = False
        self.coach = False
        self.cell = Cell()
        self.battery = gauge_of(self.cell.millivolts())
        self.screens: list[Screen] = []
        self.stale = False  # Whether the top screen must be drawn again.
        self.pause: Callable[[], None] | None = None  # What holding B does.
        self.chore: Callable[[], None] | None = None  # Done once, in the pause after a draw.
        # Takes every `press` and `shake` instead of the screen, and has its own `tick` and `draw` after it.
        self.director: Any = None
        self.mode = ""  # The module that was last switched to.
        self.form = ""  # Of the game that was last entered, as in `keys.RUNS`.
        self.resuming = False  # Whether the next run to be built is the saved one.
        self._jolt = self._draws = self._still_frames = 0
        self._is_owed = False  # Whether the pause after the last draw is still to come.
        self._words: dict[int, str] = {}  # What was last sent ahead, by page.
        self._tickers: list[Ticker] = []
        self._wanted: tuple[str, bool, tuple[object, ...]] | None = None
        self._opened: list[tuple[int, list[str]]] = []  # For each part: the screens and modules under it.
        preferences.restore(self)

    def switch(self, module: str, *arguments: object) -> None:
        """On the next step, let go of everything and call the module's `start(stage, *arguments)`."""
        self._wanted = (module, True, arguments)

    def open(self, module: str, *arguments: object) -> None:
        """The same over what is there. The module is let go when the screen that it pushes is closed."""
        self._wanted = (module, False, arguments)

    def load(self) -> bool:
        """Carry out a `switch` or an `open`, and say whether there was one."""
        if not self._wanted:
            return False
        module, whole, arguments = self._wanted
        self._wanted = None
        self._tickers.clear()
        self.art.forget()
        if whole:
            self.mode = module
            self.pause = self.chore = self.director = None
            self.screens.clear()
            self.art.own = {}
            if self._opened:
                modules.release(self._opened[0][1], True)
                self._opened.clear()
        self._opened.append((len(self.screens), modules.loaded()))
        modules.load(module).start(self, *arguments)
        if not self.screens:  # It only passed the player on.
            self.screens.append(Screen(self))
        if self.locked and module != _LOCK and not self._wanted:
            self.open(_LOCK)
        return True

    def line(self, x: int, page: int, width: int, text: str, inverted: bool = False) -> int:
        """Draw a line that is never cut off, however long. Returns its end."""
        if self.canvas.font.width(text) <= width:
            return self.canvas.text(x, page, text)
        self._tickers.append(Ticker(self.canvas, x, page, width, text, inverted))
        return x + width

    def send_ahead(self, page: int, words: str) -> None:
        """Show a finished page while the rest is still to be drawn, if these words are new there."""
        if self._words.get(page) != words and not self.director:
            self._words[page] = words
            self.panel.send(page, page + 1)

    def show(self, screen: Screen) -> None:
        """Replace every screen with this one."""
        while len(self.screens) > 1:
            self.back()
        self.screens.clear()
        self.push(screen)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.stale = True
        self._words.clear()
        screen.enter()

    def back(self) -> None:
        self.screens.pop()
        if self._opened[-1][0] == len(self.screens):
            modules.release(self._opened.pop()[1])
        self._words.clear()
        self.stale = True

    def remember(self, form: str) -> None:
        """Note the mode to come back to after the power switch, or none."""
        self.saves.put((keys.WHERE, form.encode()))

    def come_back(self, form: str) -> None:
        """Switch to the mode of that form as it was left, or else to the title."""
        self.switch(HOME, True)
        for mode in self.modes:
            if mode[3] == form:
                self.resuming = form in keys.RUNS
                self.switch(*mode[2:])

    def leave_mode(self) -> None:
        self.switch(HOME)

    def jolt(self) -> None:
        self._jolt = len(_JOLT_ROWS)

    def tick(self) -> None:
        if self._jolt:
            self._jolt -= 1
            self.panel.shift(_JOLT_ROWS[self._jolt])
        if not self.stale:
            for ticker in self._tickers:
                ticker.tick()
            self.screens[-1].tick()
        if self.director:
            self.director.tick()

    def show_loading(self) -> None:
        """Say so at once, before work that takes a while."""
        watchdog.timer.feed()
        self.sound.play(b"")  # A note would drone for as long as it takes.
        self.canvas.clear(0, 7, 128, 1)
        self.canvas.centre(64, 7, "Loading…")
        self.panel.send()

    def present(self) -> None:
        if self._wanted:
            self.show_loading()
        elif self.stale:
            self.stale = False
            self._tickers.clear()
            self._draws += 1
            self._is_owed = True
            self.canvas.clear()
            self.screens[-1].draw()
            if self.director:
                self.director.draw()
            self.canvas.font.measured.clear()
        if self.panel.ends != _UNTOUCHED:
            self._still_frames = 0
            self.panel.send()
            return
        self._still_frames = self._still_frames + 1 & 255
        # These take a frame or more. Better now, while nothing moves, than after a press.
        if self._is_owed and self._still_frames >= 2:
            self._is_owed = False
            if self.chore:
                self.chore()
            if self._draws >= _DRAWS_A_COLLECTION:
                self._draws = 0
                gc.collect()
