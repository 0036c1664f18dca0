"""The calls behind `Engine`: deeper and deeper searches, proofs of forced results, and an estimate's terms."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.jit import Words, entry, kernel
from interpreter.core.kernel.legality import legal_actions
from interpreter.core.kernel.search import layout as sa
from interpreter.core.kernel.search.alphabeta import search
from interpreter.core.kernel.search.evaluation import sum_of_terms

_UNKNOWN = 1  # an exact search scores only draws, wins and losses
_PROOF_NODES = 20_000  # a proof may always take so many, within the limit
_SHORTENING_NODES = 500_000  # for finding out whether a proved win is the shortest
_SPARE_SHARE = 6  # while no win is in sight, a search for short ones may cost so many times less than the rounds
_WINDOW = 30  # points either side of the last round's score
_WINDOWS_FROM = 4


@kernel
def _prove(tables: Words, position: Words, moves: Words, work: Words, alpha: int, beta: int, nodes: int) -> int:
    """A search that guesses nothing, in a window beyond DECIDED. It gives _UNKNOWN if the nodes run out."""
    limit = work[sa.NODE_LIMIT]
    work[sa.NODE_LIMIT] = min(limit, work[sa.NODES] + nodes)
    work[sa.PROVING] = 1
    work[sa.ONE_PLY] = 0
    score = search(tables, position, moves, work, 0, 0, sa.WIN - abs(alpha) + 1, alpha, beta)
    score = _UNKNOWN if work[sa.HALTED] else score
    work[sa.NODE_LIMIT] = limit
    work[sa.PROVING] = 0
    work[sa.HALTED] = 0
    return score


@kernel
def _copy_line(work: Words, source: int, target: int) -> None:
    for index in range(work[source] + 1):
        work[target + index] = work[source + index]


@kernel
def _consider(tables: Words, position: Words, moves: Words, work: Words, score: int) -> None:
    """Take a round's result as the best so far. A proved result gives way only to a shorter one."""
    _copy_line(work, work[sa.LINES], sa.LATEST_LINE)
    # A proved loss holds for any move, and a later round knows better which holds out longest.
    proved = work[sa.PROVED] != 0 and score == work[sa.SCORE] and score < 0
    if abs(score) >= sa.DECIDED and (abs(score) > abs(work[sa.SCORE]) or not work[sa.PROVED]):
        alpha = score - 1 if score > 0 else score
        work[sa.ONLY_FIRST] = score > 0  # the win to prove is that of the move to be played
        found = _prove(tables, position, moves, work, alpha, alpha + 1, 2 * work[sa.NODES] + _PROOF_NODES)
        work[sa.ONLY_FIRST] = 0
        proved = found >= score if score > 0 else found <= score
    if proved or not work[sa.PROVED]:
        _copy_line(work, sa.LATEST_LINE, sa.BEST_LINE)
        work[sa.SCORE] = score
        work[sa.PROVED] = proved


@kernel
def _play_round(tables: Words, position: Words, moves: Words, work: Words, depth: int) -> bool:
    """Search in a narrow window, which is widened until the score lies inside. False if the nodes ran out."""
    work[sa.ROOT_DEPTH] = depth
    work[sa.ONE_PLY] = depth == 0
    below = above = _WINDOW if depth >= _WINDOWS_FROM else 2 * sa.WIN
    while True:
        is_open = abs(work[sa.SCORE]) >= sa.DECIDED
        alpha = -sa.WIN if is_open or below > 30 * _WINDOW else work[sa.SCORE] - below
        beta = sa.WIN if is_open or above > 30 * _WINDOW else work[sa.SCORE] + above
        score = search(tables, position, moves, work, 0, 0, max(depth, 1), alpha, beta)
        halted, length = work[sa.HALTED], work[work[sa.LINES]]
        if depth == 0:  # a win in one is proved whatever the budget
            work[sa.NODE_LIMIT] = max(work[sa.NODE_LIMIT], work[sa.NODES] + length + 1)
        # An unfinished round has a line once it has valued the old best move. But it cannot show that all moves lose.
        if length and not (halted and score <= -sa.DECIDED and depth):
            _consider(tables, position, moves, work, score)
        if halted or alpha < score < beta or (alpha == -sa.WIN and beta == sa.WIN):
            return not halted
        if score <= alpha:
            below = 2 * (work[sa.SCORE] - score + below // 2)
        else:
            above *= 2


@entry
def find_best(tables: Words, position: Words, moves: Words, work: Words, last_depth: int) -> int:
    """Round 0 only estimates the position after each move, so that the smallest budget gives a sensible one.

    The rounds leave out unpromising moves, and a short win often starts with one. So whenever it has become cheap
    beside them, an exact search looks for a win in one move more than before.
    """
    choices, work[sa.ROOT_FRAME] = legal_actions(tables, position, moves, 0), position[at.FRAME]
    ruled_out, next_cost = 1, 2 * choices * choices
    for depth in range((last_depth or sa.MAX_DEPTH) + 1):
        if not _play_round(tables, position, moves, work, depth):
            break
        work[sa.DEPTH] = depth
        plies = sa.WIN - abs(work[sa.SCORE]) if work[sa.PROVED] else sa.MAX_PLY
        is_last = plies <= 2 or depth >= plies + 2
        longest = 0 if work[sa.PROVED] and work[sa.SCORE] < 0 else min((plies - 1) // 2, sa.MAX_EXACT_MOVES)
        spare = work[sa.NODES] if work[sa.SCORE] >= sa.DECIDED else work[sa.NODES] // _SPARE_SHARE
        allowance = min(_SHORTENING_NODES if is_last else spare, work[sa.NODE_LIMIT] - work[sa.NODES])
        while next_cost <= allowance and ruled_out < longest:
            before, least = work[sa.NODES], sa.WIN - 2 * (ruled_out + 1)
            score = _prove(tables, position, moves, work, least - 1, sa.WIN, 2 * allowance)
            if score >= least:
                _copy_line(work, work[sa.LINES], sa.BEST_LINE)
                work[sa.SCORE] = score
                work[sa.PROVED] = 1
                return 0
            if score == _UNKNOWN:
                next_cost = 4 * allowance + 1
            else:
                ruled_out, next_cost = ruled_out + 1, (work[sa.NODES] - before) * max(choices, 4)
        if is_last:
            break
    return 0


@entry
def find_win(tables: Words, position: Words, moves: Words, work: Words, most_moves: int) -> int:
    """The fewest moves of its own in which the side to move wins by force, or 0. Look at HALTED first."""
    work[sa.PROVING] = 1
    for count in range(1, most_moves + 1):
        least = sa.WIN - 2 * count  # the opponent may have to make the last move
        if search(tables, position, moves, work, 0, 0, 2 * count, least - 1, least) >= least or work[sa.HALTED]:
            return count
    return 0


@entry
def trace_estimate(tables: Words, position: Words, _: Words, work: Words, __: int) -> int:
    """The estimate for the side to move. The address of each weight in it is listed at TRACE."""
    work[work[sa.TRACE]] = 0
    return sum_of_terms(tables, position, work, work[sa.MAPS], True)
