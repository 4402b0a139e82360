"""The way into any game: back to its saved run, or on to a new one."""

from handheld.saving import keys, ready_pack
from handheld.saving.heading import heading_of
from handheld.screens.menu import Menu, Option
from handheld.screens.stage import Stage
from handheld.screens.story import Story


def start(stage: Stage, form: str, title: str, game: str, first: str, *arguments: object) -> None:
    """A new game goes by way of a pack to module `first`."""
    stage.form = form
    stored = stage.saves.get(keys.RUNS[form])
    at_once, stage.resuming = stage.resuming, False

    def new_game() -> None:
        stage.switch("handheld.screens.pack_menu", title, game, first, *arguments)

    def resume() -> None:
        kind, name, path, checksum = heading_of(stored)
        pack = ready_pack.load(path)
        if pack and not pack.faults and str(pack.checksum) == checksum:
            stage.switch("handheld.screens.play.resume", pack, *map(int, kind.split()[1:]))
            return
        text = f"The pack {name} {'has changed' if pack else 'is gone'}, so your run can't go on. "
        text += "It stays saved: put the pack back as it was, or start a new game."
        stage.show(Story(stage, title, "", text, ask))

    def wait_and_resume() -> None:
        stage.show_loading()
        resume()

    def ask() -> None:
        options = [Option("Continue", wait_and_resume), Option("New game", new_game)]
        options[0].note = heading_of(stored)[1]
        options[1].note = "Ends the saved run"
        stage.show(Menu(stage, title, "campfire", options, stage.leave_mode))

    if not stored:
        new_game()
        return
    stage.remember(form)  # Before the save is read, so that one which crashes can be set aside.
    if at_once:
        resume()
    else:
        ask()
