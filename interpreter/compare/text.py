"""Comparisons as terminal text, with the two boards of each witness side by side."""

from collections.abc import Iterator
from dataclasses import fields

from rich import box
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from interpreter.compare.results import Comparison, Difference, View
from interpreter.compare.table import Table
from interpreter.drawing.marks import Marks
from interpreter.drawing.terminal import board_text, legend_text, side_by_side
from interpreter.problems import printable

_INDENT = 3
_NARROWEST = 36  # for the words under a small board


def print_comparison(console: Console, comparison: Comparison) -> None:
    console.print(_plain(comparison.headline, "bold"))
    for sentence in (*comparison.proved, *comparison.tried, *comparison.notes):
        console.print(_plain(f"- {sentence}"))
    for number, difference in enumerate(comparison.differences, 1):
        console.print(_plain(f"\n{number}. {difference.summary}", "bold"))
        for line in _details(console, comparison, difference):
            console.print(line, soft_wrap=True)
    if views := [view for difference in comparison.differences for view in difference.witness.views]:
        used = Marks(**{f.name: value for view in views for f in fields(Marks) if (value := getattr(view.marks, f.name))})
        console.print(Text("\n") + legend_text(comparison.games[0].rules, used), soft_wrap=True)


def _details(console: Console, comparison: Comparison, difference: Difference) -> Iterator[Text]:
    witness, lines = difference.witness, []
    if difference.frequency:
        lines.append(_plain(f"It arose {difference.frequency}."))
    if difference.sort not in ("board", "setup"):
        lines.append(_plain(f"Position: {witness.fen}"))
    if witness.moves:
        lines.append(_plain(f"After: {' '.join(witness.moves)}"))
    columns = [_column(console, label, view) for label, view in zip(comparison.labels, witness.views, strict=True)]
    lines += [Text(), *side_by_side(columns, console.width - _INDENT).split("\n")]
    yield from (Text(" " * _INDENT) + line if line else line for line in lines)


def _column(console: Console, label: str, view: View) -> Text:
    board, rule = board_text(view.board(), view.marks), view.rule
    room = max(_NARROWEST, *(line.cell_len for line in board.split("\n")), min(56, (console.width - 2 * _INDENT) // 2))
    cited = [_plain(rule.where, "dim"), _plain(rule.sentence, "italic")] if rule else [_plain("No such rule.", "dim")]
    below = [line for text in (_plain(view.says), *cited) for line in text.wrap(console, room)]
    return Text("\n").join([_plain(label, "bold"), board, *below])


def print_table(console: Console, table: Table) -> None:
    letters = [chr(ord("A") + index) for index in range(len(table.labels))]
    for letter, label in zip(letters, table.labels, strict=True):
        console.print(_plain(f"{letter}  {label}", "bold"))
    if table.points:
        points = _grid("", "What is so", *letters)
        for number, point in enumerate(table.points, 1):
            answers = ({True: "yes", False: "no", None: "?"}[answer] for answer in point.answers)
            points.add_row(str(number), _plain(point.claim), *answers)
        console.print(_apart(points))
    pairs = _grid("Pair", "Differs on")
    for a, b in table.pairs:
        pairs.add_row(f"{letters[a]} {letters[b]}", table.cell(a, b))
    console.print(_apart(pairs))


def _grid(*headers: str) -> Grid:
    return Grid(*headers, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)


def _apart(grid: Grid) -> RenderableType:
    return Padding(grid, (1, 0, 0, 0), expand=False)


def _plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)
