"""The signs and colours of a board in the terminal."""

from collections.abc import Iterable
from typing import NamedTuple

from interpreter.drawing.marks import Marks
from interpreter.rules.model.geometry import Geometry, Square


class Look(NamedTuple):
    sign: str  # on an empty square
    light: int  # of the terminal's 256 colours
    dark: int


class MarkStyle(NamedTuple):
    brackets: str
    colour: int
    meaning: str


# Chosen so that the zones differ on a terminal of 16 colours too.
PLAIN = Look("·", 180, 137)
ZONES = (Look(":", 117, 75), Look("+", 178, 136), Look("~", 113, 71), Look("=", 177, 135), Look("^", 168, 131))
# By the fields of Marks. Where a square has several, the first shows.
MARKS = {
    "refused": MarkStyle("××", 210, "not allowed"),
    "selected": MarkStyle("[]", 227, "this piece"),
    "captures": MarkStyle("<>", 209, "captures here"),
    "removals": MarkStyle("!!", 203, "can be removed"),
    "highlighted": MarkStyle("{}", 213, "look here"),
    "quiet_threats": MarkStyle("«»", 156, "moves here, or captures an enemy here"),
    "threats": MarkStyle("<>", 216, "captures an enemy here"),
    "quiet": MarkStyle("()", 120, "moves here"),
    "paths": MarkStyle("**", 159, "end of the path"),
    "last_move": MarkStyle("''", 229, "last move"),
}
_INK = "color(16)"
PIECES = ("bold color(16) on color(231)", "bold color(231) on color(16)")
_STROKES = ("━┃", "═║", "╍╏", "┅┇")  # across and upright, for each border of the rules in turn
_BANDS = ("≈≈", "░░", "▒▒", "##")  # the same on a board of points, where strokes would look like its lines
CAPTURED = MarkStyle("//", 250, "captured, and stays until the turn ends")


def marks_by_square(marks: Marks) -> dict[Square, MarkStyle]:
    squares: dict[str, Iterable[Square]] = vars(marks).copy()
    squares["selected"] = () if marks.selected is None else [marks.selected]
    squares["quiet_threats"] = marks.quiet & marks.threats
    squares["paths"] = [path[-1] for path in marks.paths if path]
    return {square: mark for field, mark in reversed(MARKS.items()) for square in squares[field]}


def border_stroke(geometry: Geometry, number: int) -> str:
    strokes = _BANDS if geometry.joins else _STROKES
    return strokes[number % len(strokes)]


def ink_on(colour: int) -> str:
    return f"{_INK} on color({colour})"
