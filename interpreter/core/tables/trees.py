"""One piece's routes from each square, merged into trees so that a shared beginning is walked once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Generic, Literal, NamedTuple, TypeVar

from interpreter.core.kernel import layout as at
from interpreter.core.tables.effects import End
from interpreter.core.tables.ends import EndFinder, removal_ends
from interpreter.core.tables.piece_rules import PieceRules
from interpreter.core.tables.routes import Budget, Route, TooLarge, forget_routes, routes_by_origin
from interpreter.rules.model.conditions import facts_in
from interpreter.rules.model.geometry import Square

Load = TypeVar("Load")

Keys = tuple[int, ...]
Section = Literal["moves", "hands", "turns"]

HOPPED = 256  # added to a square in a tree's keys where the path needs it occupied
_CACHED_PATHS = 200_000


def node_word(key: int, size: int) -> int:
    """A node of a tree, without its ends or attackers."""
    return (key - HOPPED | at.SCREEN if key >= HOPPED else key) | size << at.SKIP_SHIFT


def route_keys(route: Route) -> Keys:
    squares, hopped = route
    for index in hopped:
        squares = (*squares[:index], squares[index] + HOPPED, *squares[index + 1 :])
    return squares


class Tree(Generic[Load]):
    """Each node is named by the keys that lead to it, so that a path one step longer than another costs one step."""

    def __init__(self) -> None:
        self._nodes: dict[Keys, tuple[list[Keys], list[Load]]] = {(): ([], [])}  # the children and the loads of each

    def loads(self, keys: Keys) -> list[Load]:
        """Of the node at the end of these keys, which is added if it is new."""
        if (node := self._nodes.get(keys)) is None:
            if (parent := keys[:-1]) not in self._nodes:
                self.loads(parent)
            self._nodes[parent][0].append(keys)
            node = self._nodes[keys] = [], []
        return node[1]

    def sort_branches(self) -> None:
        """By their first squares, so that those which go the same way lie together."""
        self._nodes[()][0].sort(key=lambda keys: keys[0] % HOPPED)

    def preorder(self) -> list[tuple[int, int, list[Load]]]:
        """For each node but the root: its last key, the size of its subtree, and its loads."""
        found: list[tuple[int, int, list[Load]]] = []

        def add(children: list[Keys]) -> None:
            for keys in children:
                index, (further, loads) = len(found), self._nodes[keys]
                found.append((keys[-1], 1, loads))
                if further:
                    add(further)
                    found[index] = keys[-1], len(found) - index, loads

        add(self._nodes[()][0])
        return found


class Path(NamedTuple):
    """A route that can end in an action."""

    route: Route
    rule: int  # an index into the piece's moves; for a drop, into Rules.hands; for a removal, into Rules.turns
    ends: tuple[End, ...]


@dataclass(eq=False)
class PieceTrees:
    paths: dict[Square, list[Path]] = field(default_factory=dict)  # by origin
    drops: list[Path] = field(default_factory=list)
    removals: list[Path] = field(default_factory=list)  # with this piece as the capturer, each with the victim's square
    cost: Budget = field(default_factory=Budget)

    def __iter__(self) -> Iterator[Path]:
        """The moves on the board."""
        for paths in self.paths.values():
            yield from paths


class RuleTooLarge(Exception):
    def __init__(self, section: Section, rule: int, limit: str) -> None:
        self.section, self.rule, self.limit = section, rule, limit


_recent: dict[PieceRules, PieceTrees] = {}
_recent_lock = Lock()


def piece_trees(piece: PieceRules, budget: Budget) -> PieceTrees:
    """A piece that was compiled lately is not traced again, but it counts against the budget all the same."""
    with _recent_lock:
        trees = _recent.get(piece)
    # If it no longer fits, tracing it again finds the rule to name.
    if trees and budget.affords(trees.cost):
        budget.spend(trees.cost.paths, trees.cost.work)
        return trees
    before = replace(budget)
    trees = _traced(piece, budget)
    trees.cost = Budget(budget.paths - before.paths, budget.work - before.work)
    with _recent_lock:
        _recent[piece] = trees
        while sum(kept.cost.paths + 100 for kept in _recent.values()) > _CACHED_PATHS:
            del _recent[next(iter(_recent))]
    return trees


def forget_trees() -> None:
    """For benchmarks, which must not measure the cache."""
    _recent.clear()
    forget_routes()


def _traced(piece: PieceRules, budget: Budget) -> PieceTrees:
    trees = PieceTrees()

    def paths(finder: EndFinder, routes: list[Route], number: int) -> list[Path]:
        return [Path(route, number, ends) for route, ends in finder.ends_of_each(routes, budget) if ends]

    for number, movement in enumerate(piece.movements):
        finder = EndFinder(piece, movement)
        with _blaming("moves", number):
            for origin, routes in routes_by_origin(piece.geometry, movement, budget):
                trees.paths.setdefault(origin, []).extend(paths(finder, routes, number))
    for number, drop in piece.drops:
        with _blaming("hands", number):
            budget.spend(len(drop.squares), 0)
            trees.drops += paths(EndFinder(piece, drop), [Route((s,)) for s in sorted(drop.squares)], number)
    for number, removal in piece.removals:
        for square in sorted(piece.geometry.squares):
            if ends := removal_ends(piece, removal, square):
                trees.removals.append(Path(Route((square,)), number, ends))
                with _blaming("turns", number):
                    budget.spend(1, 40 * piece.kind_count * (1 + sum(1 for end in ends for _ in facts_in(end.guard))))
    return trees


@contextmanager
def _blaming(section: Section, number: int) -> Iterator[None]:
    try:
        yield
    except TooLarge as limit:
        raise RuleTooLarge(section, number, str(limit)) from None
