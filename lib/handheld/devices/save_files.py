"""How nvm begins, and the files that `deploy` lays down for the handheld to rewrite in place."""

SIZE = 4096  # Of nvm, and of any sector of flash.
MAGIC = b"PM"
VERSION = 1
HEADER = "<2sBI"  # Magic, version, generation: the first record begins with it.
HEADER_SIZE = 7

FOLDER = "saves"
BLOCK = 512  # Writing part of one makes the drive read it first, and every read costs another erase.
# Flash is erased a sector at a time, wherever a file happens to lie. So much at the end of each, and at the
# start of the backup, is never rewritten, so that an erase takes nothing of a neighbour's with it.
MARGIN = SIZE
BACKUP = "backup.bin"
BACKUP_SIZE = MARGIN + SIZE + MARGIN
SPACER = "spacer.bin"  # The margin before the run file.
RUN = "last.run"
RUN_SIZE = 16 * 1024 + MARGIN
READY = "ready.bin"  # Between two margins, the owner's records: a pack for each game, and their rolls.
READY_RECORD = 16 * 1024
READY_MIMIC = MARGIN
READY_PARTY = READY_MIMIC + READY_RECORD
READY_ROLLS = READY_PARTY + READY_RECORD
READY_SIZE = READY_ROLLS + READY_RECORD + MARGIN
