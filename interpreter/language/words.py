"""Cutting a sentence into words, and finding the file's own names among them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from interpreter.reading.text import fold

_LETTER = r"[^\s+\-–—−:(),.;]"
_WORD = re.compile(rf"{_LETTER}+(?:-{_LETTER}+)*|\S")


class Word(NamedTuple):
    text: str  # folded
    start: int
    end: int


class Name(NamedTuple):
    terminal: str  # ZONE, LINE, PIECE, PLAYER, MEMORY or PATTERN
    key: str  # folded, as declared
    spelling: str  # the key, or another way to write it


def split_words(sentence: str) -> list[Word]:
    words = [Word(fold(m[0]).replace(";", ","), m.start(), m.end()) for m in _WORD.finditer(sentence)]
    return words[:-1] if words and words[-1].text == "." else words


class Vocabulary:
    """The names that a file declares, in the singular and the plural."""

    def __init__(self, names: Iterable[Name]) -> None:
        self.names = tuple(names)
        spelt = [(name, tuple(word.text for word in split_words(name.spelling))) for name in self.names]
        forms = {(name.terminal, form): name for name, words in spelt for form in _other_forms(words)}
        forms |= {(name.terminal, words): name for name, words in spelt if words}
        self._by_first_word: dict[str, list[tuple[tuple[str, ...], Name]]] = {}
        for (_, words), name in sorted(forms.items(), key=lambda item: -len(item[0][1])):
            self._by_first_word.setdefault(words[0], []).append((words, name))

    def matches(self, words: list[Word], index: int) -> Iterator[tuple[Name, int]]:
        """Each name that starts at this word, longest first, with its number of words."""
        for form, name in self._by_first_word.get(words[index].text, ()):
            if tuple(word.text for word in words[index : index + len(form)]) == form:
                yield name, len(form)

    def keys(self, terminal: str) -> list[str]:
        return list(dict.fromkeys(name.key for name in self.names if name.terminal == terminal))


@lru_cache(maxsize=32)
def vocabulary_of(names: tuple[Name, ...]) -> Vocabulary:
    """One object for equal names, so that parsed sentences can be kept from one edit to the next."""
    return Vocabulary(names)


def _other_forms(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if len(words) > 1 and words[0] == "the":
        yield words[1:]
    for index, word in enumerate(words):
        forms = [word + "s", word + "es", re.sub("y$", "ies", word), re.sub("man$", "men", word)]
        forms += [re.sub("(?<=...)s$", "", word), re.sub("ies$", "y", word), re.sub("men$", "man", word)]
        for form in forms:
            yield (*words[:index], form, *words[index + 1 :])
