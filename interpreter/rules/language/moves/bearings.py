"""The directions of one leg: which words are choices, which narrow each other, and which are ruled out."""

from dataclasses import replace
from itertools import product

from lark import Token

from interpreter.problems import RuleError
from interpreter.rules.language.moves.move_parts import DIRECTIONS, Part
from interpreter.rules.language.places.directions import (
    Bearing,
    is_along_lines,
    plain_bearings,
    read_course,
    refuse_unclear_choice,
    word_at,
)
from interpreter.rules.language.reader import Reader
from interpreter.rules.model.geometry import Vector

Choices = list[list[Part]]  # each is a run of parts that narrow each other

_PLACES = {"in_front": "forward", "behind": "backward", "beside": "sideways"}
_TURNS = {"turning", "any_turn", "right_angle", "same_direction", "outward", "outwards", "onward", "onwards"}
_OPPOSITES = ({"forward", "backward"}, {"left", "right"})


def read_bearings(reader: Reader, items: list[Part], is_first: bool, plain: bool) -> tuple[list[Bearing], list[Part]]:
    """The directions that the parts allow, and the parts that rule some out."""
    allowed: list[tuple[Part, bool]] = []
    excepted: list[Part] = []
    is_excepting = False
    for before, part in zip([None, *items], items, strict=False):
        is_next = before is not None and before.name in DIRECTIONS | {"directly"}
        if part.name in DIRECTIONS:
            is_excepting = part.name == "except_heading" or (is_excepting and is_next and not part.follows("only"))
            if is_excepting and not is_along_lines(part.phrase):
                excepted.append(part)
            else:
                allowed.append((part, is_next or is_excepting))
    is_for_all = len(allowed) > 1 and (excepted or (not plain and allowed[-1][0].joints.keys() == {","}))
    along = allowed.pop()[0] if is_for_all and is_along_lines(allowed[-1][0].phrase) else None
    bearings = _bearings(reader, allowed, plain, is_first)
    return [[*bearing, along.phrase] for bearing in bearings] if along else bearings, excepted


def ruled_out(reader: Reader, excepted: list[Part], is_crooked: bool, plain: bool) -> frozenset[Vector]:
    """After 'except', 'backward' takes in the diagonals, but 'left or right' is the same as 'sideways'."""
    if not excepted:
        return frozenset()
    choice = next((part for part in excepted[1:] if part.follows(",")), None)
    if choice and choice.follows("or") and choice.name == "heading":
        comma, joint = choice.joints[","], choice.joints["or"]
        both = reader.reworded((comma, ""))
        message = "This could be one more direction that is ruled out, or one more that is allowed."
        raise reader.unclear(choice.phrase, message, reader.reworded((joint, "or step")), both, former=both * plain)
    bearings = _bearings(reader, [(part, True) for part in excepted], plain, is_first=False)
    lone = [word for word, *more in bearings if not more and isinstance(word, Token) and word in ("left", "right")]
    if lone and not is_crooked:
        wide = reader.reworded(*((word, f"straight {word} or diagonally {word}") for word in lone))
        if len({*lone}) == 1:
            narrow = reader.reworded((lone[0], f"straight {lone[0]}"))
            message = f"It is unclear whether the diagonals to the {lone[0]} are ruled out too."
            raise reader.unclear(lone[0], message, narrow, wide, former=wide * plain)
        if plain:
            reader.note_change(lone[0], "'except left or right' now leaves the diagonals.", wide)
        bearings = [[word_at(reader, b[0], "STRAIGHT", "straight"), *b] if b[0] in lone else b for b in bearings]
    return frozenset().union(*(read_course(reader, bearing) for bearing in bearings))


def _bearings(reader: Reader, items: list[tuple[Part, bool]], plain: bool, is_first: bool) -> list[Bearing]:
    """Each part comes with whether the part just before it was a direction too."""
    groups: list[Choices] = []
    for part, is_next in items:
        if groups and part.follows("(") and _names(reader, [part]) <= _TURNS:  # for all before it that have none
            for choice in groups[-1]:
                choice += [part] * _TURNS.isdisjoint(_names(reader, choice))
            continue
        is_narrower = part.follows("but") or (part.follows("only") and part.is_parted and not part.follows("or"))
        if not groups or (part.name != "except_heading" and (is_narrower or (part.follows(",") and not is_next))):
            if groups and part.follows("or"):
                raise _unclear_owner(reader, part)
            groups.append([[part]])
        elif part.is_parted or part.name == "except_heading":
            if not is_next and part.name != "except_heading":
                raise _unclear_owner(reader, part)
            groups[-1].append([part])
        else:
            groups[-1][-1].append(part)
    worded = [_worded(reader, half, plain, is_first) for group in groups for half in _regrouped(reader, group, plain)]
    joined = ([word for bearing in choice for word in bearing] for choice in product(*worded))
    return [plain for bearing in joined if bearing for plain in plain_bearings(reader, bearing, is_first)]


def _unclear_owner(reader: Reader, part: Part) -> Exception:
    hint = "Put all the directions together, or write one rule for each."
    start, end = reader.span(part.joints.get("or", part.phrase))[0], reader.span(part.phrase)[1]
    where = Token("HEADING", "", start, end_pos=end)
    return reader.refuse(where, "It is unclear which direction the words before this belong to.", hint)


