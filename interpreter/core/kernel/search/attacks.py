"""The attack map: which pieces of each side bear on each square, and what an exchange there would come to.

It only guides the search. Pins, and pieces that stand behind others, are not seen.
"""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import is_among, lets_pass, skip_of, target_of
from interpreter.core.kernel.conditions import holds
from interpreter.core.kernel.generation import action_at, is_open, tree_of
from interpreter.core.kernel.jit import Words, inlined, kernel, lowest_bit
from interpreter.core.kernel.making import find_victims
from interpreter.core.kernel.search import layout as sa

_ONE_SIDE = (1 << sa.SIDE_BITS) - 1
_ONE_TIER = (1 << sa.TIER_BITS) - 1


@inlined
def weights_of(cell: int) -> int:
    return sa.WEIGHTS + (cell & at.PIECE_BITS) * sa.PIECE_SIZE


@inlined
def term(work: Words, address: int, tracing: bool) -> int:
    """`tracing` is a constant wherever this ends up, so that the search does not pay for it."""
    if tracing:
        work[work[sa.TRACE]] += 1
        work[work[sa.TRACE] + work[work[sa.TRACE]]] = address
    return work[address]


@inlined
def map_of(tables: Words, work: Words, ply: int) -> int:
    return work[sa.MAPS] + (ply * tables[at.OCCUPANCY_WORDS] << 6)


@inlined
def attackers_of(attackers: int, side: int) -> int:
    return attackers >> side * sa.SIDE_BITS & _ONE_SIDE


@inlined
def least_tier(attackers: int) -> int:
    """Of one side's attackers. TIERS if there are none."""
    return lowest_bit(attackers | 1 << sa.SIDE_BITS) >> 2


@inlined
def count_of(attackers: int) -> int:
    """Of one side's attackers."""
    return attackers * 0x11111111 >> sa.SIDE_BITS - sa.TIER_BITS & _ONE_TIER


@inlined
def _threatens_aside(position: Words, work: Words, mover: int) -> bool:
    """Such threats are slow to find, and the quiescence search sees those of the side to move."""
    return work[sa.CAPTURES_ASIDE] != 0 and mover & 1 != position[at.TURN]


@kernel
def _mark_victims(tables: Words, position: Words, work: Words, attacks: int, action: int, unit: int) -> None:
    for index in range(find_victims(tables, position, action)):
        if position[at.TAKEN + index] != target_of(action):
            work[attacks + position[at.TAKEN + index]] += unit


@kernel
def _guarded_flags(tables: Words, position: Words, work: Words, attacks: int, origin: int, node: int) -> int:
    """QUIET and CAPTURE, as far as the node's guards allow them now."""
    square, ends, mover = node & at.SQUARE_BITS, node >> at.PAYLOAD_SHIFT, position[at.BOARD + origin]
    flags, is_empty, enemies = 0, position[at.BOARD + square] == 0, (at.FIRST_SIDE << (1 - (mover & 1))) & ~3
    for index in range(tables[ends]):
        end = ends + 1 + index * at.END_SIZE
        finds, looks_at = tables[end + at.END_FINDS], tables[end + at.END_LOOKS_AT]
        if looks_at == at.TARGET:
            more = (finds & 1) * is_empty * at.QUIET | (finds & enemies != 0) * at.CAPTURE
        else:
            more = (is_empty and looks_at >= 0 and is_among(position[at.BOARD + looks_at], finds)) * at.QUIET
        if more & ~flags and holds(tables, position, tables[end + at.END_GUARD], origin):
            flags |= more
            if more & at.QUIET and _threatens_aside(position, work, mover):
                action = origin | square << at.TARGET_SHIFT | tables[end + at.END_EFFECT] << at.EFFECT_SHIFT
                _mark_victims(tables, position, work, attacks, action, work[sa.ATTACK_UNIT + (mover & at.PIECE_BITS)])
    return flags


@inlined
def _bear_on(work: Words, attacks: int, own: int, unit: int, node: int, goes: int, tracing: bool) -> int:
    square = node & at.SQUARE_BITS
    work[attacks + square] += unit & -(node >> 9 & 1)
    return term(work, own + sa.REACH + square, tracing and goes != 0) & -goes


@inlined
def add_attacks(tables: Words, position: Words, work: Words, attacks: int, origin: int, tracing: bool) -> int:
    """Enter the piece on `origin` in the map. Returns the weight of the squares that it can go to."""
    mover = position[at.BOARD + origin]
    tree, own = tree_of(tables, position, origin), weights_of(mover)
    unit, aside = work[sa.ATTACK_UNIT + (mover & at.PIECE_BITS)], _threatens_aside(position, work, mover)
    index, stop, count, total = tree & at.TREE_BITS, tree >> 32, 0, 0
    if tree & at.FLAT and not aside:  # no node waits for the one before it
        for leaf in range(index, stop):
            square = tables[leaf] & at.SQUARE_BITS
            goes = is_open(tables[leaf], position[at.BOARD + square], mover)
            total, count = total + _bear_on(work, attacks, own, unit, tables[leaf], goes, tracing), count + goes
        index = stop
    position[at.STAMP] += 1
    while index < stop:
        node = tables[index]
        square = node & at.SQUARE_BITS
        cell = position[at.BOARD + square]
        if node & (at.SCREEN | at.GUARDED | at.TWIN) | aside == 0:
            index += skip_of(node) if cell else 1
        else:
            index += 1 if lets_pass(node, cell) else skip_of(node)
            if position[at.SEEN + square] == position[at.STAMP]:
                continue
            if node & at.GUARDED:
                node = square | _guarded_flags(tables, position, work, attacks, origin, node)
            elif aside and cell == 0 and node & at.QUIET and node >> at.PAYLOAD_SHIFT != at.PLAIN:
                _mark_victims(tables, position, work, attacks, action_at(origin, node), unit)
            if node & (at.QUIET | at.CAPTURE):
                position[at.SEEN + square] = position[at.STAMP]
        goes = is_open(node, cell, mover)
        total, count = total + _bear_on(work, attacks, own, unit, node, goes, tracing), count + goes
    work[sa.MOBILE + (mover & 1)] += count
    return total + term(work, own + sa.MOBILITY + min(count, 2 * sa.MOST_COUNTED), tracing)


@kernel
def exchange(work: Words, attackers: int, side: int, stake: int) -> int:
    """What the side gains by taking a piece of that worth, if both go on taking for as long as it pays."""
    tier = least_tier(attackers_of(attackers, side))
    if tier == sa.TIERS:
        return 0
    others = attackers - (1 << side * sa.SIDE_BITS + tier * sa.TIER_BITS)
    return max(stake - exchange(work, others, 1 - side, work[sa.TIER_WORTH + side * sa.TIERS + tier]), 0)


@inlined
def risk_of(work: Words, attackers: int, piece: int, attacks_it: bool) -> int:
    """What the piece stands to lose on a square with these attackers, of which it may be one."""
    if attackers_of(attackers, 1 - (piece & 1)) == 0:
        return 0
    unit = work[sa.ATTACK_UNIT + piece]
    if attacks_it and attackers & unit * _ONE_TIER:
        attackers -= unit
    return exchange(work, attackers, 1 - (piece & 1), work[sa.WORTH + piece])
