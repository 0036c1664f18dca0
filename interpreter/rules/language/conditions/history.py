"""Reading the facts about the course of a game: repetition and the move clock."""

from lark import Token

from interpreter.rules.language.parsing.parser import Phrase
from interpreter.rules.language.reader import Reader, parts
from interpreter.rules.model.facts import Clock, Repeats

_TIMES = {"twice": 2, "thrice": 3, "triple": 3}


def read_recurrence(reader: Reader, phrase: Phrase) -> Repeats:
    text = reader.words(phrase)
    word = next(phrase.scan_values(lambda value: isinstance(value, Token)), None)
    if word is None:
        return Repeats(2, text=text)
    times = _TIMES.get(word) or reader.number(word.update(value=word.removesuffix("fold").removesuffix("-")))
    # 'Repeated three times' is how rulebooks say that it stands for the third time, but so is 'repeated twice'.
    if times < 3 and word.type != "FOLD" and any(w.startswith(("repe", "recur")) for w in reader.words_of(phrase)):
        readings = (reader.reworded((phrase, f"the same position occurs {n} times")) for n in (times, times + 1))
        raise reader.unclear(word, "This may or may not count the first time that the position stood.", *readings)
    return Repeats(times, text=text)


def read_clock(reader: Reader, phrase: Phrase) -> Clock:
    (stretch,), (lull,) = phrase.find_data("stretch"), phrase.find_data("lull")
    if not {"no", "without", "neither", "nothing"} & set(reader.words_of(phrase)):
        raise reader.refuse(phrase, "A rule that counts such moves cannot be written.", "Write 'without a capture'.")
    if not any(lull.find_data("taking")):
        message = "A move clock that a capture does not reset cannot be written."
        raise reader.refuse(lull, message, "Write 'without a capture or a PIECE move'.")
    kinds = frozenset().union(*(reader.kinds(parts(part)[0]) for part in lull.find_data("stirring")))
    words = {token.type: token for token in parts(stretch) if isinstance(token, Token)}
    number = reader.number(words["NUMBER"]) * (100 if "HUNDRED" in words else 1)
    unit, how = words["PLIES"], words.get("HOW_COUNTED")
    is_each = any(phrase.find_data("per_player")) or how == "full" or unit.startswith("round")
    is_single = any(phrase.find_data("in_total")) or how in ("single", "half") or unit.startswith(("pl", "half"))
    if is_each == is_single:
        readings = (reader.reworded((stretch, f"{number} {moves}")) for moves in ("moves each", "single moves"))
        raise reader.unclear(stretch, "This could count each player's moves, or those of both together.", *readings)
    return Clock(2 * number if is_each else number, kinds, text=reader.words(phrase))
