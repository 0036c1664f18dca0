"""Reading conditions that count pieces."""

from dataclasses import replace

from lark import Token

from interpreter.problems import RuleError
from interpreter.rules.language.areas import read_area, refuse_unowned
from interpreter.rules.language.parser import Phrase
from interpreter.rules.language.reader import Reader, is_own, parts
from interpreter.rules.model.conditions import Condition, all_of, negated
from interpreter.rules.model.facts import MANY, Count, Outnumbers, Piece, SomeInRows
from interpreter.rules.reading.text import fold

_HOW_MANY = "Write 'at least 1', 'exactly 2' or 'all' before it."


def read_count(reader: Reader, phrase: Phrase) -> Condition:
    text = reader.words(phrase)
    match phrase.data, parts(phrase):
        case "outnumbers", [more, fewer]:
            return Outnumbers(_counted(reader, *parts(more)), _counted(reader, *parts(fewer)), text=text)
        case "has_row", [amount, owner, name]:
            row = reader.row(name)
            pieces = frozenset(Piece(kind, reader.owner(owner)) for kind in row.kinds)
            return _some_or_none(reader, amount, SomeInRows(row, pieces, text=text))
        case "all_stand", [owner, kinds, area] if area.data == "in_row":
            some = SomeInRows(reader.row(parts(area)[0]), reader.pieces(owner, kinds), text=text)
            return all_of(some, negated(replace(some, inside=False)))
        case "all_stand", [owner, kinds, area]:
            inside = _counted(reader, owner, kinds, area)
            others = reader.scope.geometry.squares - inside.squares
            elsewhere = Count(inside.pieces, others, 0, 0, reader.scope.has_hands and not inside.in_hand, text=text)
            return all_of(replace(inside, least=1, text=text), elsewhere)
        case "count", [amount, owner, kinds, of_either, area]:
            if owner and of_either:
                raise reader.refuse(of_either, "This already says whose pieces count.", "Keep one of the two.")
        case "bare_count", [kinds, area]:
            owner = amount = None
            if len({piece.side for piece in reader.scope.setup.values() if piece.kind in reader.kinds(kinds)}) != 1:
                raise _whose(reader, kinds)
        case _:
            owner, amount, kinds, area = parts(phrase)
    if amount and amount.data == "bare_number":
        number = reader.words(amount)
        hint = f"Write 'exactly {number}', 'at least {number}' or 'at most {number}'."
        raise reader.refuse(amount, f"'{number}' could mean exactly or at least that many.", hint)
    if not amount and is_plural(reader, kinds):
        raise reader.refuse(phrase, f"'{reader.words(kinds)}' could mean one of them or all of them.", _HOW_MANY)
    if area and area.data == "in_row":
        some = SomeInRows(reader.row(parts(area)[0]), reader.pieces(owner, kinds), text=text)
        return _some_or_none(reader, amount, some)
    least, most = reader.amount(amount) if amount else (1, MANY)
    if (least, most) == (1, MANY) and area and area.data == "union" and "and" in fold(reader.words(area)).split():
        hint = "Write 'or' if one of them is enough. For both, say it twice: ... in this and ... in that."
        raise reader.refuse(area, "This could mean a piece in one of these places, or one in each.", hint)
    return replace(_counted(reader, owner, kinds, area), least=least, most=most, text=text)


def _some_or_none(reader: Reader, amount: Phrase | None, some: SomeInRows) -> Condition:
    if amount is None or reader.amount(amount) == (1, MANY):
        return some
    if reader.amount(amount) != (0, 0):
        raise reader.refuse(amount, "Rows, and the pieces in them, cannot be counted.", "Write 'a', 'no' or 'all'.")
    return negated(some)


def refuse_shared_amount(reader: Reader, before: Phrase, after: Phrase) -> None:
    """In 'no own guard or enemy guard', the 'no' may or may not hold for both."""
    is_open = before.data == "count" and parts(before)[-1] is None and parts(before)[0].data != "some"
    if is_open and after.data == "owner_count" and parts(after)[1] is None:
        amount = reader.words(parts(before)[0])
        hint = f"Write '{amount}' again, or 'at least 1'."
        raise reader.refuse(after, f"It is unclear whether '{amount}' holds for this too.", hint)


def refuse_ownerless(reader: Reader, condition: Phrase) -> None:
    """'loss if no chief' would count both players' chiefs."""
    for part in condition.iter_subtrees_topdown():
        match part.data, parts(part):
            case ("count", [_, None, kinds, None, _]) | ("all_stand", [None, kinds, _]) | ("bare_count", [kinds, _]):
                raise _whose(reader, kinds)


def _whose(reader: Reader, kinds: Phrase) -> RuleError:
    name = reader.words(kinds)
    hint = f"Write 'own {name}', 'enemy {name}' or '... {name} of either side'."
    return reader.refuse(kinds, "It is unclear whose pieces count.", hint)


def _counted(reader: Reader, owner: Token | None, kinds: Phrase, area: Phrase | None) -> Count:
    if area and owner and not is_own(owner):
        refuse_unowned(reader, area)
    pieces, scope = reader.pieces(owner, kinds), reader.scope
    if area is None:
        return Count(pieces, scope.geometry.squares, in_hand=scope.has_hands)
    if area.data != "in_hand":
        return Count(pieces, read_area(reader, area))
    if not scope.has_hands:
        hint = "Start with some, as '3 in hand' in the set-up, or add a rule under 'hands:'."
        raise reader.refuse(area, "Nobody has pieces in hand in this game.", hint)
    return Count(pieces, frozenset(), in_hand=True)


def is_plural(reader: Reader, kinds: Phrase) -> bool:
    if kinds.data == "all_pieces":
        return fold(reader.words(kinds)).startswith(("pieces", "men", "chessmen"))
    written = [(fold(reader.words(name)), name.value) for name in parts(kinds)]
    return any(words != key and words != key.removeprefix("the ") and len(words) >= len(key) for words, key in written)
