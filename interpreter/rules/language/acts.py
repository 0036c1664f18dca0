"""Reading one act of a restriction, a verb with all its parts, as the ban that it comes to."""

from dataclasses import dataclass, replace
from typing import Literal

from lark import Token, Tree

from interpreter.problems import RuleError
from interpreter.rules.language.conditions import OF_A_MOVE, first_word, read_condition
from interpreter.rules.language.deeds import (
    PLACE_VERBS,
    note_entering,
    read_captives,
    read_verb,
    read_visit,
    refuse_plain_jump,
    victim_kinds,
)
from interpreter.rules.language.doers import (
    SETTINGS,
    doer_condition,
    doer_kinds,
    names_pieces,
    read_setting,
    refuse_vague_enemy,
)
from interpreter.rules.language.parser import Phrase
from interpreter.rules.language.paths import read_place
from interpreter.rules.language.reader import Reader, parts
from interpreter.rules.model import facts
from interpreter.rules.model.conditions import Condition, all_of, negated
from interpreter.rules.model.facts import Kinds
from interpreter.rules.model.meanings import Ban, CheckBan

Mood = Literal["never", "may", "must"]

_OBJECTS = ("captives", "no_captives", "spot")
_HANDLED = ("handled", "handled_move", "handled_drop", "handled_anyhow")
_MOVES = ("any_move", "any_action", "advances", "retreats", "drops", "lands", "by_any_move")
_DEEDS = ("crosses", "takes", "passes_through", "turns", "closes", "ends_in", "leaves", "bends", "together")


@dataclass(frozen=True)
class Context:
    """What an act takes from the sentence around it."""

    sentence: Phrase
    doers: Phrase | None
    settings: tuple[Phrase, ...] = ()
    all_but: bool = False  # the act is forbidden to all the pieces but the doers


def is_permission(reader: Reader, act: Phrase) -> bool:
    """Whether the act, after 'may', forbids nothing."""
    limits = any(isinstance(part, Token) or part.data in ("no_captives", "nothing_else") for part in parts(act))
    return not limits and _limit(reader, act) is None


def _limit(reader: Reader, act: Phrase) -> Phrase | None:
    """The part that says 'only' by itself: 'at most 3 squares', 'anything but a guard', 'anywhere but home'."""
    verb, *rest = [part for part in parts(act) if isinstance(part, Tree)]
    for part in rest:
        match part.data, parts(part):
            case "captives", [Tree(data="all_pieces", children=[Tree()]), *_]:
                return part
            case "spot" | "joined", _ if first_word(reader, part) == "anywhere":
                return part
            case "joined", [Tree(data="steps", children=[Tree() as amount, *_])] if verb.data == "any_move":
                return part if reader.amount(amount)[0] == 0 else None
    return None


