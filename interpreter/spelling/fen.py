"""FEN as Fairy-Stockfish reads it, with one more field for what that cannot say."""

import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from operator import itemgetter
from weakref import WeakKeyDictionary

from interpreter import limits
from interpreter.core.actions import Action
from interpreter.core.position import Position
from interpreter.core.setup import Setup, passing_moves, start_of
from interpreter.core.tables.compile import Tables
from interpreter.problems import InputError, InputWarning, Problem, choice_hint
from interpreter.rules.model.facts import Piece
from interpreter.rules.model.geometry import Square
from interpreter.rules.model.meanings import ToHand
from interpreter.rules.model.rules import rules_of
from interpreter.rules.reading.text import fold
from interpreter.spelling.fen_counts import checks_field, count_fields, take_checks, with_counts
from interpreter.spelling.fen_field import Field
from interpreter.spelling.fen_rights import is_in_place, read_rights, right_letters
from interpreter.spelling.other_positions import (
    is_pdn_position,
    read_pdn_position,
    without_keywords,
    without_operations,
)
from interpreter.spelling.signs import other_letters, own_letters

_PAIRS = "unmoved-pairs"  # in the last field, for rights that K, Q, k and q cannot tell apart
_FIELD = re.compile(r"[^\s\[]*+\s*+\[[^\]]*+\]|\S++")  # there may be spaces before and within the hands
_HOLE, _RANK_END = -2, -1  # where their signs lie, after the squares'
_PASSER = "passed-by"  # there too, if the fourth field fits several pieces


class _Layout:
    """What every FEN of one game has in common."""

    def __init__(self, tables: Tables) -> None:
        rules, geometry = tables.rules, tables.rules.geometry
        ranks = [[geometry.at(file, rank) for file in range(geometry.files)] for rank in range(geometry.ranks)]
        cells = [cell for rank in reversed(ranks) for cell in (_RANK_END, *(_HOLE if s is None else s for s in rank))]
        self._in_order = itemgetter(*cells)
        letters = {code: rules.letter(piece).encode() for piece, code in tables.numbers.items()} | {0: b"."}
        # A letter of two characters keeps its code for now, raised out of the way of all others.
        long = {code: bytes([code + 128]) for code, letter in letters.items() if len(letter) > 1}
        self._signs = b"".join(long.get(code) or letters.get(code, b"?") for code in range(256))
        self._spelt = [(b"." * length, b"%d" % length) for length in range(geometry.files, 0, -1)]
        self._spelt += [(sign, letters[code]) for code, sign in long.items()]
        self.has_hands = rules.has_hands
        self.right_letters, self.memory_keys = right_letters(tables), _memory_keys(tables)
        self.fields: dict[int, tuple[str, str]] = {}  # by turn and rights: those before the clock, and the last

    def rows(self, codes: bytes) -> str:
        text = bytes(self._in_order(codes.translate(self._signs) + b"*/"))[1:]
        for sign, spelling in self._spelt:
            text = text.replace(sign, spelling)
        return text.decode()


_LAYOUTS: WeakKeyDictionary[Tables, _Layout] = WeakKeyDictionary()


def _layout_of(tables: Tables) -> _Layout:
    return _LAYOUTS.get(tables) or _LAYOUTS.setdefault(tables, _Layout(tables))


def fen_of(position: Position, move_number: int, legal: Iterable[Action] | None = None) -> str:
    """The same as `make_fen` of its setup. Most positions differ in few fields, so the others are kept."""
    tables, state = position.tables, position.turn_and_rights(legal)
    if state is None:
        return make_fen(position.setup(move_number, legal), tables)
    layout = _layout_of(tables)
    if state not in layout.fields:
        _, turn, rights, passed, _, _, *last = make_fen(position.setup(), tables).split(" ")
        layout.fields[state] = f"{turn} {rights} {passed}", "".join(f" {field}" for field in last)
    middle, extras = layout.fields[state]
    hands = _hands_field(position.hands(), tables) if layout.has_hands else ""
    return f"{layout.rows(position.numbers())}{hands} {middle} {position.clock} {move_number}{extras}"


