"""The one move generator: every action that the pieces can take, before the rules that judge whole turns."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import is_among, lets_pass, skip_of, target_of
from interpreter.core.kernel.conditions import count_fits, holds
from interpreter.core.kernel.jit import Words, inlined, kernel, lowest_bit
from interpreter.core.kernel.making import find_victims

_FOCUSED = 1 << at.EFFECT_SHIFT


@inlined
def tree_of(tables: Words, position: Words, origin: int) -> int:
    """Of the piece on `origin`."""
    piece = position[at.BOARD + origin] & at.PIECE_BITS
    test = tables[at.TREE_CHOICES + piece]
    if test == 0:
        return tables[at.TREES + (piece << 8 | origin)]
    while test > 0:
        test = tables[test + (at.IF_YES if count_fits(tables, position, test) else at.IF_NO)]
    return tables[origin - test]


@inlined
def _add_once(position: Words, actions: Words, first: int, count: int, action: int) -> int:
    """Add the action unless another path has given it since `first`."""
    seen = at.SEEN + target_of(action)
    if position[seen] == position[at.STAMP]:
        for index in range(first, count):
            if actions[index] == action:
                return count
    position[seen] = position[at.STAMP]
    actions[count] = action
    return count + 1


@kernel
def _add_guarded(tables: Words, position: Words, actions: Words, first: int, count: int, origin: int, node: int) -> int:
    square, ends = node & at.SQUARE_BITS, node >> at.PAYLOAD_SHIFT
    landing, squares = position[at.BOARD + square], origin | square << at.TARGET_SHIFT
    if position[at.FOCUS] and position[at.FOCUS] != squares | _FOCUSED:
        return count
    for index in range(tables[ends]):
        end = ends + 1 + index * at.END_SIZE
        found, looks_at = landing, tables[end + at.END_LOOKS_AT]
        if looks_at != at.TARGET:
            if landing:
                continue
            found = position[at.BOARD + (target_of(position[at.LAST_MOVE]) if looks_at == at.PASSER else looks_at)]
        if is_among(found, tables[end + at.END_FINDS]) and holds(tables, position, tables[end + at.END_GUARD], origin):
            position[at.MET_FLAGS] |= tables[tables[end + at.END_EFFECT] + at.EFFECT_FLAGS]
            count = _add_once(position, actions, first, count, squares | tables[end + at.END_EFFECT] << at.EFFECT_SHIFT)
    return count


@inlined
def is_open(node: int, cell: int, mover: int) -> int:
    """1 if the node's flags let an action end on this cell."""
    return ((node >> 9) & (cell ^ mover) if cell else node >> 8) & 1


@inlined
def action_at(origin: int, node: int) -> int:
    """For a node that is not GUARDED."""
    return origin | (node & at.SQUARE_BITS) << at.TARGET_SHIFT | (node >> at.PAYLOAD_SHIFT) << at.EFFECT_SHIFT


@inlined
def _walk(tables: Words, position: Words, actions: Words, count: int, origin: int, tree: int) -> int:
    """For the piece on `origin`. An action is written, and kept by counting it: that is cheaper than a branch."""
    mover, index, stop, first = position[at.BOARD + origin], tree & at.TREE_BITS, tree >> 32, count
    if tree & at.FLAT:
        for leaf in range(index, stop):
            node = tables[leaf]
            actions[count] = action_at(origin, node)
            count += is_open(node, position[at.BOARD + (node & at.SQUARE_BITS)], mover)
        return count
    position[at.STAMP] += 1
    while index < stop:
        node = tables[index]
        cell = position[at.BOARD + (node & at.SQUARE_BITS)]
        if node & (at.SCREEN | at.GUARDED | at.TWIN) == 0:
            actions[count] = action_at(origin, node)
            if cell == 0:
                count += (node >> 8) & 1
                index += 1
            else:
                count += (node >> 9) & (cell ^ mover) & 1
                index += skip_of(node)
        else:
            if node & at.GUARDED:
                count = _add_guarded(tables, position, actions, first, count, origin, node)
            elif is_open(node, cell, mover):
                count = _add_once(position, actions, first, count, action_at(origin, node))
            index += 1 if lets_pass(node, cell) else skip_of(node)
    return count


@kernel
def _add_drops(tables: Words, position: Words, actions: Words, count: int, piece: int) -> int:
    tree = tables[at.DROP_TREES + piece]
    position[at.STAMP] += 1
    for index in range(tree & at.TREE_BITS, tree >> 32):
        node = tables[index]
        square = node & at.SQUARE_BITS
        if node & at.GUARDED == 0:
            actions[count] = action_at(square, node)
            count += position[at.BOARD + square] == 0
        elif position[at.BOARD + square] == 0:
            count = _add_guarded(tables, position, actions, count, count, square, node)
    return count