def read_act(reader: Reader, act: Phrase, mood: Mood, context: Context) -> Ban | CheckBan:
    phrases = [part for part in parts(act) if isinstance(part, Tree) and part.data != "nothing_else"]
    verbs = [part for part in phrases if part.data in PLACE_VERBS] or phrases[:1]
    if verbs[0].data == "spot":  # 'is barred from the marsh'
        verbs = []
    narrowing = [*phrases[len(verbs) :], *context.settings]
    verbs = verbs or [Phrase("lands", [], act.meta)]
    allowed = _what_is_allowed(reader, act, mood, verbs[0], narrowing)
    if verbs[0].data == "captured":
        return _read_immunity(reader, act, narrowing, allowed, context)

    kinds, conditions = _read_doers(reader, act, narrowing, context)
    threat = next((part for part in phrases if part.data in ("gives", "to_check")), None)
    if threat and (allowed or context.all_but):
        raise reader.refuse(threat, "A check can only be forbidden with 'never'.", "Write 'PIECE never gives check'.")
    # With no piece to stand there, 'no capturing in the marsh' is about where the victim stands.
    is_at_victim = verbs[0].data == "capturing" and not any(context.sentence.find_data("subject"))
    for part in narrowing:
        if not (is_at_victim and _is_bare_place(part)):
            _refuse_vague_place(reader, verbs[0], part, any(other.data == "handled" for other in phrases))
        _refuse_vague_or(reader, verbs[0], part)
        # A capture as the deed spares the victims of side captures too; as a condition it would not see them.
        if verbs[0].data != "capturing":
            refuse_unseen_capture(reader, kinds, part)
    if verbs[0].data == "capturing":
        refuse_plain_jump(reader, verbs[0], kinds)

    def holds(part: Phrase) -> Condition:
        if part.data == "spot":
            return read_visit(reader, verbs, part, context.sentence)
        if part.data in _OBJECTS:
            return read_captives(reader, part, doer_kinds(reader, context.doers), verbs[0])
        if is_at_victim and _is_bare_place(part):
            return read_condition(replace(reader, about_victim=True), part, OF_A_MOVE)
        return _read_part(reader, part, context.sentence)

    target = next((part for part in narrowing if part.data in _OBJECTS), None)
    conditions += [holds(part) for part in narrowing if part is not target and not _is_among(part, allowed)]
    unless = all_of(*map(holds, allowed))
    if target and not _is_among(target, allowed):
        deed = holds(target)
    elif isinstance(unless, facts.Takes) and target:
        deed = facts.Takes(reader.all_kinds - unless.kinds, text=f"captures anything but {reader.words(target)}")
        allowed = []
    elif verbs[0].data == "lands" and (target or any(part.data == "joined" for part in narrowing)):
        deed = True
    elif verbs[0].data in PLACE_VERBS:
        deed = read_visit(reader, verbs, None, context.sentence)
    else:
        deed = read_verb(reader, verbs[0], context.sentence)
    conditions.append(negated(unless) if allowed else True)
    if target and len(verbs) == 1 and reader.words(verbs[0]).casefold() in ("enter", "enters"):
        note_entering(reader, verbs[0], read_place(reader, parts(target)[0]), kinds, all_of(*conditions))
    forbidden = all_of(conditions[0], deed, *conditions[1:])
    if threat:
        word = next(token for token in parts(threat) if token.type == "THREAT")
        return CheckBan(kinds, forbidden, mate=not word.startswith("check") or word == "checkmate")
    return Ban(kinds, forbidden)


def _read_doers(
    reader: Reader, act: Phrase, narrowing: list[Phrase], context: Context
) -> tuple[Kinds, list[Condition]]:
    """The pieces that act: the subject or, where that is a player, the piece that the player moves."""
    kinds, conditions = doer_kinds(reader, context.doers), [doer_condition(reader, context.doers)]
    if context.all_but:
        if conditions[0] is not True:
            hint = "Write one rule for these pieces, with 'only when', and one for the others."
            raise reader.refuse(context.doers or act, "It is unclear which pieces this leaves out.", hint)
        kinds = reader.all_kinds - kinds
    for part in (part for part in narrowing if part.data in _HANDLED):
        (doers,) = parts(part)
        if names_pieces(context.doers) or not names_pieces(doers):
            raise reader.refuse(part, "A player moves pieces, and a piece moves only itself.", "Name the piece once.")
        kinds &= doer_kinds(reader, doers)
        conditions.append(doer_condition(reader, doers))
    return kinds, conditions


def _read_part(reader: Reader, part: Phrase, sentence: Phrase) -> Condition:
    match part.data:
        case "joined" | "next_to":
            return read_condition(reader, part, OF_A_MOVE)
        case "that_move" | "purpose":
            return read_condition(reader, parts(part)[0], OF_A_MOVE)
        case "handled_move" if reader.scope.has_hands:
            return negated(facts.Drops(text=reader.words(part)))
        case "handled" | "handled_move" | "handled_anyhow":
            return True
        case "handled_drop":
            return read_condition(reader, Phrase("drops", [], part.meta), OF_A_MOVE)
        case "by_whom":
            raise reader.refuse(
                part, "Only a capture is made 'by' another piece.", "Write 'PIECE is never captured by'."
            )
    return read_setting(reader, part) if part.data in SETTINGS else read_verb(reader, part, sentence)


