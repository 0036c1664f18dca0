"""How zones look in a terminal. Squares that lie in the same zones share a sign and a colour."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from interpreter.model.geometry import Square, Squares
from interpreter.model.rules import Rules


class Look(NamedTuple):
    sign: str  # on an empty square
    light: int  # of the terminal's 256 colours
    dark: int


_LOOKS = (
    Look("·", 187, 144),
    Look(":", 152, 109),
    Look(",", 223, 180),
    Look("+", 221, 178),
    Look("~", 151, 115),
    Look("=", 189, 183),
    Look("^", 217, 174),
    Look('"', 252, 250),
    Look("#", 153, 111),
    Look("%", 193, 149),
    Look("&", 225, 182),
    Look(";", 216, 173),
)


@dataclass(frozen=True)
class Regions:
    looks: dict[Square, Look]
    legend: dict[Look, tuple[str, ...]]  # the zones that a look stands for, the smallest first
    left_out: tuple[str, ...]  # zones for which no look was left


@lru_cache(maxsize=16)
def regions_of(rules: Rules) -> Regions:
    zones, left_out = dict.fromkeys(sorted(rules.geometry.squares), tuple[str, ...]()), []
    named = _named_zones(rules)
    for name, squares in named.items():
        finer = {square: (*names, name) if square in squares else names for square, names in zones.items()}
        if len({(), *finer.values()}) <= len(_LOOKS):
            zones = finer
        else:
            left_out.append(name)
    # The plainest looks go to the squares outside every zone, then to the largest regions.
    sizes = Counter(zones.values())
    looks = dict(zip(sorted(sizes, key=lambda names: (bool(names), -sizes[names])), _LOOKS, strict=False))
    legend = {look: tuple(sorted(names, key=lambda n: len(named[n]))) for names, look in looks.items() if names}
    return Regions({square: looks[names] for square, names in zones.items()}, legend, tuple(left_out))


def _named_zones(rules: Rules) -> dict[str, Squares]:
    named = {}
    for zone in rules.zones:
        if zone.meaning[0] == zone.meaning[1]:
            named[zone.name] = zone.meaning[0]
        else:
            named |= {f"{player}'s {zone.name}": own for player, own in zip(rules.players, zone.meaning, strict=True)}
    return named
