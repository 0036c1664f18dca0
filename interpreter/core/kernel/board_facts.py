"""Facts that take in the whole board. Each reads its record from the tables."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import all_pieces, is_among
from interpreter.core.kernel.jit import Words, inlined, kernel, lowest_bit


@kernel
def weight(tables: Words, position: Words, weights: int) -> int:
    """The sum over all pieces, on the board and in hand, of a block of numbers by piece."""
    total = 0
    for word in range(tables[at.OCCUPANCY_WORDS]):
        pieces = all_pieces(position, word)
        while pieces:
            total += tables[weights + (position[at.BOARD + (word << 6 | lowest_bit(pieces))] & at.PIECE_BITS)]
            pieces &= pieces - 1
    for piece in range(at.PIECE_CODES):
        total += tables[weights + piece] * position[at.HANDS + piece]
    return total


@kernel
def faces(tables: Words, position: Words, one: int, other: int, directions: int) -> bool:
    """`directions` is a list of blocks by square, each of where one step leads, or -1."""
    for word in range(tables[at.OCCUPANCY_WORDS]):
        pieces = all_pieces(position, word)
        while pieces:
            start = word << 6 | lowest_bit(pieces)
            for index in range(tables[directions] if is_among(position[at.BOARD + start], one) else 0):
                steps = tables[directions + 1 + index]
                square = tables[steps + start]
                while square >= 0 and position[at.BOARD + square] == 0:
                    square = tables[steps + square]
                if square >= 0 and square != start and is_among(position[at.BOARD + square], other):
                    return True
            pieces &= pieces - 1
    return False


@inlined
def _is_reached(position: Words, square: int) -> bool:
    return (position[at.REACHED + (square >> 6)] >> (square & 63)) & 1 != 0


@inlined
def _reach(position: Words, square: int) -> None:
    position[at.REACHED + (square >> 6)] |= 1 << (square & 63)
    position[at.FRONTIER + (square >> 6)] |= 1 << (square & 63)


@kernel
def _start_flood(tables: Words, position: Words, pieces: int, starts: int) -> None:
    for word in range(tables[at.OCCUPANCY_WORDS]):
        position[at.REACHED + word] = position[at.FRONTIER + word] = 0
        left = all_pieces(position, word)
        while left:
            square = word << 6 | lowest_bit(left)
            if is_among(position[at.BOARD + square], pieces) and tables[starts + square]:
                _reach(position, square)
            left &= left - 1


@kernel
def _flood(tables: Words, position: Words, through: int, neighbours: int, goal: int) -> bool:
    """Spread from the frontier over squares that hold `through`. True, and unfinished, once it is on the goal."""
    word = 0
    while word < tables[at.OCCUPANCY_WORDS]:
        frontier = position[at.FRONTIER + word]
        if frontier == 0:
            word += 1
            continue
        square = word << 6 | lowest_bit(frontier)
        position[at.FRONTIER + word] = frontier & (frontier - 1)
        if tables[goal + square]:
            return True
        around, word = tables[neighbours + square], 0
        for index in range(around + 1, around + 1 + tables[around]):
            if is_among(position[at.BOARD + tables[index]], through) and not _is_reached(position, tables[index]):
                _reach(position, tables[index])
    return False


@kernel
def connects(tables: Words, position: Words, flood: int) -> bool:
    _start_flood(tables, position, tables[flood + at.FLOOD_PIECES], tables[flood + at.FLOOD_STARTS])
    through, neighbours = tables[flood + at.FLOOD_THROUGH], tables[flood + at.FLOOD_NEIGHBOURS]
    return _flood(tables, position, through, neighbours, tables[flood + at.FLOOD_GOAL])


@inlined
def _is_switched_on(position: Words, switch: int) -> bool:
    position[at.CONSULTED + (switch >> 6)] |= 1 << (switch & 63)
    return (position[at.SWITCHES + (switch >> 6)] >> (switch & 63)) & 1 != 0


@inlined
def is_in_force(position: Words, switch: int, permissive: int) -> bool:
    return permissive != 0 if position[at.PERMISSIVE] else _is_switched_on(position, switch)


@kernel
def _spring_trap(tables: Words, position: Words, trap: int) -> bool:
    """If the enemy has reached all the squares that the trap needs, its victims' squares are reached too."""
    victims, supports = tables[trap + at.TRAP_VICTIMS], tables[trap + at.TRAP_SUPPORTS]
    for index in range(victims + 1, victims + 1 + tables[victims]):
        is_prey = is_among(position[at.BOARD + tables[index]], tables[trap + at.TRAP_PIECES])
        if not is_prey or _is_reached(position, tables[index]):
            return False
    for index in range(supports + 1, supports + 1 + tables[supports]):
        square = tables[index] & at.SQUARE_BITS
        if not (_is_reached(position, square) or (tables[index] & at.OR_EMPTY and position[at.BOARD + square] == 0)):
            return False
    test = tables[trap + at.TRAP_SWITCHES]
    while test > 0:
        test = tables[test + (at.IF_YES if _is_switched_on(position, tables[test + at.FIRST]) else at.IF_NO)]
    for index in range(victims + 1, victims + 1 + tables[victims] * (test == at.YES)):
        _reach(position, tables[index])
    return test == at.YES


@kernel
def is_walled_in(tables: Words, position: Words, pieces: int, flood: int, traps: int) -> bool:
    """The flood is the enemy's, with no goal. Wherever it can take a piece, it goes on from that square."""
    neighbours, sprung = tables[flood + at.FLOOD_NEIGHBOURS], True
    _start_flood(tables, position, tables[flood + at.FLOOD_PIECES], tables[flood + at.FLOOD_STARTS])
    while sprung:
        _flood(tables, position, tables[flood + at.FLOOD_THROUGH], neighbours, tables[flood + at.FLOOD_GOAL])
        sprung = False
        for index in range(tables[traps]):
            sprung |= _spring_trap(tables, position, traps + 1 + index * at.TRAP_SIZE)
    for word in range(tables[at.OCCUPANCY_WORDS]):
        left = all_pieces(position, word)
        while left:
            square = word << 6 | lowest_bit(left)
            around, safe = tables[neighbours + square], is_among(position[at.BOARD + square], pieces)
            for index in range(around + 1, around + 1 + tables[around]):
                safe &= not _is_reached(position, tables[index])
            if safe and not _is_reached(position, square):
                return True
            left &= left - 1
    return False
