"""How a search's limits, weights, memory and results lie in its work area."""

from interpreter.core.kernel import layout as at

MAX_PLY = 64  # turns in a line
MAX_ACTIONS = 256  # in a line, where turns can have several
MAX_DEPTH = 48
MAX_EXACT_MOVES = 7  # of each side, in a search for the shortest win

# A score is for the side to move. A game won so many plies from the root scores WIN minus that number.
WIN = 200_000
DECIDED = WIN - 2 * MAX_PLY
MAX_ESTIMATE = 100_000

# Bits of a move above these hold its rank in the order of search, or a score in the table.
MOVE_SHIFT = at.EFFECT_SHIFT + 64 - at.PAYLOAD_SHIFT
MOVE_BITS = (1 << MOVE_SHIFT) - 1

(
    NODE_LIMIT,
    ROOM,  # the last index of the move buffer at which another ply may start
    NOISE,  # the most by which a weak player misjudges a position
    SEED,
    TABLE,  # the address of the transposition table
    TABLE_MASK,
    HISTORIES,  # the address of a hash table of how moves have fared
    HISTORY_MASK,
    LINES,  # the address of a line for each level
    MAPS,  # the address of an attack map for each ply
    TRACE,  # the address of a list: the weights that `trace_estimate` has added up
    LAST_LEVEL,  # the last at which another turn may start
    RUNS,  # the address of a list of runs
    NETWORK,  # the address of one, or 0
    RESULTS,  # the address of a block, by verdict: 1, 0 or -1 for side 0
    STAGES,  # the address of the stages
    CLASSES,  # how many classes of pieces decide the stage
    VITAL,  # the pieces whose capture decides the game, or nearly
    FOOTMEN,  # the pieces that only go forward
    LAST_RANK,
    LEARNED,  # the terms that only training gives a weight are worth adding up
    CAPTURES_ASIDE,  # some move captures away from where it lands
    REPEATING_DRAWS,  # no ending makes a win or a loss of a repetition
    PASSING_HURTS,  # having the move is usually good, and losing a piece bad
    LATE_CLOCK,  # from here on, the clock is part of a position
    ROOT_PLY,
    ROOT_FRAME,
    ROOT_DEPTH,
    ONE_PLY,  # each move is made and the position estimated, no more, whatever the limit on nodes
    PROVING,
    ONLY_FIRST,  # search only the first of the root's moves
    HALTED,
    THREATENED,  # after `evaluate`: the opponent attacks a vital piece
    SQUEEZED,  # after `evaluate`: one side cannot win, so the estimate is not the sum of its terms
    NODES,
    DEPTH,
    SCORE,
    PROVED,
) = range(38)
# These are by side. All but the first are set by `evaluate`.
FULL_FORCE = 38  # the force of the set-up
FORCES = FULL_FORCE + 2
ARMIES = FORCES + 2  # the force that is left, where WHOLE is all
MOBILE = ARMIES + 2  # how many squares its pieces can go to
VITAL_SQUARES = MOBILE + 2  # the squares of its first and its last vital piece, or -1
FILE_SLOTS = 32
FOOTMEN_RANKS = VITAL_SQUARES + 4  # by file + 1: a bit for the rank of each footman
WHOLE = 256

# These are by ply. The last two start two plies before the root.
KILLERS = FOOTMEN_RANKS + 2 * FILE_SLOTS  # two for each
ESTIMATES = KILLERS + 2 * MAX_PLY + 2
CONTEXTS = ESTIMATES + MAX_PLY + 2  # where the history of the replies to that ply's move begins

# A line is its length, then its actions. These two are the result's and the latest round's.
LINE_SIZE = MAX_ACTIONS + 1
BEST_LINE = CONTEXTS + MAX_PLY
LATEST_LINE = BEST_LINE + LINE_SIZE

# A network is its biases, its outputs by the side to move, and its inputs by piece << 8 | square.
UNITS, SUM_BITS, FULL_SUM = 32, 16, 128
SUM_WORDS = UNITS * SUM_BITS // 64
NO_SUM = 1 << SUM_BITS - 1  # is part of each bias, so that no sum borrows from the next in its word
BIASES, OUTPUTS, INPUTS = 0, SUM_WORDS, SUM_WORDS + 2 * UNITS
SUMS = LATEST_LINE + LINE_SIZE  # of the inputs
SUMMED = SUMS + SUM_WORDS  # by square: the cell that is in those sums
SUMMED_SQUARES = SUMMED + at.SQUARES  # four words of bits