def _read_immunity(
    reader: Reader, act: Phrase, narrowing: list[Phrase], allowed: list[Phrase], context: Context
) -> Ban:
    # "Own" is the victim's own, since the sentence is about the victim.
    victim = replace(reader, side=1 - reader.side, about_victim=True)
    victims, capturers = doer_kinds(victim, context.doers), reader.all_kinds
    standing = doer_condition(victim, context.doers)
    refuse_vague_enemy(victim, victims, context.sentence)
    named = [part for part in narrowing if part.data == "by_whom"]
    for part in named:
        listed = frozenset().union(*(victim_kinds(reader, those, victims) for those in parts(part)))
        capturers &= reader.all_kinds - listed if _is_among(part, allowed) else listed
    others = [part for part in narrowing if part.data != "by_whom"]
    unclear = len(allowed) > 1 and any(part.data == "by_whom" for part in allowed)
    if (
        unclear
        or (context.all_but and standing is not True)
        or any(p.data not in (*SETTINGS, "joined") for p in others)
    ):
        hint = "Start with the capturer: 'PIECE never captures PIECE ...'."
        raise reader.refuse(act, "It is unclear what this says of the victim and what of the capturer.", hint)

    def holds(part: Phrase) -> Condition:
        if part.data == "joined":
            return read_condition(victim, part, OF_A_MOVE)
        return read_setting(victim, part, names_capturer=bool(named))

    when = [holds(part) for part in others if not _is_among(part, allowed)]
    unless = [holds(part) for part in others if _is_among(part, allowed)]
    victims = reader.all_kinds - victims if context.all_but else victims
    takes = facts.Takes(victims, text=reader.words(context.doers or act))
    return Ban(capturers, all_of(takes, standing, *when, negated(all_of(*unless)) if unless else True))


def _what_is_allowed(reader: Reader, act: Phrase, mood: Mood, verb: Phrase, narrowing: list[Phrase]) -> list[Phrase]:
    """The parts that 'only', 'except' or 'must' is about: the act is forbidden unless they all hold."""
    marks = [part for part in parts(act) if isinstance(part, Token) or part.data == "nothing_else"]
    own = [part for part in narrowing if _is_among(part, parts(act)) and part.data not in (*_HANDLED, "concession")]
    plain = [part for part in own if part.data not in SETTINGS]
    if not marks and (mood == "never" or any(part.data == "no_captives" for part in own)):
        return []
    if not marks and mood == "may":
        return [limit] if (limit := _limit(reader, act)) else []
    if not marks and verb.data in ("any_move", "drops", "lands") and plain and not any(act.find_data("takes")):
        return plain
    hint = "Write 'PIECE never ...' for what is forbidden, or 'only' just before what is allowed."
    is_except = bool(marks) and getattr(marks[0], "type", "") == "BUT_ONLY"
    if len(marks) != 1 or is_except != (mood == "never") or any(part.data == "no_captives" for part in own):
        raise reader.refuse(marks[-1] if marks else act, "A restriction says what may not happen.", hint)
    (mark,) = marks
    start = reader.span(mark)[0]
    after = [part for part in own if reader.span(part)[0] > start and part.data not in ("exception", "until")]
    if not after:  # 'captures guards only'
        after = [part for part in plain if reader.span(part)[0] < start][-1:]
    elif reader.span(verb)[0] > start and len(after) > 1:  # 'may only capture guards when ...'
        return _before_the_verb(reader, mark, verb, after)
    if not after:
        raise reader.refuse(mark, "It is unclear what this is about.", hint)
    if after[0].data in SETTINGS:
        return after[:1]
    after = [part for part in after if part.data not in SETTINGS]
    if len(after) > 1 and after[0].data in ("captives", "by_whom"):
        raise _victims_or_condition(reader, after[0])
    if after[0].data == "spot" and verb.data != "lands":
        raise reader.refuse(mark, "It is unclear what this is about.", hint)
    return after


