"""What to point out on a board. Every way of drawing one takes these."""

from dataclasses import dataclass

from interpreter.model.geometry import Square, Squares


@dataclass(frozen=True)
class Marks:
    selected: Square | None = None
    quiet: Squares = frozenset()  # where the selected piece can go
    captures: Squares = frozenset()  # where it can capture
    paths: tuple[tuple[Square, ...], ...] = ()  # drawn as arrows, which may bend
    refused: Squares = frozenset()  # crossed out
    highlighted: Squares = frozenset()  # a goal, a blocker, a zone in question
    last_move: Squares = frozenset()


NO_MARKS = Marks()
