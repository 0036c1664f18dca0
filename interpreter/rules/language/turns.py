"""Reading the rules that let a turn go on after a piece has moved."""

from interpreter import limits
from interpreter.rules.language.conditions import OF_A_MOVE, read_condition
from interpreter.rules.language.groups import is_plural
from interpreter.rules.language.parser import Phrase
from interpreter.rules.language.reader import Reader, parts
from interpreter.rules.model.conditions import all_of
from interpreter.rules.model.meanings import Chain, Continuation, ExtraMove, Removal, Sequel, TurnRule, VictimsStay


def read_turn_rule(reader: Reader, phrase: Phrase) -> TurnRule:
    if phrase.data == "victims_stay":
        return VictimsStay()
    doer, trigger, condition, maybe, sequel = parts(phrase)
    if taking := condition and next(condition.find_data("takes"), None):
        raise reader.refuse(taking, "The capture belongs at the start.", "Write 'a piece that captures ...'.")
    captures = trigger.data == "takes"
    if sequel.data == "extra_move" and doer.data != "any_player":
        hint = "Write 'a player who ... moves again' for any piece, or '... must go on capturing' for the same one."
        raise reader.refuse(sequel, "It is unclear whether the same piece moves again, or any.", hint)
    if sequel.data == "extra_move" and not captures:
        hint = "Only a capture can earn another move, since only captures must run out."
        raise reader.refuse(sequel, "Under this rule a turn could go on for ever.", hint)
    when = read_condition(reader, condition, OF_A_MOVE)
    return Continuation(
        kinds=reader.all_kinds if doer.data == "any_player" else reader.subject(doer),
        when=when if captures else all_of(read_condition(reader, trigger, OF_A_MOVE), when),
        victims=reader.kinds(parts(trigger)[0]) if captures else None,
        sequel=_sequel(reader, sequel),
        optional=maybe is not None,
    )


def _sequel(reader: Reader, phrase: Phrase) -> Sequel:
    if phrase.data != "removal":
        return Chain() if phrase.data == "chain" else ExtraMove()
    number, victims = parts(phrase)
    if number is None and is_plural(reader, victims):
        hint = "Write 'an enemy PIECE' for one, or a number such as '2'."
        raise reader.refuse(victims, f"'{reader.words(victims)}' does not say how many are removed.", hint)
    count = reader.number(number) if number else 1
    if not 1 <= count <= limits.REMOVALS:
        message = (
            f"This passes the limit of {limits.REMOVALS} pieces for one rule." if count else "This removes nothing."
        )
        raise reader.refuse(number, message, f"Use a number from 1 to {limits.REMOVALS}.")
    return Removal(reader.kinds(victims), count)
