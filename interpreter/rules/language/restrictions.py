"""Reading restrictions."""

from dataclasses import replace

from interpreter.rules.language.conditions import OF_A_MOVE, read_condition, read_exception, read_standing
from interpreter.rules.language.parser import Phrase
from interpreter.rules.language.reader import Reader, is_enemy, parts
from interpreter.rules.model.conditions import Condition, all_of, negated
from interpreter.rules.model.facts import MANY, Kinds, Takes
from interpreter.rules.model.meanings import Ban, CheckBan, MustCapture, Restriction, Safety


def read_restriction(reader: Reader, phrase: Phrase) -> Restriction:
    def holds(condition: Phrase | None) -> Condition:
        return read_condition(reader, condition, OF_A_MOVE)

    # A bare 'in ZONE' is where a move or a drop ends. After any other deed it could be where it starts.
    lands = any(part.data in ("any_move", "drops", "drop_gives") for part in phrase.iter_subtrees())
    if phrase.data != "never_captured" and (any(phrase.find_data("takes")) or not lands):
        _refuse_vague_place(reader, phrase)
    threat = next((part for part in phrase.iter_subtrees() if part.data in ("gives", "drop_gives")), None)
    if threat and phrase.data != "never":
        raise reader.refuse(threat, "A check can only be forbidden with 'never'.", "Write 'PIECE never gives check'.")
    if phrase.data in ("never", "only_when", "only_these"):
        subject, *rest = parts(phrase)
        kinds = reader.subject(subject)
        # A capture as the deed spares the victims of side captures too; as a condition it would not see them.
        if not any(part and part.data == "takes" for part in rest):
            refuse_unseen_capture(reader, reader.all_kinds - kinds if phrase.data == "only_these" else kinds, phrase)
    match phrase.data, parts(phrase):
        case "never", [subject, area, deed, condition, exception]:
            unexcused = read_exception(reader, exception, OF_A_MOVE)
            when = all_of(read_standing(reader, area), holds(deed), holds(condition), unexcused)
            if threat:
                return CheckBan(reader.subject(subject), when, mate=parts(threat)[0] != "check")
            return Ban(reader.subject(subject), when)
        case "no_threat", [word]:
            return CheckBan(reader.all_kinds, True, mate=word != "check")
        case "only_when", [subject, area, deed, condition]:
            if deed.data == "takes" and parts(deed)[0] and reader.words_before(deed)[0] == "only":
                hint = "Write two rules: '... captures only PIECES', and '... captures PIECES only when ...'."
                raise reader.refuse(deed, "It is unclear whether 'only' is about the victims or the condition.", hint)
            return Ban(
                reader.subject(subject), all_of(read_standing(reader, area), holds(deed), negated(holds(condition)))
            )
        case "only_victims", [subject, victims]:
            others = reader.all_kinds - reader.kinds(victims)
            return Ban(reader.subject(subject), Takes(others, text=f"captures anything but {reader.words(victims)}"))
        case "captured_only_by", [subject, capturers]:
            victims = replace(reader, side=1 - reader.side).subject(subject)
            return Ban(reader.all_kinds - reader.kinds(capturers), Takes(victims, text=reader.words(subject)))
        case "only_these", [subject, deed, condition]:
            return Ban(reader.all_kinds - reader.subject(subject), all_of(holds(deed), holds(condition)))
        case "never_captured", _:
            # "Own" is the victim's own, since the sentence is about the victim.
            return _read_immunity(replace(reader, side=1 - reader.side, about_victim=True), phrase)
        case "safety", [*_, kinds, _, unless_all_do]:
            return Safety(reader.kinds(kinds), unless_all_do is not None)
        case "must_capture_most", _:
            return MustCapture(up_to=MANY)
        case _:
            assert phrase.data == "must_capture"
            return MustCapture()


def _read_immunity(reader: Reader, phrase: Phrase) -> Ban:
    subject, area, capturers, condition, exception = parts(phrase)
    _refuse_vague_piece(reader, condition, exception)
    _refuse_vague_enemy(reader, phrase)
    takes = Takes(reader.subject(subject), text=reader.words(subject))
    when = read_condition(reader, condition, OF_A_MOVE), read_exception(reader, exception, OF_A_MOVE)
    return Ban(reader.kinds(capturers), all_of(takes, read_standing(reader, area), *when))


def refuse_unseen_capture(reader: Reader, kinds: Kinds, phrase: Phrase) -> None:
    if kinds & reader.scope.taking_aside and (part := next(phrase.find_data("takes"), None)):
        hint = "Only a capture on the move's own path can be tested here, so name pieces that have no other."
        raise reader.refuse(part, "This would not count the captures that the rules under 'captures' make.", hint)


def _refuse_vague_place(reader: Reader, phrase: Phrase) -> None:
    if vague := next(phrase.find_data("lands_in"), None):
        zone = reader.words(parts(vague)[0])
        hint = f"Write 'from {zone}' for where it starts, or 'landing in {zone}' for where it ends."
        raise reader.refuse(vague, "This could be where the move starts or where it ends.", hint)


def _refuse_vague_piece(reader: Reader, *conditions: Phrase | None) -> None:
    """In 'X is never captured while ...', 'it' would read as X, but facts are about the piece that moves."""
    about_mover = ("starts_in", "from_row", "next_to", "remembers", "has_moved", "unmoved")
    for part in (part for condition in conditions if condition for part in condition.iter_subtrees()):
        if part.data in about_mover and not reader.words(part).casefold().startswith("from"):
            hint = "Write 'in ZONE' without 'while' for where the victim stands, or 'from ZONE' for the capturer."
            if part.data == "from_row":
                hint = f"For the victim, write 'PIECE in a {parts(part)[0]} is never captured'."
            raise reader.refuse(part, "This could be about the victim or about the capturer.", hint)


def _refuse_vague_enemy(reader: Reader, phrase: Phrase) -> None:
    """In 'X is never removed, unless all enemy X are in rows', an author may well mean the remover's enemy."""
    victims = reader.kinds(parts(parts(phrase)[0])[1])
    for part in phrase.iter_subtrees_topdown():
        match part.data, parts(part):
            case (
                ("all_stand", [owner, kinds, area])
                | ("count", [_, owner, kinds, _, area])
                | ("owner_count", [owner, _, kinds, area])
            ) if is_enemy(owner) and area and area.data == "in_row" and victims & reader.kinds(kinds):
                hint = "Write 'own' for the victim's side. For the capturer's, write a rule for each player by name."
                raise reader.refuse(owner, "This could be the enemy of the victim or of the capturer.", hint)
