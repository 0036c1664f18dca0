"""Figures with 95% intervals. Games are the independent units: the plies of one game are anything but."""

import math
from dataclasses import dataclass

from scipy import special

from interpreter.study.tally import Sums

_TAIL = 0.025


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float  # infinite where the games set no bound
    spread: float  # the standard deviation from game to game, in the value's unit
    games: int
    count: int  # in all the games together

    @property
    def error(self) -> float:
        return self.spread / math.sqrt(self.games)


def share_of_games(count: int, games: int) -> Estimate:
    """With the exact interval of Clopper and Pearson."""
    low = special.betaincinv(count, games - count + 1, _TAIL) if count else 0
    high = special.betaincinv(count + 1, games - count, 1 - _TAIL) if count < games else 1
    share = count / games
    return Estimate(share, float(low), float(high), _spread(count * (games - count) / games, games), games, count)


def per_game(sums: Sums, games: int) -> Estimate:
    return _rate(sums.total, games, (sums.squares * games - sums.total**2) / games, games, math.inf)


def per_ply(sums: Sums, plies: Sums, games: int, most: float = math.inf) -> Estimate:
    """A ratio of two totals. Its error comes from how far each game lies from that ratio (the delta method)."""
    if not plies.total:
        return Estimate(0, 0, most, math.inf, games, 0)
    count, length = sums.total, plies.total
    scatter = (sums.squares * length**2 - 2 * count * length * sums.by_plies + count**2 * plies.squares) / length**2
    return _rate(count, length, scatter, games, most)


def _rate(count: int, exposure: int, scatter: float, games: int, most: float) -> Estimate:
    """Poisson's exact interval, for events that come in clumps of the size that the games show.

    With many events this is Student's interval. With few it is lopsided as it should be, and never of no width.
    """
    spread = _spread(scatter, games) * games / exposure
    if games < 2:
        return Estimate(count / exposure, 0, most, spread, games, count)
    widening = (special.stdtrit(games - 1, _TAIL) / special.ndtri(_TAIL)) ** 2
    clump = widening * games * _spread(scatter, games) ** 2 / max(count, 1)
    low = clump * special.gammaincinv(count / clump, _TAIL) if count else 0
    high = clump * special.gammaincinv(count / clump + 1, 1 - _TAIL)
    return Estimate(count / exposure, float(low / exposure), min(most, float(high / exposure)), spread, games, count)


def _spread(scatter: float, games: int) -> float:
    """From the sum of squared deviations. That all games agreed so far is no proof that the next one will."""
    return math.sqrt(max(scatter, 1) / (games - 1)) if games > 1 else math.inf
