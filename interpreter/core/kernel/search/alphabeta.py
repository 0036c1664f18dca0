"""Alpha-beta search. At depth 0 and below it is the quiescence search, which tries only noisy moves.

While PROVING it guesses nothing: no move is left out or cut short, no score is taken from the table, and a repetition
counts only as the rules say. The window then lies beyond DECIDED, so that only endings found by `judge` can meet it.
"""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import actor_of, effect_of, target_of
from interpreter.core.kernel.endings import judge
from interpreter.core.kernel.jit import Words, inlined, kernel
from interpreter.core.kernel.legality import legal_actions, note_check
from interpreter.core.kernel.making import find_victims, make, unmake
from interpreter.core.kernel.ranking import captures_due
from interpreter.core.kernel.search import history, ordering, pruning, transposition
from interpreter.core.kernel.search import layout as sa
from interpreter.core.kernel.search.attacks import map_of
from interpreter.core.kernel.search.evaluation import evaluate
from interpreter.core.kernel.search.null_move import make_null_move

_QUIESCENCE = 8  # plies at most
_FEW_MOVES = 10  # with no more than these, having to move may well do harm, and none of them may be legal
_FORCED = 2  # with no more moves than these, the player may have to walk into a capture
_GOING_ON = sa.WIN + 1


@kernel
def _result(tables: Words, position: Words, moves: Words, work: Words, start: int, end: int) -> int:
    """The score if the game is over, given the legal actions. Otherwise _GOING_ON."""
    verdict = judge(tables, position, moves, start, end)
    if position[at.STOP]:  # neither the moves nor the verdict can be trusted
        work[sa.HALTED] = 1
        return 0
    if verdict == 0 and start != end:
        return _GOING_ON
    ply = position[at.PLY] - work[sa.ROOT_PLY]
    return work[work[sa.RESULTS] + verdict] * (1 - 2 * position[at.TURN]) * (sa.WIN - ply)


@inlined
def _can_wait_for_moves(tables: Words, position: Words, moves: Words, work: Words, start: int) -> bool:
    """Whether the game goes on provided that there is a move. Most nodes are settled without a list of them."""
    if work[sa.PROVING] | work[sa.ONE_PLY] | position[at.OWED] | tables[at.ASKS_FOR_CAPTURES]:
        return False
    if not work[sa.PASSING_HURTS] or tables[effect_of(position[at.LAST_MOVE]) + at.TRAIL]:
        return False
    note_check(tables, position, moves, start)
    return judge(tables, position, moves, start, start + 1) == 0


