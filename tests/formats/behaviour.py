"""What a sentence does in a small game, as a digest of moves and verdicts. Earlier versions run this file too.

`python behaviour.py SEED COUNT` prints, for random sentences of the grammar of the version on PYTHONPATH that it
accepts, a line of JSON each: the family, the sentence and the digest.
"""

import hashlib
import json
import random
import re
import sys
from importlib import import_module
from importlib.util import find_spec

import interpreter

GAME = {
    "format": 1,
    "board": {"files": 5, "ranks": 6},
    "zones": {"marsh": "b3:c4", "home": {"white": "ranks 1 to 3", "black": "ranks 4 to 6"}},
    "lines": {"river": "between white home and black home"},
    "setup": {"white": {"chief": "c1", "guard": "b2 d2"}, "black": {"chief": "c6", "guard": "b5 d5"}},
    "pieces": {
        "chief": {"letter": "C", "moves": {"walk": "step in any direction"}},
        "tower": {"letter": "T", "moves": {"walk": "step forward"}},
        "guard": {
            "letter": "G",
            "way": "diagonally forward",
            "moves": {"run": "slide orthogonally", "bend": "step diagonally, then maybe step orthogonally"},
        },
    },
    "memories": {"waded": "guard remembers if its last move was across the river"},
    "calls": {"Chief": "when a chief is threatened"},
}
SECTIONS = {"zone": "zones", "line": "lines", "restriction": "restrictions", "capture": "captures", "call": "calls"}
SECTIONS |= {"promotion": "promotions", "memory": "memories", "ending": "endings", "hand": "hands", "turn": "turns"}
SECTIONS |= {"row": "rows"}
# A move that shows what a name stands for.
SHOWN_BY = {"zone": "leap anywhere into tried", "line": "slide diagonally across tried"}
SHOWN_BY |= {"memory": "leap 2 by 1, if it has tried", "row": "leap 2 by 1, while it is in a tried"}

NAMES = {"ZONE": ["marsh", "home"], "LINE": ["river"], "PIECE": ["chief", "guard", "guards", "tower"], "ROW": ["pair"]}
NAMES |= {"PLAYER": ["white", "black"], "MEMORY": ["waded"], "NUMBER": ["1", "1", "2", "2", "3", "90"]}
NAMES |= {"SQUARE": ["a1", "c3", "e6"], "FILE_LETTER": ["b", "d"], "POINT": ["north", "south-east"]}
FILLERS = ["the", "a", "its", "their", "is", "are", "has", "may", "can", ",", ",", ","]
FAMILIES = 12 * ["move"] + 4 * ["restriction", "ending"] + ["way", "capture", "capture", "promotion", "way", *SECTIONS]
STARTS = ["step", "step left", "slide diagonally", "leap 2 by 1", "step forward, then step", "leap 2 by 1, then slide"]


def game_text(family, sentence):
    document = json.loads(json.dumps(GAME))
    guard = document["pieces"]["guard"]
    if family == "move":
        guard["moves"] = {"tried": sentence}
    elif family == "way":
        guard["way"], guard["moves"] = sentence, {"run": "slide its way"}
    else:
        document.setdefault(SECTIONS[family], {})["tried"] = sentence
    if family in SHOWN_BY:
        for piece in document["pieces"].values():
            piece["moves"]["show"] = SHOWN_BY[family]
    if family == "call":
        del document["calls"]["Chief"]
    if "pair" in sentence:
        document["rows"] = {"pair": "2 guards in a row"} | document.get("rows", {})
    if family == "hand" or re.search("hand|drop|place", sentence):
        document["setup"]["white"]["guard"] += " and 2 in hand"
        document.setdefault("hands", {}).setdefault("drop", "tower may be dropped in home")
    return json.dumps(document, indent=1)


def digest(game):
    rng, seen = random.Random(1), []
    hands = "[GTgt]" if "[" in game.board().fen() else ""
    for number in range(30):
        cells = rng.choices("CTGGctgg", k=(2, 4, 7, 11, 16)[number % 5])
        cells += "1" * (30 - len(cells))
        rng.shuffle(cells)
        ranks = (re.sub("1+", lambda run: str(len(run[0])), "".join(cells[at : at + 5])) for at in range(0, 30, 5))
        board = game.board(f"{'/'.join(ranks)}{hands} {'wb'[number % 2]}") if number else game.board()
        for ply in range(4):
            moves = sorted(board.available_moves(), key=str)
            seen.append((board.fen().split()[:2], board.result(), board.is_check(), list(map(str, moves))))
            seen.append([str(move) for move in moves if ply == 0 and board.is_capture(move)])
            if not moves:
                break
            board.push_ignoring_endings(moves[(number * 7 + ply * 13) % len(moves)])
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:10]


def random_sentences(rng):
    grammar = import_module(f"interpreter.{'rules.' * bool(find_spec('interpreter.rules'))}language.grammar")
    expansions = {}
    for rule in grammar.lark_parser().rules:
        expansions.setdefault(str(rule.origin.name), []).append([part.name for part in rule.expansion])

    def words(symbol, depth=0):
        if symbol not in expansions:
            spelt = NAMES.get(symbol) or grammar.spellings(symbol)
            return [*rng.choices(FILLERS, k=rng.random() < 0.05), rng.choice(spelt)]
        chosen = min(rng.choices(expansions[symbol], k=1 + depth * depth // 12), key=len)
        return [word for part in chosen for word in words(part, depth + 1)]

    while True:
        family = rng.choice([family for family in FAMILIES if f"{family}_sentence" in expansions])
        for _ in range(100):
            if family == "move":  # a wholly random one is nearly always refused
                parts = [*["leg_part"] * rng.randrange(4), *["clause"] * rng.randrange(3)]
                sentence = [rng.choice(STARTS), *(word for part in parts for word in words(part, 1))]
            else:
                sentence = words(f"{family}_sentence")
            if len(sentence) <= 16:
                yield family, " ".join(sentence).replace(" ,", ",")
                break


def main(seed, count):
    seen = set()
    for family, sentence in random_sentences(random.Random(seed)):
        if len(seen) == count:
            return
        try:
            if sentence not in seen:
                print(json.dumps([family, sentence, digest(interpreter.load_text(game_text(family, sentence)))]))
                seen.add(sentence)
        except interpreter.InputError:
            continue


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
