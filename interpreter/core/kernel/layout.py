"""How tables, positions and actions lie in arrays of 64-bit words. Shared by the compiler and the kernel."""

SQUARES = 256

# A cell is 0 when empty. Otherwise its low bits are the piece, (kind + 1) * 2 + side, and memories lie above.
# A set of pieces is a mask with one bit for each such code; bit 0 stands for an empty square.
PIECE_BITS = 63
MEMORY_SHIFT = 6
PIECE_CODES = 56
FIRST_SIDE = 0x5555555555555555  # its pieces, as a mask
# A captured piece that stays is a marker of the capturer's side, so that it blocks and cannot be taken.
MARKER = 54
MARKED_SHIFT = 16  # the piece that it was

# An action is origin | target << 8 | address of its effect << 16. A drop starts where it ends.
SQUARE_BITS = 255
TARGET_SHIFT = 8
EFFECT_SHIFT = 16
BOTH_SQUARES = (1 << EFFECT_SHIFT) - 1

# A spot is a square, or one of these. The passer is the piece that moved last.
ORIGIN, TARGET, PASSER = -1, -2, -3

# A node of a path tree, in preorder: its square, these flags, the size of its subtree, and a payload.
QUIET = 1 << 8  # an action may end here if the square is empty
CAPTURE = 1 << 9  # or if any enemy piece stands on it
SCREEN = 1 << 10  # the path goes on only if the square is occupied
GUARDED = 1 << 11  # the payload is a list of ends to test, not an effect
TWIN = 1 << 12  # another path leads to the same square
SKIP_SHIFT = 16
SKIP_BITS = (1 << 20) - 1
PAYLOAD_SHIFT = 36  # in a threat tree, the payload is a mask of the kinds that attack from this square
# A threat tree has an index. By square: the pieces that could attack from there, and the part that holds their paths.
INDEX_PIECES, INDEX_PART, INDEX_SIZE = range(3)
INDEX_SQUARES = -4  # before it: words of bits for the squares that have any such pieces

# A list is the number of its items, then the items. Address 0 is the empty list.
# An end is one way in which an action can finish on a guarded node: what it must find on which spot.
END_FINDS, END_LOOKS_AT, END_GUARD, END_EFFECT, END_SIZE = range(5)

# An effect, with its primitives sorted by when the kernel needs them. All guards are tested before anything changes.
(
    EFFECT_FLAGS,
    REMOVALS,  # list
    LANDS_ON,  # the acting piece's spot
    BECOMES,  # the piece that lands, if it is promoted or comes from the hand
    MEMORIES,
    PARTNERS,  # list of other pieces that move
    NEXT_PHASES,  # list
    TRAIL,  # list of squares on which the piece can be taken in passing
    SAFE_SQUARES,  # list of squares on which the piece must not be open to capture
    CHECK_BANS,  # list
    EFFECT_SIZE,
) = range(11)
PLAIN, STOP_EFFECT = 0, EFFECT_SIZE  # the addresses of the plain move's effect, and of leaving a phase unplayed
FROM_HAND = 1
IN_PLACE = 2  # the acting piece makes no move: a removal, a promotion at a chain's end, a stop, a pass
TAKES_PASSER = 4
FAR_REACHING = 8  # it may uncover or create a royal piece, so its legality needs the full test
DEMANDING = 16  # it has SAFE_SQUARES, CHECK_BANS or one of the next two flags
ONLY_IN_CHECK, NOT_IN_CHECK = 32, 64
PASSES = 128  # a pass, or a piece that stays where it is
LAST_RESORT = 256  # a forced pass
REMOVAL_SPOT, REMOVAL_PIECES, REMOVAL_GUARD, REMOVAL_SIZE = range(4)
PARTNER_FROM, PARTNER_TO, PARTNER_MEMORIES, PARTNER_SIZE = range(4)  # from and to are spots
PASS_GUARD, PASS_EFFECT, PASS_SIZE = range(3)
# An item of NEXT_PHASES or CHECK_BANS: bits that are set if the guard holds and a victim is in the mask, if any.
GRANT_BITS, GRANT_GUARD, GRANT_VICTIMS, GRANT_SIZE = range(4)

