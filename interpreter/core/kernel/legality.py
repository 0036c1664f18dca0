"""From the actions that the pieces can take to the legal ones: those with the highest rank in `ranking.py`.

Where a turn is one action, threat trees find the same ones without making most of them. Each filter packs the actions
that it keeps from `start` on, and returns the new end.
"""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import effect_of, is_among, mix, origin_of, plain_key, target_of
from interpreter.core.kernel.conditions import holds
from interpreter.core.kernel.generation import generate
from interpreter.core.kernel.jit import Words, inlined, kernel, lowest_bit
from interpreter.core.kernel.making import make, unmake
from interpreter.core.kernel.ranking import ALL_RULES, CAPTURES_ONLY, captures_due, needed_rules, rank_of
from interpreter.core.kernel.threats import find_weak_squares, is_attacked, is_exposed, is_in_check, is_traced


@kernel
def _keep_best(tables: Words, position: Words, actions: Words, start: int, end: int, rules: int) -> int:
    kept, best, eventful = start, 0, position[at.OWED] | (rules != CAPTURES_ONLY)
    for index in range(start, start if eventful else end):
        eventful |= effect_of(actions[index]) | position[at.BOARD + target_of(actions[index])]
    if eventful == 0:  # plain moves that take nothing are all alike
        return end
    for index in range(start, end):
        rank = rank_of(tables, position, actions, end, actions[index], rules)
        if rank > best:
            kept, best = start, rank
        actions[kept] = actions[index]
        kept += rank == best
    return kept


@inlined
def _keep_demands_met(tables: Words, position: Words, actions: Words, start: int, end: int) -> int:
    kept, misfit = start, -1  # the flag that does not fit, once it is known whether the player is in check
    for index in range(start, end):
        action = actions[index]
        flags = tables[effect_of(action) + at.EFFECT_FLAGS]
        if flags & (at.ONLY_IN_CHECK | at.NOT_IN_CHECK):
            if misfit < 0:
                in_check = is_in_check(tables, position, actions, end, position[at.TURN])
                misfit = at.NOT_IN_CHECK if in_check else at.ONLY_IN_CHECK
            if flags & misfit:
                continue
        if flags & at.DEMANDING == 0 or rank_of(tables, position, actions, end, action, ALL_RULES) >= 0:
            actions[kept] = action
            kept += 1
    return kept


@kernel
def _exposes(tables: Words, position: Words, actions: Words, free: int, action: int, role: int) -> bool:
    make(tables, position, action)
    exposed = is_exposed(tables, position, actions, free, 1 - position[at.TURN], role)
    unmake(tables, position)
    return exposed


@inlined
def _plainly_exposes(tables: Words, position: Words, action: int, royal: int) -> bool:
    """For an action that changes its two squares and nothing else, tried on the board alone."""
    origin, target = origin_of(action), target_of(action)
    mover, taken = position[at.BOARD + origin], position[at.BOARD + target]
    position[at.BOARD + origin], position[at.BOARD + target] = 0, mover or tables[effect_of(action) + at.BECOMES]
    square = target if royal == origin else royal
    exposed = is_attacked(tables, position, square, position[at.BOARD + square])
    position[at.BOARD + origin], position[at.BOARD + target] = mover, taken
    return exposed


@inlined
def _keep_safe_for(tables: Words, position: Words, actions: Words, start: int, end: int, royal: int, role: int) -> int:
    """Most moves touch no square that matters to the royal piece, and need no test."""
    attacked = find_weak_squares(tables, position, royal)
    origins, targets = position[at.WEAK_ORIGINS] | 1 << (royal & 63), position[at.WEAK_TARGETS]
    # The trees know nothing of guards, or of when a piece is royal, so they may see a danger where there is none.
    kept, doubtful = start, tables[at.DOUBTFUL_PIECES] | tables[role + at.LAPSES] != 0
    for index in range(start, end):
        action = actions[index]
        if tables[effect_of(action) + at.EFFECT_FLAGS] & at.FAR_REACHING:
            if _exposes(tables, position, actions, end, action, role):
                continue
        elif (
            _plainly_exposes(tables, position, action, royal)
            if (origins >> (origin_of(action) & 63) | targets >> (target_of(action) & 63)) & 1
            else attacked
        ) and (not doubtful or _exposes(tables, position, actions, end, action, role)):
            continue
        actions[kept] = action
        kept += 1
    return kept


