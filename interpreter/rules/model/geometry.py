"""The board as a graph: its squares, the steps between them, its straight rows, and where each square is drawn."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

Square = int  # rank * files + file, both from 0. A point of a board of lines is a square too.
Squares = frozenset[Square]
Vector = tuple[int, int]  # files to the east, ranks to the north
Side = int  # 0 for the player listed first, who sits at rank 1; 1 for the other

SIDES = (0, 1)
ORTHOGONAL: frozenset[Vector] = frozenset({(0, 1), (1, 0), (0, -1), (-1, 0)})
DIAGONAL: frozenset[Vector] = frozenset({(1, 1), (1, -1), (-1, -1), (-1, 1)})
COMPASS = ORTHOGONAL | DIAGONAL

SQUARE_NAME = re.compile(r"([a-z])([0-9]{1,3})")


@dataclass(frozen=True)
class Geometry:
    files: int
    ranks: int
    holes: Squares = frozenset()
    joins: frozenset[tuple[Square, Square]] = frozenset()  # pairs that a drawn line joins, the lower square first

    @cached_property
    def squares(self) -> Squares:
        return frozenset(range(self.files * self.ranks)) - self.holes

    def file_of(self, square: Square) -> int:
        return square % self.files

    def rank_of(self, square: Square) -> int:
        return square // self.files

    def at(self, file: int, rank: int) -> Square | None:
        """The square there, or None off the board and in a hole."""
        square = rank * self.files + file
        return square if 0 <= file < self.files and 0 <= rank < self.ranks and square not in self.holes else None

    def steps(self, vector: Vector, along_lines: bool = False) -> tuple[Square | None, ...]:
        """By square: where one step in this direction leads. Along a line it goes to the next point, however far."""
        return _step_table(self, vector, along_lines)

    def shifted(self, square: Square, vector: Vector, along_lines: bool = False) -> Square | None:
        return _step_table(self, vector, along_lines)[square]

    def neighbours(self, square: Square, along_lines: bool = False) -> Squares:
        """The eight squares around, or the points that a line joins to this one."""
        return frozenset(s for vector in COMPASS if (s := self.shifted(square, vector, along_lines)) is not None)

    def rows(self, length: int, vectors: Iterable[Vector], along_lines: bool = False) -> Iterator[tuple[Square, ...]]:
        """Every run of so many squares, one step apart, in these directions. Each is given once."""
        for vector in sorted({max((x, y), (-x, -y)) for x, y in vectors}):
            steps = self.steps(vector, along_lines)
            for square in sorted(self.squares):
                row = [square]
                while len(row) < length and (further := steps[row[-1]]) is not None:
                    row.append(further)
                if len(row) == length:
                    yield tuple(row)

    @cached_property
    def edge(self) -> Squares:
        """The squares beside a hole too."""
        return frozenset(s for s in self.squares if any(self.shifted(s, vector) is None for vector in ORTHOGONAL))

    @cached_property
    def corners(self) -> Squares:
        return self._crossings({0, self.files - 1}, {0, self.ranks - 1})

    @cached_property
    def middle(self) -> Squares:
        """The one, two or four squares at the very centre."""
        return self._crossings({(self.files - 1) // 2, self.files // 2}, {(self.ranks - 1) // 2, self.ranks // 2})

    def _crossings(self, files: set[int], ranks: set[int]) -> Squares:
        return frozenset(s for s in self.squares if self.file_of(s) in files and self.rank_of(s) in ranks)

    @cached_property
    def dark_squares(self) -> Squares:
        return frozenset(s for s in self.squares if (self.file_of(s) + self.rank_of(s)) % 2 == 0)

    @cached_property
    def has_long_joins(self) -> bool:
        """Whether some line skips squares of the grid, so that 'one square north' is no step on this board."""
        return any(self.vector(*join) not in COMPASS for join in self.joins)

    def centre(self, square: Square) -> tuple[float, float]:
        """Where the square is drawn: so many squares' widths east and north of a1."""
        return self.file_of(square), self.rank_of(square)

    def vector(self, start: Square, end: Square) -> Vector:
        return self.file_of(end) - self.file_of(start), self.rank_of(end) - self.rank_of(start)

    def name(self, square: Square) -> str:
        return self._names[square]

    @cached_property
    def _names(self) -> list[str]:
        return [f"{chr(ord('a') + file)}{rank + 1}" for rank in range(self.ranks) for file in range(self.files)]

    def parse(self, name: str) -> Square | None:
        match = SQUARE_NAME.fullmatch(name.strip().lower())
        return self.at(ord(match[1]) - ord("a"), int(match[2]) - 1) if match else None

    @property
    def extent(self) -> str:
        return f"a1 to {self.name(self.files * self.ranks - 1)}"


@lru_cache(maxsize=4096)
def _step_table(geometry: Geometry, vector: Vector, along_lines: bool) -> tuple[Square | None, ...]:
    squares = range(geometry.files * geometry.ranks)
    if not along_lines:
        return tuple(geometry.at(geometry.file_of(s) + vector[0], geometry.rank_of(s) + vector[1]) for s in squares)
    pairs = (pair for join in geometry.joins for pair in (join, join[::-1]))
    steps = {start: end for start, end in pairs if direction_of(geometry.vector(start, end)) == vector}
    return tuple(map(steps.get, squares))


def direction_of(vector: Vector) -> Vector:
    """The shortest vector that points the same way."""
    divisor = math.gcd(*vector) or 1
    return vector[0] // divisor, vector[1] // divisor


@cache
def angle(first: Vector, second: Vector) -> int:
    """The turn from one direction to another in degrees, from 0 to 180."""
    cross = first[0] * second[1] - first[1] * second[0]
    dot = first[0] * second[0] + first[1] * second[1]
    return abs(round(math.degrees(math.atan2(cross, dot))))


def leap_vectors(long: int, short: int) -> frozenset[Vector]:
    return frozenset((x * sx, y * sy) for x, y in ((long, short), (short, long)) for sx in (1, -1) for sy in (1, -1))
