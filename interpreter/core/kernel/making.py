"""Making an action and taking it back. This is the one place that says what an effect does."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import (
    account,
    actor_of,
    effect_of,
    hold,
    is_among,
    lift,
    mix,
    note_key,
    origin_of,
    put,
    square_at,
    target_of,
)
from interpreter.core.kernel.conditions import holds
from interpreter.core.kernel.counting import carry_counts
from interpreter.core.kernel.jit import Words, inlined, kernel, lowest_bit


@kernel
def _list_victims(tables: Words, position: Words, action: int) -> int:
    removals, count = tables[effect_of(action) + at.REMOVALS], 0
    for index in range(tables[removals]):
        removal = removals + 1 + index * at.REMOVAL_SIZE
        square = square_at(position, action, tables[removal + at.REMOVAL_SPOT])
        if is_among(position[at.BOARD + square], tables[removal + at.REMOVAL_PIECES]) and holds(
            tables, position, tables[removal + at.REMOVAL_GUARD], origin_of(action)
        ):
            is_new = True
            for earlier in range(count):
                is_new &= position[at.TAKEN + earlier] != square
            position[at.TAKEN + count] = square
            count += is_new
    return count


@inlined
def find_victims(tables: Words, position: Words, action: int) -> int:
    """How many pieces the action would take. Their squares are left at TAKEN."""
    if effect_of(action) != at.PLAIN:
        return _list_victims(tables, position, action)
    position[at.TAKEN] = target_of(action)
    return 1 if position[at.BOARD + target_of(action)] else 0


@kernel
def granted(tables: Words, position: Words, action: int, grants: int, victims: int) -> int:
    """The bits that the action earns from a list of NEXT_PHASES or CHECK_BANS, with so many victims at TAKEN."""
    bits, taken = 0, 0
    for index in range(victims):
        taken |= 1 << (position[at.BOARD + position[at.TAKEN + index]] & at.PIECE_BITS)
    for index in range(tables[grants]):
        grant = grants + 1 + index * at.GRANT_SIZE
        needed = tables[grant + at.GRANT_VICTIMS]
        if (needed == 0 or needed & taken) and holds(
            tables, position, tables[grant + at.GRANT_GUARD], origin_of(action)
        ):
            bits |= tables[grant + at.GRANT_BITS]
    return bits


@inlined
def tallied(tables: Words, actor: int, victims: int) -> int:
    """What these captures add to SO_FAR."""
    return victims << at.CAPTURES_SHIFT | victims * is_among(actor, tables[at.BOUND_PIECES]) << at.COUNTED_SHIFT


@inlined
def _take_off(tables: Words, position: Words, square: int, change: int) -> int:
    """Lift a piece, and note at `change` how to put it back."""
    cell = lift(tables, position, square)
    position[change] = cell << at.SITE_SHIFT | square
    position[at.RIGHTS] &= ~tables[tables[at.RIGHTS_LOST] + square]
    return cell


@inlined
def _set_down(tables: Words, position: Words, square: int, cell: int, change: int) -> int:
    put(tables, position, square, cell)
    position[change] = square
    return change + 1


@inlined
def _add_to_hand(tables: Words, position: Words, piece: int, number: int, change: int) -> int:
    position[change] = position[at.HANDS + piece] << at.SITE_SHIFT | at.HANDS + piece
    hold(tables, position, piece, position[at.HANDS + piece] + number)
    return change + 1


@inlined
def _bring_to_hand(tables: Words, position: Words, victim: int, change: int) -> int:
    piece = tables[at.CAPTURED_AS + (victim & at.PIECE_BITS)]
    return _add_to_hand(tables, position, piece, 1, change) if piece else change


@kernel
def _move_pieces(tables: Words, position: Words, action: int, change: int) -> int:
    """All are lifted before any is set down, so that one may come to where another stood."""
    effect = effect_of(action)
    cell, partners = tables[effect + at.BECOMES], tables[effect + at.PARTNERS]
    if tables[effect + at.EFFECT_FLAGS] & at.FROM_HAND:
        _add_to_hand(tables, position, cell, -1, change)
    else:
        mover = _take_off(tables, position, origin_of(action), change)
        cell = cell or mover & ~tables[at.FLEETING_MEMORIES]
    lifted, count = change + 1, tables[partners]
    for index in range(count):
        start = square_at(position, action, tables[partners + 1 + index * at.PARTNER_SIZE + at.PARTNER_FROM])
        _take_off(tables, position, start, lifted + index)
    change = lifted + count
    for index in range(count):
        partner = partners + 1 + index * at.PARTNER_SIZE
        kept = position[lifted + index] >> at.SITE_SHIFT & ~tables[at.FLEETING_MEMORIES]
        kept |= tables[partner + at.PARTNER_MEMORIES]
        change = _set_down(tables, position, square_at(position, action, tables[partner + at.PARTNER_TO]), kept, change)
    landing = square_at(position, action, tables[effect + at.LANDS_ON])
    return _set_down(tables, position, landing, cell | tables[effect + at.MEMORIES], change)


@kernel
def _tend_markers(tables: Words, position: Words, lifted: int, victims: int, change: int) -> int:
    """While the turn goes on, mark where the victims noted from `lifted` on stood. When it ends, clear all markers."""
    marker = at.MARKER + position[at.TURN]
    if position[at.OWED]:
        for index in range(lifted, lifted + victims):
            square, victim = position[index] & at.SITE_BITS, position[index] >> at.SITE_SHIFT & at.PIECE_BITS
            if position[at.BOARD + square] == 0:
                change = _set_down(tables, position, square, marker | victim << at.MARKED_SHIFT, change)
        return change
    for word in range(tables[at.OCCUPANCY_WORDS]):
        pieces = position[at.OCCUPIED + position[at.TURN] * 4 + word]
        while pieces:
            square = word << 6 | lowest_bit(pieces)
            if position[at.BOARD + square] & at.PIECE_BITS == marker:
                _take_off(tables, position, square, change)
                change += 1
            pieces &= pieces - 1
    return change


@kernel
def _apply(tables: Words, position: Words, action: int, first: int) -> int:
    """Any effect, in any phase. Notes the changes from `first` on, and returns their end."""
    effect, owed = effect_of(action), position[at.OWED]
    moves = tables[effect + at.EFFECT_FLAGS] & at.IN_PLACE == 0
    victims = _list_victims(tables, position, action)
    actor = actor_of(tables, position, action)
    so_far = (position[at.SO_FAR] if owed else 0) + (1 << at.PARTS_SHIFT) + tallied(tables, actor, victims)
    resets = victims > 0 or (moves and is_among(actor, tables[at.CLOCK_PIECES]))
    resets |= tables[effect + at.EFFECT_FLAGS] & at.FROM_HAND != 0 and tables[at.CLOCK_DROPS] != 0
    clock = 0 if resets else position[at.CLOCK] + (owed == 0)
    # A capture in a chain serves every rule that asks for one, and decides anew on promotion.
    in_chain = moves and owed & ((1 << at.PROMOTION_PHASES) - 1) != 0
    owed &= -1 << at.REMOVAL_PHASES if in_chain else owed - 1
    if tables[effect + at.NEXT_PHASES]:
        owed |= granted(tables, position, action, tables[effect + at.NEXT_PHASES], victims)
    if tables[effect + at.CHECK_BANS]:
        so_far |= granted(tables, position, action, tables[effect + at.CHECK_BANS], victims)

    change = first + victims
    for index in range(victims):
        victim = _take_off(tables, position, position[at.TAKEN + index], first + index)
        change = _bring_to_hand(tables, position, victim, change)
    if moves or tables[effect + at.BECOMES]:
        change = _move_pieces(tables, position, action, change)
        so_far = so_far & ~at.SQUARE_BITS | square_at(position, action, tables[effect + at.LANDS_ON])
        position[at.LAST_MOVE] = action  # a promotion too, since the new piece has passed over nothing
    elif tables[effect + at.EFFECT_FLAGS] & at.PASSES:
        position[at.LAST_MOVE] = action
    position[at.CLOCK], position[at.OWED], position[at.SO_FAR] = clock, owed, so_far
    if tables[at.VICTIMS_STAY] and so_far >> at.CAPTURES_SHIFT:
        change = _tend_markers(tables, position, first, victims, change)
    return change


@inlined
def open_frame(position: Words, action: int) -> int:
    """Note what the action may change beside the sites. Returns where its changes to those go."""
    frame = position[at.FRAME]
    position[frame + at.ACTION] = action
    position[frame + at.OLD_CLOCK] = position[at.CLOCK]
    position[frame + at.OLD_RIGHTS] = position[at.RIGHTS]
    position[frame + at.OLD_LAST_MOVE] = position[at.LAST_MOVE]
    position[frame + at.OLD_OWED] = position[at.OWED]
    position[frame + at.OLD_SO_FAR] = position[at.SO_FAR]
    position[frame + at.OLD_KEY] = position[at.KEY]
    return frame + at.FIRST_CHANGE


@inlined
def close_frame(tables: Words, position: Words, end: int, for_good: bool) -> None:
    """Start the next frame at `end`. If the action is `for_good`, no earlier position can come back."""
    frame = position[at.FRAME]
    began = position[frame + at.TURN_BEFORE] if position[frame + at.OLD_OWED] else frame
    began = at.NO_FRAME if for_good else began
    if position[at.OWED] == 0:
        position[at.TURN] ^= 1
        position[at.PLY] += 1
    position[at.FRAME] = end
    note_key(position, end)
    position[end + at.FRAME_IN_CHECK] = 0
    position[end + at.PREVIOUS] = frame
    position[end + at.TURN_BEFORE] = began
    position[end + at.EARLIEST] = end if for_good else position[frame + at.EARLIEST]
    if position[at.OWED] and tables[at.TRACKS_CHAINS]:  # what may follow depends on the way here
        position[end + at.FRAME_KEY] ^= mix(position[frame + at.FRAME_KEY] + position[frame + at.ACTION])
    if tables[at.KEEPS_COUNTS]:
        carry_counts(tables, position)


@kernel
def make(tables: Words, position: Words, action: int) -> None:
    """The action must have been generated for this position, and there must be room for one more frame."""
    change = open_frame(position, action)
    if effect_of(action) == at.PLAIN and position[at.OWED] == 0:
        target = target_of(action)
        takes = position[at.BOARD + target] != 0
        if takes:
            change = _bring_to_hand(tables, position, _take_off(tables, position, target, change), change + 1)
        mover = _take_off(tables, position, origin_of(action), change)
        change = _set_down(tables, position, target, mover & ~tables[at.FLEETING_MEMORIES], change + 1)
        position[at.CLOCK] = 0 if takes or is_among(mover, tables[at.CLOCK_PIECES]) else position[at.CLOCK] + 1
        position[at.LAST_MOVE] = action
        position[at.SO_FAR] = target | 1 << at.PARTS_SHIFT | tallied(tables, mover, 1 if takes else 0)
    else:
        change = _apply(tables, position, action, change)
    for_good = position[at.SO_FAR] >> at.CAPTURES_SHIFT != 0 and tables[at.VICTIMS_RETURN] == 0
    close_frame(tables, position, change, for_good)


@kernel
def unmake(tables: Words, position: Words) -> None:
    if position[at.OWED] == 0:
        position[at.TURN] ^= 1
        position[at.PLY] -= 1
    change, alike = position[at.FRAME] - 1, position[position[at.FRAME] + at.ALIKE]
    position[at.LATEST_ALIKE + (alike & at.ALIKE_BITS)] = alike >> at.ALIKE_SHIFT
    frame = position[position[at.FRAME] + at.PREVIOUS]
    while change >= frame + at.FIRST_CHANGE:
        site, old = position[change] & at.SITE_BITS, position[change] >> at.SITE_SHIFT
        if site >= at.HANDS:
            hold(tables, position, site - at.HANDS, old)
        elif old:
            account(tables, position, site, old, 1)
        else:
            account(tables, position, site, position[site], -1)
        position[site] = old
        change -= 1
    position[at.FRAME] = frame
    position[at.CLOCK] = position[frame + at.OLD_CLOCK]
    position[at.RIGHTS] = position[frame + at.OLD_RIGHTS]
    position[at.LAST_MOVE] = position[frame + at.OLD_LAST_MOVE]
    position[at.OWED] = position[frame + at.OLD_OWED]
    position[at.SO_FAR] = position[frame + at.OLD_SO_FAR]
    position[at.KEY] = position[frame + at.OLD_KEY]
