"""Telling the author of a file in format 1 of the sentences that mean something else today."""

import warnings
from dataclasses import replace

from interpreter.problems import ChangedMeaningWarning, Place, Problem
from interpreter.rules.model.rules import Rules
from interpreter.wording.description import means_of, named_rules

_CHOICE = "Put 'format: 2' in this file to accept that, or keep the former meaning with the sentence below."


def change_warnings(rules: Rules) -> list[Problem]:
    """Each says what its sentence means now, and offers what it meant."""
    return [
        replace(change, hint=f"{_meaning_at(rules, change.place)} {_CHOICE}".strip()) for change in rules.unaccepted
    ]


def warned(rules: Rules) -> Rules:
    """The same rules, after a ChangedMeaningWarning for each of those."""
    for problem in change_warnings(rules):
        warnings.warn(ChangedMeaningWarning(problem), stacklevel=3)
    return rules


def _meaning_at(rules: Rules, place: Place) -> str:
    """Nothing for a sentence that is no rule, such as one in the set-up."""
    marked = " ".join(place.source_line[place.column - 1 :][: place.length].split())
    before = {
        (rule.place.line, rule.place.column): named
        for named in named_rules(rules)
        if (rule := named.parts[0]).place.file == place.file
        if (rule.place.line, rule.place.column) <= (place.line, place.column)
    }
    named = before[max(before)] if before else None
    return f'It now means: "{means_of(rules, named)}"' if named and marked in named.parts[0].text else ""
