"""A restriction that meant something else in format 1 warns only where that can show in play."""

from pathlib import Path

import pytest

from interpreter.rules.resolving.resolve import resolve
from interpreter.rules.resolving.shelf import ANYWHERE
from tests.language.phrasings import variant


@pytest.mark.parametrize(
    ("game", "sentence", "shows", "former"),
    [
        ("gala", "pawns cannot enter home", True, "pawns cannot land on or pass through home"),
        ("gala", "pawn never enters the centre", False, "pawn never lands on or passes through the centre"),
        ("chess", "queen never enters the last rank", True, "queen never lands on or passes through the last rank"),
        ("chess", "queen never enters d4", False, "queen never lands on or passes through d4"),
        ("xiangqi", "horse never moves backward", True, "horse never moves with every step backward"),
        ("xiangqi", "chariot never moves backward", False, "chariot never moves with every step backward"),
    ],
)
def test_the_former_meaning_is_offered(game, sentence, shows, former):
    changed = resolve(variant(game, "restrictions", sentence), Path("variant.yaml"), [], ANYWHERE).changed
    assert {fix.sentence for problem in changed for fix in problem.fixes} == {former}
    assert any(problem.severity == "warning" for problem in changed) == shows
