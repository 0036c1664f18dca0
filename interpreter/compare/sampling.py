"""Random games under both rule sets at once: how often each cause arises, and a net for whatever else was missed."""

from collections import Counter
from dataclasses import dataclass, field

from interpreter.compare.causes import Cause
from interpreter.compare.search import Search
from interpreter.compare.twin import Line, Step
from interpreter.play.setup import Setup

PLIES = 300  # at most, in one game


@dataclass(frozen=True)
class Frequency:
    games: int
    of_games: int
    positions: int
    of_positions: int

    def __str__(self) -> str:
        if not self.games:
            return f"in none of {self.of_games} random games"
        share = 100 * self.positions / self.of_positions
        part = "under 0.1" if share < 0.1 else f"{share:.1f}" if share < 10 else f"{share:.0f}"
        return f"in {self.games} of {self.of_games} random games ({part}% of all positions)"


@dataclass
class Sample:
    games: int = 0
    positions: int = 0
    games_with: Counter[Cause] = field(default_factory=Counter)
    positions_with: Counter[Cause] = field(default_factory=Counter)

    def frequency(self, cause: Cause) -> Frequency | None:
        counts = self.games_with[cause], self.games, self.positions_with[cause], self.positions
        return Frequency(*counts) if self.games else None


def sample_games(search: Search, games: int) -> Sample:
    """Each game takes only moves that both allow, and stops when either ends. It starts from each set-up in turn."""
    sample, starts = Sample(), starts_of(search)
    for number in range(games if starts else 0):
        causes = _play(search, starts[number % len(starts)], sample)
        sample.games += 1
        sample.games_with.update(causes)
    return sample


def starts_of(search: Search) -> list[Setup]:
    """The starting positions that both games can hold."""
    pair = search.pair
    rights = frozenset(right for game in pair.games for right in game.tables.rights)
    return [
        Setup(rules.setup, rules.first, rights=rights)
        for rules in pair.rules
        if all(square in pair.squares and piece.kind in pair.shared_kinds for square, piece in rules.setup.items())
    ]


def _play(search: Search, start: Setup, sample: Sample) -> set[Cause]:
    twin, steps, met = search.twin, list[Step](), set[Cause]()
    twin.set_up(start)
    for _ in range(PLIES):
        shared, lone = twin.split()
        causes = search.judge.causes(twin, lone)
        sample.positions += 1
        sample.positions_with.update(causes)
        for dispute in search.judge.disputes(twin, lone) if causes - met else ():
            search.keep(Line(start, tuple(steps)), dispute)
        met |= causes
        if twin.is_over or not shared:
            break
        codes = search.chance.choice(shared)
        steps.append(twin.step(0, codes[0]))
        twin.make(*codes)
    return met
