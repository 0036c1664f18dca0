"""Words that mean nothing, and the known words that they may be slips for."""

from collections.abc import Iterable

from interpreter.rules.language.parsing.grammar import terminals_for
from interpreter.rules.language.parsing.words import Vocabulary, Word


def unknown_words(words: list[Word], vocabulary: Vocabulary) -> list[int]:
    """The indices of the words that are neither the grammar's nor part of a name."""
    named = {i + k for i in range(len(words)) for _, length in vocabulary.matches(words, i) for k in range(length)}
    return [i for i, word in enumerate(words) if i not in named and not {*terminals_for(word.text)} - {"FILE_LETTER"}]


def slip_for(written: str, known: Iterable[str]) -> str | None:
    """The known word that differs by one slip of the pen, or by two if it is long.

    A slip keeps the first letter. Otherwise ordinary words would pass for slips: 'give' for 'five'.
    """
    most = 2 if len(written) >= 8 else 1 if len(written) >= 3 else 0
    near = [word for word in known if word[:1] == written[:1] and abs(len(word) - len(written)) <= most]
    # A plural stays one, and a letter is more often lost than added.
    near.sort(key=lambda word: (word.endswith("s") != written.endswith("s"), -len(word)))
    return next((word for slips in range(1, most + 1) for word in near if _is_within(written, word, slips)), None)


def _is_within(one: str, other: str, slips: int) -> bool:
    """A slip adds, loses or changes a letter, or swaps two."""
    same = next((i for i, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), None)
    if same is None:
        return abs(len(one) - len(other)) <= slips
    one, other = one[same:], other[same:]
    mended = [(one[1:], other), (one, other[1:]), (one[1:], other[1:]), (one[1::-1] + one[2:], other)]
    return slips > 0 and any(_is_within(*pair, slips - 1) for pair in mended)
