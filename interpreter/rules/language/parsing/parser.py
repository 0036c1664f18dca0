"""From one sentence to its tree."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from lark import Token, Tree

from interpreter import limits
from interpreter.problems import Overwhelmed, Problem, RuleError, refusal
from interpreter.rules.language.parsing.grammar import automaton, tree_builder
from interpreter.rules.language.parsing.misreadings import misreadings
from interpreter.rules.language.parsing.parse_search import ParseSearch
from interpreter.rules.language.parsing.words import Vocabulary, Word, split_words
from interpreter.rules.reading.nodes import Text

Phrase = Tree[Token]


class Unparsed(RuleError):
    """The grammar has no place for some word of a sentence."""


@dataclass
class Effort:
    """Counts the work on all the sentences of one file, whether or not they have been parsed before."""

    readings: int = 0
    repairs: int = 0  # sentences for which the nearest ones have been looked for


def parse_sentence(node: Text, family: str, vocabulary: Vocabulary, effort: Effort | None = None) -> Phrase:
    """The tree of a sentence of the family ('move', 'zone', ...), or RuleError."""
    words = split_words(node.value)
    if refused := _too_large(node, words):
        raise refused
    if tree := try_parse(node, family, vocabulary, effort):
        return tree
    search = ParseSearch(words, family, vocabulary)
    search.parse()
    raise Unparsed(misreadings(node, search))


def try_parse(node: Text, family: str, vocabulary: Vocabulary, effort: Effort | None = None) -> Phrase | None:
    if _too_large(node, split_words(node.value)):
        return None
    tree, tried = _parse(node.value, family, vocabulary)
    if effort:
        effort.readings += tried
        if effort.readings > limits.READINGS:
            message = f"With this sentence, the rules pass the limit of {limits.READINGS:,} words to read."
            raise Overwhelmed([Problem(node.place, message, "Name long lists of squares as zones, and use the names.")])
    return tree


def _too_large(node: Text, words: list[Word]) -> RuleError | None:
    if len(words) > limits.SENTENCE_WORDS:
        message = f"This sentence is longer than the limit of {limits.SENTENCE_WORDS} words."
        return refusal(node.place, message, "Split it into several rules or zones.")
    depth = 0
    for word in words:
        depth += (word.text == "(") - (word.text == ")")
        if depth > limits.BRACKETS:
            message = f"These brackets are nested deeper than the limit of {limits.BRACKETS}."
            return refusal(node.place_of(word.start, word.end), message, "Split it into several rules or zones.")
    return None


@lru_cache(maxsize=1024)
def _parse(sentence: str, family: str, vocabulary: Vocabulary) -> tuple[Phrase | None, int]:
    """The tree if there is one, and how many readings of words were tried."""
    search = ParseSearch(split_words(sentence), family, vocabulary)
    path = search.parse()
    if path is None:
        return None, len(search.tried)
    values: list[Any] = []
    for finished, token in reversed(path):
        for rule in finished:
            start = len(values) - automaton().heads[rule][1]
            values[start:] = [tree_builder(rule)(values[start:])]
        values.append(token)
    return values[0], len(search.tried)
