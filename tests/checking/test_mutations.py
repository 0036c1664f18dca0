"""Whatever is done to a bundled file, the result is a game that plays or problems with a place."""

import random
import re

import pytest

from interpreter.bundle import RULES_FOLDER, bundled_names
from interpreter.checking import check_text
from interpreter.language.grammar import keywords
from tests.helpers import random_game

ROUNDS = 25
ODDS = [
    *"{}[]:,-#&*!|>'\"()\t\n",
    "",
    "0",
    "1",
    "16",
    "9999",
    "a0",
    "p16",
    "{}",
    "[]",
    "rule",
    "ě",
    "\x00",
    ": ",
    "\n  ",
]
KIN = [
    "step slide leap hop zigzag",
    "orthogonally diagonally forward backward sideways north straight outward",
    "own enemy white black",
    "win loss draw",
    "from within into outside",
    "never only",
    "and or",
    "0 1 2 3 7 16",
    "a1 b2 e5 h8 j10",
]


def mutated(text, rng):
    lines = text.split("\n")
    # Changes to prose would show little.
    rules = [
        n for n, line in enumerate(lines) if line.strip() and not re.match(r"\s*(#|note|means|source|[A-Z-])", line)
    ]
    at, other = rng.choice(rules), rng.choice(rules)
    words = re.split(r"(\W)", lines[at])
    spot = rng.choice([index for index, word in enumerate(words) if word.strip()])
    kin = [(index, group.split()) for index, word in enumerate(words) for group in KIN if word in group.split()]
    match rng.randrange(10):
        case 0:
            words = []
        case 1:
            words = [lines[at].partition(":")[0], ":", lines[other].partition(":")[2]]
        case 2:
            words = [rng.choice(["", " ", "  ", lines[other] + "\n"]), lines[at].removeprefix("  ")]
        case 3:
            words[spot] = rng.choice(ODDS)
        case 4:
            words[spot] += " " + rng.choice(keywords())
        case _ if kin:
            index, group = rng.choice(kin)
            words[index] = rng.choice(group)
        case _:
            words[spot] = rng.choice(re.findall(r"\w+", text))
    lines[at] = "".join(words)
    return "\n".join(lines)


def try_mutant(name, seed):
    rng = random.Random(f"{name} {seed}")
    text = (RULES_FOLDER / f"{name}.yaml").read_text(encoding="utf-8")
    for _ in range(rng.choice([1, 1, 2, 3])):
        text = mutated(text, rng)
    report = check_text(text, "mutant.yaml", every_answer=False)
    assert report.game or not report.ok, text
    for problem in report.problems:
        place = problem.place
        assert place.file != "mutant.yaml" or 1 <= place.line <= text.count("\n") + 2, text
        assert 1 <= place.column <= len(place.source_line) + 2, text
        assert problem.message in str(problem) or not problem.message.isprintable()
    if report.game:
        for board in random_game(report.game.board(), seed, 12):
            assert report.game.board(board.fen()).available_moves().keys() == board.available_moves().keys(), text
    return report.game is not None


@pytest.mark.parametrize("name", bundled_names())
def test_a_mutant_plays_or_is_refused_with_a_place(name):
    loaded = [try_mutant(name, seed) for seed in range(ROUNDS)]
    assert any(loaded)
    assert not all(loaded)
