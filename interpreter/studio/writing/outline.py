"""The keys and values of a text that need not be valid YAML, as it seldom is while someone types.

Indentation decides what belongs to what, so a fault spoils only its own entry. Values keep their text as it is written.
"""

import re
from bisect import bisect_right
from itertools import pairwise

from interpreter import limits
from interpreter.rules.reading.nodes import Entry, Items, Node, Source, Table, Text
from interpreter.rules.reading.text import fold

Spot = tuple[int, int]  # a line and a column, from 0

_QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'"""
_LINE = re.compile(r"(?m)^(?!---)[^\S\n]*+(?=[^#\s])")
_KEY = re.compile(rf"({_QUOTED}|(?:[^:#\n]|:(?=\S)|(?<=\S)#)*+) *(:(?:[^\S\n]+&\S+)?[^\S\n]*)?")
_ITEM = re.compile(r"-(?: +|$)", re.MULTILINE)
_COMMENT = re.compile(r"(?<!\S)#.*")
_FLOW_GAP = re.compile(r"(?:\s+|#.*)*+")
_FLOW_TEXT = re.compile(rf"""{_QUOTED}|["'].*|(?:[^][{{}},:#]|:(?=[^]\s,}}])|(?<=\S)#)*+""")


def outline(text: str, name: str = "") -> Table:
    return _Outliner(Source(name, text)).table(0, len(text), 0)


def entries_at(table: Table, spot: Spot) -> list[Entry]:
    """The entries that hold the spot, the outermost first. An entry that begins a line holds all of that line."""
    lines = table.source.lines
    for entry in table:
        (first, column), last = entry.key.start, entry.value.end[0]
        is_whole_line = not lines[first][:column].strip() and lines[table.start[0]][table.start[1] :][:1] != "{"
        if first <= spot[0] <= last if is_whole_line else entry.key.start <= spot <= entry.value.end:
            return [entry, *(entries_at(entry.value, spot) if isinstance(entry.value, Table) else ())]
    return []


def offset_of(text: str, spot: Spot) -> int:
    """Of the nearest character, if the text has no such spot."""
    *before, line = text.split("\n")[: spot[0] + 1]
    return sum(map(len, before)) + len(before) + min(spot[1], len(line))


class _Outliner:
    """Its methods take offsets into the text."""

    def __init__(self, source: Source) -> None:
        self.source, self.text = source, source.text
        self.line_starts = [0, *(found.end() for found in re.finditer("\n", self.text))]

    def spot(self, offset: int) -> Spot:
        line = bisect_right(self.line_starts, offset) - 1
        return line, offset - self.line_starts[line]

    def parts(self, start: int, end: int) -> list[tuple[int, int]]:
        """Each line that is not under an earlier one, from its first word to the end of the last line under it."""
        heads: list[int] = []
        indent, in_list = 0, False
        for line in _LINE.finditer(self.text, start, end):
            is_item = bool(_ITEM.match(self.text, line.end()))
            if not heads or len(line[0]) < indent or (len(line[0]) == indent and (in_list or not is_item)):
                heads.append(line.end())
                indent, in_list = len(line[0]), is_item
        return [(head, self.trimmed(head, after)) for head, after in pairwise([*heads, end])]

    def trimmed(self, start: int, end: int) -> int:
        """The end without the empty lines and the lines of comment before it."""
        while (line := self.text.rfind("\n", start, end)) >= 0 and self.text[line:end].strip()[:1] in ("", "#"):
            end = line
        return end

    def table(self, start: int, end: int, depth: int) -> Table:
        entries = [self.entry(head, tail, depth) for head, tail in self.parts(start, end)]
        return Table(self.source, self.spot(start), self.spot(end), _by_key(entries))

    def entry(self, start: int, end: int, depth: int) -> Entry:
        found = _KEY.match(self.text, start, end)
        assert found
        return Entry(self.scalar(*found.span(1)), self.value(found.end(), end, depth + 1))

    def value(self, start: int, end: int, depth: int) -> Node:
        opening = self.text[start : min(start + 1, end)]
        if depth > limits.NESTING:
            return Node(self.source, self.spot(start), self.spot(end))
        if opening in ("{", "["):
            return self.flow(start, end, depth)[0]
        if opening in (">", "|"):
            body = self.text[start:end].partition("\n")[2]
            return Text(self.source, self.spot(start), self.spot(end), body, opening)
        if opening not in ("\n", "#") or not (below := _LINE.search(self.text, start, end)):
            return self.scalar(start, end)
        if _ITEM.match(self.text, below.end()):
            items = (self.scalar(min(head + 2, tail), tail) for head, tail in self.parts(start, end))
            return Items(self.source, self.spot(start), self.spot(end), tuple(items))
        return self.value(below.end(), end, depth) if self.text[below.end()] in "{[" else self.table(start, end, depth)

    def flow(self, start: int, end: int, depth: int) -> tuple[Node, int]:
        """What starts here between brackets, and where it ends. A bracket that is never closed ends at `end`."""
        opening = self.text[start : min(start + 1, end)]
        if depth > limits.NESTING:
            return self.scalar(start, start), end
        if opening not in ("{", "["):
            after = self.skip(_FLOW_TEXT, start, end)
            return self.scalar(start, after), after
        entries, items, at = [], [], start + 1
        while (at := self.skip(_FLOW_GAP, at, end)) < end and self.text[at] not in "}]":
            key, after = self.flow(at, end, depth + 1)
            value: Node = self.scalar(after, after)
            if self.text.startswith(":", after, end):
                value, after = self.flow(self.skip(_FLOW_GAP, after + 1, end), end, depth + 1)
            if after > at:
                items.append(key)
                entries += [Entry(key, value)] if isinstance(key, Text) else []
            at = max(after, at + 1)
        after = min(at + 1, end)
        span = self.source, self.spot(start), self.spot(after)
        return Table(*span, _by_key(entries)) if opening == "{" else Items(*span, tuple(items)), after

    def skip(self, pattern: re.Pattern[str], start: int, end: int) -> int:
        found = pattern.match(self.text, start, end)
        return found.end() if found else start

    def scalar(self, start: int, end: int) -> Text:
        written = self.text[start:end]
        if (style := written[:1]) in ('"', "'"):
            closed = re.match(_QUOTED, written)
            value = closed[0][1:-1] if closed else written[1:]
            value = value.replace("''", "'") if style == "'" else value
        else:
            value, style = _COMMENT.sub("", written).strip(), ""
        return Text(self.source, self.spot(start), self.spot(end), value, style)


def _by_key(entries: list[Entry]) -> dict[str, Entry]:
    """A key that is given twice keeps both entries."""
    found: dict[str, Entry] = {}
    for number, entry in enumerate(entries):
        key = fold(entry.key.value)
        found[f"{key}\0{number}" if key in found else key] = entry
    return found
