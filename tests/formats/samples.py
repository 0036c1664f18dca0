"""The frozen samples in tests/stored that were played under sentences whose meaning has since changed."""

import re
from functools import cache

from interpreter.checking.report import check_text
from interpreter.rules.resolving.fixes import with_fix
from tests.conftest import ROOT

STORED = ROOT / "tests" / "stored"


@cache
def carried_texts(file):
    """The rule files in a PGN file, by their names. Of two with one name, the first."""
    blocks = re.findall(r"(?m)^%Rules \w+\n((?:%\|.*\n)+)", (STORED / file).read_text(encoding="utf-8"))
    texts = [re.sub(r"(?m)^%\| ", "", block) for block in reversed(blocks)]
    return {re.search("name: (.*)", text)[1]: text for text in texts}


CHANGED = sorted(carried_texts("changed-sentences-1.pgn"))


def with_former_fixes(text):
    """What an author makes of a file of format 1 by taking each offer of the former meaning."""
    for _ in range(10):
        problems = check_text(text, every_answer=False).problems
        if not (fix := next((fix for problem in problems for fix in problem.fixes if fix.former), None)):
            return text
        text = with_fix(text, fix)
    raise AssertionError("the offers do not end")
