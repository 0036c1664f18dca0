"""Reading memories and calls."""

from lark import Token

from interpreter.rules.language.effects.occasions import found
from interpreter.rules.language.effects.promotions import read_path_occasions
from interpreter.rules.language.parsing.parser import Phrase
from interpreter.rules.language.reader import Reader, parts
from interpreter.rules.language.surroundings import Surroundings
from interpreter.rules.model.meanings import Call, Memory
from interpreter.rules.reading.text import fold


def read_memory(reader: Reader, phrase: Phrase) -> Memory:
    kinds = reader.subject(parts(phrase)[0])
    return Memory(kinds, read_path_occasions(reader, phrase, kinds), phrase.data == "lasting_memory")


def read_call(reader: Reader, phrase: Phrase, around: Surroundings[Call] | None) -> Call:
    for word in (part for part in parts(phrase) if isinstance(part, Token)):
        if around and word.strip("\"'“”‘’!") != fold(around.name).strip("!"):
            message = f"What is said is the name of the rule, which is '{around.name}'."
            raise reader.refuse(word, message, "Give the rule this word as its name.")
    return Call(reader.kinds(found(phrase, "named_pieces", "all_pieces")[0]))
