"""Slips that YAML notices only some lines later. A slip is the cause if reading gets further once it is mended."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, pairwise

import yaml

from interpreter import limits
from interpreter.problems import Problem
from interpreter.rules.reading.nodes import Source

NOT_LINED_UP = "This line does not line up with the ones before it."
UNCLOSED_QUOTE = ("This quote is never closed.", "Add the closing quote.")

_TRIED = 4  # of each kind, since each costs two readings of the file
_OPEN_QUOTE = re.compile(r"""(?:^\s*-?|[:,\[{])\s*+(?=("(?:[^"\\]|\\.)*+$|'(?:[^']|'')*+$))""")

_Slip = tuple[Problem, list[str]]  # with the ways in which its line might have been meant


def earlier_slip(source: Source, text: str, stopped: int) -> Problem | None:
    """`text` is what YAML was given, and `stopped` the line at which it gave up, from 0."""
    lines = text.split("\n")
    written = [(n, line) for n, line in enumerate(lines) if line.strip() and not line.lstrip().startswith("#")]
    kinds = (_open_quotes(source, written, stopped), _odd_indents(source, written, stopped))
    for problem, mended in chain.from_iterable(islice(slips, _TRIED) for slips in kinds):
        number = problem.place.line - 1
        if any(_reads_past(stopped, [*lines[:number], line, *lines[number + 1 :]]) for line in mended):
            return problem
    return None


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def _open_quotes(source: Source, written: list[tuple[int, str]], stopped: int) -> Iterator[_Slip]:
    """A text that really goes on has its next line indented further."""
    for (number, line), (_, following) in pairwise(written):
        if number < stopped and indent_of(following) <= indent_of(line) and (found := _OPEN_QUOTE.search(line)):
            column = found.end()
            mended = [line + line[column], line[:column] + line[column + 1 :]]
            yield Problem(source.place(number, column), *UNCLOSED_QUOTE), mended


def _odd_indents(source: Source, written: list[tuple[int, str]], stopped: int) -> Iterator[_Slip]:
    rises = Counter(indent_of(after) - indent_of(before) for (_, before), (_, after) in pairwise(written))
    step = next((rise for rise, _ in rises.most_common() if rise > 1), 2)
    for number, line in reversed(written):
        if number <= stopped and (odd := (indent := indent_of(line)) % step):
            hint = f"It is indented by {indent}, and this file indents in steps of {step} spaces."
            yield Problem(source.place(number, indent), NOT_LINED_UP, hint), [line[odd:], " " * (step - odd) + line]


def _reads_past(number: int, lines: list[str]) -> bool:
    depth = 0
    try:
        for event in islice(yaml.parse("\n".join(lines), Loader=yaml.CBaseLoader), 2 * limits.VALUES):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if (event.start_mark and event.start_mark.line > number) or depth > limits.NESTING:
                break
    except yaml.MarkedYAMLError as error:
        return bool(error.problem_mark and error.problem_mark.line > number)
    return True
