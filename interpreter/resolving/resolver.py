"""Reading the sentences of one document, with their problems collected rather than raised."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from interpreter.language.parser import Phrase, parse_sentence
from interpreter.language.reader import AlreadyReported, Reader, Scope
from interpreter.model.meanings import Way
from interpreter.model.rules import Rule
from interpreter.problems import Problem, RuleError, choice_hint, refusal
from interpreter.reading.nodes import Entry, Node, Table, Text
from interpreter.reading.text import fold

T = TypeVar("T")

_MOST_PROBLEMS = 100


@dataclass
class Resolver:
    document: Table
    scope: Scope
    problems: list[Problem]

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            self.problems += error.problems
            if len(self.problems) > _MOST_PROBLEMS:
                raise RuleError(self.problems) from None

    def parse(self, node: Node | None, family: str) -> tuple[Text, Phrase]:
        if not isinstance(node, Text):
            raise AlreadyReported
        return node, parse_sentence(node, family, self.scope.vocabulary)

    def read(
        self,
        node: Node | None,
        family: str,
        read: Callable[[Reader, Phrase], T],
        ways: tuple[Way, Way] | tuple[None, None] = (None, None),
    ) -> tuple[T, T]:
        """What the sentence means for each side."""
        text, phrase = self.parse(node, family)
        return read(Reader(self.scope, text, 0, ways[0]), phrase), read(Reader(self.scope, text, 1, ways[1]), phrase)

    def section(self, key: str, family: str, read: Callable[[Reader, Phrase], T]) -> tuple[Rule[T], ...]:
        rules = []
        for entry in self.document.table(key):
            with self.collecting():
                rules.append(named_rule(entry, self.read(sentence_of(entry), family, read)))
        return tuple(rules)

    def player(self, name: Text) -> int:
        if fold(name.value) not in self.scope.players:
            raise refusal(name.place, f"'{name.value}' is not a player.", choice_hint(name.value, self.scope.players))
        return self.scope.players.index(fold(name.value))


def is_rule(node: Node) -> bool:
    """A rule is a sentence, or a table with the sentence under `rule`."""
    return not isinstance(node, Table) or "rule" in node.entries


def sentence_of(entry: Entry) -> Node | None:
    return entry.value.get("rule") if isinstance(entry.value, Table) else entry.value


def named_rule(entry: Entry, meaning: tuple[T, T], group: str = "") -> Rule[T]:
    value = entry.value
    if not isinstance(value, Table):
        return Rule(entry.name, _one_line(value), entry.key.place, meaning, group)
    parts = "; ".join(f"{part.name}: {_one_line(part.value)}" for part in value)
    text = _one_line(value.get("rule")) if is_rule(value) else parts
    return Rule(entry.name, text, entry.key.place, meaning, group, value.text("note"), value.text("choice"))


def _one_line(node: Node | None) -> str:
    return " ".join(node.value.split()) if isinstance(node, Text) else ""
