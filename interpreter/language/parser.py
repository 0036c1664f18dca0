"""Parsing one sentence. Where a word can be read in several ways, they are tried in turn."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from lark import Token, Tree, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from interpreter import limits
from interpreter.language.grammar import FILLER, lark_parser, terminals_for
from interpreter.language.misreadings import misreadings
from interpreter.language.words import Vocabulary, Word, split_words
from interpreter.problems import RuleError, refusal
from interpreter.reading.nodes import Text

Phrase = Tree[Token]

_READINGS_PER_WORD = 12  # real sentences need two; this bounds the search on hostile ones


def parse_sentence(node: Text, family: str, vocabulary: Vocabulary) -> Phrase:
    """The tree of a sentence of the family ('move', 'zone', ...), or RuleError."""
    words = split_words(node.value)
    if len(words) > limits.SENTENCE_WORDS:
        raise refusal(node.place, f"This sentence is longer than the limit of {limits.SENTENCE_WORDS} words.")
    depth = 0
    for word in words:
        depth += (word.text == "(") - (word.text == ")")
        if depth > limits.BRACKETS:
            message = f"These brackets are nested deeper than the limit of {limits.BRACKETS}."
            raise refusal(node.place_of(word.start, word.end), message)
    found = _parse(node.value, family, vocabulary)
    if isinstance(found, Tree):
        return found
    raise RuleError(misreadings(node, family, words, *found, vocabulary))


@lru_cache(maxsize=2048)
def _parse(sentence: str, family: str, vocabulary: Vocabulary) -> Phrase | tuple[int, set[str]]:
    """The tree, or the index of the furthest word reached and the terminals that could have come there."""
    search = _Search(split_words(sentence), vocabulary)
    tokens = search.tokens_from(0, _fresh_parser(family))
    if tokens is None:
        return search.furthest, {terminal for parser in search.stuck for terminal in parser.accepts()}
    # The search's parsers share half-built trees, so the tree comes from a clean run.
    parser = _fresh_parser(family)
    for token in tokens:
        parser.feed_token(token)
    tree: Phrase = parser.feed_eof()
    return tree


def _fresh_parser(family: str) -> InteractiveParser:
    parser: InteractiveParser = lark_parser().parse_interactive("", start=f"{family}_sentence")
    return parser


@dataclass
class _Search:
    words: list[Word]
    vocabulary: Vocabulary
    furthest: int = 0
    stuck: list[InteractiveParser] = field(default_factory=list)
    tried: set[tuple[int, ...]] = field(default_factory=set)

    def tokens_from(self, index: int, parser: InteractiveParser) -> list[Token] | None:
        state = (index, *parser.parser_state.state_stack)
        if state in self.tried or len(self.tried) > _READINGS_PER_WORD * (len(self.words) + 1):
            return None
        self.tried.add(state)
        if index > self.furthest:
            self.furthest, self.stuck = index, []
        if index == self.furthest:
            self.stuck.append(parser)
        if index == len(self.words):
            return [] if _fed(parser, Token("$END", "")) else None
        for token, length in self._readings(index):
            if token.type == FILLER:
                return self.tokens_from(index + 1, parser)
            after = _fed(parser, token)
            if after and (rest := self.tokens_from(index + length, after)) is not None:
                return [token, *rest]
        return None

    def _readings(self, index: int) -> Iterator[tuple[Token, int]]:
        readings = [(name.terminal, name.key, length) for name, length in self.vocabulary.matches(self.words, index)]
        word = self.words[index]
        readings += [(terminal, word.text, 1) for terminal in terminals_for(word.text)]
        for terminal, value, length in readings:
            end = self.words[index + length - 1].end
            yield Token(terminal, value, word.start, 1, word.start, 1, end, end), length


def _fed(parser: InteractiveParser, token: Token) -> InteractiveParser | None:
    if token.type in parser.choices():
        after: InteractiveParser = parser.copy(deepcopy_values=False)
        with suppress(UnexpectedToken):
            after.feed_token(token)
            return after
    return None
