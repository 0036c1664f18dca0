"""A position between turns as plain values, and its way into the kernel."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np

from interpreter import limits
from interpreter.core.actions import Action, action_of, origin_of, target_of
from interpreter.core.kernel import layout as at
from interpreter.core.kernel.state import Array
from interpreter.core.tables.compile import Tables
from interpreter.core.tables.words import memory_bits, piece_code
from interpreter.rules.model.facts import Piece
from interpreter.rules.model.geometry import Side, Square
from interpreter.rules.model.rules import MOVED, Rules

_TRAILS: WeakKeyDictionary[Tables, list[tuple[Piece, frozenset[Square], Action]]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Setup:
    """Everything that FEN records. Any placement of pieces is a position."""

    placement: Mapping[Square, Piece]
    turn: Side
    memories: Mapping[Square, frozenset[int]] = field(default_factory=dict)  # indexes into Rules.memories
    rights: frozenset[tuple[Square, Square]] = frozenset()  # those of Tables.rights that still hold
    passed: tuple[Square, ...] = ()  # where the piece that just moved can be taken in passing
    clock: int = 0
    move_number: int = 1
    hands: Mapping[Piece, int] = field(default_factory=dict)
    passer: Square | None = None  # where the piece that just moved stands, if several could have passed like that
    checks: tuple[int, int] = (0, 0)  # that each side has given, in a game that counts them
    # By index into Tables.timers, of those that are running: the plies counted, and the limit. One that is left out
    # begins in this position if it can.
    timers: Mapping[int, tuple[int, int]] = field(default_factory=dict)


def start_of(tables: Tables) -> Setup:
    rules = tables.rules
    return Setup(rules.setup, rules.first, rights=frozenset(tables.rights), hands=rules.in_hand)


def state_of(setup: Setup, tables: Tables) -> Array:
    """The words of a position, for the kernel to complete. Raises ValueError for what is no part of the game."""
    rules, state = tables.rules, np.zeros(at.FIRST_FRAME + at.FIRST_CHANGE, np.int64)

    def code_of(piece: Piece, fits: bool, where: str) -> int:
        if not (fits and 0 <= piece.kind < len(rules.kinds) and piece.side in (0, 1)):
            raise ValueError(f"{piece} {where} is not part of this game")
        return piece_code(piece)

    for square, piece in setup.placement.items():
        code = code_of(piece, square in rules.geometry.squares, f"on square {square}")
        if rules.memories:
            code |= memory_bits(setup.memories.get(square, frozenset()) | evident_memories(rules, square, piece))
        state[square] = code
    for piece, count in setup.hands.items():
        fits = count >= 0 and sum(setup.hands.values()) + len(setup.placement) <= limits.PIECES
        state[at.HANDS + code_of(piece, fits, f"{count} times in hand")] = count
    rights = sum(
        1 << bit
        for bit, pair in enumerate(tables.rights)
        if pair in setup.rights and all(setup.placement.get(square) == rules.setup[square] for square in pair)
    )
    state[at.TURN : at.OWED] = bool(setup.turn), setup.clock, rights, next(passing_moves(setup, tables), 0)
    if not all(0 <= count < at.CHECKS_BITS for count in setup.checks):
        raise ValueError(f"{setup.checks} are no numbers of checks")
    state[at.FIRST_FRAME + at.FRAME_CHECKS] = setup.checks[0] | setup.checks[1] << at.CHECKS_SHIFT
    for timer, (plies, limit) in setup.timers.items():
        if not (0 <= timer < len(tables.timers) and 0 <= plies < at.LIMIT_BITS and 0 <= limit < at.LIMIT_BITS):
            raise ValueError(f"A count of {plies} out of {limit} is not part of this game")
        state[at.FIRST_FRAME + at.FRAME_TIMERS + timer] = plies << at.PLIES_SHIFT | limit + 1
    return state


def passing_moves(setup: Setup, tables: Tables) -> Iterator[Action]:
    """The moves that could have been the last, and passed over just the squares that the setup names."""
    for piece, trail, action in _moves_with_trails(tables) if setup.passed else ():
        target = target_of(action)
        stands = piece.side != setup.turn and setup.placement.get(target) == piece and setup.passer in (None, target)
        if stands and origin_of(action) not in setup.placement and trail == {*setup.passed} - {target}:
            yield action


def _moves_with_trails(tables: Tables) -> list[tuple[Piece, frozenset[Square], Action]]:
    if tables not in _TRAILS:
        _TRAILS[tables] = [
            (piece, frozenset(trail), action_of(path.route.squares[0], path.route.squares[-1], address))
            for piece, trees in tables.trees.items()
            for path in trees
            for end in path.ends
            if (address := tables.addresses.get((piece.side, end.effect)))
            if (trail := tables.outlines[address].trail)
        ]
    return _TRAILS[tables]


def evident_memories(rules: Rules, square: Square, piece: Piece) -> frozenset[int]:
    """A piece away from its starting squares has moved, so that need not be written down."""
    return frozenset(
        index
        for index, rule in enumerate(rules.memories)
        if rule.name == MOVED and piece.kind in rule.meaning[piece.side].kinds and rules.setup.get(square) != piece
    )