# A search changes nothing from here to the end of the network.
FIXED = SUMMED_SQUARES + 4

# The pieces that endings count fall into classes. A stage is how many there are of each, up to a cap.
MAX_CLASSES = 6
CLASS_BITS = 9
CLASS_CAPS = FIXED
# A stage holds points for side 0, a bit for each side that can still reach its goal, and one for each that can win.
STAGE_BONUS, STAGE_GOALS, STAGE_WINNERS, STAGE_SIZE = range(4)

# A run is the squares of a row that is worth filling: the pieces that fill it, points for side 0, a list of squares.
RUN_PIECES, RUN_POINTS, RUN_SQUARES = range(3)

# A side's pieces fall into tiers by their worth. A square of an attack map counts the attackers of each side and tier.
TIERS, TIER_BITS, SIDE_BITS = 8, 4, 32
TIER_WORTH = CLASS_CAPS + MAX_CLASSES  # by side * TIERS + tier

LOG_UNIT, LOG_COUNT = 16, 64
LOGS = TIER_WORTH + 2 * TIERS  # natural logarithms

# Each of these is a block by piece code.
FORCE = LOGS + LOG_COUNT  # its value, unless it is a vital piece
WORTH = FORCE + at.PIECE_CODES  # what taking it is likely to gain
MOP_UP = WORTH + at.PIECE_CODES  # sixteenths of a point for each step nearer to a bare vital piece
CLASS_UNIT = MOP_UP + at.PIECE_CODES  # 1 << CLASS_BITS * its class, or 0
ATTACK_UNIT = CLASS_UNIT + at.PIECE_CODES  # what it adds to a square of an attack map
GUARDS_ITS_WAY = ATTACK_UNIT + at.PIECE_CODES  # it attacks most of the squares that it can move to
IN_HAND = GUARDS_ITS_WAY + at.PIECE_CODES  # its value there
ARRIVAL = IN_HAND + at.PIECE_CODES  # a move that gains so much GOAL has reached a goal

# Each of these is a block by square.
FILE = ARRIVAL + at.PIECE_CODES
RANK = FILE + at.SQUARES
RIM = RANK + at.SQUARES  # the points for having driven a bare vital piece there
AROUND = RIM + at.SQUARES  # by side too: a byte for each neighbour, which is the square itself where there is none

# A weight is two numbers of sixteenths of a point: against a full army, plus that against none << BARE_SHIFT.
BARE_SHIFT = 32
SIXTEENTHS = 16
FAR = 7  # files or ranks; all that is further off is alike
MOST_COUNTED = 15
# Each piece has a block of weights, for its owner. Those of the pieces 0 and 1 are for the sides themselves.
WEIGHTS = AROUND + 2 * at.SQUARES
PLACE = 0  # by the square that it stands on
REACH = PLACE + at.SQUARES  # by each square that it can go to
MOBILITY = REACH + at.SQUARES  # by how many those are, up to 2 * MOST_COUNTED
DANGER = MOBILITY + 32  # by the tier of its least attacker, or TIERS, << 2 | it is defended << 1 | its side is to move
PRESSURE = DANGER + 64  # on a vital piece: by the squares around that the enemy outweighs, up to 3, << 4 | attacks
TO_ENEMY = PRESSURE + 64  # by the way to a vital piece: files << 4 | ranks ahead + FAR
TO_OWN = TO_ENEMY + 128
BESIDE = TO_OWN + 128  # by the direction of a neighbour, from straight ahead to straight behind, << 6 | that piece
ON_FILE = BESIDE + 5 * 64  # by its own rank << 4 | these bits about footmen
ENEMY_AHEAD, ENEMY_AHEAD_BESIDE, OWN_AHEAD, OWN_BESIDE = 1, 2, 4, 8
HELD = ON_FILE + 256  # by how many are in hand
TEMPO = HELD + 16
GOAL = TEMPO + 8  # not a weight: by square, points for being on its way to a goal
PIECE_SIZE = GOAL + at.SQUARES
