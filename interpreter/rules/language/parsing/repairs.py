"""A sentence that does not parse, in its author's own words but with slips mended, or without what stops it."""

from collections.abc import Iterator

from interpreter.rules.language.parsing.grammar import keywords
from interpreter.rules.language.parsing.parse_search import ParseSearch
from interpreter.rules.language.parsing.slips import slip_for, unknown_words
from interpreter.rules.language.parsing.words import Vocabulary, split_words

_MOST_MENDED = 4  # faults in one sentence
_LONGEST_NAME = 3  # words
_TURNING = {"except", "unless", "only", "if", "when", "while", "provided"}  # without these a rule is far wider
_CLAUSE_MARKS = {",", ".", "-", "(", "and", "but", "though", "although", "even", "as", "so"}


def repairs(sentence: str, family: str, vocabulary: Vocabulary, faults: int = _MOST_MENDED) -> Iterator[str]:
    """Sentences that parse, the nearest first. Words are not made up, since the parser would take broken English."""
    search = ParseSearch(split_words(sentence), family, vocabulary)
    if search.parse():
        yield sentence
    elif faults and search.furthest < len(search.words):
        if respelt := _respelt(sentence, search):
            yield from repairs(respelt, family, vocabulary, faults - 1)
        if shorter := _without_clause(sentence, search):
            yield from repairs(shorter, family, vocabulary, faults - 1)


def _respelt(sentence: str, search: ParseSearch) -> str:
    words, stop = search.words, search.furthest
    unknown = set(unknown_words(words, search.vocabulary))
    known = search.vocabulary.spellings() + keywords()
    # Reading may get some way into a misspelt name of several words, or stop at its start.
    for length in range(_LONGEST_NAME, 0, -1):
        for start in range(max(0, stop - length + 1), min(stop, len(words) - length) + 1):
            part = words[start : start + length]
            if unknown.isdisjoint(range(start, start + length)):
                continue
            fitting = (name for name in known if name.count(" ") == length - 1)
            for mended in _each_slip(" ".join(word.text for word in part), list(fitting)):
                text = sentence[: part[0].start] + mended + sentence[part[-1].end :]
                again = ParseSearch(split_words(text), search.family, search.vocabulary)
                if again.parse() or again.furthest >= start + length:
                    return text
    return ""


def _each_slip(written: str, known: list[str]) -> Iterator[str]:
    while word := slip_for(written, known):
        yield word
        known = [other for other in known if other != word]


def _without_clause(sentence: str, search: ParseSearch) -> str:
    """Without the brackets that reading stopped in, or else without that clause and all after it."""
    words = search.words
    texts = [word.text for word in words]
    start = next((i for i in range(search.furthest, 1, -1) if texts[i] in _CLAUSE_MARKS), None)
    if start is None or not _TURNING.isdisjoint(texts[start:]):
        return ""
    rest = sentence[words[texts.index(")", start)].end :] if texts[start] == "(" and ")" in texts[start:] else ""
    kept = sentence[: words[start].start].rstrip(" ,;")
    return kept + (rest or "." * sentence.rstrip().endswith("."))
