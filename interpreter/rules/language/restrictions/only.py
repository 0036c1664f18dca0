"""Finding the parts of an act that 'only', 'except' or 'must' is about."""

from typing import Literal

from lark import Token, Tree

from interpreter.problems import RuleError
from interpreter.rules.language.parsing.parser import Phrase
from interpreter.rules.language.reader import Reader, parts
from interpreter.rules.language.restrictions.doers import SETTINGS

Mood = Literal["never", "may", "must"]

HANDLED = ("handled", "handled_move", "handled_drop", "handled_anyhow")  # the piece that a player moves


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
            case "spot" | "joined", _ if reader.first_word(part) == "anywhere":
                return part
            case "joined", [Tree(data="steps", children=[Tree() as amount, *_])] if verb.data == "any_move":
                return part if reader.amount(amount)[0] == 0 else None
    return None


def what_is_allowed(reader: Reader, act: Phrase, mood: Mood, verb: Phrase, narrowing: list[Phrase]) -> list[Phrase]:
    """The parts that 'only', 'except' or 'must' is about: the act is forbidden unless they all hold."""
    marks = [part for part in parts(act) if isinstance(part, Token) or part.data == "nothing_else"]
    own = [part for part in narrowing if is_among(part, parts(act)) and part.data not in (*HANDLED, "concession")]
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
    if after[0].data == "captives" and "one" in (reader.first_word(after[0]), *reader.words_before(after[0])[:1]):
        raise reader.refuse(after[0], "A limit on the number of captures cannot be written.", "Name the victims.")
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


def is_among(part: Phrase, those: list[Phrase]) -> bool:
    return any(part is other for other in those)