def _words(reader: Reader, choice: list[Part]) -> Bearing:
    def word(part: Part) -> Bearing:
        if part.name in _PLACES:
            return [word_at(reader, part.phrase, "TOWARD", _PLACES[part.name])]
        if part.name == "one_way":
            return [word_at(reader, part.phrase, "SHAPE", "orthogonally")]
        return part.children if part.name == "except_heading" else [part.phrase]

    return [each for part in choice for each in word(part)]


def _names(reader: Reader, choice: list[Part]) -> set[str]:
    """The plain words of a choice, such as {'diagonally', 'forward'}."""
    bearings = plain_bearings(reader, _words(reader, choice), is_first=False, is_whole=False)
    return {str(word if isinstance(word, Token) else word.data) for bearing in bearings for word in bearing}


def _regrouped(reader: Reader, group: Choices, plain: bool) -> list[Choices]:
    """A comma may part two choices, or start a list that spells out the first: 'diagonally, forward or backward'."""
    cut = next((n for n, (part, *_) in enumerate(group) if n and not part.follows("or", "and")), 0)
    if not cut or not group[cut][0].follows(",") or group[cut][0].name == "except_heading":
        return [group]
    head, tail = (set().union(*(_names(reader, choice) for choice in half)) for half in (group[:cut], group[cut:]))
    is_list = any(choice[0].follows("or", "and") for choice in group[cut:])
    if head <= {"any", "line"} or (head == {"orthogonally"} and is_list and "diagonally" not in tail):
        if head == {"any"} and tail <= {"forward", "backward"}:
            hint = "Name the directions themselves, as in 'vertically' or 'diagonally forward'."
            former = reader.reworded((group[cut][0].joints[","], " or")) * plain
            error = reader.unclear(
                group[cut][0].phrase, "It is unclear whether the diagonals are meant too.", former=former
            )
            raise RuleError([replace(error.problems[0], hint=hint)])
        halves = [group[cut:]]
    elif tail <= {"any", "line"}:
        halves = [group[:cut]]
    elif (
        (head == {"diagonally"} and tail in _OPPOSITES)
        or (is_list and tail in ({"straight", "diagonally"}, {"orthogonally", "diagonally"}) and "straight" in tail)
        or (not is_list and (cut > 1 or tail <= _TURNS))
    ):
        halves = [group[:cut], group[cut:]]
    else:
        return [group]
    if plain and ("straight" not in tail or len(halves) == 1):
        former = reader.reworded((group[cut][0].joints[","], " or"))
        reader.note_change(group[cut][0].phrase, "The directions after this comma now narrow those before it.", former)
    return halves


def _worded(reader: Reader, group: Choices, plain: bool, is_first: bool) -> list[Bearing]:
    bearings = [_words(reader, choice) for choice in group]
    names = [_names(reader, choice) for choice in group]
    for before, after, (part, *_) in zip(names, names[1:], group[1:], strict=False):
        is_corner = {*before, *after} & {"forward", "backward"} and {*before, *after} & {"left", "right"}
        if part.follows("and") and len(group) == 2 and is_corner:
            hint = "Write 'or' between two choices, or 'diagonally' before both words for one direction."
            raise reader.refuse(part.phrase, "This could be one diagonal, or two directions.", hint)
    if len(group) == 2:
        _refuse_open_pair(reader, group, names, plain, is_first)
        for lone, other in ((0, 1), (1, 0)):
            toward = names[other] - {"diagonally"}
            if "diagonally" in names[other] and len(toward) == 1:
                where = group[other][0].phrase
                is_outside = "diagonally" in _names(reader, [group[other][-other]])  # not between the two
                if names[lone] == {"straight"}:  # "straight or diagonally forward"
                    bearings[lone] = [*bearings[lone], word_at(reader, where, "TOWARD", *toward)]
                elif len(names[lone]) == 1 and names[lone] | toward in _OPPOSITES and is_outside:
                    bearings[lone] = [*bearings[lone], word_at(reader, where, "SHAPE", "diagonally")]
                    return bearings
    refuse_unclear_choice(reader, bearings)
    return bearings


def _refuse_open_pair(reader: Reader, group: Choices, names: list[set[str]], plain: bool, is_first: bool) -> None:
    """'straight or sideways' may mean straight ahead, and 'forward orthogonally or diagonally' only forward."""
    for lone, other in ((0, 1), (1, 0)):
        word = group[lone][0].phrase
        if is_first and names[lone] == {"straight"} and names[other] in ({"sideways"}, {"backward"}):
            sentences = (reader.reworded((word, each)) for each in ("straight forward", "vertically"))
            raise reader.unclear(word, "It is unclear which directions 'straight' means here.", *sentences)
    toward, word = _names(reader, group[0][:1]), group[1][0].phrase
    shapes = (names[0] - toward) | names[1]
    is_pair = toward in ({"forward"}, {"backward"}) and list(map(len, group)) == [2, 1]
    if is_pair and shapes in ({"diagonally", "orthogonally"}, {"diagonally", "vertically"}):
        first, second = (reader.words(part.phrase) for part in group[0])
        narrow = reader.reworded((word, f"{first} {reader.words(word)}"))
        wide = reader.reworded((group[0][0].phrase, second), (group[0][1].phrase, first))
        raise reader.unclear(
            word, f"It is unclear whether '{first}' holds here too.", narrow, wide, former=wide * plain
        )
