"""A network's weights as plain numbers, and their way into the search's work area."""

from typing import NamedTuple

import numpy as np

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.search import layout as sa
from interpreter.core.kernel.state import Array
from interpreter.core.terms import Values

UNITS, FULL = sa.UNITS, sa.FULL_SUM
MOST_INPUT = 2 * FULL  # either way


class Network(NamedTuple):
    """Whole numbers. A unit adds up its bias and its inputs, and is held between 0 and FULL.

    It gives its output, times the square of that share of FULL.
    """

    inputs: Values  # by one of `Tables.numbers`, square and unit
    biases: Values  # by unit
    outputs: Values  # by the side to move and unit: points for side 0

    def words(self) -> Array:
        inputs = np.zeros((len(self.inputs), at.SQUARES, UNITS), np.int64)
        inputs[1:, : self.inputs.shape[1]] = self.inputs[1:]  # an empty square adds nothing
        return np.concatenate([_packed(self.biases + sa.NO_SUM), self.outputs.ravel(), _packed(inputs)])


def _packed(sums: Values) -> Array:
    shifts = np.arange(0, 64, sa.SUM_BITS)
    words: Array = (sums.reshape(-1, len(shifts)).astype(np.int64) << shifts).sum(axis=1)
    return words
