"""Describing a set of moves by the fewest features that they all have and that set them off from the others."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from interpreter.compare.search import Instance
from interpreter.compare.vocabulary import Vocabulary
from interpreter.model import facts
from interpreter.model.geometry import DIAGONAL, ORTHOGONAL, Squares, angle
from interpreter.model.rules import Rules
from interpreter.tables.routes import path_test

_MOST_FEATURES = 3
_FEW_SQUARES = 4

VICTIM, END, START, MANNER = range(4)  # the order in which they stand in a sentence


class Feature(NamedTuple):
    slot: int
    words: str
    test: Callable[[Instance], bool]


def describe(words: Vocabulary, other: Rules, moves: list[Instance], others: list[Instance]) -> tuple[str, bool]:
    """What the moves do, as 'capture on a move that leaves home', and whether none of the others does that."""
    capturing = all(move.victim is not None for move in moves)
    true = [feature for feature in _features(words, other, moves, capturing) if all(map(feature.test, moves))]
    others = [move for move in others if move.victim is not None or not capturing]
    chosen: list[Feature] = []
    while others and true and len(chosen) < _MOST_FEATURES:
        left = [list(filter(feature.test, others)) for feature in true]
        best = min(range(len(true)), key=lambda number: len(left[number]))
        if len(left[best]) == len(others):
            break
        others = left[best]
        chosen.append(true.pop(best))
    if not others:
        return _sentence(chosen, capturing), True
    return _sentence(chosen[:1], capturing), False


def _sentence(chosen: list[Feature], capturing: bool) -> str:
    parts = [feature.words for feature in sorted(chosen, key=lambda feature: feature.slot)]
    verb = "capture" if capturing else "end a move" if any(feature.slot == END for feature in chosen) else "move"
    if verb == "end a move":
        parts = [part.replace("from ", "coming from ", 1) if part.startswith("from ") else part for part in parts]
    return " ".join([verb, *parts])


def _features(words: Vocabulary, other: Rules, moves: list[Instance], capturing: bool) -> Iterator[Feature]:
    """Where two do equally well, the earlier is taken."""
    geometry = words.rules.geometry
    if capturing:
        victims = {move.victim for move in moves if move.victim is not None}
        yield Feature(VICTIM, words.one_of(victims), lambda move: move.victim in victims)
    else:
        yield Feature(MANNER, "without capturing", lambda move: move.victim is None)
    yield from _shapes(words.rules, moves)
    for name, areas in words.areas.items():
        yield from _of_area(name, areas, capturing)
    for rule in (*words.rules.lines, *other.lines):
        yield from _of_line(words.rules, rule.name, rule.meaning)
    starts, ends = (frozenset(move.route.squares[index] for move in moves) for index in (0, -1))
    if len(starts) <= _FEW_SQUARES:
        yield Feature(START, f"from {words.squares(geometry, starts, 'or')}", lambda m: m.route.squares[0] in starts)
    if len(ends) <= _FEW_SQUARES:
        yield Feature(END, f"on {words.squares(geometry, ends, 'or')}", lambda move: move.route.squares[-1] in ends)


def _of_area(name: str, areas: tuple[Squares, Squares], capturing: bool) -> Iterator[Feature]:
    def at(index: int, inside: bool) -> Callable[[Instance], bool]:
        return lambda move: (move.route.squares[index] in areas[move.piece.side]) == inside

    starts, ends_outside = at(0, True), at(-1, False)
    within = Vocabulary.within(name) if len(areas[0]) > 1 else f"on {name}"
    if capturing:
        yield Feature(MANNER, f"on a move that leaves {name}", lambda move: starts(move) and ends_outside(move))
    yield Feature(END, within, at(-1, True))
    yield Feature(START, f"from {name}", starts)
    yield Feature(END, f"outside {name}", ends_outside)
    yield Feature(START, f"from outside {name}", at(0, False))
    yield Feature(MANNER, f"through {name}", lambda m: not areas[m.piece.side].isdisjoint(m.route.squares[1:-1]))


def _of_line(rules: Rules, name: str, lines: tuple[facts.Line, facts.Line]) -> Iterator[Feature]:
    tests = [path_test(rules.geometry, facts.Crosses(line)) for line in lines]
    name = name if name.casefold().startswith("the ") else f"the {name}"
    yield Feature(MANNER, f"across {name}", lambda move: tests[move.piece.side](move.route.squares))
    yield Feature(MANNER, f"without crossing {name}", lambda move: not tests[move.piece.side](move.route.squares))


def _shapes(rules: Rules, moves: list[Instance]) -> Iterator[Feature]:
    vector = rules.geometry.vector

    def steps(move: Instance) -> list[tuple[int, int]]:
        return list(map(vector, move.route.squares, move.route.squares[1:]))

    def turns(move: Instance) -> int:
        return max((angle(*turn) for turn in pairwise(steps(move))), default=0)

    def leap(move: Instance) -> list[int]:
        return sorted(map(abs, steps(move)[0]), reverse=True) if len(move.route.squares) == 2 else []

    def heading(move: Instance) -> str:
        rise = vector(move.route.squares[0], move.route.squares[-1])[1] * (-1 if move.piece.side else 1)
        return "forward" if rise > 0 else "backward" if rise else "sideways"

    first = moves[0]
    turn, shape, heads = turns(first), leap(first), heading(first)
    least, most = (extreme(len(move.route.squares) - 1 for move in moves) for extreme in (min, max))
    if turn:
        yield Feature(MANNER, f"with a turn of {turn} degrees", lambda move: turns(move) == turn)
        yield Feature(MANNER, "with a turn", lambda move: turns(move) > 0)
    yield Feature(MANNER, "orthogonally", lambda move: ORTHOGONAL.issuperset(steps(move)))
    yield Feature(MANNER, "diagonally", lambda move: DIAGONAL.issuperset(steps(move)))
    if shape:
        name = {(1, 0): "one orthogonal step", (1, 1): "one diagonal step"}.get((shape[0], shape[1]))
        yield Feature(MANNER, f"with {name or f'a leap of {shape[0]} by {shape[1]}'}", lambda move: leap(move) == shape)
    yield Feature(MANNER, "with a leap", lambda move: max(leap(move), default=0) > 1)
    yield Feature(VICTIM, heads, lambda move: heading(move) == heads)
    yield Feature(MANNER, "over a piece", lambda move: bool(move.route.hopped))
    length = "one step" if most == 1 else f"{least} squares" if least == most else f"{least} or more squares"
    if least > 1 or most == 1:
        yield Feature(
            MANNER,
            f"by {length}",
            lambda m: least < len(m.route.squares) <= (most + 1 if least == most else facts.MANY),
        )
