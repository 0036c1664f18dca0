"""A network with one hidden layer, which says by how much the sum of terms misjudges a placement.

The sums of the units lie several to a word. They are kept from one estimate to the next, and only the squares that
differ are taken out and put in.
"""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import all_pieces
from interpreter.core.kernel.jit import Words, inlined, kernel, lowest_bit
from interpreter.core.kernel.search import layout as sa

_ONE_SUM = (1 << sa.SUM_BITS) - 1


@inlined
def _differing(position: Words, work: Words, word: int) -> int:
    pieces = all_pieces(position, word)
    found, work[sa.SUMMED_SQUARES + word] = work[sa.SUMMED_SQUARES + word] & ~pieces, pieces
    while pieces:
        square = word << 6 | lowest_bit(pieces)
        found |= pieces & -pieces & -(position[at.BOARD + square] != work[sa.SUMMED + square])
        pieces &= pieces - 1
    return found


@kernel
def network_points(tables: Words, position: Words, work: Words) -> int:
    """For side 0."""
    network = work[sa.NETWORK]
    for word in range(tables[at.OCCUPANCY_WORDS]):
        squares = _differing(position, work, word)
        while squares:
            square = word << 6 | lowest_bit(squares)
            old, new = work[sa.SUMMED + square] & at.PIECE_BITS, position[at.BOARD + square] & at.PIECE_BITS
            old_row = network + sa.INPUTS + (old << 8 | square) * sa.SUM_WORDS
            new_row = network + sa.INPUTS + (new << 8 | square) * sa.SUM_WORDS
            for index in range(sa.SUM_WORDS):
                work[sa.SUMS + index] += work[new_row + index] - work[old_row + index]
            work[sa.SUMMED + square] = position[at.BOARD + square]
            squares &= squares - 1
    total, output = 0, network + sa.OUTPUTS + position[at.TURN] * sa.UNITS
    for index in range(sa.SUM_WORDS):
        sums = work[sa.SUMS + index] + work[network + sa.BIASES + index]
        for _ in range(64 // sa.SUM_BITS):
            level = max(min((sums & _ONE_SUM) - sa.NO_SUM, sa.FULL_SUM), 0)
            total += level * level * work[output]
            sums, output = sums >> sa.SUM_BITS, output + 1
    return total // (sa.FULL_SUM * sa.FULL_SUM)