@kernel
def _keep_safe(tables: Words, position: Words, actions: Words, start: int, end: int, role: int) -> int:
    pieces, tested = tables[role] & at.FIRST_SIDE << position[at.TURN], False
    if is_traced(tables, pieces):
        for word in range(tables[at.OCCUPANCY_WORDS]):
            royals = position[at.ROYALS + position[at.TURN] * 4 + word]
            while royals:
                square = word << 6 | lowest_bit(royals)
                if is_among(position[at.BOARD + square], pieces):
                    end = _keep_safe_for(tables, position, actions, start, end, square, role)
                    tested = True
                royals &= royals - 1
    if tested:
        return end
    kept = start
    for index in range(start, end):
        # With no such piece on the board, only an action that brings one can expose it.
        at_risk = tables[effect_of(actions[index]) + at.EFFECT_FLAGS] & at.FAR_REACHING or not is_traced(tables, pieces)
        if not (at_risk and _exposes(tables, position, actions, end, actions[index], role)):
            actions[kept] = actions[index]
            kept += 1
    return kept


@kernel
def _keep_safe_if_any(tables: Words, position: Words, actions: Words, start: int, end: int) -> int:
    # With two royal pieces the filter runs twice, so it works on a copy.
    count = end - start
    for index in range(count):
        actions[end + index] = actions[start + index]
    kept = _keep_safe(tables, position, actions, end, end + count, at.SHELTERED_PIECES) - end
    for index in range(kept):
        actions[start + index] = actions[end + index]
    return start + kept if kept else end


@inlined
def outcome_key(tables: Words, position: Words) -> int:
    """Equal after two actions, or two turns, that come to the same."""
    last = position[at.LAST_MOVE]
    trail = tables[effect_of(last) + at.TRAIL]
    return plain_key(position) ^ (mix((trail << 8 | target_of(last)) << 24) if trail else 0)


@kernel
def _key_after(tables: Words, position: Words, action: int) -> int:
    make(tables, position, action)
    key = outcome_key(tables, position)
    unmake(tables, position)
    return key


@kernel
def _keep_distinct(tables: Words, position: Words, actions: Words, start: int, end: int) -> int:
    kept, first_of_piece = start, start
    for index in range(start, end):
        action, is_new = actions[index], True
        if origin_of(action) != origin_of(actions[first_of_piece]):
            first_of_piece = kept
        for earlier in range(first_of_piece, kept):
            if target_of(actions[earlier]) == target_of(action):
                is_new &= _key_after(tables, position, actions[earlier]) != _key_after(tables, position, action)
        actions[kept] = action
        kept += is_new
    return kept


@inlined
def note_check(tables: Words, position: Words, actions: Words, free: int) -> None:
    if tables[at.NOTES_CHECKS] and position[at.OWED] == 0:
        frame = position[at.FRAME]
        position[frame + at.FRAME_IN_CHECK] = is_in_check(tables, position, actions, free, position[at.TURN])
        if position[frame + at.FRAME_IN_CHECK] and tables[at.COUNTS_CHECKS]:  # no position with fewer can come back
            position[frame + at.TURN_BEFORE], position[frame + at.EARLIEST] = at.NO_FRAME, frame


@kernel
def legal_actions(tables: Words, position: Words, actions: Words, start: int) -> int:
    """Write the actions from `start` on, whether or not the game is over, and return the index after the last.

    It also completes the position's frame, so it must have run on every position that an ending looks back on.
    """
    if position[at.OWED] == 0:
        position[at.WORK] = 0
    position[at.MET_FLAGS] = 0
    end = generate(tables, position, actions, start)
    if tables[at.HAS_LEGALITY]:
        own = at.FIRST_SIDE << position[at.TURN]
        if tables[at.LONG_TURNS] or holds(tables, position, tables[at.BANS_AT_STAKE + position[at.TURN]], 0):
            end = _keep_best(tables, position, actions, start, end, needed_rules(tables))
        else:
            if position[at.MET_FLAGS] & at.DEMANDING:
                end = _keep_demands_met(tables, position, actions, start, end)
            if tables[at.PROTECTED_PIECES] & own:
                end = _keep_safe(tables, position, actions, start, end, at.PROTECTED_PIECES)
            if end - start > 1 and tables[effect_of(actions[end - 1]) + at.EFFECT_FLAGS] & at.LAST_RESORT:
                end -= 1
            if tables[at.SHELTERED_PIECES] & own:
                end = _keep_safe_if_any(tables, position, actions, start, end)
            if captures_due(tables, position[at.TURN]):
                end = _keep_best(tables, position, actions, start, end, CAPTURES_ONLY)
        if tables[at.HAS_RIVALS]:
            end = _keep_distinct(tables, position, actions, start, end)
    note_check(tables, position, actions, end)
    last = position[at.LAST_MOVE]
    if tables[effect_of(last) + at.TRAIL]:
        position[position[at.FRAME] + at.FRAME_KEY] = plain_key(position)
        for index in range(start, end):
            if tables[effect_of(actions[index]) + at.EFFECT_FLAGS] & at.TAKES_PASSER:
                position[position[at.FRAME] + at.FRAME_KEY] = outcome_key(tables, position)
    return end
