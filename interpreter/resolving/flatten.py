"""Resolved rules written out as one file that needs no other."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from interpreter.model.rules import Rules
from interpreter.reading.nodes import Entry, Items, Node, Table, Text
from interpreter.resolving.changes import RULE_SECTIONS

_HEAD = ("format", "name")
_PROSE = ("about", "history", "sources", "notes")
_PLAIN = re.compile(r"\w(?:[\w'(),.+=/;? -]|:(?=\w))*(?<! )")


def flatten(rules: Rules, *, prose: bool = True, origins: bool = False, examples: frozenset[str] = frozenset()) -> str:
    """The rules as YAML, with the answers applied and the questions gone.

    `origins` adds a comment on where each rule came from. `examples` holds the folded names of those to keep.
    """
    entries = rules.document.entries
    lines: list[str] = []
    for key in (*_HEAD, *(_PROSE if prose else ()), *RULE_SECTIONS):
        if key in entries:
            lines += _lines(entries[key], 0, origins and key in RULE_SECTIONS)
    if kept := [entry for key, entry in rules.document.table("examples").entries.items() if key in examples]:
        lines += ["examples:", *(line for entry in kept for line in _lines(entry, 1, False))]
    return "\n".join(lines) + "\n"


def _lines(entry: Entry, depth: int, origins: bool) -> Iterator[str]:
    indent, value = "  " * depth, entry.value
    head = f"{indent}{_scalar(entry.key)}:"
    if isinstance(value, Table) and value.entries:
        yield head
        for child in value:
            yield from _lines(child, depth + 1, origins)
    elif isinstance(value, Items) and value.items:
        yield head
        yield from (f"{indent}  - {_scalar(item)}" for item in value.items)
    else:
        place = entry.key.place
        origin = f"  # {Path(place.file).name!r}".replace("'", "") + f":{place.line}"
        yield f"{head} {_scalar(value)}{origin if origins else ''}"


def _scalar(node: Node) -> str:
    if not isinstance(node, Text):
        return "{}" if isinstance(node, Table) else "[]"
    text = node.value.strip()
    quoted = yaml.dump(text, default_style='"', allow_unicode=True, width=float("inf"))
    return text if _PLAIN.fullmatch(text) else quoted.strip()
