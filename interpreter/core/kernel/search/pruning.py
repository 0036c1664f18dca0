"""Which moves are searched less deeply, or not at all."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import target_of
from interpreter.core.kernel.jit import Words, inlined
from interpreter.core.kernel.search import history, ordering
from interpreter.core.kernel.search import layout as sa

RECAPTURES_FROM = 5  # plies of quiescence after which only the last move's piece is taken
MARGIN = 90  # what a quiet ply is taken to gain at most
LULL_MARGIN = 70  # the same where captures are compulsory, and none is due
SHALLOW = 7  # plies; nothing is left out further from the horizon
KEEP, SKIP, SKIP_ALL_QUIET = range(3)

_PLY = sa.LOG_UNIT * sa.LOG_UNIT
_ESCAPES = 3  # quiet ones that the quiescence search tries


@inlined
def reduction_of(work: Words, depth: int, tried: int, fared: int, excuses: int) -> int:
    """In plies, for a move that comes after so many. Each excuse takes half a ply off."""
    logs = work[sa.LOGS + min(depth, sa.LOG_COUNT - 1)] * work[sa.LOGS + min(tried + 1, sa.LOG_COUNT - 1)]
    return max((logs * 7 // 16 + _PLY * 5 // 4 - fared * _PLY // (history.MOST // 2) - excuses * _PLY // 2) // _PLY, 0)


@inlined
def in_quiescence(position: Words, move: int, gain: int, tried: int, depth: int, shortfall: int, escaping: bool) -> int:
    if gain == 0:
        return SKIP_ALL_QUIET if tried >= _ESCAPES or not escaping else KEEP
    is_late = depth <= -RECAPTURES_FROM and target_of(move) != target_of(position[at.LAST_MOVE])
    return SKIP if is_late or (gain + MARGIN < shortfall and not escaping) else KEEP


@inlined
def near_horizon(
    work: Words, rank: int, lost: int, earlier: int, depth: int, reduction: int, shortfall: int, improving: bool
) -> int:
    """For a move that comes after so many, and that would lose so much in an exchange."""
    if not ordering.LEAST_QUIET <= rank < ordering.NOISY:
        return SKIP if lost > MARGIN * depth else KEEP
    left = max(depth - 1 - reduction, 0)
    # Where rows count, any quiet move may threaten one.
    is_late = earlier >= (4 + depth * depth) * (4 + 2 * improving) // 3 and work[work[sa.RUNS]] == 0
    if is_late or shortfall > MARGIN * (left + 1):
        return SKIP if rank >= ordering.KILLER else SKIP_ALL_QUIET
    return SKIP if lost > 30 * left * left else KEEP
