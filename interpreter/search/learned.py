"""Weights files: what training has added to the weights from the rules, and where that is kept."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import index
from pathlib import Path

import platformdirs

from interpreter.bundle import RULES_FOLDER
from interpreter.core.network import UNITS
from interpreter.files import write_atomically
from interpreter.problems import InputError, Place, Problem
from interpreter.search.networks import NamedNetwork

FORMAT = 2
MOST_POINTS = 10_000
_MOST_BYTES = 20_000_000

BUNDLED_FOLDER = RULES_FOLDER / "weights"


@dataclass(frozen=True)
class Learned:
    weights: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # by feature
    commands: tuple[str, ...] = ()  # that made them, in order
    match: str = ""  # that they won
    network: NamedNetwork = field(default_factory=dict)

    def save(self, path: Path, game: str) -> None:
        head = json.dumps({"format": FORMAT, "game": game, "commands": self.commands, "match": self.match})
        parts = f', "weights": {_in_lines(self.weights)}, "network": {_in_lines(self.network)}'
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, head.removesuffix("}") + parts + "}\n")


def _in_lines(named: Mapping[str, object]) -> str:
    lines = (f"\n{json.dumps(name)}: {json.dumps(named[name], separators=(',', ':'))}" for name in sorted(named))
    return "{" + ",".join(lines) + "\n}"


def own_path(key: str) -> Path:
    """For the rules with this `meaning_key`."""
    return Path(
        os.environ.get("GALA_WEIGHTS") or platformdirs.user_data_path("gala-interpreter") / "weights", f"{key}.json"
    )


def path_in_use(key: str) -> Path | None:
    return own_path(key) if own_path(key).exists() else min(BUNDLED_FOLDER.glob(f"*-{key}.json"), default=None)


def read_learned(path: Path) -> Learned:
    def refusal(cause: str, hint: str = "Delete it, or run 'gala train' on its rules with --forget.") -> InputError:
        return InputError([Problem(Place(str(path)), cause, hint)])

    if path.stat().st_size > _MOST_BYTES:
        raise refusal(f"This weights file passes the limit of {_MOST_BYTES // 10**6} MB.")
    try:
        data = json.loads(path.read_bytes())
        is_newer = data["format"] > FORMAT
        if not is_newer:
            weights = {name: (float(crowded), float(bare)) for name, (crowded, bare) in data["weights"].items()}
            network = {name: tuple(map(index, units)) for name, units in data.get("network", {}).items()}
            learned = Learned(weights, tuple(map(str, data["commands"])), str(data["match"]), network)
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        raise refusal("This weights file is damaged.") from None
    if is_newer:
        raise refusal("This weights file is from a later version of Gala.", "Upgrade Gala to use it.")
    if any(len(units) != UNITS for units in network.values()):
        raise refusal(f"This weights file has a part of its network without {UNITS} numbers.")
    if not all(abs(points) <= MOST_POINTS for some in (*weights.values(), *network.values()) for points in some):
        raise refusal(f"This weights file has a weight that is not a number up to {MOST_POINTS:,}.")
    return learned
