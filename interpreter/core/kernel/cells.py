"""Putting pieces on squares and into hands and taking them off, with everything that is kept up alongside."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.jit import Words, inlined, kernel


@inlined
def origin_of(action: int) -> int:
    return action & at.SQUARE_BITS


@inlined
def target_of(action: int) -> int:
    return (action >> at.TARGET_SHIFT) & at.SQUARE_BITS


@inlined
def effect_of(action: int) -> int:
    return action >> at.EFFECT_SHIFT


@inlined
def square_at(position: Words, action: int, spot: int) -> int:
    if spot >= 0:
        return spot
    return (
        origin_of(action) if spot == at.ORIGIN else target_of(action if spot == at.TARGET else position[at.LAST_MOVE])
    )


@inlined
def actor_of(tables: Words, position: Words, action: int) -> int:
    """The piece that would act, on the board or in hand."""
    return (position[at.BOARD + origin_of(action)] or tables[effect_of(action) + at.BECOMES]) & at.PIECE_BITS


@inlined
def is_among(cell: int, pieces: int) -> bool:
    return (pieces >> (cell & at.PIECE_BITS)) & 1 != 0


@inlined
def all_pieces(position: Words, word: int) -> int:
    return position[at.OCCUPIED + word] | position[at.OCCUPIED + 4 + word]


@inlined
def skip_of(node: int) -> int:
    return (node >> at.SKIP_SHIFT) & at.SKIP_BITS


@inlined
def lets_pass(node: int, cell: int) -> bool:
    """Whether a path goes on from a node whose square holds this."""
    return (cell != 0) == (node & at.SCREEN != 0)


@inlined
def mix(number: int) -> int:
    """Scatters a number over 64 bits, in place of a table of random keys."""
    number *= 0x2545F4914F6CDD1D
    number = (number ^ ((number >> 32) & 0xFFFFFFFF)) * 0x5851F42D4C957F2D
    return number ^ ((number >> 29) & 0x7FFFFFFFF)


@inlined
def account(tables: Words, position: Words, square: int, cell: int, sign: int) -> None:
    """Keep the sets and counts in step with a piece that comes (1) or goes (-1)."""
    word, bit = (cell & 1) * 4 + (square >> 6), 1 << (square & 63)
    position[at.OCCUPIED + word] ^= bit
    if is_among(cell, tables[at.ROYAL_PIECES]):
        position[at.ROYALS + word] ^= bit
    words = tables[at.TALLY_WORDS]
    row = tables[at.TALLY_TABLE] + ((cell & at.PIECE_BITS) << 8 | square) * words
    position[at.TALLIES] += sign * tables[row]
    for index in range(1, words):
        position[at.TALLIES + index] += sign * tables[row + index]


@inlined
def put(tables: Words, position: Words, square: int, cell: int) -> None:
    position[at.BOARD + square] = cell
    position[at.KEY] ^= mix(cell << 8 | square)
    account(tables, position, square, cell, 1)


@inlined
def lift(tables: Words, position: Words, square: int) -> int:
    cell = position[at.BOARD + square]
    position[at.BOARD + square] = 0
    position[at.KEY] ^= mix(cell << 8 | square)
    account(tables, position, square, cell, -1)
    return cell


@kernel
def hold(tables: Words, position: Words, piece: int, count: int) -> None:
    """Set how many of the piece are in hand."""
    old, key = position[at.HANDS + piece], mix(piece << 40 | 1)
    position[at.HANDS + piece] = count
    position[at.KEY] ^= old * key ^ count * key
    position[at.HELD] = position[at.HELD] & ~(1 << piece) | (count > 0) << piece
    words = tables[at.TALLY_WORDS]
    for index in range(words):
        position[at.TALLIES + index] += (count - old) * tables[tables[at.HAND_TALLY_TABLE] + piece * words + index]


@inlined
def plain_key(position: Words) -> int:
    """The position's key, but for a capture in passing, which counts only once it is known to be legal."""
    key = position[at.KEY] ^ mix(~(position[at.RIGHTS] << 1 | position[at.TURN]))
    if position[at.OWED]:
        key ^= mix(mix(position[at.OWED]) ^ position[at.SO_FAR])
    return key


@inlined
def note_key(position: Words, frame: int) -> None:
    """Give a new frame its key, and link it to those that may have the same."""
    key = position[frame + at.FRAME_KEY] = plain_key(position)
    position[frame + at.ALIKE] = (
        position[at.LATEST_ALIKE + (key & at.ALIKE_BITS)] << at.ALIKE_SHIFT | key & at.ALIKE_BITS
    )
    position[at.LATEST_ALIKE + (key & at.ALIKE_BITS)] = frame


@kernel
def derive(tables: Words, position: Words) -> None:
    """Work out the rest of a position whose sites and first few words have been written into zeros."""
    for square in range(at.SQUARES):
        if position[at.BOARD + square]:
            put(tables, position, square, position[at.BOARD + square])
    for piece in range(at.PIECE_CODES):
        count, position[at.HANDS + piece] = position[at.HANDS + piece], 0
        hold(tables, position, piece, count)
    for frame in (at.NO_FRAME, at.FIRST_FRAME):
        position[frame + at.PREVIOUS] = at.NO_FRAME
        position[frame + at.TURN_BEFORE] = at.NO_FRAME
    position[at.FRAME] = position[at.FIRST_FRAME + at.EARLIEST] = at.FIRST_FRAME
    note_key(position, at.FIRST_FRAME)
