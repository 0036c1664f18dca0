"""No phrase of the grammar goes untested. One that is added fails here at first."""

from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import pytest

from interpreter.problems import RuleError
from interpreter.rules.language.parsing import parser
from interpreter.rules.resolving.resolve import resolve
from interpreter.rules.resolving.shelf import ANYWHERE
from tests.invented import SEEDS, invented_game
from tests.language.derivations import grammar_rules
from tests.language.phrasings import phrasings, variant

ONLY_IN_EXAMPLES = {"placement_sentence", "placed", "held", "one_held"}


def phrases_in(texts):
    parse, used = parser._parse, set()

    def recording(*arguments):
        tree, effort = parse(*arguments)
        used.update(str(part.data) for part in (tree.iter_subtrees() if tree else ()))
        return tree, effort

    with patch.object(parser, "_parse", recording):
        for text in texts:
            with suppress(RuleError):
                resolve(text, Path("game.yaml"), [], ANYWHERE)
    return used


@pytest.mark.slow
def test_every_phrase_is_in_an_invented_game_or_a_tested_wording():
    names = {str(rule.alias or rule.origin.name) for rule in grammar_rules() if rule.alias or not rule.options.expand1}
    phrases = {name for name in names if not name.startswith("_") and not name.endswith("aside")} - ONLY_IN_EXAMPLES
    assert {"victims_stay", "closes"} <= phrases
    worded = (variant(case.game, case.where, case.wording) for case in phrasings())
    assert phrases - phrases_in([*map(invented_game, SEEDS), *worded]) == set()
