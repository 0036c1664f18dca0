"""How good a position looks, by the weights that were worked out from the rules or learned."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import is_among, mix
from interpreter.core.kernel.jit import Words, inlined, kernel, lowest_bit
from interpreter.core.kernel.search import layout as sa
from interpreter.core.kernel.search.attacks import add_attacks, term, weights_of
from interpreter.core.kernel.search.network import network_points
from interpreter.core.kernel.search.terms import piece_terms

_FAR = 20  # in the measure of `_nearness`
_NEARLY_BARE = sa.WHOLE // 4
_HOPELESS = 400  # points against a side that can no longer win, when all else is equal
_HALF = 1 << sa.BARE_SHIFT - 1


@inlined
def _nearness(work: Words, one: int, other: int) -> int:
    files, ranks = abs(work[sa.FILE + one] - work[sa.FILE + other]), abs(work[sa.RANK + one] - work[sa.RANK + other])
    return _FAR - files - ranks - max(files, ranks)


@kernel
def _survey(tables: Words, position: Words, work: Words, side: int) -> int:
    """Note the side's force and where its vital pieces and footmen are. Returns its counts by class."""
    force, counts, first, last, files = 0, 0, -1, -1, sa.FOOTMEN_RANKS + side * sa.FILE_SLOTS
    for file in range(sa.FILE_SLOTS):
        work[files + file] = 0
    for word in range(tables[at.OCCUPANCY_WORDS]):
        pieces = position[at.OCCUPIED + side * 4 + word]
        while pieces:
            square = word << 6 | lowest_bit(pieces)
            piece = position[at.BOARD + square] & at.PIECE_BITS
            force += work[sa.FORCE + piece]
            counts += work[sa.CLASS_UNIT + piece]
            rank = min(work[sa.RANK + square], 62)
            work[files + work[sa.FILE + square] + 1] |= (work[sa.FOOTMEN] >> piece & 1) << rank
            if is_among(piece, work[sa.VITAL]):
                first = square if first < 0 else first
                last = square
            pieces &= pieces - 1
    held = position[at.HELD] & at.FIRST_SIDE << side
    while held:
        piece = lowest_bit(held)
        force += position[at.HANDS + piece] * work[sa.FORCE + piece]
        counts += position[at.HANDS + piece] * work[sa.CLASS_UNIT + piece]
        held &= held - 1
    work[sa.FORCES + side] = force
    work[sa.ARMIES + side] = min(force * sa.WHOLE // work[sa.FULL_FORCE + side], sa.WHOLE)
    work[sa.MOBILE + side] = 0
    work[sa.VITAL_SQUARES + 2 * side] = first
    work[sa.VITAL_SQUARES + 2 * side + 1] = last
    return counts


@kernel
def _mop_up(tables: Words, position: Words, work: Words, side: int) -> int:
    """Material says nothing of how to finish, so all pieces close in and drive the vital piece to the rim."""
    first, last, total = work[sa.VITAL_SQUARES + 2 - 2 * side], work[sa.VITAL_SQUARES + 3 - 2 * side], 0
    for word in range(tables[at.OCCUPANCY_WORDS]):
        pieces = position[at.OCCUPIED + side * 4 + word]
        while pieces:
            square = word << 6 | lowest_bit(pieces)
            nearness = max(_nearness(work, square, first), _nearness(work, square, last))
            total += nearness * work[sa.MOP_UP + (position[at.BOARD + square] & at.PIECE_BITS)]
            pieces &= pieces - 1
    return (work[sa.RIM + first] + total // 16) * (_NEARLY_BARE - work[sa.ARMIES + 1 - side]) // _NEARLY_BARE


@inlined
def _standing(
    tables: Words, position: Words, work: Words, attacks: int, side: int, total: int, goals: int, tracing: bool
) -> int:
    """The side's points, given the weight of its moves."""
    score, goal, army = 0, 0, work[sa.ARMIES + 1 - side]
    for word in range(tables[at.OCCUPANCY_WORDS]):
        pieces = position[at.OCCUPIED + side * 4 + word]
        while pieces:
            square = word << 6 | lowest_bit(pieces)
            total += piece_terms(position, work, attacks, square, tracing)
            goal += work[weights_of(position[at.BOARD + square]) + sa.GOAL + square]
            pieces &= pieces - 1
    held = position[at.HELD] & at.FIRST_SIDE << side
    while held:
        piece = lowest_bit(held)
        score += position[at.HANDS + piece] * work[sa.IN_HAND + piece]
        total += term(work, weights_of(piece) + sa.HELD + min(position[at.HANDS + piece], sa.MOST_COUNTED), tracing)
        held &= held - 1
    if side == position[at.TURN]:
        total += term(work, weights_of(side) + sa.TEMPO, tracing)
    bare = (total + _HALF) >> sa.BARE_SHIFT
    crowded = total - (bare << sa.BARE_SHIFT)
    score += (crowded * army + bare * (sa.WHOLE - army)) // (sa.WHOLE * sa.SIXTEENTHS) + goal * (goals >> side & 1)
    is_ahead = work[sa.FORCES + side] > work[sa.FORCES + 1 - side]
    if army < _NEARLY_BARE and is_ahead and work[sa.VITAL_SQUARES + 2 - 2 * side] >= 0:
        score += _mop_up(tables, position, work, side)
    return score


@inlined
def _rows(position: Words, work: Words) -> int:
    """Points for side 0. A run counts in full if it lacks one piece at most, and a quarter for each further one."""
    score, run = 0, work[sa.RUNS] + 1
    for _ in range(work[work[sa.RUNS]]):
        length, filled, occupied = work[run + sa.RUN_SQUARES], 0, 0
        for index in range(length):
            cell = position[at.BOARD + work[run + sa.RUN_SQUARES + 1 + index]]
            filled += is_among(cell, work[run + sa.RUN_PIECES])
            occupied += cell != 0
        if filled == occupied > 0:
            points = abs(work[run + sa.RUN_POINTS]) >> 2 * max(length - filled - 1, 0)
            score += points if work[run + sa.RUN_POINTS] > 0 else -points
        run += sa.RUN_SQUARES + 1 + length
    return score


@inlined
def sum_of_terms(tables: Words, position: Words, work: Words, attacks: int, tracing: bool) -> int:
    """For the side to move, between turns. It fills the attack map at that address."""
    turn = position[at.TURN]
    counts = _survey(tables, position, work, 0) + _survey(tables, position, work, 1)
    stage = 0
    for number in range(work[sa.CLASSES]):
        cap = work[sa.CLASS_CAPS + number]
        stage = stage * (cap + 1) + min((counts >> number * sa.CLASS_BITS) & ((1 << sa.CLASS_BITS) - 1), cap)
    stage = work[sa.STAGES] + stage * sa.STAGE_SIZE

    score = network_points(tables, position, work) if work[sa.NETWORK] else 0
    score = (score + work[stage + sa.STAGE_BONUS] + _rows(position, work)) * (1 - 2 * turn)
    for square in range(tables[at.OCCUPANCY_WORDS] << 6):
        work[attacks + square] = 0
    both, second = 0, 0  # the weights of both sides' moves, and of the second's
    for side in range(2):
        second = 0
        for word in range(tables[at.OCCUPANCY_WORDS]):
            pieces = position[at.OCCUPIED + side * 4 + word]
            while pieces:
                second += add_attacks(tables, position, work, attacks, word << 6 | lowest_bit(pieces), tracing)
                pieces &= pieces - 1
        both += second
    work[sa.THREATENED], goals = 0, work[stage + sa.STAGE_GOALS]
    for side in range(2):
        points = _standing(tables, position, work, attacks, side, second if side else both - second, goals, tracing)
        score += points if side == turn else -points
    if work[sa.NOISE]:
        score += mix(position[at.KEY] ^ work[sa.SEED]) % (2 * work[sa.NOISE] + 1) - work[sa.NOISE]
    winners = work[stage + sa.STAGE_WINNERS]
    work[sa.SQUEEZED] = winners == 0
    if winners == 0:
        return 0
    if winners != 3:
        # However far ahead the side is that cannot win, it is worse off than with a draw.
        sign = 1 if winners >> turn & 1 else -1
        lead = sign * score
        work[sa.SQUEEZED] = lead < 0
        score = sign * (_HOPELESS + lead if lead >= 0 else 1 + _HOPELESS * _HOPELESS // (_HOPELESS - lead))
    return max(-sa.MAX_ESTIMATE, min(score, sa.MAX_ESTIMATE))


@kernel
def evaluate(tables: Words, position: Words, work: Words, attacks: int) -> int:
    return sum_of_terms(tables, position, work, attacks, False)
