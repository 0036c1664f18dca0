"""The words that can come next in a sentence, from the parser's own state."""

from collections.abc import Callable
from typing import NamedTuple

from interpreter import limits
from interpreter.rules.language.parsing.automaton import END
from interpreter.rules.language.parsing.grammar import FILLER, spellings
from interpreter.rules.language.parsing.model_sentences import model_words
from interpreter.rules.language.parsing.parse_search import ParseSearch
from interpreter.rules.language.parsing.words import Vocabulary, Word, split_words
from interpreter.rules.reading.text import fold

_LONGEST_NAME = 6  # words


class Completion(NamedTuple):
    words: str
    start: int  # where in the text the words begin that it replaces
    sort: str  # 'word', or for a name 'piece', 'zone', 'line', 'player', 'memory', 'pattern' or 'row'


def completions(
    text: str, family: str, vocabulary: Vocabulary, likelihood: Callable[[str], float] = lambda _: 0
) -> list[Completion]:
    """What can stand at the end of a sentence begun like this: names first, then the likeliest words.

    After a space only the likeliest word for each thing is given. Once a word is begun, every spelling that fits is.
    """
    words = split_words(text + " ,")[:-1]
    if len(words) > limits.SENTENCE_WORDS:
        return []
    begun = words.pop() if words and words[-1].end == len(text) and text[-1].isalnum() else Word("", len(text), 0)
    # A word that nothing matches makes the search try every reading of those before it.
    search = ParseSearch([*words, Word("\0", len(text), len(text))], family, vocabulary)
    search.parse()
    found = []
    for index in range(max(0, len(words) - _LONGEST_NAME), len(words) + 1):
        start = [*words, begun][index].start
        typed, expected = fold(text[start:] + "x")[:-1], search.expected(index)
        names = (name for name in vocabulary.names if name.terminal in expected and name.spelling.startswith(typed))
        found += [Completion(name.spelling, start, name.terminal.lower()) for name in names]
    terminals = sorted(search.expected(len(words)) - {END})
    spelt = {name: sorted(spellings(name), key=likelihood, reverse=True) for name in terminals}
    plain = {word for name in terminals for word in spelt[name][: 1 if _is_one_idea(name, begun) else None]}
    plain |= set(spellings(FILLER)) if begun.text and terminals else set()
    likely = model_words(family)
    fitting = (word for word in plain if word.startswith(begun.text) and word[0].isalpha())
    ranked = sorted(fitting, key=lambda word: (word not in likely, word))
    return list(dict.fromkeys([*found, *(Completion(word, begun.start, "word") for word in ranked)]))


def _is_one_idea(terminal: str, begun: Word) -> bool:
    return not begun.text and (terminal.startswith("_") or terminal in ("NUMBER", "ORDINAL"))
