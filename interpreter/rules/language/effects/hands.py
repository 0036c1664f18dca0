"""Reading the rules on pieces in hand: how they get there, and how they come onto the board."""

from interpreter.rules.language.conditions.conditions import OF_A_MOVE, read_condition, read_exception
from interpreter.rules.language.effects.occasions import found
from interpreter.rules.language.parsing.parser import Phrase
from interpreter.rules.language.places.areas import read_area
from interpreter.rules.language.reader import Reader, parts
from interpreter.rules.language.surroundings import Surroundings
from interpreter.rules.model.conditions import all_of
from interpreter.rules.model.facts import Kind
from interpreter.rules.model.meanings import Drop, HandRule, ToHand
from interpreter.rules.model.rules import PROMOTED


def read_hand_rule(reader: Reader, phrase: Phrase, around: Surroundings[HandRule] | None) -> HandRule:
    rule = _to_hand(reader, phrase) if phrase.data == "to_hand" else _drop(reader, phrase)
    if around and found(phrase, "solely", "must_be", "not_on", "others_leave"):
        for other in around.others():
            if _allows_more(reader, phrase, other.meaning, rule):
                hint = f"Put this sentence in place of '{other.name}', under 'replace:'."
                raise reader.refuse(phrase, f"The rule '{other.name}' still allows what this one rules out.", hint)
    says_captured = isinstance(rule, Drop) and any(getattr(word, "type", "") == "TAKEN" for word in parts(phrase))
    if around and says_captured and not any(isinstance(other.meaning, ToHand) for other in around.others()):
        hint = 'Add the rule "a captured piece goes into the capturer\'s hand" beside this one.'
        raise reader.refuse(phrase, "No rule brings a captured piece into a hand.", hint)
    return rule


def _drop(reader: Reader, phrase: Phrase) -> Drop:
    kinds = next(map(reader.subject, found(phrase, "subject")), reader.all_kinds)
    for excepted in found(phrase, "named_pieces", "all_pieces"):
        kinds -= reader.kinds(excepted)
    squares = reader.scope.geometry.squares
    for part in found(phrase, "drop_squares", "not_on"):
        if area := parts(part)[-1]:
            squares = squares - read_area(reader, area) if part.data == "not_on" else squares & read_area(reader, area)
    requires = [read_condition(reader, parts(part)[0], OF_A_MOVE) for part in found(phrase, "drop_condition")]
    requires += [read_exception(reader, part, OF_A_MOVE) for part in found(phrase, "exception")]
    for excepted in found(phrase, "not_on"):
        if any(reader.span(part) > reader.span(excepted) for part in found(phrase, "drop_condition", "exception")):
            hint = "Write 'outside ZONE' for squares that are always barred. For the rest, use a restriction."
            raise reader.refuse(excepted, "The condition could belong to the drop, or to this exception.", hint)
    if (must := found(phrase, "must_be")) and (requires or not found(phrase, "drop_squares")):
        hint = "Write 'may be dropped'. A restriction can forbid moving 'while an own PIECE is in hand'."
        raise reader.refuse(must[0], "This could forbid other moves, or other drops.", hint)
    return Drop(kinds, squares, all_of(*requires))


def _to_hand(reader: Reader, phrase: Phrase) -> ToHand:
    kinds = sorted(reader.kinds(found(phrase, "named_pieces", "all_pieces")[0]))
    if not {"captured", "taken", "removed", "capture", "captures", "take", "takes"} & set(reader.words_of()):
        raise reader.refuse(phrase, "This does not say when a piece goes into the hand.", "Write 'a captured PIECE'.")
    unpromoted = found(phrase, "unpromoted")
    if unpromoted and found(phrase, "still_promoted"):
        raise reader.refuse(unpromoted[0], "This says both that a piece stays promoted and that it does not.")
    becomes = [_unpromoted(reader, kind) if unpromoted else kind for kind in kinds]
    if unpromoted and becomes == kinds:
        _refuse_nothing_promoted(reader, unpromoted[0])
    return ToHand(tuple(zip(kinds, becomes, strict=True)))


def _allows_more(reader: Reader, phrase: Phrase, other: HandRule, rule: HandRule) -> bool:
    """'Only' before the pieces is about them, and after them about the squares."""
    if isinstance(rule, ToHand):
        return isinstance(other, ToHand) and not dict(other.becomes).keys() <= dict(rule.becomes).keys()
    if not isinstance(other, Drop):
        return False
    if any(
        reader.span(only) < reader.span(each) for only in found(phrase, "solely") for each in found(phrase, "subject")
    ):
        return not other.kinds <= rule.kinds
    is_wider = not other.squares <= rule.squares or other.requires != rule.requires
    return bool(other.kinds & rule.kinds) and is_wider


def _unpromoted(reader: Reader, kind: Kind) -> Kind:
    letters = reader.scope.letters
    plain = letters[kind].removeprefix(PROMOTED)
    return letters.index(plain) if plain in letters else kind


def _refuse_nothing_promoted(reader: Reader, word: Phrase) -> None:
    hint = f"Give the promoted form of the piece with the letter P the letter {PROMOTED}P, and so on."
    raise reader.refuse(word, "No piece here is marked as the promoted form of another.", hint)
