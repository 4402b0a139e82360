"""The first picture, shown while the rest of the firmware is still loading."""

from handheld.devices.bus import Bus
from handheld.devices.panel import Panel
from handheld.ui.bitmaps import Sheets


def show() -> Panel:
    panel = Panel(Bus())
    try:
        for page, columns in enumerate(Sheets().frames("logo")[0], 1):
            panel.pages[page][44 : 44 + len(columns)] = columns  # Where the title has it.
    except (OSError, ValueError):
        pass  # The app will meet it too, and report it.
    panel.send()
    return panel
