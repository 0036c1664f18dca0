"""The squares that a leg must keep to or end on, and the border that it must or must not cross."""

from dataclasses import replace

from interpreter.rules.language.moves.move_parts import LIMITS, Part
from interpreter.rules.language.moves.stretches import Stretch
from interpreter.rules.language.places.areas import border_named, read_area
from interpreter.rules.language.reader import Reader
from interpreter.rules.model.geometry import Squares
from interpreter.rules.model.meanings import Leg


def is_for_all_legs(part: Part) -> bool:
    """'but must stay in the palace' speaks of the whole move, and 'within the palace' of one leg."""
    return part.name in LIMITS and (part.denies or part.name in ("stays", "not_leaving", "not_entering"))


def with_limits(reader: Reader, leg: Leg, stretch: Stretch) -> Leg:
    for part in stretch.said(*LIMITS):
        if part.follows("or") or (part.follows("allowed") and part is not stretch.opening and part.name == "across"):
            hint = "Write one rule for each, or give the second a verb."
            raise reader.refuse(part.phrase, "It is unclear what this is an alternative to.", hint)
        if part.name in ("across", "not_across"):
            border = border_named(reader, part.words("LINE")[0])
            if getattr(leg, part.name) not in (None, border):
                raise reader.refuse(part.phrase, "A leg can name only one line like this.", "Use 'if' for the other.")
            leg = replace(leg, across=border) if part.name == "across" else replace(leg, not_across=border)
        elif _is_landing(reader, stretch, part):
            leg = replace(leg, into=_both(leg.into, _squares(reader, part)))
        else:
            leg = replace(leg, within=_both(leg.within, _squares(reader, part)))
    return leg


def _both(squares: Squares | None, more: Squares) -> Squares:
    return more if squares is None else squares & more


def _is_landing(reader: Reader, stretch: Stretch, part: Part) -> bool:
    if part.name != "in_region":
        return part.name == "into"
    before = [None, *stretch.items][stretch.items.index(part)]
    if before and not part.is_parted and before.name in ("target", "anywhere"):
        return before.name == "target" or not stretch.sizes
    if reader.words(part.phrase).lower().startswith("inside"):
        return False
    place = reader.words(part.children[0])
    sentences = (reader.reworded((part.phrase, f"{word} {place}")) for word in ("from", "within", "into"))
    raise reader.unclear(
        part.phrase, "This could be where the move starts, where it stays or where it ends.", *sentences
    )


def _squares(reader: Reader, part: Part) -> Squares:
    squares = read_area(reader, part.children[0])
    if part.name not in ("not_leaving", "not_entering"):
        return squares
    allowed = squares if part.name == "not_leaving" else reader.scope.geometry.squares - squares
    if not own_starts(reader) <= allowed:
        hint = "Write it under 'restrictions:'. For a move that keeps to some squares, write 'within' or 'outside'."
        raise reader.refuse(part.phrase, "The piece starts on the other side of this limit.", hint)
    return allowed


def own_starts(reader: Reader) -> Squares:
    """Where this side's pieces that have the move stand in the set-up."""
    setup = reader.scope.setup.items()
    return frozenset(at for at, piece in setup if piece.kind in reader.actors and piece.side == reader.side)