@kernel
def search(
    tables: Words, position: Words, moves: Words, work: Words, start: int, level: int, depth: int, alpha: int, beta: int
) -> int:
    """The score, or a bound on it outside the window. It means nothing once HALTED is set.

    `level` counts the actions from the root. Plies and depth count whole turns, and no turn is cut short.
    """
    ply = position[at.PLY] - work[sa.ROOT_PLY]
    line, within_turn = work[sa.LINES] + level * sa.LINE_SIZE, position[at.OWED] != 0
    work[line] = 0
    if (work[sa.NODES] >= work[sa.NODE_LIMIT] and not work[sa.ONE_PLY]) or position[at.STOP] | position[at.OVERFLOW]:
        work[sa.HALTED] = 1
        return 0
    work[sa.NODES] += 1
    position[at.WORK] = 0  # or work on a later turn would count against this one
    end = start
    if not _can_wait_for_moves(tables, position, moves, work, start):
        end = legal_actions(tables, position, moves, start)
        score = _result(tables, position, moves, work, start, end)
        if score != _GOING_ON:
            return score
    soonest = sa.WIN - ply - 1
    if alpha >= soonest:
        return soonest
    if beta <= -soonest - (start == end):  # unlisted, the game may be lost already
        return -soonest - (start == end)
    guessing = work[sa.PROVING] == 0
    estimating = guessing and not within_turn
    if ply and estimating and work[sa.REPEATING_DRAWS] and transposition.is_repeated(position, work):
        return 0

    zero_window = guessing and ply > 0 and beta == alpha + 1
    key = transposition.key_of(tables, position, work)
    slot = transposition.slot_of(work, key)
    favourite, known, bounds = 0, 0, 0
    if transposition.is_known(work, slot, key):
        favourite, bounds = work[slot + 1] & sa.MOVE_BITS, work[slot]
        known = transposition.shifted_score(work[slot + 1] >> sa.MOVE_SHIFT, -ply)
        settles = bounds & (transposition.AT_LEAST if known >= beta else transposition.AT_MOST)
        if zero_window and settles and transposition.depth_of(work, slot) >= depth:
            return known
    if ply == 0:
        favourite = work[sa.LATEST_LINE + 1 + level]

    attacks = map_of(tables, work, ply)
    estimate = evaluate(tables, position, work, attacks) if estimating else 0
    if not within_turn and (ply == sa.MAX_PLY - 1 or level > work[sa.LAST_LEVEL] or end > work[sa.ROOM]):
        work[sa.HALTED] |= work[sa.PROVING]
        return estimate
    if not within_turn and (depth <= -_QUIESCENCE or (ply and work[sa.ONE_PLY])):
        return estimate
    threatened = estimating and work[sa.THREATENED] != 0
    if estimating:
        work[sa.ESTIMATES + ply] = work[sa.ESTIMATES + ply - 2] if threatened else estimate
        work[sa.KILLERS + 2 * ply + 2] = work[sa.KILLERS + 2 * ply + 3] = 0
    improving = estimating and estimate > work[sa.ESTIMATES + ply - 2]
    if not (estimating and work[sa.PASSING_HURTS]):
        attacks = 0  # there is no map, or its exchanges would mislead
    calm = attacks != 0 and not threatened
    if (threatened or (estimating and end == start + 1)) and 0 < ply < 2 * work[sa.ROOT_DEPTH] and depth > 0:
        depth += 1
    elif guessing and depth >= 4 and ply and favourite == 0:
        depth -= 1  # an earlier round found nothing to say of it

    hope = estimate
    if abs(known) < sa.DECIDED and bounds & (transposition.AT_LEAST if known > estimate else transposition.AT_MOST):
        hope = known
    if calm and hope >= beta > -sa.DECIDED and max(end - start, work[sa.MOBILE + position[at.TURN]]) > _FEW_MOVES:
        if depth <= 0:
            transposition.store(work, key, 0, transposition.AT_LEAST, hope, favourite)
            return hope
        if zero_window and depth <= pruning.SHALLOW and hope - pruning.MARGIN * (2 * depth - improving) // 2 >= beta:
            return hope
        if zero_window and depth >= 2 and position[at.LAST_MOVE]:
            left = max(depth - 4 - depth // 4 - min((hope - beta) // (2 * pruning.MARGIN), 2), 0)
            history.note_played(work, ply, 0)
            make_null_move(tables, position)
            score = -search(tables, position, moves, work, end, level + 1, left, -beta, -alpha)
            unmake(tables, position)
            if score >= beta:
                if depth <= 9:
                    return min(score, hope)
                depth -= 4  # far from the horizon the pass only shortens the search, so that a zugzwang is found

    if start == end:
        end = legal_actions(tables, position, moves, start)
        if start == end or position[at.STOP]:
            return _result(tables, position, moves, work, start, end)
    must_capture = captures_due(tables, position[at.TURN]) != 0 and find_victims(tables, position, moves[start]) > 0
    if zero_window and estimating and captures_due(tables, position[at.TURN]) and not must_capture:
        is_free = end - start > _FORCED and abs(beta) < sa.MAX_ESTIMATE
        if is_free and 0 < depth <= pruning.SHALLOW and hope - pruning.LULL_MARGIN * depth >= beta:
            return hope
    escaping = threatened and depth > -pruning.RECAPTURES_FROM
    best, least, all_moves = -sa.WIN, alpha, depth > 0 or within_turn or must_capture or escaping
    if not all_moves:
        best = hope
        alpha = max(alpha, best)
    prunes = estimating and ply > 0 and (depth <= 0 or (calm and depth <= pruning.SHALLOW))
    # The favourite often settles it, so the others are ranked only after it.
    ranked_up_to = start + (depth > 0 and ordering.bring_forward(moves, start, end, favourite))
    ordering.rank_moves(tables, position, moves, work, attacks, start, ranked_up_to, depth > 0)
    index, stop, tried, skips_quiet = start - 1, end, 0, False
    while alpha < beta and not position[at.STOP]:
        index += 1
        if index == ranked_up_to:
            stop = ordering.rank_moves(tables, position, moves, work, attacks, index, end, all_moves)
        if index == stop:
            break
        if skips_quiet and ordering.LEAST_QUIET <= moves[index] >> sa.MOVE_SHIFT < ordering.NOISY:
            moves[index] = -1  # all that is left is quiet or loses, so the order hardly matters
            continue
        ranked = moves[index] if index < ranked_up_to or skips_quiet else ordering.pick_next(moves, index, stop)
        move, rank = ranked & sa.MOVE_BITS, ranked >> sa.MOVE_SHIFT
        piece, is_quiet = actor_of(tables, position, move), ordering.LEAST_QUIET <= rank < ordering.NOISY
        deed, reduction = history.deed_of(piece, target_of(move)), 0
        if estimating and depth > 0 and tried > (ply == 0) and rank < ordering.NOISY:
            excuses = 2 * (not zero_window) + improving + 2 * threatened + 2 * (rank >= ordering.KILLER)
            fared = history.of_quiet(work, ply, deed) if is_quiet else history.MOST // 2
            reduction = pruning.reduction_of(work, depth, tried, fared, excuses)
        if prunes and best > -sa.DECIDED and (depth <= 0 or alpha < sa.DECIDED):
            gain, shortfall = 0 if is_quiet else ordering.gain_of(tables, position, work, piece, move), alpha - estimate
            if depth <= 0:
                is_in_trouble = escaping and best < estimate - pruning.MARGIN
                fate = pruning.in_quiescence(position, move, gain, tried, depth, shortfall, is_in_trouble)
            else:
                lost = ordering.loss_of(position, work, attacks, piece, move) - gain
                fate = pruning.near_horizon(work, rank, lost, index - start, depth, reduction, shortfall, improving)
            if fate != pruning.KEEP:
                moves[index], skips_quiet = -1, skips_quiet or fate == pruning.SKIP_ALL_QUIET
                continue

        history.note_played(work, ply, deed)
        make(tables, position, move)
        # While the same player goes on, the score keeps its sign and the depth is not used up.
        same = position[at.OWED] != 0
        sign, deeper, score = 1 if same else -1, depth if same else depth - 1, alpha + 1
        if tried and depth > 0:
            reduction, low = 0 if same else max(min(reduction, depth - 2), 0), alpha if same else -alpha - 1
            score = sign * search(tables, position, moves, work, end, level + 1, deeper - reduction, low, low + 1)
            if reduction and score > alpha:
                score = sign * search(tables, position, moves, work, end, level + 1, deeper, low, low + 1)
        if tried == 0 or depth <= 0 or alpha < score < beta:
            low, high = (alpha, beta) if same else (-beta, -alpha)
            score = sign * search(tables, position, moves, work, end, level + 1, deeper, low, high)
        unmake(tables, position)
        if work[sa.HALTED]:
            return best
        best, tried = max(best, score), tried + 1
        if score > alpha:
            alpha, favourite = score, move
            transposition.extend_line(work, line, move)
            if score >= beta and depth > 0:
                ordering.note_refutation(tables, position, moves, work, start, index, depth)
        if ply == 0 and work[sa.ONLY_FIRST]:
            break

    if position[at.STOP]:
        work[sa.HALTED] = 1
    elif not guessing:  # only the move is of use, and it must not push out what a guess has found
        transposition.store(work, key, 0, 0, 0, favourite)
    else:
        bounds = (best > least) * transposition.AT_LEAST | (best < beta) * transposition.AT_MOST
        transposition.store(work, key, depth, bounds, transposition.shifted_score(best, ply), favourite)
    return best
