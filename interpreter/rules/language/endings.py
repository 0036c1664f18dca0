"""Reading endings."""

from interpreter.rules.language.conditions import OF_A_GAME, read_condition, read_exception
from interpreter.rules.language.counts import refuse_ownerless
from interpreter.rules.language.parser import Phrase
from interpreter.rules.language.reader import Reader, parts
from interpreter.rules.model.conditions import all_of, facts_in
from interpreter.rules.model.facts import Clock, Count, Fact, Repeats, SomeInRows
from interpreter.rules.model.meanings import (
    Ending,
)


def read_ending(reader: Reader, phrase: Phrase) -> Ending:
    player, result, condition, exception = parts(phrase)
    when = all_of(read_condition(reader, condition, OF_A_GAME), read_exception(reader, exception, OF_A_GAME))
    outcome = Ending("win" if result[0] == "w" else "draw" if result[0] == "d" else "loss", when)
    if outcome.result != "draw" and player is None and not any(map(_is_about_a_side, facts_in(when))):
        refuse_ownerless(reader, condition)
    return outcome if reader.owner(player) == reader.side else Ending(outcome.result, False)


def _is_about_a_side(fact: Fact) -> bool:
    if isinstance(fact, Count | SomeInRows):
        return len({piece.side for piece in fact.pieces}) == 1
    return not isinstance(fact, Repeats | Clock)
