"""Directions, leaps and the way from one square to another."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product

from interpreter.problems import listed
from interpreter.rules.model.geometry import (
    COMPASS,
    DIAGONAL,
    ORTHOGONAL,
    Geometry,
    Square,
    Vector,
    direction_of,
    leap_vectors,
)
from interpreter.wording.english import counted
from interpreter.wording.names import square_noun
from interpreter.wording.viewpoint import Viewpoint

Vectors = frozenset[Vector]

_ADJECTIVES = {ORTHOGONAL: "orthogonal", DIAGONAL: "diagonal", COMPASS: "any direction"}
_ADVERBS = {ORTHOGONAL: "orthogonally", DIAGONAL: "diagonally", COMPASS: "in any direction"}
_SLANTS: dict[str, Callable[[int, int], bool]] = {
    "{} (straight or at a slant)": lambda x, y: True,
    "{} (more along the file than across it)": lambda x, y: abs(y) > abs(x),
    "{} (more along the rank than across it)": lambda x, y: abs(x) > abs(y),
}


def is_straight(vector: Vector) -> bool:
    return 0 in vector or abs(vector[0]) == abs(vector[1])


def compass_point(vector: Vector) -> str:
    x, y = vector
    return "-".join(word for word, due in (("north", y > 0), ("south", y < 0), ("east", x > 0), ("west", x < 0)) if due)


def compass_adjective(vectors: Iterable[Vector]) -> str:
    """'diagonal', or 'east or north'."""
    return _ADJECTIVES.get(steps := frozenset(vectors)) or listed(sorted(map(compass_point, steps)))


def offset(geometry: Geometry, start: Square, end: Square) -> str:
    """'3 squares north', or '2 files east and 1 rank south'."""
    x, y = geometry.vector(start, end)
    # Where lines skip squares of the grid, the points on the way are fewer than the files or ranks.
    if is_straight((x, y)) and not geometry.has_long_joins:
        return f"{counted(max(abs(x), abs(y)), square_noun(geometry))} {compass_point((x, y))}"
    parts = ((abs(x), "file", (x, 0)), (abs(y), "rank", (0, y)))
    return listed((f"{counted(far, noun)} {compass_point(vector)}" for far, noun, vector in parts if far), "and")


def steps(view: Viewpoint, vectors: Vectors) -> str:
    """Directions of single steps: 'diagonally forward or orthogonally'."""
    return listed(_cover(vectors, _step_names(view))[0]) or "in no direction"


def course(view: Viewpoint, vectors: Vectors) -> str:
    """Directions of steps and leaps of any length: 'backward (straight or at a slant)'."""
    words, left = _cover(vectors, _course_names(view))
    return listed([*words, *([leaps(view, left)] if left else [])]) or "in no direction"


def leaps(view: Viewpoint, vectors: Vectors) -> str:
    """What follows 'leap': '2 squares diagonally', or 'to any other square'."""
    if vectors >= _all_vectors(view.rules.geometry):
        return f"to any other {view.square}"
    words, left = _cover(vectors, _course_names(view))
    if words and not left:
        return f"any distance {listed(words)}"
    units, lengths = frozenset(map(direction_of, vectors)), {max(map(abs, vector)) for vector in vectors}
    span = range(min(lengths, default=1), max(lengths, default=1) + 1)
    if units <= COMPASS and len(span) > 1 and vectors == {(x * n, y * n) for x, y in units for n in span}:
        return f"{'up' if span[0] == 1 else span[0]} to {counted(span[-1], view.square)} {steps(view, units)}"
    shapes = sorted({(max(abs(x), abs(y)), min(abs(x), abs(y))) for x, y in vectors})
    return " or ".join(words for shape in shapes for words in _leap(view, shape, vectors & leap_vectors(*shape)))


def degrees(least: int, most: int) -> str:
    """What follows 'turns by'."""
    if least == most:
        return f"{least} degrees"
    if most >= 180 and least and least % 45 == 0:
        return f"at least {least} degrees"
    if least <= 1 and most < 180 and most % 45 == 0:
        return f"at most {most} degrees"
    if most >= 180:
        return f"more than {least - 1} degrees" if least > 1 else "any angle"
    return f"{least} to {most} degrees" if least > 1 else f"less than {most + 1} degrees"


def _leap(view: Viewpoint, shape: tuple[int, int], vectors: Vectors) -> Iterator[str]:
    long, short = (counted(far, view.square) for far in shape)
    if is_straight(shape):
        yield f"{long} {steps(view, frozenset(map(direction_of, vectors)))}"
    elif vectors == leap_vectors(*shape):
        yield f"in an L, {long} one way and {short} to the side"
    else:
        for x, y in sorted(vectors, reverse=not view.side or view.compass):
            mirrored = (-x, y) in vectors
            if not mirrored or x > 0:
                across = "to either side" if mirrored else _toward(view, (x, 0))
                yield f"{counted(abs(y), view.square)} {_toward(view, (0, y))} and {abs(x)} {across}"


def _toward(view: Viewpoint, vector: Vector) -> str:
    if view.compass:
        return compass_point(vector)
    x, y = (-vector[0], -vector[1]) if view.side else vector
    words = (("forward", y > 0), ("backward", y < 0), ("to the left", x < 0), ("to the right", x > 0))
    return " ".join(word for word, due in words if due)


def _bearings(view: Viewpoint) -> list[Vector]:
    """The eight directions, in the order in which the viewer would list them."""
    sign = -1 if view.side and not view.compass else 1
    order = ((0, 1), (0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1))
    return [(x * sign, y * sign) for x, y in order]


def _facing(vectors: Vectors, bearing: Vector) -> Vectors:
    return frozenset(v for v in vectors if all(a * b > 0 for a, b in zip(v, bearing, strict=True) if b))


def _step_names(view: Viewpoint) -> Iterator[tuple[str, Vectors]]:
    yield from ((_ADVERBS[vectors], vectors) for vectors in (COMPASS, ORTHOGONAL, DIAGONAL))
    for bearing in () if view.compass else _bearings(view)[:4]:
        yield f"diagonally {_toward(view, bearing)}", _facing(DIAGONAL, bearing)
    yield "sideways", frozenset({(1, 0), (-1, 0)})
    for bearing in _bearings(view):
        manner = "" if view.compass else "straight " if bearing in ORTHOGONAL else "diagonally "
        yield manner + _toward(view, bearing), frozenset({bearing})


def _course_names(view: Viewpoint) -> list[tuple[str, Vectors]]:
    every = _all_vectors(view.rules.geometry)
    names = [(name, frozenset(v for v in every if direction_of(v) in unit)) for name, unit in _step_names(view)][1:]
    names.append(("in any direction", every))
    for (template, test), bearing in product(_SLANTS.items(), _bearings(view)):
        names.append(
            (template.format(_toward(view, bearing)), frozenset(v for v in _facing(every, bearing) if test(*v)))
        )
    return sorted(names, key=lambda name: -len(name[1]))


def _all_vectors(geometry: Geometry) -> Vectors:
    longest = max(geometry.files, geometry.ranks, 2) - 1
    reach = range(-longest, longest + 1)
    return frozenset((x, y) for x in reach for y in reach if x or y)


def _cover(vectors: Vectors, names: Iterable[tuple[str, Vectors]]) -> tuple[list[str], Vectors]:
    """The first names that fit inside the vectors and add to those before them, and the vectors left over."""
    words, left = [], vectors
    for name, named in names:
        if named <= vectors and named & left:
            words.append(name)
            left -= named
    # 'diagonally or straight forward' would be read as two ways of going forward.
    return sorted(words, key=lambda name: (name != "sideways", name in _ADVERBS.values())), left
