"""The parts of the board that a choice can name."""

from contextlib import suppress
from typing import NamedTuple

from interpreter.examples.reading import read_squares
from interpreter.problems import RuleError
from interpreter.rules.model.geometry import SIDES, Squares
from interpreter.rules.model.rules import Rules
from interpreter.rules.resolving.shelf import typed


class Area(NamedTuple):
    label: str
    words: str  # as a sentence names it; none for the whole board
    squares: tuple[Squares, Squares]  # for each player

    @property
    def opening(self) -> str:
        """For a move that starts there."""
        return "" if not self.words else f"{self.words}, " if self.is_outside else f"from {self.words}, "

    @property
    def is_outside(self) -> bool:
        return self.label.startswith("outside ") and self.words.startswith("outside ")


def anywhere(rules: Rules) -> Area:
    return Area("anywhere", "", (rules.geometry.squares, rules.geometry.squares))


def areas(rules: Rules) -> list[Area]:
    """The file's zones, and the ranks that most games speak of. None of them is empty."""
    named = {}
    for zone in rules.zones:
        owners = ("",) if zone.meaning[0] == zone.meaning[1] else ("own ", "enemy ")
        for owner in owners:
            named[f"{owner}{zone.name}"] = f"{owner}{zone.name}", zone.meaning[:: -1 if owner == "enemy " else 1]
    ranks = {"the far rank": "own last rank", "own first rank": "own first rank"}
    ranks |= {"own second rank": "own rank 2"} if rules.geometry.ranks > 2 else {}
    for label, words in ranks.items():
        with suppress(RuleError):  # the rank is all holes
            named.setdefault(label, (words, tuple(read_squares(rules, typed(words), side) for side in SIDES)))
    return [Area(label, words, (one, other)) for label, (words, (one, other)) in named.items() if one and other]


def outside(rules: Rules, area: Area) -> Area:
    one, other = (rules.geometry.squares - squares for squares in area.squares)
    return Area(f"outside {area.label}", f"outside {area.words}", (one, other))


def starting_areas(rules: Rules) -> list[Area]:
    """Where a move can be said to start."""
    inside = areas(rules)
    outsides = [outside(rules, area) for area in inside]
    return [anywhere(rules), *inside, *(area for area in outsides if all(area.squares))]