def _before_the_verb(reader: Reader, only: Phrase | Token, verb: Phrase, after: list[Phrase]) -> list[Phrase]:
    """'Only' before the verb is about the last part if the others name a place, and otherwise unclear."""
    *earlier, last = after
    if after[0].data in ("captives", "by_whom"):
        raise _victims_or_condition(reader, after[0])
    is_place = [part.data == "spot" or parts(part)[0].data in ("ends_in", "lands_in") for part in earlier]
    if last.data == "purpose" or (all(is_place) and (last.data == "setting" or earlier[0].data == "spot")):
        return [last]
    if all(part.data == "joined" for part in after) and verb.data == "any_move":
        return after
    readings = (reader.reworded((only, ""), (part, f"only {reader.words(part)}")) for part in (after[0], last))
    raise reader.unclear(only, "It is unclear which part 'only' is about.", *(" ".join(r.split()) for r in readings))


def _victims_or_condition(reader: Reader, captives: Phrase) -> RuleError:
    hint = "Write two rules: '... captures only PIECES', and '... captures PIECES only when ...'."
    return reader.refuse(captives, "It is unclear whether 'only' is about the victims or the condition.", hint)


def _refuse_vague_place(reader: Reader, verb: Phrase, part: Phrase, follows_a_piece: bool) -> None:
    """A bare 'in ZONE' is where a move or a drop ends. After any other deed it could be where it starts."""
    for vague in part.find_data("lands_in"):
        words, zone = reader.words(vague), reader.words(parts(vague)[0])
        is_of_the_piece = follows_a_piece and verb.data != "drops" and words != zone  # 'move a guard in the marsh'
        is_vague = verb.data not in _MOVES or any(part.find_data("takes")) or is_of_the_piece
        if is_vague and reader.words_before(vague)[0] not in ("is", "are"):
            hint = f"Write 'from {zone}' for where it starts, or 'landing {words}' for where it ends."
            readings = (reader.reworded((vague, place)) for place in (f"from {zone}", f"landing {words}"))
            error = reader.unclear(vague, "This could be where the move starts or where it ends.", *readings)
            raise RuleError([replace(error.problems[0], hint=hint)])


def _refuse_vague_or(reader: Reader, verb: Phrase, part: Phrase) -> None:
    """In 'never captures from home or crosses the river', crossing would be read as a way of capturing."""
    for joint, fact in map(parts, parts(part)[1:] if part.data == "joined" and verb.data not in _MOVES[:2] else ()):
        word, fact = first_word(reader, fact), parts(fact)[0] if fact.data == "same_piece" else fact
        is_verb = not word.endswith("ing") and word not in ("across", "through", "over", "to", "into", "onto", "on")
        if is_verb and fact.data in _DEEDS and reader.words_before(fact)[0] == joint == "or":
            message = "This could be a second thing that is forbidden, or a second way to do the first."
            also, former = (reader.reworded((joint, words)) for words in ("and never", "or when"))
            raise reader.unclear(fact, message, also, former=former)


def refuse_unseen_capture(reader: Reader, kinds: Kinds, phrase: Phrase) -> None:
    part = next((part for part in phrase.iter_subtrees() if part.data in ("takes", "takes_none")), None)
    if kinds & reader.scope.taking_aside and part and phrase.data != "concession":
        hint = "Only a capture on the move's own path can be tested here, so name pieces that have no other."
        raise reader.refuse(part, "This would not count the captures that the rules under 'captures' make.", hint)


def _is_bare_place(part: Phrase) -> bool:
    return part.data == "joined" and [fact.data for fact in parts(part)] == ["lands_in"]


def _is_among(part: Phrase, those: list[Phrase]) -> bool:
    return any(part is other for other in those)
