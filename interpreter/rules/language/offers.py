"""What a refusal offers in place of a sentence. Only sentences that have been read without a fault are offered."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from interpreter.problems import Problem, RuleError
from interpreter.rules.language.parsing.advice import CANNOT
from interpreter.rules.language.parsing.parser import Effort, Phrase, Unparsed, try_parse
from interpreter.rules.language.parsing.repairs import repairs
from interpreter.rules.language.parsing.words import split_words
from interpreter.rules.language.reader import Scope
from interpreter.rules.reading.nodes import Text

Meaning = Callable[[Text, Phrase], object]

_MOST_SEARCHED = 5  # sentences of one file, so that an editor need not wait
_MOST_READ = 30
_MOST_OFFERED = 3
_MUCH_FURTHER = 1.75
_QUOTED = re.compile(r"(?<!\w)'(\S.*?)'(?!\w)")
_SECTIONS = {"move": "a piece's 'moves:'", "restriction": "'restrictions:'", "ending": "'endings:'"}
_SECTIONS |= {"promotion": "'promotions:'", "capture": "'captures:'", "turn": "'turns:'", "hand": "'hands:'"}


def with_offers(error: RuleError, node: Text, family: str, scope: Scope, effort: Effort, read: Meaning) -> RuleError:
    """The error, with sentences for its first problem. `read` gives a sentence's meaning, or raises RuleError."""
    problem, *others = error.problems

    def meaning(sentence: str) -> object:
        text, changes = replace(node, value=sentence), len(scope.changed)
        try:
            return (phrase := try_parse(text, family, scope.vocabulary)) and read(text, phrase)
        except RuleError:
            return None
        finally:
            del scope.changed[changes:]

    if problem.fixes:
        # A former meaning may need a second step, and migrations rely on it.
        fixes = tuple(fix for fix in problem.fixes if fix.former or meaning(fix.sentence))
        problem = replace(problem, fixes=fixes)
    if problem.fixes or effort.repairs == _MOST_SEARCHED or CANNOT.search(f"{problem.message} {problem.hint}"):
        return RuleError([problem, *others])
    effort.repairs += 1
    if isinstance(error, Unparsed) and (section := _other_section(node, family, scope)):
        return RuleError([replace(problem, hint=f"This reads like a rule for {section}. {problem.hint}"), *others])
    candidates = (
        repairs(node.value, family, scope.vocabulary) if isinstance(error, Unparsed) else _hinted(node, problem)
    )
    offered: list[tuple[float, str, object]] = []
    for cost, sentence in islice(candidates, _MOST_READ):
        if len(offered) == _MOST_OFFERED or (offered and cost > offered[0][0] + _MUCH_FURTHER):
            break
        if (means := meaning(sentence)) and all(means != other for _, _, other in offered):
            offered.append((cost, sentence, means))
    return RuleError([replace(problem, fixes=tuple(node.fix(sentence) for _, sentence, _ in offered)), *others])


def _other_section(node: Text, family: str, scope: Scope) -> str:
    others = (other for other in _SECTIONS if family in _SECTIONS and other != family)
    return next((_SECTIONS[other] for other in others if try_parse(node, other, scope.vocabulary)), "")


def _hinted(node: Text, problem: Problem) -> Iterator[tuple[float, str]]:
    """The sentence with each phrase that the hint quotes, in place of the marked words, before them or after them."""
    text, place = node.value, problem.place
    marked = [
        word
        for word in split_words(text)
        if (at := node.place_of(word.start, word.end)).line == place.line
        if place.column <= at.column < place.column + place.length
    ]
    if not marked:
        return
    start, end = marked[0].start, marked[-1].end
    phrases = _QUOTED.findall(problem.hint)
    for cost, (before, after) in enumerate(((start, end), (end, end), (start, start))):
        yield from ((2.0 * cost, f"{text[:before]} {phrase} {text[after:]}".replace(" ,", ",")) for phrase in phrases)
