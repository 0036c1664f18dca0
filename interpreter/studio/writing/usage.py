"""Which words authors need next, counted in the bundled games and in the reference. The grammar allows far more."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from interpreter.bundle import RULES_FOLDER
from interpreter.rules.language.parsing.completion import Completion, completions
from interpreter.rules.language.parsing.grammar import FILLER, terminals_for
from interpreter.rules.language.parsing.words import Vocabulary, Word, split_words
from interpreter.rules.reading.nodes import Entry, Table, Text
from interpreter.rules.resolving.shelf import Shelf, read_rule_file
from interpreter.studio.writing.context import Context, family_at
from interpreter.studio.writing.manual import REFERENCE, sectioned
from interpreter.studio.writing.outline import outline

_NAMES_AT_ONCE = 4  # of one sort, before any words that are less likely
_AHEAD = 10
_NEARLY_ALWAYS = 0.75


class Used(NamedTuple):
    word: str  # a name as its sort, such as PIECE, and a number as 'one'
    lead: str  # the words before it that the grammar passes over, such as the 'its' of 'its way'


Sentence = tuple[str, tuple[Used, ...]]  # with its family


class Usage:
    def __init__(self, sentences: Iterable[Sentence]) -> None:
        self._after: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        self._leads: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        for family, words in dict.fromkeys(sentences):
            for index, (word, lead) in enumerate(words):
                for history in _histories(family, words[:index]):
                    self._after[history][word] += 1
                    self._leads[*history, word][lead] += 1

    def completions(self, text: str, family: str, vocabulary: Vocabulary) -> list[Completion]:
        """The parser's, the likeliest first. A word that is seldom used alone comes in its phrase, as in 'up to'."""

        @cache
        def histories(start: int) -> list[tuple[str, ...]]:
            return _histories(family, general_words(text[:start], vocabulary))

        def likelihood(word: str, start: int = len(text)) -> float:
            counts = (self._after.get(history) for history in histories(start))
            return sum(seen[word] / (seen.total() + 1) / 3**rank for rank, seen in enumerate(counts) if seen)

        def rank(each: Completion) -> tuple[int, float]:
            return each.start, -likelihood(each.words if each.sort == "word" else each.sort.upper(), each.start)

        def in_phrase(each: Completion) -> Completion:
            if each.sort != "word":
                return each
            words = each.words
            if each.start == len(text) and not any(map(_is_passed_over, split_words(text + " ,")[-2:-1])):
                words = self._led(words, histories(each.start))
            if (tail := _nearly_always(self._after.get(("*", each.words)))).islower():
                longer = f"{words} {self._led(tail, [('*', each.words)])}"
                words = longer if completions(text[: each.start] + longer, family, vocabulary) else words
            return each._replace(words=words)

        first: list[Completion] = []
        held_back: list[Completion] = []
        names = Counter[str]()
        for each in sorted(completions(text, family, vocabulary, likelihood), key=rank):
            names[each.sort] += each.sort != "word"
            (held_back if names[each.sort] > _NAMES_AT_ONCE and len(first) < _AHEAD else first).append(each)
        return [*map(in_phrase, first[:_AHEAD]), *held_back, *first[_AHEAD:]]

    def _led(self, word: str, histories: list[tuple[str, ...]]) -> str:
        leads = next(filter(None, (self._leads.get((*history, word)) for history in histories)), None)
        return f"{leads.most_common(1)[0][0]} {word}".lstrip() if leads else word


@cache
def bundled_usage() -> Usage:
    files = (sentence for file in sorted(RULES_FOLDER.glob("*.yaml")) for sentence in sentences_in(file))
    return Usage([*files, *reference_sentences()])


def sentences_in(file: Path) -> Iterator[Sentence]:
    top = outline(read_rule_file(file))
    vocabulary = Context(top, [], file, Shelf()).vocabulary
    for entries, text in texts_in(top):
        context = Context(top, entries, file, Shelf())
        if context.verb != "replace" and (family := context.family):  # looking up what is replaced is slow
            yield family, general_words(text.value, vocabulary)


def reference_sentences() -> Iterator[Sentence]:
    """The phrases in code type in each section on a family of sentences. They use the names of the first example."""
    tokens = list(sectioned(REFERENCE))
    example = outline(next(token.content for _, _, token in tokens if token.info == "yaml"))
    vocabulary = Context(example, [], Path(), Shelf()).vocabulary
    for anchor, _, token in tokens:
        family = "move" if anchor == "moves" else family_at((anchor.partition("-")[0], ""))
        phrases = (part.content for part in token.children or () if part.type == "code_inline")
        yield from ((family or "", general_words(phrase, vocabulary)) for phrase in phrases if " " in phrase)


def texts_in(table: Table) -> Iterator[tuple[list[Entry], Text]]:
    """Every text, with the entries that lead to it."""
    for entry in table:
        if isinstance(entry.value, Table):
            yield from (([entry, *entries], text) for entries, text in texts_in(entry.value))
        elif isinstance(entry.value, Text):
            yield [entry], entry.value


def general_words(text: str, vocabulary: Vocabulary) -> tuple[Used, ...]:
    words, found, index = split_words(text), [], 0
    lead: list[str] = []
    while index < len(words):
        name, length = next(vocabulary.matches(words, index), (None, 1))
        word = words[index].text
        if name or not _is_passed_over(words[index]):
            found.append(Used(name.terminal if name else "one" if word.isdecimal() else word, " ".join(lead)))
            lead = []
        elif word.isalpha():
            lead.append(word)
        index += length
    return tuple(found)


def _is_passed_over(word: Word) -> bool:
    return FILLER in terminals_for(word.text)


def _nearly_always(counts: Counter[str] | None) -> str:
    word, count = counts.most_common(1)[0] if counts else ("", 0)
    return word if counts and count > 1 and count >= _NEARLY_ALWAYS * counts.total() else ""


def _histories(family: str, words: Sequence[Used]) -> list[tuple[str, ...]]:
    """What the next word is guessed from, the most telling first. Families share their places and conditions."""
    *_, last_but_one, last = "^", "^", *(used.word for used in words[-2:])
    return [(family, last_but_one, last), (family, last), ("*", last if words else family), (family,)]
