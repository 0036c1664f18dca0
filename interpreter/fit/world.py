"""One course that a game can have taken, with the readings under which it did, and whether it is over."""

from copy import copy
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise, product

from interpreter.fit.family import Family
from interpreter.fit.space import Readings, union
from interpreter.fit.turn import Turn
from interpreter.kernel import layout as at
from interpreter.kernel.position import Position
from interpreter.model import facts
from interpreter.model.facts import Condition
from interpreter.play.board import Board
from interpreter.play.game import Game
from interpreter.play.inspection import effect_of, holds, origin_of, target_of
from interpreter.play.setup import Setup, position_from

Visit = tuple[int, Readings]  # the last move, and the readings under which that piece could be taken in passing


@dataclass(frozen=True)
class Course:
    """The moves so far, as the family's kernel numbers them."""

    family: Family
    setup: Setup
    codes: list[int]
    plies: int  # the list may have grown since

    def board(self, game: Game) -> Board:
        """The same course under one reading of the family."""
        board, tables = game.board(self.setup), self.family.tables
        position = position_from(self.setup, self.family.rules, tables)

        def likeness(own: int, code: int) -> tuple[bool, bool]:
            with board.position.after(own):
                trail = effect_of(game.tables, own).trail
                return board.position.cells() == position.cells(), trail == effect_of(tables, code).trail

        for code in self.codes[: self.plies]:
            position.make(code)
            squares = origin_of(code), target_of(code)
            moves = {
                m: own for m, own in board.available_moves().items() if (origin_of(own), target_of(own)) == squares
            }
            board.push_ignoring_endings(max(moves, key=lambda move: likeness(moves[move], code)))
        return board


@dataclass
class World:
    family: Family
    readings: Readings
    setup: Setup
    position: Position
    codes: list[int] = field(default_factory=list)
    visits: dict[int, tuple[Visit, ...]] = field(default_factory=dict)  # by position, since the last capture

    def __post_init__(self) -> None:
        self._arrive()

    @classmethod
    def starting(cls, family: Family, readings: Readings, setup: Setup) -> "World":
        return cls(family, readings, setup, position_from(setup, family.rules, family.tables))

    def _arrive(self) -> None:
        self.key, self.turn = self.position.key, Turn(self.family, self.position, self.readings)
        last = int(self.position.state[at.LAST_MOVE])
        self.trail = effect_of(self.family.tables, last).trail
        self.visit = (last, self.turn.can_take_in_passing) if self.trail else (0, 0)

    def after(self, code: int, readings: Readings, in_place: bool) -> "World":
        world = self if in_place else copy(self)
        if not in_place:
            world.position, world.codes, world.visits = self.position.copy(), self.codes.copy(), self.visits.copy()
        world.position.make(code)
        world.codes.append(code)
        world.readings = readings
        if not world.position.state[at.SINCE_CAPTURE]:
            world.visits.clear()
        elif self.family.counts_repeats:
            world.visits[self.key] = (*world.visits.get(self.key, ()), self.visit)
        world._arrive()
        return world

    def has_the_future_of(self, other: "World") -> bool:
        clocks = [int(world.position.state[at.CLOCK]) for world in (self, other)]
        return (self.key, self.trail, self.visits, clocks[0]) == (other.key, other.trail, other.visits, clocks[1])

    @property
    def course(self) -> Course:
        return Course(self.family, self.setup, self.codes, len(self.codes))

    def may_be_over(self) -> bool:
        """A quick test for readings that have a legal move here. The kernel knows every ending of the family."""
        if self.family.ends_by_threats or self.key in self.visits:
            return True
        return not self.position.call("list_moves") or bool(self.position.state[at.VERDICT])

    def results(self) -> dict[str, Readings]:
        """By result, as PGN writes it."""
        results = dict.fromkeys(("1-0", "0-1", "1/2-1/2", "*"), 0)
        known: dict[Condition, Readings] = {}
        for endings, playing in self.family.endings.items():
            playing &= self.readings
            for rule, side in product(endings if playing else (), (1 - self.turn.side, self.turn.side)):
                ending = rule.meaning[side]
                if ending.when not in known:
                    known[ending.when] = self._truth(ending.when)
                result = "1/2-1/2" if ending.result == "draw" else ("0-1", "1-0")[(ending.result == "win") != side]
                results[result] |= playing & known[ending.when]
                playing &= ~known[ending.when]
            results["*"] |= playing
        return results

    def _truth(self, condition: Condition) -> Readings:
        turn, everywhere = self.turn, self.readings
        match condition:
            case facts.Not(part):
                return everywhere & ~self._truth(part)
            case facts.All(parts):
                return reduce(lambda true, part: true and true & self._truth(part), parts, everywhere)
            case facts.AnyOf(parts):
                return union(map(self._truth, parts))
            case facts.NoMove(side):
                return everywhere & ~turn.can_move if side == turn.side else 0
            case facts.CanCapture(side):
                return turn.can_capture if side == turn.side else 0
            case facts.InCheck(side):
                return turn.in_check(side)
            case facts.Repeats(times):
                return self._repeated(times)
        return everywhere if holds(self.family.tables, self.position, condition) else 0

    def _repeated(self, times: int) -> Readings:
        """A position in which a piece can be taken in passing is not the same as one in which it cannot."""
        last, passing = self.visit
        earlier = self.visits.get(self.key, ())
        if len(earlier) + 1 < times:
            return 0
        at_least = [self.readings, self.readings] + [0] * len(earlier)
        for move, could in earlier:
            same = ~(passing | could) | (passing & could if move == last else 0)
            at_least[1:] = [more | fewer & same for fewer, more in pairwise(at_least)]
        return at_least[times]