# The phases that a turn still owes are bits, and the lowest is played next. Each sort has a range of them.
CHAIN_PHASES, PROMOTION_PHASES, REMOVAL_PHASES, EXTRA_MOVE_PHASES, PHASE_COUNT = 0, 8, 22, 54, 62
# A phase: whether it may be left out; a list of effects for a promotion, or a block of trees by piece for a removal.
PHASE_OPTIONAL, PHASE_CHOICES, PHASE_SIZE = range(3)

# A condition is a chain of tests. Each names the address to go on at; an address of 0 or less is the answer.
TEST, FIRST, SECOND, THIRD, IF_YES, IF_NO = range(6)
NO, YES = 0, -1
# A PATTERN runs another chain, of STANDS tests alone, which many conditions share.
COUNT, OUTNUMBERS, REMEMBERS, NEXT_TO, JUST_PASSED, STANDS, HAS_RIGHT, IN_FORCE, PATTERN = range(9)
STOOD_ON, JUST_LANDED, MID_TURN, PASSED, FACES, CONNECTS, WALLED_IN, OUTWEIGHS, TO_MOVE = range(9, 18)
# From here on a test needs the legal actions, or room to generate others.
NO_MOVE, CAN_CAPTURE, CAN_MOVE, IN_CHECK, REPEATS = range(18, 23)
CHECKS_THROUGHOUT, CHASES_THROUGHOUT, CHECKS_GIVEN, TIMER_OUT, CLOCK_REACHED = range(23, 28)

# Records that tests name. A set of squares is a block of flags by square, and neighbours are a block of lists.
FLOOD_PIECES, FLOOD_STARTS, FLOOD_THROUGH, FLOOD_NEIGHBOURS, FLOOD_GOAL = range(5)
# A capture beside the move: what it takes, lists of its victims' and its helpers' squares, a chain of IN_FORCE tests.
TRAP_PIECES, TRAP_VICTIMS, TRAP_SUPPORTS, TRAP_SWITCHES, TRAP_SIZE = range(5)
OR_EMPTY = 1 << 8  # added to a support that helps while it is empty
CHASERS, QUARRY, CHASE_WORTH = 0, 1, 1 + PIECE_CODES  # a mask; by piece, a set of squares; by piece, a number
# While its condition holds; a condition that answers minus the word with which it begins; a count's name, or -1.
TIMER_HOLDS, TIMER_LIMIT, TIMER_HEAD_START, TIMER_SIZE = range(4)
# Pieces that are royal only while the guard holds.
LAPSE_PIECES, LAPSE_GUARD, LAPSE_SIZE = range(3)

# Counts of pieces in zones are kept up action by action, several to a word. A count is named word << 8 | shift.
TALLY_BITS = 9
TALLIES_PER_WORD = 7

# A turn's rank decides its legality: those with the highest are legal, unless it is below 0. So the order of these
# numbers is the order in which the rules judge. Any other is PLAYS, plus SHELTERS, plus the captures that count.
WRONG_CHECK, UNDER_ATTACK, EXPOSES, GIVES_CHECK, BANNED_POSITION, FORCED_PASS, PLAYS = range(-5, 2)
SHELTERS = 1 << 16  # it leaves no sheltered piece open to capture

