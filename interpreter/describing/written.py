"""Where rules are written in the merged file, and which names their sentences use."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from interpreter.examples.reading import scope_of
from interpreter.problems import Place
from interpreter.rules.language.parsing.words import Vocabulary
from interpreter.rules.model.rules import Rule, Rules
from interpreter.rules.reading.nodes import Entry, Table
from interpreter.rules.reading.text import fold
from interpreter.rules.resolving.changes import RULE_SECTIONS, KeyPath


class Written(NamedTuple):
    path: KeyPath  # the folded keys that lead to it
    entry: Entry

    @property
    def lines(self) -> range:
        """In its own file, from 1."""
        line, column = self.entry.value.end
        return range(self.entry.key.place.line, max(line + bool(column), self.entry.key.place.line) + 1)


@lru_cache(maxsize=4)
def written_at(rules: Rules) -> dict[Place, Written]:
    """By the place of its name, everything in the sections that hold rules."""

    def entries(table: Table, path: KeyPath) -> Iterator[Written]:
        for key, entry in table.entries.items():
            yield Written((*path, key), entry)
            yield from entries(table.table(key), (*path, key))

    found = (each for section in RULE_SECTIONS for each in entries(rules.document.table(section), (section,)))
    return {written.entry.key.place: written for written in found}


def owner_of(rules: Rules, move: Rule[object]) -> int | None:
    """The kind of piece under which the move is written; None for a pattern's."""
    section, key, *_ = written_at(rules)[move.place].path
    return list(rules.document.table("pieces").entries).index(key) if section == "pieces" else None


def like_of(rules: Rules, kind: int) -> Entry | None:
    return rules.document.table("pieces").table(fold(rules.kinds[kind].name)).entries.get("like")


def names_in(rules: Rules, rule: Rule[object]) -> set[tuple[str, str]]:
    """The terminal and the folded name of each of the file's names in the rule's sentence and heading."""
    return _vocabulary(rules).names_in(f"{rule.group} {rule.text}")


@lru_cache(maxsize=4)
def _vocabulary(rules: Rules) -> Vocabulary:
    return scope_of(rules).vocabulary
