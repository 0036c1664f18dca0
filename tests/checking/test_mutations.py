"""Whatever is done to a bundled file, the result is a game that plays or problems with a place."""

import random
import re

import pytest

from interpreter import load_text
from interpreter.bundle import RULES_FOLDER, bundled_names
from interpreter.checking import check_text
from interpreter.rules.language.parsing.grammar import keywords
from tests.checking.cases import SMALL
from tests.helpers import random_game
from tests.language.derivations import random_words

ROUNDS = 20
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


def play_against_the_warnings(report, seed):
    """What a warning calls dead never turns up in play."""
    dead = {problem.place for problem in report.problems if re.search("never (happen|hold|decides)", problem.message)}
    for board in random_game(report.game.board(), seed, 80 if dead else 0):
        assert dead.isdisjoint(board.details(move).rule.place for move in board.legal_moves)
        assert not (board.outcome() and board.outcome().ending.place in dead)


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
        play_against_the_warnings(report, seed)
        for board in random_game(report.game.board(), seed, 12):
            assert report.game.board(board.fen()).available_moves().keys() == board.available_moves().keys(), text
    return report.game is not None


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled_names())
def test_a_mutant_plays_or_is_refused_with_a_place(name):
    loaded = [try_mutant(name, seed) for seed in range(ROUNDS)]
    assert any(loaded)
    assert not all(loaded)


NAMES = {"ZONE": ["pond", "home"], "LINE": ["shore"], "PIECE": ["chief", "guard"], "PLAYER": ["white", "black"]}
NAMES |= {"MEMORY": ["waded"], "PATTERN": ["dash"], "NUMBER": ["0", "1", "2", "3", "90"], "SQUARE": ["a1", "c3", "f6"]}
NAMES |= {"FILE_LETTER": ["b", "e"], "POINT": ["north", "south-east"], "ROW": ["pair"]}
NAMES |= {"POSSESSOR": ["guard's"], "NAMED_FILE": ["b-file"], "OFFSET": ["2x1"], "TRADITION": ["chess"]}
NAMES |= {"KNOWN_PIECE": ["knight"], "KNOWN_POSSESSOR": ["knight's"]}
SECTIONS = {"zone": "zones", "line": "lines", "restriction": "restrictions", "capture": "captures"}
SECTIONS |= {"promotion": "promotions", "memory": "memories", "call": "calls", "ending": "endings"}
SECTIONS |= {"row": "rows", "hand": "hands", "turn": "turns"}
# Every other sentence is tried in a game that has all of this too.
LONG_TURNS = """\
hands:
  back: a captured guard goes into the capturer's hand
  drop: guard may be dropped on any empty square
turns:
  mill: a player who closes a pair removes an enemy guard
"""


def random_sentence(family, rng):
    if family == "line" and rng.random() < 0.5:  # two random places seldom lie apart
        place = " ".join(random_words("plain_place", rng, NAMES, depth=4))
        return f"between ({place}) and outside ({place})"
    if family != "move":
        return " ".join(random_words(f"{family}_sentence", rng, NAMES))
    # A wholly random move is nearly always refused, so this adds to a sound one.
    start = rng.choice(
        ["step left", "slide diagonally", "leap 2 by 1", "zigzag its way", "hop forward, then step onward"]
    )
    more = [rng.choice(["leg_limit", "move_heading", "clause"]), "clause"]
    return " ".join([start, *(word for part in more for word in random_words(part, rng, NAMES))])


def try_sentence(family, seed):
    sentence = random_sentence(family, random.Random(f"{family} {seed}"))
    text = SMALL.replace("letter: G", "letter: G\n    way: diagonally\n    like: dash")
    text += "patterns: {dash: {dash: step its way}}\nmemories:\n  waded: guard remembers if it ever moved\n"
    text += "rows:\n  pair: 2 guards in a row orthogonally\n"
    if seed % 2:
        text = re.sub(r"(board: \{.*)\}", r"\1, joined: orthogonally}", text) + LONG_TURNS
    line, head = f'  extra: "{sentence}"\n', f"{SECTIONS.get(family)}:\n"
    if family == "move":
        text = text.replace("      march", f"    {line}      march")
    else:
        text = text.replace(head, head + line) if head in text else text + head + line
    report = check_text(text, every_answer=False)
    if report.game:
        play_against_the_warnings(report, seed)
        is_idle = any("'extra' forbids nothing" in problem.message for problem in report.problems)
        free = load_text(text.replace(line, "")).board() if is_idle else None
        for board in random_game(report.game.board(), seed, 40):
            if free:
                if board.move_stack:
                    free.push(board.peek())
                assert set(board.legal_moves) == set(free.legal_moves), sentence
    return report.game is not None


@pytest.mark.slow
@pytest.mark.parametrize("family", ["move", *SECTIONS])
def test_whatever_the_grammar_allows_plays_or_is_refused(family):
    assert sum(try_sentence(family, seed) for seed in range(ROUNDS))