# The head of the tables, after the two fixed effects.
(
    OCCUPANCY_WORDS,
    TALLY_WORDS,
    TALLY_TABLE,  # by (piece << 8 | square) * TALLY_WORDS
    HAND_TALLY_TABLE,  # by piece * TALLY_WORDS
    THREAT_TREES,  # by piece << 8 | square: the address of an index. 0 where threats are found by generating actions
    TRACED_PIECES,  # those that have threat trees
    DOUBTFUL_PIECES,  # a threat in their trees may have a guard, so it is confirmed by generating
    ROYAL_PIECES,  # a threat on one is a check. This and the next two are the roles.
    PROTECTED_PIECES,  # may never be left open to capture
    SHELTERED_PIECES,  # may be only if every move does so
    ROYAL_LAPSES,  # for each role, a list
    PROTECTED_LAPSES,
    SHELTERED_LAPSES,
    HAS_LEGALITY,  # some generated actions may be illegal, or the same as another
    HAS_DEMANDS,  # some effect is DEMANDING
    HAS_RIVALS,  # actions with the same squares and different effects, which may come to the same
    HAS_SWITCHES,  # some condition tests IN_FORCE
    LONG_TURNS,  # a turn may have several actions
    BOUND_PIECES,  # those that a rule on compulsory capture names
    TRACKS_CHAINS,  # some condition tests STOOD_ON
    VICTIMS_STAY,
    VICTIMS_RETURN,  # a captured piece can come back, and with it an earlier position
    NOTES_CHECKS,  # an ending asks about the checks of earlier moves
    COUNTS_CHECKS,
    TIMERS,  # list
    KEEPS_COUNTS,  # either of those
    ASKS_FOR_CAPTURES,  # an ending asks whether a player can capture
    CLOCK_PIECES,  # a move by one resets the clock
    CLOCK_DROPS,  # so does any drop
    FLEETING_MEMORIES,
    RIGHTS_LOST,  # by square: the rights that end when a piece leaves it
    MOST_ACTIONS,  # in any position
    LONGEST_FRAME,
    MOST_PARTS,  # the limits on a turn
    MOST_TURNS,
    MOST_WORK,
) = range(2 * EFFECT_SIZE, 2 * EFFECT_SIZE + 36)
LAPSES = ROYAL_LAPSES - ROYAL_PIECES  # added to a role
ENDINGS = 60  # by side to move: a condition whose answer is minus the verdict
CAPTURES_DUE = ENDINGS + 2  # by side: up to so many captures raise a turn's rank
BOUND_CAPTURES_DUE = CAPTURES_DUE + 2  # and, on top of that, up to so many by BOUND_PIECES
PASS_RULES = BOUND_CAPTURES_DUE + 2  # by side: a list, with the forced pass last
POSITION_BANS = PASS_RULES + 2  # by side: a condition on the position after its turn
BANS_AT_STAKE = POSITION_BANS + 2  # by side: a condition that holds before any turn that could break those
PHASES = BANS_AT_STAKE + 2  # by side: the address of a block of phases
CAPTURED_AS = PHASES + 2  # by piece: what comes into the capturer's hand, or 0
DROP_TREES = CAPTURED_AS + PIECE_CODES  # by piece, like TREES
# By piece: 0, or COUNT tests that answer minus a block to use in place of TREES.
TREE_CHOICES = DROP_TREES + PIECE_CODES
TREES = TREE_CHOICES + PIECE_CODES  # by piece << 8 | square: first node | the one after the last << 32
FLAT = 1 << 31  # added to a tree whose nodes are all plain leaves
TREE_BITS = FLAT - 1
TABLES_HEAD = TREES + PIECE_CODES * SQUARES

# A position starts with its sites: a cell for each square, then a count for each piece in hand.
BOARD = 0
HANDS = SQUARES
SITE_SHIFT = 9
SITE_BITS = (1 << SITE_SHIFT) - 1
(
    TURN,  # who acts
    CLOCK,
    RIGHTS,  # one bit for each pair of pieces that may move together while neither has moved
    LAST_MOVE,  # the last action that moved, dropped or promoted a piece
    OWED,  # the phases that this turn still has; 0 between turns
    SO_FAR,  # of this turn or, between turns, of the last: see below
    PLY,  # turns made
    FRAME,  # the address of this position's frame
    KEY,  # hash of the sites alone
    VERDICT,  # after `judge`: 0, or 1 + 2 * ending + the side that it holds for
    STOP,  # set from another thread to end a long call
    STAMP,
    ROOM,  # the last index of the action buffer at which another list may start
    WORK,  # actions looked at within turns, since a turn last began
    OVERFLOW,  # 0, or which limit on turns was passed | the phase in which << 2. Results mean nothing once it is set
    PERMISSIVE,  # every switch counts as allowing, and none as consulted
    FOCUS,  # if not 0, guards are tested only for actions between these squares
    WITNESS_SQUARE,  # where the last threat found would capture
    SAME_SQUARES,  # after `list_legal`: two of the actions have the same origin and target
    MET_FLAGS,  # those of the guarded effects that have been generated since this was cleared
    WEAK_ORIGINS,  # as `find_weak_squares` leaves them
    WEAK_TARGETS,
) = range(HANDS + PIECE_CODES, HANDS + PIECE_CODES + 22)
# SO_FAR is the square of the piece that moved last | these bans | parts played | captures | those by BOUND_PIECES.
NO_CHECK, NO_MATE = 1 << 8, 1 << 9
PARTS_SHIFT, CAPTURES_SHIFT, COUNTED_SHIFT = 16, 32, 48
PARTS_BITS = CAPTURES_BITS = (1 << 16) - 1
TOO_MANY_PARTS, TOO_MANY_TURNS, TOO_MUCH_WORK = 1, 2, 3

