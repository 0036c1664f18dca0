"""Parsing one sentence. Where a word or a phrase can be read in several ways, they are tried in turn."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from lark import Token, Tree

from interpreter import limits
from interpreter.problems import Overwhelmed, Problem, RuleError, refusal
from interpreter.rules.language.automaton import END
from interpreter.rules.language.grammar import FILLER, automaton, tree_builder
from interpreter.rules.language.misreadings import misreadings
from interpreter.rules.language.stacks import Stack, after_asides, first_stack, next_terminals, readings, steps
from interpreter.rules.language.words import Vocabulary, Word, split_words
from interpreter.rules.reading.nodes import Text

Phrase = Tree[Token]

_MOST_STUCK = 50
_READINGS_PER_WORD = 100  # this bounds the search on hostile sentences


@dataclass
class Effort:
    """Counts the work on all the sentences of one file, whether or not they have been parsed before."""

    readings: int = 0


def parse_sentence(node: Text, family: str, vocabulary: Vocabulary, effort: Effort | None = None) -> Phrase:
    """The tree of a sentence of the family ('move', 'zone', ...), or RuleError."""
    words = split_words(node.value)
    if refused := _too_large(node, words):
        raise refused
    if tree := try_parse(node, family, vocabulary, effort):
        return tree
    search = _Search(words, family, vocabulary)
    search.path_from(0, first_stack(family))
    expected = {terminal for stack in search.stuck[:_MOST_STUCK] for terminal in next_terminals(stack)}
    raise RuleError(misreadings(node, family, words, search.furthest, expected, vocabulary))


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
    search = _Search(split_words(sentence), family, vocabulary)
    path = search.path_from(0, first_stack(family))
    if path is None:
        return None, len(search.tried)
    values: list[Any] = []
    for finished, token in reversed(path):
        for rule in finished:
            start = len(values) - automaton().heads[rule][1]
            values[start:] = [tree_builder(rule)(values[start:])]
        values.append(token)
    return values[0], len(search.tried)


@dataclass
class _Search:
    words: list[Word]
    family: str
    vocabulary: Vocabulary
    furthest: int = 0
    stuck: list[Stack] = field(default_factory=list)
    tried: set[tuple[int, Stack]] = field(default_factory=set)
    asides: dict[int, list[int]] = field(default_factory=dict)

    def path_from(self, index: int, stack: Stack) -> list[tuple[tuple[int, ...], Token | None]] | None:
        """The tokens from here on, the last one first, each with the rules that end before it."""
        if (index, stack) in self.tried or len(self.tried) > _READINGS_PER_WORD * (len(self.words) + 1):
            return None
        self.tried.add((index, stack))
        if index > self.furthest:
            self.furthest, self.stuck = index, []
        if index == self.furthest:
            self.stuck.append(stack)
        if index == len(self.words):
            return [(ends[0][1], None)] if (ends := steps(stack, END)) else None
        for terminal, value, length in readings(self.words, index, self.vocabulary):
            if terminal == FILLER and (path := self.path_from(index + 1, stack)):
                return path
            for after, finished in steps(stack, terminal):
                if path := self.path_from(index + length, after):
                    start, end = self.words[index].start, self.words[index + length - 1].end
                    path.append((finished, Token(terminal, value, start, 1, start, 1, end, end)))
                    return path
        if index not in self.asides:
            self.asides[index] = after_asides(self.words, index, self.family, self.vocabulary)
        return next(filter(None, (self.path_from(after, stack) for after in self.asides[index])), None)
