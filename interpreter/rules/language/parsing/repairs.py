"""The sentences nearest to one that does not parse: words respelt, changed, put in or left out where reading stops."""

import heapq
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from interpreter.rules.language.parsing.grammar import FILLER, keywords, terminals_for
from interpreter.rules.language.parsing.model_sentences import model_words
from interpreter.rules.language.parsing.parse_search import ParseSearch
from interpreter.rules.language.parsing.slips import slip_for, unknown_words
from interpreter.rules.language.parsing.words import Vocabulary, split_words

_LONGEST = 60  # words
_LOOKED_BACK = 3  # words before the one where reading stopped
_MOST_MENDED = 8  # sentences in which a further fault is looked for
_MOST_NAMES = 8
_MOST_COST = 12.0

_RESPELT, _CHANGED, _PUT_IN, _LEFT_OUT, _EACH_LEFT_OUT, _WEIGHTY = 1.0, 3.5, 3.0, 2.0, 0.5, 3.0
_CLAUSE_MARKS = {",", ".", "-", "(", ")", "and", "but", "though", "although", "even"}
# To lose one of these turns a rule round, or makes it much wider.
_TURNING = {
    "not",
    "never",
    "no",
    "cannot",
    "can't",
    "only",
    "unless",
    "except",
    "without",
    "enemy",
    "own",
    "if",
    "when",
}
_KEPT = {"NUMBER", "ORDINAL", "SQUARE", "SHAPE", "TOWARD", "POINT", "RESULT"}


class _Edit(NamedTuple):
    cost: float
    start: int  # the first word that goes
    end: int
    words: str  # that come in their place


def repairs(sentence: str, family: str, vocabulary: Vocabulary) -> Iterator[tuple[float, str]]:
    """Sentences that parse, each with how far it is from this one, the nearest first."""
    order, seen, mended = count(), {sentence}, 0
    waiting = [(0.0, next(order), sentence, False)] if len(split_words(sentence)) <= _LONGEST else []
    while waiting:
        cost, _, text, parses = heapq.heappop(waiting)
        if parses:
            yield cost, text
        elif (mended := mended + 1) <= _MOST_MENDED:
            search = ParseSearch(split_words(text), family, vocabulary)
            search.parse()
            for edit in _edits(search):
                if cost + edit.cost <= _MOST_COST and (new := _edited(text, search, edit)) not in seen:
                    seen.add(new)
                    if (whole := _goes_further(search, edit, new)) is not None:
                        # A further fault will cost at least a slip.
                        heapq.heappush(waiting, (cost + edit.cost + 0.5 * (not whole), next(order), new, whole))


def _edits(search: ParseSearch) -> Iterator[_Edit]:
    words, vocabulary, stop = search.words, search.vocabulary, search.furthest
    unknown, names = unknown_words(words, vocabulary), [name.key for name in vocabulary.names]
    weights = [_WEIGHTY * _is_weighty(search, index) for index in range(len(words))]
    for start in reversed(range(max(0, stop - _LOOKED_BACK), stop + 1)):
        back, expected = 0.25 * (stop - start), search.expected(start)
        fitting = [key for terminal in sorted(expected) for key in vocabulary.keys(terminal)[:_MOST_NAMES]]
        fitting = [word for word in model_words(search.family) if expected & {*terminals_for(word)}] + fitting
        if start == stop:
            yield from (_Edit(_PUT_IN, start, start, word) for word in fitting)
        for end in range(start + 1, min(start + 3, len(words)) + 1):
            phrase = " ".join(word.text for word in words[start:end])
            if set(range(start, end)) & set(unknown) and (word := slip_for(phrase, names + keywords())):
                yield _Edit(_RESPELT, start, end, word)
        if start == stop < len(words):
            cost = _CHANGED + weights[start] - (start in unknown)
            yield from (_Edit(cost, start, start + 1, word) for word in fitting)
        for end in range(max(start, stop - 1) + 1, len(words) + 1):
            is_clause = words[start].text in _CLAUSE_MARKS and (end == len(words) or words[end].text in _CLAUSE_MARKS)
            lost = _EACH_LEFT_OUT * (end - start) + sum(weights[start:end])
            yield _Edit(_LEFT_OUT + back + lost * (0.4 if is_clause else 1), start, end, "")


def _is_weighty(search: ParseSearch, index: int) -> bool:
    word = search.words[index].text
    is_name = any(search.vocabulary.matches(search.words, index))
    return is_name or word in _TURNING or not _KEPT.isdisjoint(terminals_for(word))


def _edited(text: str, search: ParseSearch, edit: _Edit) -> str:
    words, start = search.words, edit.start
    # An article or a comma goes with the words after it.
    while not edit.words and edit.end == len(words) and start and FILLER in terminals_for(words[start - 1].text):
        start -= 1
    before = text[: words[start - 1].end] if start else ""
    after = text[words[edit.end].start if edit.end < len(words) else words[-1].end :] if words else ""
    gap = " " * (after[:1] not in ",.;:)")
    return f"{before} {edit.words}".strip() + gap + after if before or edit.words else after


def _goes_further(search: ParseSearch, edit: _Edit, new: str) -> bool | None:
    """True if the new sentence parses, False if it at least gets well past the fault, and otherwise None."""
    again = ParseSearch(split_words(new), search.family, search.vocabulary)
    if edit.start > len(again.words):
        return True if again.parse() else None
    if any(again.parse_from(edit.start, stack) for stack in search.stacks_at(edit.start)):
        return True
    past = max(search.furthest, edit.end) + len(again.words) - len(search.words)
    return False if again.furthest > past or (edit.cost == _RESPELT and again.furthest == past) else None
