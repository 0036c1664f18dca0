"""Reading the facts of a position and of the game."""

from collections.abc import Callable

from interpreter.rules.language.counts import read_count
from interpreter.rules.language.parser import Phrase
from interpreter.rules.language.reader import Reader, parts
from interpreter.rules.model import facts
from interpreter.rules.model.conditions import Condition
from interpreter.rules.model.facts import Fact

_ABOUT_A_SIDE: dict[str, Callable[..., Fact]] = {
    "no_move": facts.NoMove,
    "in_check": facts.InCheck,
    "to_move": facts.ToMove,
    "can_capture": facts.CanCapture,
    "checks_throughout": facts.ChecksThroughout,
}


def read_state(reader: Reader, phrase: Phrase) -> Condition:
    text = reader.words(phrase)
    match phrase.data, parts(phrase):
        case "count" | "owner_count" | "bare_count" | "all_stand" | "outnumbers" | "has_row", _:
            return read_count(reader, phrase)
        case "repeats", [times]:
            return facts.Repeats(reader.number(times), text=text)
        case "clock", [moves, kinds]:
            return facts.Clock(2 * reader.number(moves), reader.kinds(kinds) if kinds else frozenset(), text=text)
    return _ABOUT_A_SIDE[phrase.data](reader.owner(parts(phrase)[0]), text=text)
