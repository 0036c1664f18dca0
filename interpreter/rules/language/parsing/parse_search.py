"""The search for a sentence's first parse. Where a word or a phrase can be read in several ways, each is tried."""

from dataclasses import dataclass, field

from lark import Token

from interpreter.rules.language.parsing.automaton import END
from interpreter.rules.language.parsing.grammar import FILLER
from interpreter.rules.language.parsing.stacks import Stack, after_asides, first_stack, next_terminals, readings, steps
from interpreter.rules.language.parsing.words import Vocabulary, Word

Parse = list[tuple[tuple[int, ...], Token | None]]  # tokens, the last one first, with the rules that end before each

_MOST_STUCK = 200
_READINGS_PER_WORD = 100  # this bounds the search on hostile sentences


@dataclass
class ParseSearch:
    words: list[Word]
    family: str
    vocabulary: Vocabulary
    furthest: int = 0  # the first word that no reading has got past
    tried: dict[tuple[int, Stack], None] = field(default_factory=dict)
    asides: dict[int, list[int]] = field(default_factory=dict)

    def parse(self) -> Parse | None:
        return self.parse_from(0, first_stack(self.family))

    def stacks_at(self, index: int) -> list[Stack]:
        """The ways in which the words before this one have been read."""
        return [stack for at, stack in self.tried if at == index][:_MOST_STUCK]

    def expected(self, index: int) -> set[str]:
        """The terminals that could stand in place of this word."""
        return {terminal for stack in self.stacks_at(index) for terminal in next_terminals(stack)}

    def parse_from(self, index: int, stack: Stack) -> Parse | None:
        if (index, stack) in self.tried or len(self.tried) > _READINGS_PER_WORD * (len(self.words) + 1):
            return None
        self.tried[index, stack] = None
        self.furthest = max(self.furthest, index)
        if index == len(self.words):
            return [(ends[0][1], None)] if (ends := steps(stack, END)) else None
        for terminal, value, length in readings(self.words, index, self.vocabulary):
            if terminal == FILLER and (path := self.parse_from(index + 1, stack)):
                return path
            for after, finished in steps(stack, terminal):
                if path := self.parse_from(index + length, after):
                    start, end = self.words[index].start, self.words[index + length - 1].end
                    path.append((finished, Token(terminal, value, start, 1, start, 1, end, end)))
                    return path
        if index not in self.asides:
            self.asides[index] = after_asides(self.words, index, self.family, self.vocabulary)
        return next(filter(None, (self.parse_from(after, stack) for after in self.asides[index])), None)
