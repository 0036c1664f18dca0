"""Reading conditions."""

from itertools import pairwise
from typing import get_args

from interpreter.rules.language.areas import border_named, read_area
from interpreter.rules.language.counts import refuse_shared_amount
from interpreter.rules.language.directions import follows_lines, read_course, refuse_unclear_choice
from interpreter.rules.language.parser import Phrase
from interpreter.rules.language.reader import Reader, parts
from interpreter.rules.language.states import read_state
from interpreter.rules.model import facts
from interpreter.rules.model.conditions import Condition, all_of, any_of, facts_in, negated
from interpreter.rules.model.facts import Fact
from interpreter.rules.model.geometry import COMPASS
from interpreter.rules.model.rules import MOVED

Sorts = tuple[type, ...]

OF_A_PATH: Sorts = (*get_args(facts.PathFact), facts.Takes)
OF_A_MOVE: Sorts = (*OF_A_PATH, *get_args(facts.SceneFact), *get_args(facts.PositionFact))
OF_A_GAME: Sorts = (facts.Count, facts.Outnumbers, facts.SomeInRows, *get_args(facts.GameFact))

_BEYOND = [["across", word] for word in ("is", "are", "if", "when", "while", "unless")]  # read backwards

_WHAT_FITS = {
    OF_A_PATH: "Only the move itself counts here, as in 'on the last rank'.",
    OF_A_MOVE: "Only an ending can ask this.",
    OF_A_GAME: "An ending looks at the position, not at a move: 'at least 1 own piece in ...', 'no legal move'.",
}


def read_condition(reader: Reader, phrase: Phrase | None, allowed: Sorts) -> Condition:
    """The condition, which may use only facts of the allowed sorts; True if there is none."""
    if phrase is None:
        return True
    match phrase.data, parts(phrase):
        case "joined", [first, *further]:
            joints = [parts(part)[0] for part in further]
            if other := next((joint for joint in joints if joint != joints[0]), None):
                hint = "Use brackets to show what belongs together: (this and that) or the other."
                raise reader.refuse(other, "With both 'and' and 'or', this can be read in two ways.", hint)
            members = [first, *(parts(part)[1] for part in further)]
            for before, after in pairwise(members):
                refuse_shared_amount(reader, before, after)
                if joints[0] == "and" and before.data == after.data == "heads":
                    hint = "Write 'or' between directions that are each meant."
                    raise reader.refuse(after, "With 'and', one move would have to go both ways at once.", hint)
            joined = [read_condition(reader, part, allowed) for part in members]
            return any_of(*joined) if "or" in joints else all_of(*joined)
        case "negation", [part]:
            return negated(read_condition(reader, part, allowed))
        case "exception", [part]:
            return read_condition(reader, part, allowed)
    condition = _scene_fact(reader, phrase) or _path_fact(reader, phrase) or _position_fact(reader, phrase)
    if condition is None:
        condition = read_state(reader, phrase)
    if not all(isinstance(fact, allowed) for fact in facts_in(condition)):
        raise reader.refuse(phrase, f"'{reader.words(phrase)}' cannot be tested in this rule.", _WHAT_FITS[allowed])
    return condition


def read_exception(reader: Reader, phrase: Phrase | None, allowed: Sorts) -> Condition:
    """True unless the 'unless' part holds."""
    return True if phrase is None else negated(read_condition(reader, phrase, allowed))


def read_standing(reader: Reader, area: Phrase | None) -> Condition:
    """Where the piece stands that the sentence is about, as in 'a guard in the marsh'."""
    if area is None:
        return True
    if area.data == "in_row":
        sort = facts.VictimInRow if reader.about_victim else facts.InRow
        return sort(reader.row(parts(area)[0]), text=reader.words(area))
    if reader.about_victim:
        return facts.VictimIn(read_area(reader, area), text=f"in {reader.words(area)}")
    return facts.StartsIn(read_area(reader, area), text=f"from {reader.words(area)}")


