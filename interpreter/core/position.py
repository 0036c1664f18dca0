"""A position in the kernel, and the questions that tools put to it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from interpreter import limits
from interpreter.core.actions import Action, Actions, action_of, outline_of, target_of
from interpreter.core.kernel import layout as at
from interpreter.core.kernel.state import Array, KernelState
from interpreter.core.setup import Setup, evident_memories, passing_moves, state_of
from interpreter.core.tables.compile import Tables
from interpreter.core.tables.effects import Phase, Promote
from interpreter.core.tables.routes import Route
from interpreter.core.tables.trees import node_word, route_keys
from interpreter.core.tables.words import kinds_mask, memory_bits, piece_in
from interpreter.problems import Problem, RuleError
from interpreter.rules.model import facts
from interpreter.rules.model.conditions import Condition, settled
from interpreter.rules.model.facts import Kinds, Piece
from interpreter.rules.model.geometry import Side, Square
from interpreter.rules.model.meanings import Continuation, Ending, VictimsStay
from interpreter.rules.model.rules import Rule, Rules, rules_of

_WITHOUT_MEMORIES = bytes(cell & at.PIECE_BITS for cell in range(256))


class Verdict(NamedTuple):
    """The ending that holds, and the side for which it does."""

    ending: Rule[Ending]
    side: Side

    @property
    def winner(self) -> Side | None:
        return self.ending.meaning[self.side].winner(self.side)

    @property
    def result(self) -> str:
        return result_of(self.winner)


class Threat(NamedTuple):
    """An enemy turn, as far as the action that captures on the square."""

    actions: Actions
    square: Square


class TurnTooLarge(RuleError):
    """In this position the rules allow a turn, or a number of turns, past the limits."""


def turn_too_large(tables: Tables, limit: int, phase: int) -> TurnTooLarge:
    """The error for a turn that passed one of the kernel's limits in that phase."""
    owed = [found for (_, bit), found in tables.phases.items() if bit == phase]
    named = [tables.rules.turns[each.rule] for each in owed if not isinstance(each.sequel, Promote)]
    rule = (named or rules_of(Continuation, tables.rules.turns))[0]
    passed = {
        at.TOO_MANY_PARTS: f"{limits.TURN_ACTIONS} parts in one turn",
        at.TOO_MANY_TURNS: f"{limits.TURNS:,} different turns in one position",
        at.TOO_MUCH_WORK: f"{limits.TURN_WORK:,} parts of turns to look through in one position",
    }[limit]
    hint = "Give the pieces fewer ways to go on, or put fewer in their reach."
    return TurnTooLarge([Problem(rule.place, f"With '{rule.name}', this game passes the limit of {passed}.", hint)])


def result_of(winner: Side | None) -> str:
    """As PGN writes it."""
    return "1/2-1/2" if winner is None else ("1-0", "0-1")[winner]


