"""Which file the named rolls come from."""

import os

STARTER = "lib/handheld/starter/dice.txt"


def find_rolls_file() -> str:
    """The owner's file, under any name that an editor gives it, or else the starter."""
    names = os.listdir(os.getcwd())
    for wanted in ("dice.txt", "dice.txt.txt", "dice.rtf", "dice.txt.rtf"):
        for name in names:
            if name.lower() == wanted:
                return name
    return STARTER
