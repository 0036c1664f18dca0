"""Whether a piece is open to capture.

A threat tree holds every capturing path to one square, backwards, so that bent paths need no special case. Where a
capture happens away from the path or later in a turn, there are no such trees, and the enemy's turns are generated.
So they are to confirm a threat in a tree that may have a guard.
Only those parts of a tree are walked that lead to an enemy piece of a kind that could attack from where it stands.
"""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import effect_of, is_among, skip_of
from interpreter.core.kernel.conditions import holds
from interpreter.core.kernel.generation import generate_candidates, is_generated
from interpreter.core.kernel.jit import Words, inlined, kernel, lowest_bit
from interpreter.core.kernel.making import find_victims, make, unmake


@inlined
def _suspects(tables: Words, position: Words, index: int, victim: int, word: int) -> int:
    """The enemy pieces in that word of squares which would attack if nothing stood in their way."""
    pieces, found = position[at.OCCUPIED + (~victim & 1) * 4 + word] & tables[index + at.INDEX_SQUARES + word], 0
    while pieces:
        square = word << 6 | lowest_bit(pieces)
        could = is_among(position[at.BOARD + square], tables[index + square * at.INDEX_SIZE + at.INDEX_PIECES])
        found |= pieces & -pieces & -could
        pieces &= pieces - 1
    return found


@inlined
def _attacks(node: int, cell: int, victim: int) -> bool:
    return (node >> (at.PAYLOAD_SHIFT - 1 + ((cell & at.PIECE_BITS) >> 1))) & (cell ^ victim) & 1 != 0


@inlined
def _attacks_in(tables: Words, position: Words, part: int, victim: int) -> bool:
    index, stop = part & at.TREE_BITS, part >> 32
    while index < stop:
        node = tables[index]
        cell = position[at.BOARD + (node & at.SQUARE_BITS)]
        if cell == 0:
            index += skip_of(node) if node & at.SCREEN else 1
        elif _attacks(node, cell, victim):
            return True
        else:
            index += 1 if node & at.SCREEN else skip_of(node)
    return False


@inlined
def _add_weak_squares(tables: Words, position: Words, part: int, victim: int) -> bool:
    index, stop, passed = part & at.TREE_BITS, part >> 32, 0
    # One move can clear one square and fill one. Each is assumed for the subtree that ends at its index.
    shield, shield_end, gap, gap_end = 0, 0, 0, 0
    while index < stop:
        node = tables[index]
        here = node & at.SQUARE_BITS
        cell = position[at.BOARD + here]
        passed |= 1 << (here & 63)
        if node & at.SCREEN:
            if cell == 0 and index >= gap_end:
                gap, gap_end = here, index + skip_of(node)
            index += 1 if cell or here == gap else skip_of(node)
        elif cell == 0:
            index += 1
        elif (cell ^ victim) & 1 == 0:
            if index >= shield_end:
                shield, shield_end = here, index + skip_of(node)
            index += 1 if here == shield else skip_of(node)
        else:
            if _attacks(node, cell, victim):
                if index < shield_end:
                    position[at.WEAK_ORIGINS] |= 1 << (shield & 63)
                elif index < gap_end:
                    position[at.WEAK_TARGETS] |= 1 << (gap & 63)
                else:
                    position[at.WEAK_ORIGINS] = position[at.WEAK_TARGETS] = passed
                    return True
            index += skip_of(node)
    return False


@inlined
def _try_suspects(tables: Words, position: Words, square: int, victim: int, marks: bool) -> bool:
    """Whether one attacks. `marks` is a constant wherever this ends up."""
    index = tables[tables[at.THREAT_TREES] + ((victim & at.PIECE_BITS) << 8 | square)]
    for word in range(tables[at.OCCUPANCY_WORDS] if index else 0):
        suspects = _suspects(tables, position, index, victim, word)
        while suspects:
            part = tables[index + (word << 6 | lowest_bit(suspects)) * at.INDEX_SIZE + at.INDEX_PART]
            if (
                _add_weak_squares(tables, position, part, victim)
                if marks
                else _attacks_in(tables, position, part, victim)
            ):
                return True
            suspects &= suspects - 1
    return False


@kernel
def is_attacked(tables: Words, position: Words, square: int, victim: int) -> bool:
    """By the threat trees, guards aside. A caller may try a move of the victim's side by changing two cells."""
    return _try_suspects(tables, position, square, victim, False)


