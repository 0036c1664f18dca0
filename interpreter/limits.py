"""How much a rule file may ask for. docs/limits.md states these to users."""

FILE_BYTES = 256 * 1024
NESTING = 20
VALUES = 20_000  # in one file, an alias counting as all that it stands for
EXTENDS_DEPTH = 10
SENTENCE_WORDS = 300
BRACKETS = 10
NAME_LENGTH = 80

BOARD_SIDE = 16
PIECE_KINDS = 26
RULES = 500
LEGS = 12
MEMORIES = 8
COUNTS = 56
PARTNER_PAIRS = 60

PATHS = 200_000
TABLE_WORK = 6_000_000  # squares on all paths, plus paths times the conditions tested on them

PERFT_DEPTH = 30
FEN_LENGTH = 20_000