def verdict_of(rules: Rules, number: int) -> Verdict | None:
    """For the kernel's number, which is 0 while the game goes on."""
    return Verdict(rules.endings[(number - 1) // 2], (number - 1) % 2) if number > 0 else None


class Position(KernelState):
    """Between turns or in the middle of one. Nothing is checked: make only actions that it has listed.

    Any question that looks ahead may raise TurnTooLarge, and leaves the position as it was.
    """

    def __init__(self, tables: Tables, state: Array) -> None:
        self.tables, self.rules = tables, tables.rules
        super().__init__(tables.words, state)

    @classmethod
    def of(cls, setup: Setup, tables: Tables) -> "Position":
        position = cls(tables, state_of(setup, tables))
        position.call("set_up")
        return position

    def copy(self) -> "Position":
        return Position(self.tables, self.used_state())

    def __reduce__(self) -> tuple[type["Position"], tuple[Tables, Array]]:
        return Position, (self.tables, self.used_state())  # the addresses must not travel

    def refusal(self, limit: int, phase: int) -> TurnTooLarge:
        return turn_too_large(self.tables, limit, phase)

    # What stands where

    @property
    def turn(self) -> Side:
        return int(self.state.item(at.TURN))

    @property
    def clock(self) -> int:
        return int(self.state.item(at.CLOCK))

    @property
    def key(self) -> int:
        """Equal for positions that count as repeated, once their actions have been listed."""
        return int(self.state.item(self.state.item(at.FRAME) + at.FRAME_KEY))

    def outcome_key(self) -> int:
        """Equal after two turns that come to the same. It needs no list of actions."""
        return self.call("find_outcome_key")

    def piece_on(self, square: Square) -> Piece | None:
        cell = self.state.item(square)
        return piece_in(cell) if 0 < cell & at.PIECE_BITS < at.MARKER else None

    def placement(self) -> dict[Square, Piece]:
        return {square: piece_in(cell) for square, cell in self._cells() if cell & at.PIECE_BITS < at.MARKER}

    def numbers(self) -> bytes:
        """The placement, between turns: by square, one of `Tables.numbers` or 0."""
        return self.state[: at.SQUARES].astype(np.uint8).tobytes().translate(_WITHOUT_MEMORIES)

    def marked(self) -> dict[Square, Piece]:
        """The captured pieces that stay until this turn ends."""
        cells = self._cells() if rules_of(VictimsStay, self.rules.turns) else ()
        return {s: piece_in(cell >> at.MARKED_SHIFT) for s, cell in cells if cell & at.PIECE_BITS >= at.MARKER}

    def hands(self) -> dict[Piece, int]:
        counts = self.state[at.HANDS : at.HANDS + at.PIECE_CODES].tolist() if self.state.item(at.HELD) else ()
        return {piece_in(code): count for code, count in enumerate(counts) if count}

    def memories(self) -> dict[Square, frozenset[int]]:
        """Of each piece that has any."""
        numbers = range(len(self.rules.memories))
        cells = self._cells() if numbers else ()
        held = ((s, frozenset(index for index in numbers if cell & memory_bits([index]))) for s, cell in cells)
        return {square: memories for square, memories in held if memories}

    def checks(self) -> tuple[int, int]:
        """How many each side has given, in a game that counts them."""
        both = self.call("count_checks") if self.tables.counts_checks else 0
        return both & at.CHECKS_BITS, both >> at.CHECKS_SHIFT

    def timers(self) -> dict[int, tuple[int, int]]:
        """As `Setup.timers`."""
        first = self.state.item(at.FRAME) + at.FRAME_TIMERS
        words = enumerate(self.state[first : first + len(self.tables.timers)].tolist())
        return {timer: (word >> at.PLIES_SHIFT, (word & at.LIMIT_BITS) - 1) for timer, word in words if word}

    def changes(self, *actions: Action) -> tuple[dict[Square, Piece | None], dict[Piece, int], Side]:
        """The squares and the counts in hand that the actions change, as they are afterwards, and who acts next."""
        before = self.state[: at.HANDS + at.PIECE_CODES].copy()
        with self.after(*actions):
            sites = (before != self.state[: len(before)]).nonzero()[0].tolist()
            squares = {s: self.piece_on(s) for s in sites if s < at.SQUARES}
            hands = {piece_in(s - at.HANDS): self.state.item(s) for s in sites if s >= at.HANDS}
            turn = self.turn
        return {s: piece for s, piece in squares.items() if piece != self.piece_on(s)}, hands, turn

    def _cells(self) -> Iterable[tuple[Square, int]]:
        squares = self.state[: at.SQUARES].nonzero()[0]
        return zip(squares.tolist(), self.state[squares].tolist(), strict=True)

    def setup(self, move_number: int = 1, legal: Iterable[Action] | None = None) -> Setup:
        """Between turns. Passing the legal actions saves listing them again."""
        rules, tables, placement = self.rules, self.tables, self.placement()
        memories = {
            square: unseen
            for square, held in self.memories().items()
            if (unseen := held - evident_memories(rules, square, placement[square]))
        }
        bits = self.state.item(at.RIGHTS)
        rights = frozenset([pair for bit, pair in enumerate(tables.rights) if bits >> bit & 1] if bits else ())
        passed = self._passed(legal)
        setup = Setup(placement, self.turn, memories, rights, passed, self.clock, move_number, self.hands())
        if self.words.item(at.KEEPS_COUNTS):
            setup = replace(setup, checks=self.checks(), timers=self.timers())
        is_unclear = passed and len({target_of(action) for action in passing_moves(setup, tables)}) > 1
        return replace(setup, passer=target_of(self.last_move or 0)) if is_unclear else setup

    def _passed(self, legal: Iterable[Action] | None) -> tuple[Square, ...]:
        tables, passed = self.tables, outline_of(self.tables, self.state.item(at.LAST_MOVE)).trail
        takes = passed and any(outline_of(tables, action).takes_passer for action in legal or self.legal_actions())
        return passed if takes else ()

    def turn_and_rights(self, legal: Iterable[Action] | None = None) -> int | None:
        """A number for these two, if its `setup` has nothing else but the pieces, the clock and the move number."""
        counts = self.words.item(at.KEEPS_COUNTS) and (self.tables.counts_checks or self.timers())
        if counts or self.rules.memories or self._passed(legal):
            return None
        return int(self.state.item(at.RIGHTS) << 1 | self.state.item(at.TURN))

    # The turn so far

    @property
    def phase(self) -> Phase | None:
        """The part of the turn that is due; None between turns."""
        owed = self.state.item(at.OWED)
        return self.tables.phases[self.turn, (owed & -owed).bit_length() - 1] if owed else None

    @property
    def active_square(self) -> Square:
        """Where the piece stands that moved last."""
        return int(self.state.item(at.SO_FAR) & at.SQUARE_BITS)

    @property
    def last_move(self) -> Action | None:
        """The last action that moved, dropped or promoted a piece, or passed."""
        return int(self.state.item(at.LAST_MOVE)) or None

    def history(self) -> list[Action]:
        """All actions made since the position was set up."""
        word = self.state.item
        actions, frame = [], word(word(at.FRAME) + at.PREVIOUS)
        while frame != at.NO_FRAME:
            actions.append(word(frame + at.ACTION))
            frame = word(frame + at.PREVIOUS)
        return actions[::-1]

    # What can be done

    def legal_actions(self) -> list[Action]:
        """Those that begin or continue a legal turn, as if no ending held."""
        return self._listed("list_legal")

    def actions_and_verdict(self) -> tuple[list[Action], Verdict | None]:
        actions, number = self.actions[: self.call("list_legal")].tolist(), self.state.item(at.VERDICT)
        return actions, verdict_of(self.rules, number) if number else None

    def squares_tell_apart(self) -> bool:
        """Whether no two of the legal actions that were last listed have the same origin and target."""
        return not self.state.item(at.SAME_SQUARES)

    def turns(self) -> list[Actions]:
        """Between turns: every legal turn, as if no ending held. Of long ones that come to the same, only one."""
        start = self.call("list_whole_turns") if self.tables.has_long_turns else 0
        if not start:
            return [(action,) for action in self.legal_actions()]
        words = self.actions[start + at.FIRST_TURN : self.actions.item(start + at.TURNS_END)].tolist()
        found, index = [], at.TURN_ACTIONS
        while index < len(words):
            found.append(tuple(words[index + 1 : index + 1 + words[index]]))
            index += 1 + words[index] + at.TURN_ACTIONS
        return found

    def generated_actions(self, side: Side | None = None) -> list[Action]:
        """What the pieces can do, before the rules that judge whole turns. For the other side: to begin a turn."""
        return self._listed("list_generated", self.turn if side is None else side)

    def victims(self, action: Action) -> list[Square]:
        return list(self.state[at.TAKEN : at.TAKEN + self.call("list_victims", action)].tolist())

    def _listed(self, entry: str, number: int = 0, work: Array | None = None) -> list[int]:
        found: list[int] = self.actions[: self.call(entry, number, work)].tolist()
        return found

    def make(self, action: Action) -> None:
        self.reserve(1)
        self.call("make_action", action)

    def unmake(self) -> None:
        self.call("unmake_action")

    @contextmanager
    def after(self, *actions: Action) -> Iterator[None]:
        for action in actions:
            self.make(action)
        try:
            yield
        finally:
            for _ in actions:
                self.unmake()

    def perft(self, depth: int, ignore_endings: bool = False) -> int:
        if depth == 0:
            return 1
        self.reserve(depth * (limits.TURN_ACTIONS if self.tables.has_long_turns else 1), lists=depth)
        return self.call_interruptibly("perft", depth, np.array([not ignore_endings], np.int64))

    # What is true

    def holds(self, condition: Condition, origin: Square = 0) -> bool:
        """Of the position, with the acting piece on `origin`. `Scene.settle` deals with facts about an action."""

        def value_of(fact: facts.Fact) -> bool:
            return bool(self.call("test_fact", origin, np.array(self.tables.programs.test(fact), np.int64)))

        return settled(condition, value_of) is True

    def obstacles(self, route: Route) -> list[int]:
        """The indexes of the squares on the way that are occupied but must be empty, or the other way round."""
        nodes = [node_word(key, 1) for key in route_keys(route)[1:-1]]
        found = self._listed("list_obstacles", len(nodes), np.array(nodes, np.int64)) if nodes else ()
        return [index + 1 for index in found]

    def is_in_check(self, side: Side) -> bool:
        return bool(self.call("test_check", side))

    def royal_kinds(self, side: Side) -> Kinds:
        """Those on which a threat is a check in this position."""
        royal = self.call("find_royal_pieces", side)
        return frozenset(kind for kind in self.rules.royal_kinds(side) if royal & kinds_mask(frozenset({kind}), side))

    def shows_check(self, is_over: bool) -> bool:
        """Whether the side to move counts as in check. Once the game is over, only a binding check does."""
        return (not is_over or bool(self.words[at.PROTECTED_PIECES])) and self.is_in_check(self.turn)

    def threat(self, side: Side, kinds: Kinds = frozenset(), square: Square | None = None) -> Threat | None:
        """A turn of the side's enemy that would capture one of these kinds, or the piece on the square."""
        if not self.call("find_threat", side, np.array([kinds_mask(kinds, side), -1 if square is None else square])):
            return None
        actions = self.state[at.WITNESS + self.state.item(at.WITNESS) : at.WITNESS : -1].tolist()
        return Threat(tuple(actions), self.state.item(at.WITNESS_SQUARE))

    def can_repeat(self) -> bool:
        """Whether any earlier position could still come back."""
        return bool(self.state.item(self.state.item(at.FRAME) + at.TURN_BEFORE) != at.NO_FRAME)

    def occurrences(self) -> int:
        return self.call("count_occurrences")

    def trial(self, turn: Side, shift: tuple[Square, Square] | None = None) -> "Position":
        """A copy in which that side begins a turn, perhaps with a piece put on another square that is empty."""
        trial = self.copy()
        trial.state[at.TURN], trial.state[at.OWED] = turn, 0
        if shift:
            trial.call("shift_piece", action_of(*shift, 0))
        return trial
