"""YAML text to nodes. Built from PyYAML's events, so that no tag is ever run and the limits apply as it reads."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import yaml

from interpreter import limits
from interpreter.problems import Problem, RuleError, refusal, stop_if_many
from interpreter.rules.reading.nodes import Entry, Items, Node, Source, Table, Text
from interpreter.rules.reading.text import fold, with_plain_line_ends
from interpreter.rules.reading.yaml_errors import yaml_problem

_SPACES = "Indent with spaces, two for each level."
_IN_BRACES = "Between { and }, a comma starts the next 'name: text'. Put text that has commas in quotes."
_INDENTING_TAB = re.compile(r" *\t(?=\s*[^\s#])")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")


def parse_yaml(text: str, name: str, problems: list[Problem]) -> Table:
    """The file's top table. Adds to `problems` what it can read past, and raises RuleError where it cannot go on."""
    source = Source(name, with_plain_line_ends(text))
    if len(text) > limits.FILE_BYTES:
        raise refusal(source.place(0, 0), f"This file is larger than the limit of {limits.FILE_BYTES // 1024} KB.")
    if unreadable := list(islice(_character_problems(source), limits.PROBLEMS)):
        raise RuleError(unreadable)
    # Blanks before a comment or on an empty line mean nothing, but YAML refuses a tab among them.
    cleaned = re.sub(r"(?m)^[ \t]++(?=#|$)", lambda blanks: " " * len(blanks[0]), source.text)
    cleaned = re.sub(r"(?m)^ ++$", "", _ODD_SPACE.sub(" ", cleaned))
    try:
        top = _Builder(source, yaml.parse(cleaned, Loader=yaml.CBaseLoader), problems).document()
    except yaml.MarkedYAMLError as error:
        raise RuleError([yaml_problem(error, source, cleaned)]) from None
    if not isinstance(top, Table):
        place = top.place if top else source.place(0, 0)
        raise refusal(place, "This file has no 'key: value' lines.", "It should start with a line like 'format: 2'.")
    return top


def _character_problems(source: Source) -> Iterator[Problem]:
    for number, line in enumerate(source.lines):
        if tab := _INDENTING_TAB.match(line):
            yield Problem(source.place(number, tab.end() - 1), "This line is indented with a tab.", _SPACES)
        if odd := _UNPRINTABLE.search(line):
            message = f"There is an invisible control character here (U+{ord(odd[0]):04X})."
            yield Problem(source.place(number, odd.start()), message, "Delete it, and save the file as plain text.")
            return


class _Builder:
    def __init__(self, source: Source, events: Iterator[Any], problems: list[Problem]) -> None:
        self.source, self.events, self.problems = source, events, problems
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = 0
        self.characters = 0

    def document(self) -> Node | None:
        top = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 0)
                if top and not (isinstance(node, Text) and not node.value):
                    raise refusal(node.place, "A second document starts here.", "Remove the '---' line above.")
                top = top or node
        return top

    def node(self, event: Any, depth: int) -> Node:
        start, end = _spot(event.start_mark), _spot(event.end_mark)
        here = Node(self.source, start, end)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = (
                    f"'*{event.anchor}' stands for something marked '&{event.anchor}', and there is none before it."
                )
                raise refusal(here.place, message, "If the '*' is part of your text, put the text in quotes.")
            node, values, characters = self.anchors[event.anchor]
            self.spend(here, depth + _height(node), values, characters)
            return node
        values, characters = self.values, self.characters
        self.spend(here, depth, 1, len(getattr(event, "value", "")))
        if event.tag:
            self.problems.append(Problem(here.place, "Text cannot start with '!'.", "Put the text in quotes."))
        if isinstance(event, yaml.ScalarEvent):
            node = Text(self.source, start, end, event.value, event.style or "")
        else:
            children = []
            while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
                children.append(self.node(child, depth + 1))
            end = _spot(child.end_mark)
            if isinstance(event, yaml.SequenceStartEvent):
                node = Items(self.source, start, end, tuple(children))
            else:
                node = Table(self.source, start, end, self.entries(children))
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.characters - characters
        return node

    def spend(self, here: Node, depth: int, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if depth > limits.NESTING:
            message = f"This is nested deeper than the limit of {limits.NESTING} levels."
            raise refusal(here.place, message, "Check the indentation and the brackets above.")
        if self.values > limits.VALUES or self.characters > limits.FILE_BYTES:
            limit = f"{limits.VALUES:,} values or {limits.FILE_BYTES // 1024} KB"
            hint = "An alias (*name) counts as all that it stands for."
            raise refusal(here.place, f"Here the file passes the limit of {limit}.", hint)

    def entries(self, children: list[Node]) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        last: Entry | None = None
        for key, value in zip(children[::2], children[1::2], strict=True):
            if isinstance(key, Text) and self.lacks_colon(key, value):
                if not last or type(last.value) is not Node:  # one text is reported once, however many commas it has
                    self.problems.append(_cut_off(key, last))
                if last and isinstance(last.value, Text):  # what is left of it would only mislead
                    last = entries[fold(last.key.value)] = Entry(last.key, Node(self.source, last.value.start, key.end))
            elif not isinstance(key, Text) or not fold(key.value) or len(key.value.strip()) > limits.NAME_LENGTH:
                message = f"A name must be plain text within the limit of {limits.NAME_LENGTH} characters."
                self.problems.append(Problem(key.place, message, "Write 'short name: text'."))
            elif earlier := entries.get(fold(key.value)):
                self.problems.append(Problem(key.place, f"'{key.value}' is given twice.", _twice_hint(earlier, value)))
            else:
                last = entries[fold(key.value)] = Entry(key, value)
            stop_if_many(self.problems)
        return entries

    def lacks_colon(self, key: Text, value: Node) -> bool:
        """Between braces, YAML takes what follows a comma for a name with an empty value."""
        if not isinstance(value, Text) or value.value or value.style:
            return False
        line, column = key.end
        return (
            ":"
            not in self.source.place(line, column).source_line[column : column + 10].partition(",")[0].partition("}")[0]
        )


def _cut_off(piece: Text, before: Entry | None) -> Problem:
    message = f"'{piece.value[:80]}' has no ': ' after a name."
    if before and isinstance(before.value, Text):
        message += f" The comma before it has ended the text of '{before.name}'."
    return Problem(piece.place, message, _IN_BRACES)


def _twice_hint(earlier: Entry, value: Node) -> str:
    name, where = fold(earlier.name), f"It is also on line {earlier.key.place.line}."
    if name == "drop":
        return f"{where} Name all that is dropped there, as in 'drop: [one, two]', and delete this one."
    join = "Move the lines under this one to there, and delete this line."
    if name in ("add", "replace"):
        return f"{where} {join}"
    if isinstance(value, Table | Items) and type(value) is type(earlier.value):
        return f"{where} {join} Or, if they are two things, give one another name."
    return f"{where} Remove one, or give it another name."


def _spot(mark: Any) -> tuple[int, int]:
    return mark.line, mark.column


def _height(node: Node) -> int:
    children = node.items if isinstance(node, Items) else [e.value for e in node] if isinstance(node, Table) else []
    return max((1 + _height(child) for child in children), default=0)
