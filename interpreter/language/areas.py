"""Reading sets of squares."""

from lark import Token

from interpreter.language.parser import Phrase
from interpreter.language.reader import AlreadyReported, Reader, parts
from interpreter.model.facts import Line, Piece
from interpreter.model.geometry import ORTHOGONAL, Square, Squares


def read_area(reader: Reader, phrase: Phrase) -> Squares:
    geometry = reader.scope.geometry
    everywhere = geometry.squares
    match phrase.data, parts(phrase):
        case "union" | "zone_sentence", areas:
            return frozenset().union(*(read_area(reader, area) for area in areas))
        case "difference", [whole, part]:
            return read_area(reader, whole) - read_area(reader, part)
        case "overlap", [one, other]:
            return read_area(reader, one) & read_area(reader, other)
        case "outside", [area]:
            return everywhere - read_area(reader, area)
        case "named_zone", [owner, name]:
            if name not in reader.scope.zones:
                raise AlreadyReported
            return reader.scope.zones[name][reader.owner(owner)]
        case "starting_squares", [owner, kinds]:
            pieces = reader.pieces(owner, kinds)
            return frozenset(square for square, piece in reader.scope.setup.items() if piece in pieces)
        case "block", [first, last]:
            return _block(reader, first, last)
        case "ranks", [owner, first, last]:
            low, high = sorted(_rank_number(reader, token) for token in (first, last or first))
            return _ranks(reader, low, high, from_far_side=owner is not None and reader.owner(owner) == 1)
        case "outer_rank", [owner, which]:
            rank = 1 if which == "first" else geometry.ranks
            return _ranks(reader, rank, rank, from_far_side=reader.owner(owner) == 1)
        case "shaded_squares", [shade]:
            parity = int(shade == "light")
            return frozenset(s for s in everywhere if (geometry.file_of(s) + geometry.rank_of(s)) % 2 == parity)
        case "edge", _:
            return frozenset(s for s in everywhere if any(geometry.shifted(s, v) is None for v in ORTHOGONAL))
        case _:
            assert phrase.data == "board"
            return everywhere


def read_line(reader: Reader, phrase: Phrase) -> Line:
    one, other = (read_area(reader, area) for area in parts(phrase))
    if one & other:
        shared = reader.scope.geometry.name(min(one & other))
        raise reader.refuse(phrase, f"{shared} is on both sides of this line.", "The two zones may not overlap.")
    return Line(one, other)


def line_named(reader: Reader, name: Token) -> Line:
    if name not in reader.scope.lines:
        raise AlreadyReported
    return reader.scope.lines[name][reader.side]


def read_origin(reader: Reader, phrase: Phrase) -> Squares:
    """Where a piece must stand for a move, or a group of moves, to apply."""
    (part,) = parts(phrase)
    if phrase.data == "origin_sentence":
        return read_origin(reader, part)
    if phrase.data == "player_origin":
        return reader.scope.geometry.squares if reader.owner(part) == reader.side else frozenset()
    return read_area(reader, part)


def read_placement(reader: Reader, phrase: Phrase) -> dict[Square, Piece]:
    """'white king e5, pawn a2 b2, black king a9': a player's name holds until the next."""
    placement: dict[Square, Piece] = {}
    side = None
    for placed in parts(phrase):
        player, name, *blocks = parts(placed)
        side = side if player is None else reader.owner(player)
        if side is None:
            raise reader.refuse(name, "Whose piece is this?", f"Write '{reader.scope.players[0]} {name}'.")
        for block in blocks:
            for square in read_area(reader, block):
                if square in placement:
                    raise reader.refuse(block, f"Two pieces stand on {reader.scope.geometry.name(square)}.")
                placement[square] = Piece(reader.scope.kinds[name], side)
    return placement


def _block(reader: Reader, first: Token, last: Token | None) -> Squares:
    geometry = reader.scope.geometry
    corners = [(ord(token[0]) - ord("a"), int(token[1:]) - 1) for token in (first, last or first)]
    for token, (file, rank) in zip((first, last or first), corners, strict=True):
        if not (file < geometry.files and 0 <= rank < geometry.ranks):
            raise reader.refuse(token, f"{token} is off the board.", f"The board runs from {geometry.extent}.")
    if last is None and geometry.at(*corners[0]) is None:
        raise reader.refuse(first, f"{first} is a hole in the board.", "Name a square that is on the board.")
    (west, east), (south, north) = (sorted(pair) for pair in zip(*corners, strict=True))
    inside = (geometry.at(file, rank) for file in range(west, east + 1) for rank in range(south, north + 1))
    return frozenset(square for square in inside if square is not None)


def _rank_number(reader: Reader, token: Token) -> int:
    ranks = reader.scope.geometry.ranks
    if not 1 <= reader.number(token) <= ranks:
        raise reader.refuse(token, f"Rank {token} is off the board.", f"The ranks run from 1 to {ranks}.")
    return reader.number(token)


def _ranks(reader: Reader, low: int, high: int, from_far_side: bool) -> Squares:
    geometry = reader.scope.geometry
    if from_far_side:
        low, high = geometry.ranks + 1 - high, geometry.ranks + 1 - low
    return frozenset(square for square in geometry.squares if low <= geometry.rank_of(square) + 1 <= high)
