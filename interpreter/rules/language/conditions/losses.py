"""Reading what has been captured. A position shows only what is left, so it is reckoned from the set-up."""

from lark import Token

from interpreter.rules.language.conditions.groups import Group
from interpreter.rules.language.conditions.owners import at_start, count, only_captures_change, place_of
from interpreter.rules.language.conditions.players import Voice
from interpreter.rules.language.reader import is_own, parts
from interpreter.rules.model.conditions import Condition, any_of
from interpreter.rules.model.facts import MANY, Kinds
from interpreter.rules.model.geometry import Side


def read_losses(voice: Voice, group: Group, sides: tuple[Side, ...]) -> Condition:
    """That these sides have had the group's pieces captured."""
    reader, area = voice.reader, place_of(group.state)
    has_place = (area and area.data != "board") or (group.state and group.state.data not in ("gone", "whereabouts"))
    if has_place or isinstance(group.sorts[0], Token) or group.details.keys() & {"alone", "apiece"}:
        message = "A rule about where or how pieces were captured cannot be written."
        raise reader.refuse(group.phrase, message, "Count what is left, as in 'no enemy PIECE'.")
    if (owner := group.owner) is not None and voice.subject is not None:
        named = voice.subject if group.possessive and is_own(owner) else reader.owner(owner)
        if (owner.type == "PLAYER" or is_own(owner) or voice.subject == reader.side) and (named,) != sides:
            raise reader.refuse(owner, "A player captures the other's pieces, and loses their own.", "Leave it out.")
    is_all = group.state is not None and group.state.data == "gone" and parts(group.state)[0] is not None
    if group.amount in (None, "all_of_them", "both"):
        each = (reader.kinds(sort) for sort in group.sorts if not isinstance(sort, Token))
        if group.amount == "both" and not group.is_plural(reader):
            group.amounts = []
        if group.amounts[1:] or group.amount == "both":
            check_total(voice, group, sides)
        return any_of(*(_all_lost(voice, group, kinds, sides, is_all) for kinds in each))
    if group.amounts[1:]:
        check_total(voice, group, sides)
    least, most = reader.amount(group.amounts[0])
    if voice.stake is None and group.amount == "some" and group.state is not None:
        message = "This could be in this move, or at any time before it."
        raise reader.refuse(group.phrase, message, "Write 'when capturing PIECE', or count what is left.")
    is_whole = group.amount == "bare_number" and (is_all or group.possessive or is_own(group.owner))
    if is_whole and least == at_start(reader, group.kinds(reader), sides):
        return _all_lost(voice, group, group.kinds(reader), sides, True)
    return _some_lost(voice, group, sides, least, MANY if group.amount == "bare_number" and least else most)


def _all_lost(voice: Voice, group: Group, kinds: Kinds, sides: tuple[Side, ...], is_all: bool) -> Condition:
    reader = voice.reader
    start = at_start(reader, kinds, sides)
    if not at_start(reader, kinds, (0, 1)):
        message = f"Nobody starts with '{group.name(reader)}', so a rule about losing them cannot be written."
        raise reader.refuse(group.phrase, message, "A rule can only count the pieces that are there.")
    if start > len(sides) and not (is_all or group.amounts or group.is_plural(reader)):
        first = min((part for part in (group.possessive, group.owner, group.sorts[0]) if part), key=reader.span)
        readings = (reader.reworded((first, f"{words} {reader.words(first)}")) for words in ("any", "every"))
        raise reader.unclear(group.phrase, f"There are {start} of them. This could mean one or all.", *readings)
    return bool(start) and count(reader, kinds, sides, 0, 0, reader.words(group.phrase))


def _some_lost(voice: Voice, group: Group, sides: tuple[Side, ...], least: int, most: int) -> Condition:
    reader, kinds = voice.reader, group.kinds(voice.reader)
    start = at_start(reader, kinds, sides)
    is_last = least == start and most == MANY and start > 0
    if not is_last and not only_captures_change(reader, kinds):
        message = f"A rule that counts captures of '{group.name(reader)}' cannot be written for this game."
        hint = f"Their number changes in other ways too. Count what is left, as in 'fewer than {max(start, 1)} ...'."
        raise reader.refuse(group.phrase, message, hint)
    if least > start:
        if start or not at_start(reader, kinds, (0, 1)):
            raise reader.refuse(group.phrase, f"There are only {start} of them at the start.", "Use a lower number.")
        return False
    return count(
        reader, kinds, sides, max(start - most, 0), start - least if least else MANY, reader.words(group.phrase)
    )


def check_total(voice: Voice, group: Group, sides: tuple[Side, ...]) -> int:
    """How many of the group there are at the start. 'Both' and 'all eight' must agree with it."""
    reader, last = voice.reader, group.amounts[-1]
    start = at_start(reader, group.kinds(reader), sides)
    if group.amounts[2:] or (group.amounts[1:] and last.data != "bare_number"):
        message = "This says twice how many there are."
        for article in (amount for amount in group.amounts if reader.words(amount).lower() in ("a", "an")):
            raise reader.unclear(article, message, reader.reworded((article, "")), former=voice.former((article, "")))
        raise reader.refuse(last, message, "Keep one of the two.")
    said = 2 if last.data == "both" else reader.amount(last)[0] if group.amounts[1:] else start
    if said != start or not start:
        message = f"The set-up has {start} of '{group.name(reader)}' here."
        raise reader.refuse(last, message, "Say how many, as in 'at least 2' or 'no'.")
    return start
