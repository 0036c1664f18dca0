"""Cutting a sentence into words, and finding the file's own names among them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from interpreter import limits
from interpreter.rules.reading.text import fold

_LETTER = r"[^\s+\-–—−:(),.;]"
# A hyphen joins the parts of a word, but not of a range such as 1-3, a-d or a1-d4.
_RANGE_END = r"(?:[0-9]{1,4}|[a-pA-P][0-9]{0,2})"
_WORD = re.compile(rf"{_RANGE_END}(?=-{_RANGE_END}(?!{_LETTER}))|{_LETTER}+(?:-{_LETTER}+)*|\S")
_OWNING = {"PLAYER": "PLAYER", "PIECE": "POSSESSOR", "KNOWN_PIECE": "KNOWN_POSSESSOR"}  # such a name with 's
_MOST_INFLECTED = 6  # words in a name


class Word(NamedTuple):
    text: str  # folded
    start: int
    end: int


class Name(NamedTuple):
    terminal: str  # ZONE, LINE, PIECE, PLAYER, MEMORY, PATTERN or ROW
    key: str  # folded, as declared
    spelling: str  # the key, or another way to write it


@lru_cache(maxsize=256)
def split_words(sentence: str) -> list[Word]:
    found = islice(_WORD.finditer(sentence), 2 * limits.SENTENCE_WORDS)  # enough to see that it is too long
    words = [Word(fold(m[0]).replace(";", ","), m.start(), m.end()) for m in found if fold(m[0])]
    return words[:-1] if words and words[-1].text == "." else words


class Vocabulary:
    """The names that a file declares, in the singular and the plural."""

    def __init__(self, names: Iterable[Name]) -> None:
        self.names = tuple(names)
        spelt = [(name, tuple(word.text for word in split_words(name.spelling))) for name in self.names]
        forms = {(name.terminal, form): name for name, words in spelt for form in _other_forms(words)}
        forms |= {(name.terminal, words): name for name, words in spelt if words}
        forms |= {
            (owning, (*words[:-1], words[-1] + ending)): name._replace(terminal=owning)
            for (terminal, words), name in forms.items()
            if (owning := _OWNING.get(terminal))
            for ending in ("'s", "'")
        }
        self._named: dict[tuple[str, ...], list[Name]] = {}
        self._longest: dict[str, int] = {}  # by first word
        for (_, words), name in forms.items():
            self._named.setdefault(words, []).append(name)
            self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def matches(self, words: list[Word], index: int) -> Iterator[tuple[Name, int]]:
        """Each name that starts at this word, longest first, with its number of words."""
        ahead = tuple(word.text for word in words[index : index + self._longest.get(words[index].text, 0)])
        for length in range(len(ahead), 0, -1):
            yield from ((name, length) for name in self._named.get(ahead[:length], ()))

    def names_in(self, sentence: str) -> set[tuple[str, str]]:
        """The terminal and the key of each name that occurs in the sentence."""
        words = split_words(sentence)
        return {(name.terminal, name.key) for index in range(len(words)) for name, _ in self.matches(words, index)}

    def spellings(self) -> list[str]:
        """Each name, and its plural in -s."""
        return list(dict.fromkeys(name.spelling + ending for ending in ("", "s") for name in self.names))

    def keys(self, terminal: str) -> list[str]:
        return list(dict.fromkeys(name.key for name in self.names if name.terminal == terminal))


@lru_cache(maxsize=32)
def vocabulary_of(names: tuple[Name, ...]) -> Vocabulary:
    """One object for equal names, so that parsed sentences can be kept from one edit to the next."""
    return Vocabulary(names)


def _other_forms(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if len(words) > 1 and words[0] == "the":
        yield words[1:]
    for index, word in enumerate(words if len(words) <= _MOST_INFLECTED else ()):
        forms = [
            word + "s",
            word + "es",
            re.sub("y$", "ies", word),
            re.sub("man$", "men", word),
            re.sub("fe?$", "ves", word),
        ]
        forms += [re.sub("(?<=...)s$", "", word), re.sub("ies$", "y", word), re.sub("men$", "man", word)]
        for form in forms:
            yield (*words[:index], form, *words[index + 1 :])
