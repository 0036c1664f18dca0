"""What to tell an author whose sentence does not parse."""

from collections.abc import Iterator

from interpreter.problems import Problem, listed, nearest
from interpreter.rules.language.advice import advice_for
from interpreter.rules.language.grammar import keywords, spellings, terminals_for
from interpreter.rules.language.words import Vocabulary, Word
from interpreter.rules.reading.nodes import Text

_EXAMPLES = {
    "zone": "a1:d4 + g1:j4 - b2",
    "line": "between ZONE and ZONE",
    "like": "PIECE and PIECE",
    "way": "diagonally forward",
    "origin": "in ZONE",
    "move": "slide up to 3 squares diagonally, then maybe step orthogonally",
    "restriction": "PIECE never captures PIECE",
    "capture": "PIECE captures by flanking orthogonally",
    "promotion": "PIECE becomes PIECE on the last rank",
    "memory": "PIECE remembers if its last move was across LINE",
    "call": "when PIECE is threatened",
    "ending": "win if at least 2 own PIECE in ZONE",
    "setup": "a1:d4 + g1:j4 - b2",
    "joins": "a1-d1-d4, orthogonally within e5:g7",
    "row": "3 PIECE in a row",
    "hand": "PIECE may be dropped on any empty square",
    "turn": "a piece that captures must go on capturing",
    "placement": "white PIECE e5, black PIECE a1 b2",
}
_NAMES = {
    "ZONE": "zone",
    "PIECE": "piece",
    "LINE": "line",
    "MEMORY": "memory",
    "PATTERN": "pattern",
    "PLAYER": "player",
    "ROW": "row",
}
_CLASSES = {"SQUARE": "square such as a1", "NUMBER": "number", "FILE_LETTER": "file's letter"}
_MOST_LISTED = 10
_MOST_UNKNOWN = 5


def misreadings(
    node: Text, family: str, words: list[Word], index: int, expected: set[str], vocabulary: Vocabulary
) -> Iterator[Problem]:
    """The problem at the word where reading stopped, then any later words that mean nothing at all."""
    names = [key for terminal in _NAMES if terminal in expected for key in vocabulary.keys(terminal)]
    plain = sorted(expected - {"$END", *_NAMES, *_CLASSES})
    choices = [f"a {noun}" for terminal, noun in (_NAMES | _CLASSES).items() if terminal in expected]
    choices += dict.fromkeys(f"'{word}'" for terminal in plain for word in _usual(terminal))
    example = f"A valid example: {_example(family, vocabulary)}"
    if family == "origin":
        example = f"A name with lines under it says where they apply, as in '{_example(family, vocabulary)}'."
    advice = f"Next can come {listed(choices)}. {example}" if 0 < len(choices) <= _MOST_LISTED else example
    nouns = [noun for terminal, noun in _NAMES.items() if terminal in expected and terminal != "PLAYER"]
    if names and nouns:
        advice = f"The names that fit here: {', '.join(names[:30])}. {advice}"
    other_words = advice_for(family, [word.text for word in words], index)
    if index == len(words):
        end = len(node.value.rstrip())
        yield Problem(node.place_of(end, end), "This sentence stops before it is complete.", other_words or advice)
        return

    word, unknown = words[index], _unknown_words(words, vocabulary)
    written = node.value[word.start : word.end][:60]
    close, length = _nearest_phrase(words, index, names + [w for terminal in plain for w in spellings(terminal)])
    if index in unknown:
        message = f"'{written}' is not a known {listed([*nouns, 'word'])}."
    else:
        named = next((name for name, _ in vocabulary.matches(words, index)), None)
        message = f"'{written}' {f'is a {_NAMES[named.terminal]}, and ' if named else ''}cannot stand here."
    guess = f"Did you mean '{close}'?" if close and close != word.text and index in unknown else ""
    # Advice that a row is not declared, or on how an ending starts, is general, so a near miss comes first.
    is_slip = (index == 0 and family == "ending") or close in vocabulary.keys("ROW")
    hint = (guess if is_slip else "") or other_words or guess or advice
    yield Problem(node.place_of(word.start, word.end), message, hint)

    if hint not in (guess, advice):
        return  # the sentence will be written anew
    resume = index + length
    for later in unknown[:_MOST_UNKNOWN]:
        if later >= resume and later - 1 not in unknown:
            word = words[later]
            close, length = _nearest_phrase(words, later, [name.key for name in vocabulary.names] + keywords())
            resume = later + length
            message = f"'{node.value[word.start : word.end][:60]}' is not a known name or word."
            yield Problem(
                node.place_of(word.start, word.end), message, f"Did you mean '{close}'?" if close else example
            )


def _usual(terminal: str) -> list[str]:
    """Synonyms are left out, but a terminal that keeps its word means something else with each."""
    return list(spellings(terminal)[: 1 if terminal.startswith("_") else None])


def _unknown_words(words: list[Word], vocabulary: Vocabulary) -> list[int]:
    named = {i + k for i in range(len(words)) for _, length in vocabulary.matches(words, i) for k in range(length)}
    return [index for index, word in enumerate(words) if index not in named and not _is_keyword(word.text)]


def _is_keyword(word: str) -> bool:
    return bool(set(terminals_for(word)) - {"FILE_LETTER"})


def _nearest_phrase(words: list[Word], index: int, known: list[str]) -> tuple[str | None, int]:
    for length in (3, 2, 1):
        phrase = " ".join(word.text for word in words[index : index + length])
        if close := nearest(phrase, [name for name in known if length == 1 or len(name.split()) == length]):
            return close, length
    return None, 1


def _example(family: str, vocabulary: Vocabulary) -> str:
    """The family's example, with this file's own names in it."""
    unused = {terminal: vocabulary.keys(terminal) for terminal in _NAMES}
    return " ".join(unused[word].pop(0) if unused.get(word) else word for word in _EXAMPLES[family].split())
