"""A rulebook's wording means what the plain sentence beside it does, or is refused with the readings that it has."""

from pathlib import Path

import pytest

import interpreter
from interpreter.problems import RuleError
from interpreter.rules.resolving.resolve import resolve
from interpreter.rules.resolving.shelf import ANYWHERE
from tests.language.phrasings import phrasings, variant

SECTIONS = ("zones", "borders", "rows", "hands", "turns", "restrictions", "captures", "promotions", "memories")
SECTIONS += ("calls", "endings")


def meanings(text):
    rules = resolve(text, Path("variant.yaml"), [], ANYWHERE)
    moves = [{rule.meaning for rule in kind.moves} for kind in rules.kinds]
    return moves, [[rule.meaning for rule in getattr(rules, section)] for section in SECTIONS]


def how_they_differ(case, one, other):
    texts = [variant(case.game, case.where, sentences) for sentences in (one, other)]
    if meanings(texts[0]) == meanings(texts[1]):
        return None
    from tests.language.sameness import difference

    return difference(*map(interpreter.load_text, texts))


@pytest.mark.slow
@pytest.mark.parametrize("case", list(phrasings()), ids=lambda case: case.wording)
def test_a_wording_means_what_it_says(case):
    if not isinstance(case.expected, dict):
        assert how_they_differ(case, case.wording, case.expected) is None
        return
    with pytest.raises(RuleError) as refusal:
        meanings(variant(case.game, case.where, case.wording))
    problem = refusal.value.problems[0]
    assert case.expected["refused"] in f"{problem.message} {problem.hint}"
    for plain in case.expected.get("offers", []):
        assert any(how_they_differ(case, fix.sentence, plain) is None for fix in problem.fixes), problem.fixes