def _scene_fact(reader: Reader, phrase: Phrase) -> Fact | None:
    text = reader.words(phrase)
    match phrase.data, parts(phrase):
        case "lands_in", [area] if reader.about_victim:
            return facts.VictimIn(read_area(reader, area), text=text)
        case "in_row" | "from_row", [name] if reader.about_victim:
            return facts.VictimInRow(reader.row(name), text=text)
        case "in_row", [name]:
            hint = f"Write 'from a {name}' for a piece that stands in one, or 'closing a {name}'."
            raise reader.refuse(phrase, "This could be before the move or after it.", hint)
        case "from_row", [name]:
            return facts.InRow(reader.row(name), text=text)
        case "closes", [number, name]:
            if not 1 <= (least := reader.number(number) if number else 1) <= len(COMPASS) // 2:
                hint = "Rows through one square run in at most four directions. Use a number from 1 to 4."
                raise reader.refuse(number, f"A rule cannot ask for {least} rows to be closed.", hint)
            return facts.Closes(reader.row(name), least, text=text)
        case "shares", [axis, owner, kinds]:
            return facts.Shares(
                "file" if axis in ("file", "column") else "rank", reader.pieces(owner, kinds), text=text
            )
    return None


def _path_fact(reader: Reader, phrase: Phrase) -> Condition | None:
    text, everywhere = reader.words(phrase), reader.scope.geometry.squares
    match phrase.data, parts(phrase):
        case "starts_in", [area]:
            return facts.StartsIn(read_area(reader, area), text=text)
        case "ends_in" | "lands_in", [area]:
            return facts.EndsIn(read_area(reader, area), text=text)
        case "passes_through", [area]:
            return facts.PassesThrough(read_area(reader, area), text=text)
        case "stays_in", [area]:
            return negated(_touches(everywhere - read_area(reader, area), text))
        case "enters", [area]:
            return _touches(read_area(reader, area), text)
        case "leaves", [area]:
            inside = read_area(reader, area)
            return all_of(facts.StartsIn(inside, text=text), _touches(everywhere - inside, text))
        case "crosses", [line]:
            if reader.words_before(line)[1:3] in _BEYOND or reader.words_before(line)[:2] in _BEYOND:
                hint = "Write 'crossing' for this move, or 'from ZONE' for where the piece stands."
                raise reader.refuse(phrase, "This could mean that the move crosses, or that the piece has.", hint)
            return facts.Crosses(border_named(reader, line), text=text)
        case "does_not_cross", [line]:
            return negated(facts.Crosses(border_named(reader, line), text=text))
        case "turns", [amount]:
            least, most = reader.amount(amount)
            return facts.Turns(max(least, 1), most, text=text)
        case "steps", [amount, bearing]:
            heads = facts.Heads(read_course(reader, parts(bearing)), text=text) if bearing else True
            return all_of(facts.Length(*reader.amount(amount), text=text), heads)
        case "heads", bearings:
            refuse_unclear_choice(reader, [parts(bearing) for bearing in bearings])
            return facts.Heads(frozenset().union(*(read_course(reader, parts(b)) for b in bearings)), text=text)
        case "takes", [victims]:
            return facts.Takes(reader.kinds(victims), text=text)
        case "any_move", _:
            return negated(facts.Drops(text=text)) if reader.scope.has_hands else True
        case "drops" | "drop_gives", _:
            if not reader.scope.has_hands:
                hint = "Add a rule under 'hands:', such as 'PIECE may be dropped on any empty square'."
                raise reader.refuse(phrase, "Nothing is dropped in this game.", hint)
            return facts.Drops(text=text)
        case "gives", _:
            return True
    return None


def _touches(squares: frozenset[int], text: str) -> Condition:
    return any_of(facts.EndsIn(squares, text=text), facts.PassesThrough(squares, text=text))


def _position_fact(reader: Reader, phrase: Phrase) -> Condition | None:
    text = reader.words(phrase)
    match phrase.data, parts(phrase):
        case "next_to", [owner, kinds, _]:
            return facts.NextTo(reader.pieces(owner, kinds), follows_lines(reader, phrase, []), text=text)
        case "remembers", [name]:
            return facts.Remembers(reader.scope.memories[name], text=text)
        case "has_moved", _:
            return has_moved(reader, text)
        case "unmoved", _:
            return negated(has_moved(reader, text))
    return None


def has_moved(reader: Reader, text: str) -> Fact:
    memories = reader.scope.memories
    return facts.Remembers(memories.setdefault(MOVED, len(memories)), text=text)
