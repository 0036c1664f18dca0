"""A network under the names that a weights file gives its parts, so that a variant can start from its parent's."""

from collections.abc import Mapping

import numpy as np

from interpreter.core.network import UNITS, Network
from interpreter.core.tables.compile import Tables
from interpreter.core.terms import Values

NamedNetwork = Mapping[str, tuple[int, ...]]  # a number for each unit

_PLAYERS = "first player", "second player"


def network_of(tables: Tables, named: NamedNetwork) -> Network:
    """What this game lacks is left out, and what the names lack is 0."""
    inputs = np.zeros((max(tables.numbers.values()) + 1, tables.rules.geometry.size, UNITS), np.int64)
    network = Network(inputs, np.zeros(UNITS, np.int64), np.zeros((len(_PLAYERS), UNITS), np.int64))
    for name, part in _parts(tables, network).items():
        part[:] = named.get(name, 0)
    return network


def by_name(tables: Tables, network: Network) -> NamedNetwork:
    return {name: tuple(part.tolist()) for name, part in _parts(tables, network).items() if part.any()}


def _parts(tables: Tables, network: Network) -> dict[str, Values]:
    """Views of it. The names are stored, so they must not change."""
    rules, geometry = tables.rules, tables.rules.geometry
    parts = {"bias": network.biases} | {f"{who} to move": network.outputs[side] for side, who in enumerate(_PLAYERS)}
    for piece, number in tables.numbers.items():
        owner, inputs = f"{_PLAYERS[piece.side]}'s {rules.kinds[piece.kind].name}", network.inputs[number]
        parts |= {f"{owner} on {geometry.name(square)}": inputs[square] for square in geometry.squares}
    return parts
