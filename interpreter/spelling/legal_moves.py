"""The legal turns of a position, each under its name."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property

from interpreter.core.actions import Actions, outline_of
from interpreter.core.details import MoveDetails, move_details
from interpreter.core.position import Position, Verdict
from interpreter.spelling.known_names import KnownNames, Turn, known_names
from interpreter.spelling.move import Move, promotion_mark
from interpreter.spelling.names import (
    follow,
    has_promoted_forms,
    name_of,
    name_without_victims,
    names_victims,
    spells,
    spells_turn,
    squares_named,
)


class LegalMoves:
    """As if no ending held. It is stale once the position has changed."""

    _names: tuple[Move, ...] | None = None
    _known: KnownNames | None = None  # if it gave those

    def __init__(self, position: Position) -> None:
        self.position, self.rules = position, position.rules
        self.actions, verdict = position.actions_and_verdict()
        self.verdict: Verdict | None = verdict
        self._are_apart = position.squares_tell_apart() and not position.tables.has_long_turns

    def on_copy(self, position: Position) -> "LegalMoves":
        """The same moves, for a copy of the position."""
        other = copy(self)
        other.position = position
        return other

    def names(self) -> tuple[Move, ...]:
        """The keys of `turns`. Mostly they are found without it, since hashing them would take most of the time."""
        if self._names is None:
            known = known_names(self.position.tables)
            names = known.all_of(self._listed())
            if names is not None and (self._are_apart or len(set(map(id, names))) == len(names)):
                self._names, self._known = names, known
            else:
                self._names = tuple(self.turns)
        return self._names

    def turn_of(self, move: Move) -> Actions | None:
        """As `turns` has it."""
        self.names()
        if self._known is None:
            return self.turns.get(move)
        for turn in self._known.turns_called(move):
            if turn in self._listed():
                return turn if isinstance(turn, tuple) else (turn,)
        return None

    def actions_of(self, move: Move) -> Actions:
        """The same for a move that is known to be listed."""
        return self.turn_of(move) or self.turns[move]

    def _listed(self) -> Sequence[Turn]:
        return self._whole_turns if self.position.tables.has_long_turns else self.actions

    @cached_property
    def _whole_turns(self) -> list[Actions]:
        return self.position.turns()

    @cached_property
    def turns(self) -> Mapping[Move, Actions]:
        position, known, listed = self.position, known_names(self.position.tables), self._listed()
        names = self._names or known.all_of(listed) or [known.name(position, turn) for turn in listed]
        return self._named(names, self._whole_turns if position.tables.has_long_turns else list(zip(self.actions)))

    def _named(self, names: Sequence[Move], turns: list[Actions]) -> dict[Move, Actions]:
        named = dict(zip(names, turns, strict=True))
        return named if len(named) == len(names) else self._told_apart(names, turns)

    def _told_apart(self, names: Sequence[Move], turns: list[Actions]) -> dict[Move, Actions]:
        """Numbered by what they lead to, so that the order of the rules in the file plays no part."""
        position, total = self.position, Counter(names)

        def result(pair: tuple[Move, Actions]) -> tuple[object, ...]:
            if total[pair[0]] == 1:
                return (pair[0],)
            with position.after(*pair[1]):
                memories = position.memories()
                cells = [(s, sorted(memories.get(s, ()), reverse=True), p) for s, p in position.placement().items()]
                trail = outline_of(position.tables, position.last_move or 0).trail
                return pair[0], cells, trail, sorted(position.hands().items())

        seen, named = Counter[Move](), {}
        for move, actions in sorted(zip(names, turns, strict=True), key=result):
            seen[move] += 1
            named[replace(move, variant=seen[move]) if total[move] > 1 else move] = actions
        return named

    def move_of(self, actions: Actions) -> Move:
        """The move that a whole legal turn is, or comes to the same as."""
        names, turn = self.names(), actions if self.position.tables.has_long_turns else actions[0]
        if self._known and turn in self._listed():
            return names[self._listed().index(turn)]
        if (move := self._by_actions.get(actions)) is None:
            with self.position.after(*actions):
                key = self.position.outcome_key()
            move = self._by_outcome[key]
        return move

    @cached_property
    def _by_actions(self) -> dict[Actions, Move]:
        return {actions: move for move, actions in self.turns.items()}

    @cached_property
    def _by_outcome(self) -> dict[int, Move]:
        found = {}
        for move, actions in self.turns.items():
            with self.position.after(*actions):
                found[self.position.outcome_key()] = move
        return found

    def details(self, move: Move) -> MoveDetails:
        return move_details(self.position, self.turns[move])

    def is_capture(self, move: Move) -> bool:
        actions = self.actions_of(move)
        return bool(self.position.victims(actions[0]) or (actions[1:] and self.details(move).captured))

    def without_check_mark(self, typed: Move) -> Move:
        """A '+' marks a check, unless the game has promoted forms and the piece moves on the board."""
        is_check = typed.promotion == "+" and (not has_promoted_forms(self.rules) or (typed.drop and typed.is_simple))
        return replace(typed, promotion="") if is_check else typed

    def listed(self, move: Move) -> Move | None:
        """The legal move that this one is. It may be spelt by another way to the same position, or with a '+'."""
        if self.turn_of(move):
            return move
        found = self.fitting(move) if not move.is_simple or move.promotion == "+" else ()
        return found[0] if len(found) == 1 else None

    def fitting(self, typed: Move) -> list[Move]:
        """The moves that a person could mean by this, who may leave out a promotion, a victim or a suffix.

        A long turn may be written by any way that leads to its position, or by its first and last squares.
        """
        if self.turn_of(typed):
            return [typed]
        if typed.is_null:
            return self.passes()
        if (plain := self.without_check_mark(typed)) != typed:
            return self.fitting(plain)
        if len(typed.promotion) > 1 and (short := self._with_short_promotion(typed)) in self.turns:
            return [short]
        if (found := self._spelt_by(typed)) or typed.is_simple:
            return found
        text = replace(typed, variant=0).uci()  # after a long turn, a '+' that fits no promotion marks a check
        return self.fitting(replace(Move.from_uci(text[:-1]), variant=typed.variant)) if text.endswith("+") else []

    def _with_short_promotion(self, typed: Move) -> Move:
        """'d2b5=+P' names the promoted form in full, where the move's own name has a bare '+'."""
        origin = self.rules.geometry.parse(typed.from_square)
        piece = None if origin is None else self.position.piece_on(origin)
        letter = self.rules.kinds[piece.kind].letter if piece else ""
        return replace(typed, promotion=promotion_mark(letter, typed.promotion.upper())) if letter else typed

    def _spelt_by(self, typed: Move) -> list[Move]:
        position = self.position
        found = [move for move in self.turns if move.from_square == typed.from_square and self._spells(typed, move)]
        if found or not position.tables.has_long_turns:
            return found
        if followed := self._followed(typed):
            finished = (actions for actions, done in followed if done and not typed.variant)
            return list(dict.fromkeys(self.move_of(each) for each in finished if spells_turn(typed, position, each)))
        chains = () if self._is_step(typed) else self.chains()
        return [move for move, chain in chains if spells(typed, replace(chain, via=()))]

    def _is_step(self, typed: Move) -> bool:
        """A chain of steps may end beside its start. Those two squares mean the single step, legal or not."""
        geometry = self.rules.geometry
        origin, target = geometry.parse(typed.from_square), geometry.parse(typed.to_square)
        return names_victims(self.position.tables) and origin is not None and target in geometry.neighbours(origin)

    def _spells(self, typed: Move, move: Move) -> bool:
        if not names_victims(self.position.tables):
            return spells(typed, move)
        return typed.variant in (0, move.variant) and spells_turn(typed, self.position, self.turns[move])

    def chains(self) -> list[tuple[Move, Move]]:
        """The turns that are a chain and no more, each with its name without the victims that it chooses."""
        found = [(move, move) for move in self.turns if move.via and not move.then]
        if names_victims(self.position.tables):
            bare = (name_without_victims(self.position, self.turns[move]) for move, _ in found)
            found = [(move, replace(name, variant=move.variant)) for (move, _), name in zip(found, bare, strict=True)]
        return [(move, name) for move, name in found if not name.removed]

    def is_pass(self, move: Move) -> bool:
        """Whether it is a pass, or a piece that stays where it is and does nothing else."""
        sorts = [outline_of(self.position.tables, action) for action in self.turns[move]]
        return sorts[0].passes and all(does.sort == "stop" for does in sorts[1:])

    @property
    def may_pass(self) -> bool:
        """It needs no list of the turns."""
        return any(outline_of(self.position.tables, action).passes for action in self.actions)

    def passes(self) -> list[Move]:
        """The moves that are a pass. Of those that lead to the same position, only the first."""
        found: dict[int, Move] = {}
        for move in sorted(move for move in self.turns if move.from_square == move.to_square and self.is_pass(move)):
            with self.position.after(*self.turns[move]):
                found.setdefault(self.position.outcome_key(), move)
        return list(found.values())

    def _followed(self, typed: Move) -> list[tuple[Actions, bool]]:
        return list(follow(self.position, squares_named(typed)))


class GivenMoves(LegalMoves):
    """Turns that the caller has found, for matching text against. Each way to a position is given as a turn."""

    def __init__(self, position: Position, turns: list[Actions]) -> None:
        self.position, self.rules, self.verdict = position, position.rules, None
        self.actions = [actions[0] for actions in turns]
        self.turns = self._named([name_of(position, actions) for actions in turns], turns)
        self._names = tuple(self.turns)

    def _followed(self, typed: Move) -> list[tuple[Actions, bool]]:
        squares = squares_named(typed)
        return [(turn, False) for move, turn in self.turns.items() if squares_named(move)[: len(squares)] == squares]