def make_fen(setup: Setup, tables: Tables) -> str:
    name, layout, codes = tables.rules.geometry.name, _layout_of(tables), bytearray(tables.rules.geometry.size)
    for square, piece in setup.placement.items():
        codes[square] = tables.numbers[piece]
    letters = layout.right_letters
    rights = {pair for pair in setup.rights if is_in_place(pair, setup.placement, tables)}
    extras = {
        key: [name(square) for square in sorted(setup.memories) if index in setup.memories[square]]
        for key, index in layout.memory_keys.items()
    }
    extras[_PAIRS] = [name(a) + name(b) for a, b in sorted(rights - set(letters.values()))]
    extras |= {} if setup.passer is None else {_PASSER: [name(setup.passer)]}
    limit, clock, counts = count_fields(setup, tables)
    extras |= counts
    fields = [
        layout.rows(bytes(codes)) + (_hands_field(setup.hands, tables) if layout.has_hands else ""),
        "wb"[setup.turn],
        "".join(letter for letter, pair in letters.items() if pair in rights) or "-",
        limit or "".join(map(name, setup.passed)) or "-",
        *checks_field(setup, tables),
        f"{clock} {setup.move_number}",
        ";".join(f"{key}={','.join(values)}" for key, values in extras.items() if values),
    ]
    return " ".join(fields).rstrip()


def _warn(problem: Problem) -> None:
    warnings.warn(InputWarning(problem), stacklevel=2)


def parse_fen(text: str, tables: Tables, warn: Callable[[Problem], object] = _warn) -> Setup:
    """Fields may be left off from the end. Raises InputError, and tells `warn` of anything that it leaves out."""
    line = re.sub("[–—−]", "-", re.sub(r"\s", " ", text[: limits.FEN_LENGTH]))  # word processors lengthen a -
    if len(text) > limits.FEN_LENGTH:
        raise Field("", 0, "").refuse(f"This is longer than the limit of {limits.FEN_LENGTH:,} characters.")
    if is_pdn_position(line, tables.rules):
        return read_pdn_position(Field(line, 0, line), tables.rules)
    if line.split() in (["startpos"], ["position", "startpos"]):
        return start_of(tables)
    fields = without_keywords([Field(match[0], match.start(), line) for match in _FIELD.finditer(line)])
    given, checks = take_checks(without_operations(fields), tables)
    given = _in_full(given, tables)
    if len(given) > 7:
        raise given[7].refuse("A FEN has no more fields after the seventh.")
    defaults = ["", "wb"[tables.rules.first], "-", "-", "0", "1", ""]
    board, turn, rights, passed, clock, number, extras = given + [Field(d, 0, line) for d in defaults[len(given) :]]
    squares, held = _board_and_hands(board, tables)
    placement = _placement(squares, tables)
    hands = _hands(held, tables, len(placement))
    sides = {letter: side for pair in (tables.rules.notation.sides, "wb") for side, letter in enumerate(pair)}
    if turn.text.lower() not in sides:
        first, second = tables.rules.players
        raise turn.refuse(f"'{turn.text}' is not a side to move.", f"Write w for {first} or b for {second}.")
    pairs = read_rights(rights, placement, tables, warn)
    setup = Setup(placement, sides[turn.text.lower()], rights=pairs, hands=hands, checks=checks)
    setup = replace(setup, clock=clock.number("the move clock"), move_number=number.number("the move number") or 1)
    limit = passed if tables.timers and passed.text[0] in "0123456789" else None
    setup, others = with_counts(setup if limit else _with_passed(setup, passed, tables), limit, extras, tables)
    return _with_extras(setup, others, tables)