@kernel
def _add_passes(tables: Words, position: Words, actions: Words, count: int, passes: int) -> int:
    for index in range(0 if position[at.OWED] or position[at.FOCUS] & at.BOTH_SQUARES else tables[passes]):
        rule = passes + 1 + index * at.PASS_SIZE
        actions[count] = tables[rule + at.PASS_EFFECT] << at.EFFECT_SHIFT
        count += holds(tables, position, tables[rule + at.PASS_GUARD], 0)
    return count


@kernel
def generate_openers(tables: Words, position: Words, actions: Words, start: int, side: int) -> int:
    """Write the actions with which the side could begin a turn, and return the index after the last."""
    count = start
    for word in range(tables[at.OCCUPANCY_WORDS]):
        pieces = position[at.OCCUPIED + side * 4 + word]
        while pieces:
            origin = word << 6 | lowest_bit(pieces)
            count = _walk(tables, position, actions, count, origin, tree_of(tables, position, origin))
            pieces &= pieces - 1
    held = position[at.HELD] & at.FIRST_SIDE << side
    while held:
        count = _add_drops(tables, position, actions, count, lowest_bit(held))
        held &= held - 1
    passes = tables[at.PASS_RULES + side]
    return _add_passes(tables, position, actions, count, passes) if passes else count


@inlined
def overflow(position: Words, limit: int) -> None:
    if position[at.OVERFLOW] == 0:
        position[at.OVERFLOW] = limit | (lowest_bit(position[at.OWED]) if position[at.OWED] else at.PHASE_COUNT) << 2


@kernel
def _generate_sequels(tables: Words, position: Words, actions: Words, start: int) -> int:
    """The actions of the phase that is due. Past a limit there are none, so that every search of a turn ends."""
    if position[at.SO_FAR] >> at.PARTS_SHIFT & at.PARTS_BITS >= tables[at.MOST_PARTS]:
        overflow(position, at.TOO_MANY_PARTS)
    if position[at.WORK] > tables[at.MOST_WORK] or start > position[at.ROOM]:
        overflow(position, at.TOO_MUCH_WORK)
    if position[at.OVERFLOW]:
        return start
    number, origin = lowest_bit(position[at.OWED]), position[at.SO_FAR] & at.SQUARE_BITS
    phase = tables[at.PHASES + position[at.TURN]] + number * at.PHASE_SIZE
    piece, choices = position[at.BOARD + origin] & at.PIECE_BITS, tables[phase + at.PHASE_CHOICES]
    in_place, count = origin | origin << at.TARGET_SHIFT, start
    if number >= at.EXTRA_MOVE_PHASES:
        count = generate_openers(tables, position, actions, start, position[at.TURN])
    elif at.PROMOTION_PHASES <= number < at.REMOVAL_PHASES:
        for index in range(choices + 1, choices + 1 + tables[choices]):
            actions[count] = in_place | tables[index] << at.EFFECT_SHIFT
            count += 1
    else:
        tree = tree_of(tables, position, origin) if number < at.PROMOTION_PHASES else tables[choices + piece]
        end = _walk(tables, position, actions, start, origin, tree)
        position[at.WORK] += end - start
        for index in range(start, end):
            actions[count] = actions[index]
            count += find_victims(tables, position, actions[index]) > 0
    if count == start or tables[phase + at.PHASE_OPTIONAL]:
        actions[count] = in_place | at.STOP_EFFECT << at.EFFECT_SHIFT
        count += 1
    position[at.WORK] += count - start
    return count


@inlined
def generate(tables: Words, position: Words, actions: Words, start: int) -> int:
    """Write the actions of the side to move from `start` on, and return the index after the last."""
    if position[at.OWED]:
        return _generate_sequels(tables, position, actions, start)
    return generate_openers(tables, position, actions, start, position[at.TURN])


@kernel
def generate_candidates(tables: Words, position: Words, actions: Words, start: int) -> int:
    """Like `generate`, but a turn's first actions are those of all settings of the switches, and none is consulted."""
    position[at.PERMISSIVE] = position[at.OWED] == 0
    end = generate(tables, position, actions, start)
    position[at.PERMISSIVE] = 0
    position[at.WORK] += (end - start) >> 3  # most of these are only glanced at
    return end


@kernel
def is_generated(tables: Words, position: Words, actions: Words, free: int, candidate: int) -> bool:
    """Whether the rules in force give the candidate. Only the switches that bear on it are consulted."""
    if tables[at.HAS_SWITCHES] == 0 or position[at.OWED]:
        return True
    position[at.FOCUS] = candidate & at.BOTH_SQUARES | _FOCUSED
    end = generate_openers(tables, position, actions, free, position[at.TURN])
    position[at.FOCUS] = 0
    found = False
    for index in range(free, end):
        found |= actions[index] == candidate
    return found
