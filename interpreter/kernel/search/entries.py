"""The calls behind `Engine`: deeper and deeper searches, and proofs of forced results."""

from interpreter.kernel.jit import Words, entry, kernel
from interpreter.kernel.search import layout as sa
from interpreter.kernel.search.alphabeta import search

_PROOF_NODES = 20_000


@kernel
def _is_proved(tables: Words, position: Words, moves: Words, work: Words, score: int) -> bool:
    """Walk the whole tree of a win or loss again, with every defence and no remembered score."""
    limit = work[sa.NODE_LIMIT]
    work[sa.GLANCING] = 0
    work[sa.NODE_LIMIT] = min(limit, 3 * work[sa.NODES] + _PROOF_NODES)
    work[sa.PROVING] = sa.THIS_MOVE if score > 0 else sa.ANY_MOVE
    alpha = score - 1 if score > 0 else score
    found = search(tables, position, moves, work, 0, sa.WIN - abs(score), alpha, alpha + 1)
    proved = work[sa.HALTED] == 0 and (found > alpha) == (score > 0)
    work[sa.NODE_LIMIT] = limit
    work[sa.PROVING] = 0
    work[sa.HALTED] = 0
    return proved


@entry
def find_best(tables: Words, position: Words, moves: Words, work: Words, _: int) -> int:
    """Round 0 only looks at the position after each move, so that the smallest budget gives a sensible one."""
    for depth in range(sa.MAX_DEPTH + 1):
        work[sa.ROOT_DEPTH] = depth
        work[sa.GLANCING] = depth == 0
        score = search(tables, position, moves, work, 0, max(depth, 1), -sa.WIN, sa.WIN)
        halted = work[sa.HALTED]
        # An unfinished round has at least valued the old best move, unless it has no line; but it cannot show a loss.
        is_usable = work[sa.LINES] > 0 and not (halted and score <= -sa.DECIDED and work[sa.BEST_LINE] > 0)
        if is_usable and (work[sa.PROVED] == 0 or abs(score) > abs(work[sa.SCORE])):
            if work[sa.PROVED] and halted:
                break
            for index in range(work[sa.LINES] + 1):
                work[sa.BEST_LINE + index] = work[sa.LINES + index]
            work[sa.SCORE] = score
            work[sa.PROVED] = abs(score) >= sa.DECIDED and _is_proved(tables, position, moves, work, score)
        if halted:
            break
        work[sa.DEPTH] = depth
        plies = sa.WIN - abs(work[sa.SCORE])
        if work[sa.PROVED] and (plies <= 2 or depth >= plies + 2):
            break
    return 0


@entry
def find_win(tables: Words, position: Words, moves: Words, work: Words, most_moves: int) -> int:
    """The fewest moves of its own in which the side to move wins by force, or 0. Look at HALTED first."""
    work[sa.PROVING] = sa.ANY_MOVE
    for count in range(1, most_moves + 1):
        least = sa.WIN - 2 * count  # the opponent may have to make the last move
        if search(tables, position, moves, work, 0, 2 * count, least - 1, least) >= least or work[sa.HALTED]:
            return count
    return 0
