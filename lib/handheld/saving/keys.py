"""Every key in the saves. A released key keeps its meaning for good."""

SETTINGS = "s"
WHERE = "w"  # The form of the mode to come back to.
CRASHES = "x"  # In a row.
CHOSEN_ROLL = "d"
RESULT = "r"
RECORDS = "h"
RUNS = {"mimic": "m", "race": "a", "coop": "c", "party": "p"}  # The run in progress of each form.
CHECKPOINT = "q"  # A recent state of the run played last, which spares replaying all its answers.
HELPED = "o"  # The key of each run that the computer has played in, which keeps it out of the records.
LATEST = "g"  # The form that was played last.
UNWRITTEN = "l"  # What the run file still waits for: a finished run, or the key of one in progress.
NOT_KEPT = "n"  # Set while the last run to finish has no run file, for want of room.
SHOW_EXIT = "e"  # The owner's way out, while a show is on.
SHOW_SCORES = "k"
SELF_TEST = "t"  # Written and removed again.
