"""Reading the rules that stand outside the pieces: captures, promotions, memories, calls."""

from interpreter.rules.language.areas import read_area, refuse_unowned
from interpreter.rules.language.conditions import OF_A_MOVE, OF_A_PATH, read_condition
from interpreter.rules.language.directions import follows_lines, read_steps
from interpreter.rules.language.parser import Phrase
from interpreter.rules.language.reader import Reader, parts
from interpreter.rules.language.vagueness import refuse_unseen_capture
from interpreter.rules.model.geometry import ORTHOGONAL, Squares
from interpreter.rules.model.meanings import (
    Call,
    Memory,
    Promotion,
    SideCapture,
)


def read_side_capture(reader: Reader, phrase: Phrase) -> SideCapture:
    subject, victims, area, method, direction, *hostiles, condition = parts(phrase)
    if area:
        refuse_unowned(reader, area)
    hostile: dict[bool, Squares] = {True: frozenset(), False: frozenset()}
    for part in hostiles:
        if part.data == "hostile_squares":
            hostile[parts(part)[0] is not None] |= read_area(reader, parts(part)[1])
    word = reader.words(method).casefold()
    vectors, along_lines = (
        read_steps(reader, direction) if direction else (ORTHOGONAL, follows_lines(reader, method, []))
    )
    return SideCapture(
        kinds=reader.subject(subject),
        victims=reader.kinds(victims),
        victim_squares=read_area(reader, area) if area else reader.scope.geometry.squares,
        method="landing" if "land" in word else "surrounding" if "surround" in word else "flanking",
        vectors=vectors,
        along_lines=along_lines,
        hostile=hostile[False],
        hostile_when_empty=hostile[True],
        hostile_edge=any(part.data == "hostile_rim" for part in hostiles),
        requires=read_condition(reader, condition, OF_A_MOVE),
    )


def read_promotion(reader: Reader, phrase: Phrase) -> Promotion:
    subject, maybe, choices, condition, at_once = parts(phrase)
    _refuse_vague_time(reader, condition)
    kinds = reader.subject(subject)
    refuse_unseen_capture(reader, kinds, phrase)
    offered = reader.kinds(choices) - (kinds if choices.data == "all_pieces" else frozenset())
    when = read_condition(reader, condition, OF_A_PATH)
    return Promotion(kinds, tuple(sorted(offered)), maybe is not None, when, at_once is not None)


def read_memory(reader: Reader, phrase: Phrase) -> Memory:
    subject, condition = parts(phrase)
    _refuse_vague_time(reader, condition)
    refuse_unseen_capture(reader, reader.subject(subject), phrase)
    return Memory(
        reader.subject(subject), read_condition(reader, condition, OF_A_PATH), phrase.data == "lasting_memory"
    )


def _refuse_vague_time(reader: Reader, condition: Phrase | None) -> None:
    """'when on the last rank' would be about the square that the piece leaves, which is seldom meant."""
    for part in condition.find_data("starts_in") if condition else ():
        if not reader.words(part).casefold().startswith("from"):
            zone = reader.words(parts(part)[0])
            hint = f"Write 'on reaching {zone}' for where the move ends, or 'from {zone}' for where it starts."
            raise reader.refuse(part, "This could be where the move starts or where it ends.", hint)


def read_call(reader: Reader, phrase: Phrase) -> Call:
    return Call(reader.kinds(parts(phrase)[0]))
