"""A sentence that an earlier version accepted means the same today, or is given that meaning back when it is stored.

`sentences-1.jsonl` is a sample of what those versions printed for `behaviour.py`. To search further, have one of them
print more, and run `python -m tests.formats.test_old_sentences FILE`.
"""

import json
import sys
from pathlib import Path

import pytest

import interpreter
from interpreter.play.game import load_stored
from tests.formats.behaviour import digest, game_text
from tests.formats.samples import STORED


def fault_of(family, sentence, former):
    try:
        game = load_stored(game_text(family, sentence), "stored.yaml")
        return None if digest(game) == former else f"means something else, as {reworded(game)!r}"
    except interpreter.InputError as error:
        return f"is refused: {error.problems[0].message}"


def reworded(game):
    document = game.rules.document
    guard = document.table("pieces").table("guard")
    tables = [guard.table("moves"), *map(document.table, document.entries)]
    return next((table.text("tried") for table in tables if table.text("tried")), guard.text("way"))


def faults_in(lines):
    for family, sentence, former in map(json.loads, lines):
        if fault := fault_of(family, sentence, former):
            yield f"{family}: {sentence!r} {fault}"


@pytest.mark.slow
@pytest.mark.parametrize("part", range(8))
def test_a_stored_sentence_keeps_its_meaning(part):
    lines = (STORED / "sentences-1.jsonl").read_text(encoding="utf-8").splitlines()[part::8]
    assert lines
    assert list(faults_in(lines)) == []


if __name__ == "__main__":
    for found in faults_in(Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()):
        print(found, flush=True)
