"""Picks one of a game's packs, ours or the owner's, and says what is wrong with one that can't be played."""

from engine.row import folded, picture_name
from handheld import modules
from handheld.screens.menu import Menu, Option
from handheld.screens.stage import Stage
from handheld.text import packs

_BOOK = "handheld.screens.book"


class PackMenu(Menu):
    unseen: (
        "dict[int, packs.Pack]"  # By option: those that may draw their own picture, which is slow to find.
    )

    def draw(self) -> None:
        pack = self.unseen.pop(self.cursor, None)
        if pack and (picture := packs.cover_picture(pack)):
            self.stage.art.own[pack.path] = picture
            self.options[self.cursor].picture = pack.path
        super().draw()


def start(stage: Stage, title: str, game: str, module: str, *arguments: object) -> None:
    """The chosen pack goes to `module`'s `start(stage, pack, *arguments)`."""
    owners = packs.paths_in(packs.OWNERS)
    shelf = packs.shelf_of(packs.paths_in(packs.BUILT_IN) + owners[: packs.MAX_PACKS])

    def pick(pack: packs.Pack) -> None:
        stage.show_loading()
        if packs.load(pack, shelf).faults:
            pages = [
                (f"Fix line {line}", "", f"{path.split('/', 1)[-1]}:\n{cause}")
                for path, line, cause in pack.faults
            ]
            pack.tables = None
            pack.pictures = {}
            pack.faults = []
            stage.open(_BOOK, pages)
        else:
            if pack.path in owners:
                modules.borrow("handheld.saving.make_ready_pack", "keep", pack, shelf)
            stage.switch(module, pack, *arguments)

    menu = PackMenu(stage, title, "scroll", [], stage.leave_mode)
    menu.unseen = {}
    names = []
    for pack in shelf:
        is_known = pack.game in packs.GAMES
        if (pack.game == game or not is_known) and pack.path != packs.BUILT_IN + "/show.txt":
            option = Option(pack.name, pick, "", (picture_name(pack.picture), "scroll"), pack)
            option.note = pack.about
            names.append(folded(pack.name))
            if (count := names.count(names[-1])) > 1:
                option.detail = f"({count})"
                option.note = pack.path
            if not is_known:
                option.picture, option.note = "warning", "Ⓐ what's wrong?"
            elif pack.picture and pack.path in owners:
                menu.unseen[len(menu.options)] = pack
            menu.options.append(option)
    if len(owners) > packs.MAX_PACKS:
        page = ("Too many packs", "warning", f"Only the first {packs.MAX_PACKS} files in packs are read.")
        menu.options.append(Option(page[0], stage.open, "", "warning", _BOOK, [page]))
    stage.show(menu)
