"""Reading the sections whose sentences are checked against the rules around them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import TypeVar

from interpreter.problems import RuleError
from interpreter.rules.language.parsing.parser import Phrase
from interpreter.rules.language.reader import Reader
from interpreter.rules.language.surroundings import Neighbour, Surroundings
from interpreter.rules.model.geometry import Side
from interpreter.rules.model.rules import Rule
from interpreter.rules.reading.nodes import Entry, Text
from interpreter.rules.resolving.resolver import Resolver, named_rule, sentence_of

T = TypeVar("T")
Read = Callable[[Reader, Phrase, Surroundings[T] | None], T]


def checked_section(resolver: Resolver, key: str, family: str, read: Read[T]) -> tuple[Rule[T], ...]:
    entries = list(resolver.document.table(key))

    def alone(entry: Entry | None, side: Side) -> Neighbour[T] | None:
        node = entry and sentence_of(entry)
        if entry is None or not isinstance(node, Text) or not (phrase := resolver.try_parse(node, family)):
            return None
        # A sentence that is only looked at must leave no trace.
        reader = Reader(replace(resolver.scope, changed=[], memories=dict(resolver.scope.memories)), node, side)
        with suppress(RuleError):
            return Neighbour(entry.name, reader, phrase, read(reader, phrase, None))
        return None

    @cache
    def neighbours(side: Side) -> list[Neighbour[T]]:
        return [neighbour for entry in entries if (neighbour := alone(entry, side))]

    def among_others(entry: Entry, reader: Reader, phrase: Phrase) -> T:
        def others() -> list[Neighbour[T]]:
            return [neighbour for neighbour in neighbours(reader.side) if neighbour.name != entry.name]

        return read(reader, phrase, Surroundings(entry.name, others, partial(alone, entry.replaced, reader.side)))

    rules = []
    for entry in entries:
        with resolver.collecting():
            rules.append(named_rule(entry, resolver.read(sentence_of(entry), family, partial(among_others, entry))))
    return tuple(rules)
