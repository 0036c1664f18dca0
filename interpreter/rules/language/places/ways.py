"""Reading a piece's way: its own directions, which may depend on where it stands."""

from lark import Token

from interpreter.rules.language.parsing.parser import Phrase
from interpreter.rules.language.places.areas import read_origin
from interpreter.rules.language.places.directions import read_way
from interpreter.rules.language.reader import Reader, parts
from interpreter.rules.model.meanings import Way


def read_ways(reader: Reader, phrase: Phrase) -> Way:
    """For 'diagonally', and for 'its way is diagonally in the marsh and forward outside the marsh'."""
    if phrase.data != "ways_by_place":
        return ((reader.scope.geometry.squares, read_way(reader, _without_subject(phrase))),)
    first, *others = (part for part in parts(phrase) if not isinstance(part, Token))
    placed = (parts(part) for part in (_without_subject(first), *others))
    return tuple((read_origin(reader, origin), read_way(reader, direction)) for direction, origin in placed)


def _without_subject(phrase: Phrase) -> Phrase:
    """The grammar takes 'its way is' for the first word of the directions."""
    first, *rest = parts(phrase)
    if phrase.data == "bearing":
        return Phrase(phrase.data, rest, phrase.meta) if rest and getattr(first, "type", "") == "WAY" else phrase
    return Phrase(phrase.data, [_without_subject(first), *rest], phrase.meta)