OCCUPIED = HANDS + PIECE_CODES + 24  # four words of bits for each side
ROYALS = OCCUPIED + 8
HELD = ROYALS + 8  # a mask of the pieces in hand
TALLIES = HELD + 1
SWITCH_WORDS = 16
SWITCHES = TALLIES + 8  # bits: the rules in force
CONSULTED = SWITCHES + SWITCH_WORDS  # bits: the switches that have been tested
TAKEN = CONSULTED + SWITCH_WORDS  # squares, as `find_victims` leaves them
WITNESS = TAKEN + SQUARES  # a list: the actions of the last threat found by generating, the last one first
REACHED = WITNESS + 128  # four words of bits, for a flood
FRONTIER = REACHED + 4  # those of them whose neighbours are still to be seen
SEEN = FRONTIER + 4  # by square: the stamp of the last piece that reached it
LATEST_ALIKE = SEEN + SQUARES  # by the low bits of a key: the last frame that had them, or 0
ALIKE_SHIFT = 8
ALIKE_BITS = (1 << ALIKE_SHIFT) - 1

# The undo log has a frame for each position of the game so far, each as long as it needs to be.
(
    FRAME_KEY,
    FRAME_IN_CHECK,  # the side to move is, where NOTES_CHECKS
    PREVIOUS,  # frame
    TURN_BEFORE,  # the frame at which a turn last began, or NO_FRAME if that position can never come back
    EARLIEST,  # the first frame whose position can still come back
    ALIKE,  # what LATEST_ALIKE held before this frame << ALIKE_SHIFT | where
    ACTION,  # made here, and what is needed to take it back
    OLD_CLOCK,
    OLD_RIGHTS,
    OLD_LAST_MOVE,
    OLD_OWED,
    OLD_SO_FAR,
    OLD_KEY,
    FRAME_CHECKS,  # given before this position, by side; like the timers, kept only where KEEPS_COUNTS
    FRAME_TIMERS,  # for each: 0, or the plies counted << PLIES_SHIFT | one more than its limit
) = range(15)
MOST_TIMERS = 6
FIRST_CHANGE = FRAME_TIMERS + MOST_TIMERS  # up to the next frame: what a site held << SITE_SHIFT | the site
CHECKS_SHIFT = PLIES_SHIFT = 24
CHECKS_BITS = LIMIT_BITS = (1 << 24) - 1
NO_FRAME = LATEST_ALIKE + ALIKE_BITS + 1  # its TURN_BEFORE is itself
FIRST_FRAME = NO_FRAME + FIRST_CHANGE

# A list of whole turns: their number, the address after the last, the fewest captures in one that has been made,
# a hash table's chains, then the turns.
TURN_COUNT, TURNS_END, FEWEST_CAPTURES, TURN_CHAINS = range(4)
CHAIN_COUNT = 256
FIRST_TURN = TURN_CHAINS + CHAIN_COUNT
TURN_NEXT, TURN_KEY, TURN_ACTIONS = range(3)  # its actions are a list
TURNS_SIZE = 400_000