@inlined
def find_weak_squares(tables: Words, position: Words, square: int) -> bool:
    """Whether the piece on the square is attacked.

    Another piece's move can change that only if it leaves WEAK_ORIGINS or goes to WEAK_TARGETS. These have a bit for
    each square modulo 64, so on a large board they may take in too many.
    """
    position[at.WEAK_ORIGINS] = position[at.WEAK_TARGETS] = 0
    return _try_suspects(tables, position, square, position[at.BOARD + square], True)


@kernel
def _can_take(tables: Words, position: Words, actions: Words, free: int, pieces: int, square: int) -> bool:
    """Whether the rest of this turn can take one of the pieces, or the one on the square."""
    if position[at.STOP]:  # one list of moves may ask this for each of thousands; the caller discards the answer
        return False
    end = generate_candidates(tables, position, actions, free)
    for index in range(free, end):
        action, found = actions[index], False
        for victim in range(find_victims(tables, position, action)):
            taken = position[at.TAKEN + victim]
            if taken == square or is_among(position[at.BOARD + taken], pieces):
                found = True
                position[at.WITNESS], position[at.WITNESS_SQUARE] = 0, taken
        may_go_on = position[at.OWED] | tables[effect_of(action) + at.NEXT_PHASES] != 0
        if not ((found or may_go_on) and is_generated(tables, position, actions, end, action)):
            continue
        if not found:
            make(tables, position, action)
            found = position[at.OWED] != 0 and _can_take(tables, position, actions, end, pieces, square)
            unmake(tables, position)
        if found:
            position[at.WITNESS] += 1
            position[at.WITNESS + position[at.WITNESS]] = action
            return True
    return False


@kernel
def can_be_taken(
    tables: Words, position: Words, actions: Words, free: int, side: int, pieces: int, square: int
) -> bool:
    """By generating at `free`: whether the enemy's turn could take one of the pieces, or the one on the square.

    If so, that turn is left at WITNESS, up to the capture.
    """
    turn, owed = position[at.TURN], position[at.OWED]
    position[at.TURN], position[at.OWED] = 1 - side, 0
    found = _can_take(tables, position, actions, free, pieces, square)
    position[at.TURN], position[at.OWED] = turn, owed
    return found


@inlined
def is_traced(tables: Words, pieces: int) -> bool:
    return pieces & ~tables[at.TRACED_PIECES] == 0


@inlined
def is_open_to_capture(tables: Words, position: Words, actions: Words, free: int, square: int) -> bool:
    cell = position[at.BOARD + square]
    if is_among(cell, tables[at.TRACED_PIECES]):
        if not is_attacked(tables, position, square, cell):
            return False
        if not is_among(cell, tables[at.DOUBTFUL_PIECES]):
            return True
    return can_be_taken(tables, position, actions, free, cell & 1, 0, square)


@kernel
def pieces_in_role(tables: Words, position: Words, side: int, role: int) -> int:
    """The side's pieces that are royal, protected or sheltered in this position, as a mask."""
    pieces, lapses = tables[role] & at.FIRST_SIDE << side, tables[role + at.LAPSES]
    for index in range(tables[lapses]):
        lapse = lapses + 1 + index * at.LAPSE_SIZE
        if pieces & tables[lapse + at.LAPSE_PIECES] and not holds(tables, position, tables[lapse + at.LAPSE_GUARD], 0):
            pieces &= ~tables[lapse + at.LAPSE_PIECES]
    return pieces


@kernel
def is_exposed(tables: Words, position: Words, actions: Words, free: int, side: int, role: int) -> bool:
    """Whether one of the side's pieces that has this role is open to capture."""
    pieces = pieces_in_role(tables, position, side, role)
    if pieces == 0:
        return False
    if not is_traced(tables, pieces):
        return can_be_taken(tables, position, actions, free, side, pieces, -1)
    for word in range(tables[at.OCCUPANCY_WORDS]):
        royals = position[at.ROYALS + side * 4 + word]
        while royals:
            square = word << 6 | lowest_bit(royals)
            if is_among(position[at.BOARD + square], pieces) and is_open_to_capture(
                tables, position, actions, free, square
            ):
                return True
            royals &= royals - 1
    return False


@inlined
def is_in_check(tables: Words, position: Words, actions: Words, free: int, side: int) -> bool:
    return is_exposed(tables, position, actions, free, side, at.ROYAL_PIECES)