def _in_full(given: list[Field], tables: Tables) -> list[Field]:
    """The fields in our order, from the shorter forms of other programs."""
    shape = "".join("0" if re.fullmatch("[0-9]{1,9}", field.text) else "-" for field in given[2:])
    if shape in ("00", "-00"):  # no rights or no captures in passing, as in Fairy-Stockfish's "w 0 1"
        return [*given[:-2], *[replace(given[0], text="-")] * (6 - len(given)), *given[-2:]]
    if shape == "-0" and tables.rules.has_hands and "[" not in given[0].text:
        # SFEN: b is the first player, the hands come third, and the number counts plies.
        board, turn, hands, ply = given
        blanked = f"{board.text.ljust(hands.start - board.start - 1)}[{hands.text}]"  # errors keep their columns
        side = {"b": "w", "w": "b"}.get(turn.text.lower(), turn.text)
        rest = ("-", "-", "0", str((int(ply.text) + 1) // 2))
        return [replace(board, text=blanked), replace(turn, text=side), *(replace(ply, text=text) for text in rest)]
    return given


def _board_and_hands(field: Field, tables: Tables) -> tuple[Field, Field]:
    """The hands stand in brackets or, as Lichess writes them, after one more '/'."""
    squares, bracket, hands = field.text.partition("[")
    if bracket and not hands.endswith("]"):
        raise field.parts(r"\[.*")[0].refuse("The pieces in hand need a ] after them.", "Write them as in [PPr].")
    if (
        not bracket
        and tables.rules.has_hands
        and re.fullmatch(rf"([^/]+/){{{tables.rules.geometry.ranks}}}[+A-Za-z]*", squares)
    ):
        squares, _, hands = squares.rpartition("/")
    return replace(field, text=squares.rstrip()), Field(
        hands.removesuffix("]"), field.start + len(squares) + 1, field.line
    )


def _placement(field: Field, tables: Tables) -> dict[Square, Piece]:
    rules, geometry = tables.rules, tables.rules.geometry
    rows, letters = field.parts(r"[^/]+"), _other_letters(tables)
    signs = own_letters(rules, rules.notation.opentafl)
    if signs and re.fullmatch(f"/[0-9/{''.join(signs)}]+/", field.text):  # OpenTafl's has rank 1 first
        rows, letters = rows[::-1], {sign: own if sign.isupper() else own.lower() for sign, own in signs.items()}
    if len(rows) != geometry.ranks:
        message = f"This position has {len(rows)} rank{'s' * (len(rows) != 1)}, but {rules.name} has {geometry.ranks}."
        raise field.refuse(message, f"The start is {make_fen(start_of(tables), tables)}")
    placement = {}
    # Some programs mark a promoted piece with ~. That matters only where it could go back to a hand.
    mark = "" if rules_of(ToHand, rules.hands) else "~?"
    for rank, row in zip(reversed(range(geometry.ranks)), rows, strict=True):
        file = 0
        for part in row.parts(rf"[1-9][0-9]?|\+?[A-Za-z]{mark}|."):
            letter = part.text.removesuffix("~")
            square, piece = geometry.at(file, rank), rules.piece(letters.get(letter, letter))
            if part.text[0] in "123456789":
                file += int(part.text) - 1
            elif piece is None and part.text != "*":
                raise _no_piece(part, tables)
            elif file < geometry.files and (square is None) != (piece is None):
                name = geometry.name(rank * geometry.files + file)
                if geometry.whole.at(file, rank) is None:
                    raise part.refuse(f"{name} is off the board.", "Each place outside the hexagon is written *.")
                raise part.refuse(f"{name} is {'a' if piece else 'not a'} hole in the board.", "A hole is written *.")
            elif square is not None and piece:
                placement[square] = piece
            file += 1
        if file != geometry.files:
            raise row.refuse(f"Rank {rank + 1} has {file} squares, but the board has {geometry.files} files.")
    return placement


def _other_letters(tables: Tables) -> dict[str, str]:
    """Figurines and characters have no case to tell the sides apart, so they do not serve here."""
    letters = {sign: own for sign, own in other_letters(tables.rules).items() if sign.isascii()}
    return letters | {sign.lower(): own.lower() for sign, own in letters.items()}


def _no_piece(part: Field, tables: Tables) -> InputError:
    letters = ", ".join(f"{kind.letter} {kind.name}" for kind in tables.rules.kinds)
    return part.refuse(f"'{part.text}' is not a piece of {tables.rules.name}.", f"The letters are: {letters}.")


def _hands_field(hands: Mapping[Piece, int], tables: Tables) -> str:
    """The first player's pieces, then the second's, each in the order of the rule file."""
    held = sorted(hands.items(), key=lambda pair: (pair[0].side, pair[0].kind))
    return f"[{''.join([tables.rules.letter(piece) * count for piece, count in held])}]"


def _hands(field: Field, tables: Tables, on_board: int) -> dict[Piece, int]:
    hands = Counter[Piece]()
    for part in field.parts(r"[0-9]{0,4}\+?[A-Za-z]|[^\s,]") if field.text != "-" else ():
        letter = part.text.lstrip("0123456789")
        if (piece := tables.rules.piece(letter)) is None:
            raise _no_piece(part, tables)
        if not tables.rules.has_hands:
            raise part.refuse(f"Nobody has pieces in hand in {tables.rules.name}.", "Leave out the brackets.")
        hands[piece] += int(part.text.removesuffix(letter) or 1)
    if hands.total() + on_board > limits.PIECES:
        raise field.refuse(f"This passes the limit of {limits.PIECES} pieces on the board and in hand.")
    return dict(+hands)


def _squares(field: Field, tables: Tables) -> tuple[Square, ...]:
    squares = []
    for part in field.parts(r"[A-Za-z][0-9]*|[^A-Za-z,]+"):
        if (square := tables.rules.geometry.parse(part.text)) is None:
            raise part.refuse(f"'{part.text}' is not a square.", f"The board runs from {tables.rules.geometry.extent}.")
        squares.append(square)
    return tuple(squares)


def _with_passed(setup: Setup, field: Field, tables: Tables) -> Setup:
    if field.text == "-":
        return setup
    setup = replace(setup, passed=_squares(field, tables))
    if not any(passing_moves(setup, tables)):
        raise field.refuse(f"No piece that can be taken in passing has just passed {field.text}.", "Write - here.")
    return setup


def _memory_keys(tables: Tables) -> dict[str, int]:
    return {re.sub(r"[\s=;,]+", "-", fold(rule.name)): index for index, rule in enumerate(tables.rules.memories)}


def _with_extras(setup: Setup, parts: list[Field], tables: Tables) -> Setup:
    keys, memories = _memory_keys(tables), dict[Square, frozenset[int]]()
    for part in parts:
        key = fold(part.text.partition("=")[0])
        squares = tuple(square for value in part.parts(r"(?<==).+") for square in _squares(value, tables))
        pairs = frozenset(zip(squares[::2], squares[1::2], strict=False))
        if key == _PAIRS and pairs <= set(tables.rights) and not len(squares) % 2:
            setup = replace(setup, rights=setup.rights | pairs)
            continue
        if key == _PASSER and len(squares) == 1 and key not in keys:
            setup = replace(setup, passer=squares[0])
            if not any(passing_moves(setup, tables)):
                raise part.refuse("No piece there can just have passed the squares in the fourth field.")
            continue
        if key not in keys or not squares:
            hint = f"Write name=square,square. {choice_hint(key, keys)}" if keys else "Leave this field out."
            raise part.refuse(f"'{part.text}' is nothing that a piece of {tables.rules.name} remembers.", hint)
        for square in squares:
            piece = setup.placement.get(square)
            if piece is None or piece.kind not in tables.rules.memories[keys[key]].meaning[piece.side].kinds:
                raise part.refuse(f"No piece that can remember '{key}' stands on {tables.rules.geometry.name(square)}.")
            memories[square] = memories.get(square, frozenset()) | {keys[key]}
    return replace(setup, memories=memories)
