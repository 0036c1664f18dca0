"""Sorting the parts of a move's sentence into alternatives, and each of those into legs."""

from dataclasses import dataclass, field, replace

from lark import Token

from interpreter.rules.language.moves.move_parts import (
    CLAUSES,
    CONDITIONS,
    DIRECTIONS,
    EXAMPLE,
    LIMITS,
    SIZES,
    Part,
    named,
    verb_class,
    verb_word,
)
from interpreter.rules.language.reader import Reader

_MEASURES = {"distance", "repeatedly", "offset", "l_shape", "likeness"}  # after "or", these start another move
_REMARKS = {"jumping", "no_jumping", "landings_clear", "that_way", "unconfined"}
_ORIGINS = {"in_region", "outside_of", "within", "from_clause"}  # before the verb, these say where the piece stands


@dataclass
class Stretch:
    """The words for one leg."""

    opening: Part
    verb: Part | None = None
    captor: Part | None = None  # a verb of capture
    items: list[Part] = field(default_factory=list)
    bend: "tuple[list[Part], list[Part]] | None" = None  # the two arms of a leap in an L

    @property
    def whole(self) -> Token:
        """All its words up to the clauses, for pointing at."""
        arms = [part for arm in self.bend or () for part in arm]
        route = [part for part in self.items if part.name not in CLAUSES and not part.is_only_empty]
        route = [part for part in route if part.name not in _REMARKS]
        places = [
            part.phrase if isinstance(part.phrase, Token) else part.phrase.meta
            for part in (self.opening, *arms, *route)
        ]
        return Token("LEG", "", places[0].start_pos, end_pos=max(place.end_pos or 0 for place in places))

    def said(self, *names: str) -> list[Part]:
        return named(self.items, *names)

    @property
    def sizes(self) -> list[Part]:
        near = [part for part in self.said("target") if part.words("ADJACENT") or part.words("ORDINAL")]
        return [*self.said(*SIZES - {"anywhere"}), *near]

    @property
    def directions(self) -> list[Part]:
        return self.said(*DIRECTIONS - {"except_heading"} - ({"behind"} if self.said("hurdle") else set()))

    @property
    def is_bare(self) -> bool:
        """Whether it says nothing of where the piece goes."""
        return not (self.sizes or self.directions or self.bend or self.said("likeness", "hurdle", "anywhere"))


@dataclass
class Alternative:
    legs: list[Stretch]
    clauses: list[Part] = field(default_factory=list)
    on_capture: list[Part] = field(default_factory=list)  # "but captures only when ...": the verb, then its conditions

    @property
    def items(self) -> list[Part]:
        return [*self.clauses, *(part for leg in self.legs for part in leg.items)]


def split_opening(reader: Reader, items: list[Part]) -> tuple[list[Part], list[Part]]:
    """What comes before the move itself and holds for all of it, and the rest."""
    fronted = CLAUSES | _ORIGINS | {"mover", "stays", "no_jumping", "not_across"}
    cut = next((index for index, part in enumerate(items) if part.name not in fronted), None)
    if cut is None:
        raise reader.refuse(items[-1].phrase, "This does not say how the piece moves.", EXAMPLE)
    opening = [replace(part, name="standing_in") if part.name in _ORIGINS else part for part in items[:cut]]
    if early := named(opening, "hopped", "hopped_is_taken", "hopped_is_safe", "shoots"):
        raise reader.refuse(early[0].phrase, "No piece has been jumped yet.", "Put a comma before 'it'.")
    for before, part in zip([None, *items], items, strict=False):
        is_about_mover = part.name.startswith("mover_that") or part.name == "standing_in"
        if is_about_mover and before and before.name != "mover":
            raise reader.refuse(part.phrase, "It is unclear which piece this speaks of.", "Write 'if it ...'.")
    return opening, items[cut:]


def sort_alternatives(reader: Reader, items: list[Part]) -> list[Alternative]:
    first, *rest = _stretches(reader, items)
    if first.opening.follows("then"):
        raise reader.refuse(first.opening.joints["then"], "No leg comes before 'then'.", "Leave the word out.")
    alternatives = [Alternative([first])]
    for stretch in rest:
        last = alternatives[-1]
        if _is_second_arm(reader, last.legs[-1], stretch, items):
            _bend(last.legs[-1], stretch)
        elif _is_next_leg(reader, last.legs[-1], stretch):
            last.legs.append(stretch)
        elif not _merged(reader, last, stretch):
            _inherit(reader, last, stretch)
            alternatives.append(Alternative([stretch]))
    for alternative, after in zip(alternatives, [*alternatives[1:], None], strict=True):
        leg = alternative.legs[0]
        if after and not after.legs[0].verb and leg.said("distance") and not leg.directions and not leg.said("hurdle"):
            leg.items += after.legs[0].directions  # "one square or two squares diagonally"
        shared = [part for part in alternatives[-1].legs[0].said("distance") if part.follows(",")]
        if after and leg.directions and not leg.sizes and verb_class(leg.verb) == "move" and not leg.said("likeness"):
            leg.items += [part for part in shared if part is alternatives[-1].legs[0].items[-1]]  # "..., one square"
    return alternatives


def _stretches(reader: Reader, items: list[Part]) -> list[Stretch]:
    stretches: list[Stretch] = []
    carried: Part | None = None
    for index, part in enumerate(items):
        if part.name == "mover":  # "and it captures", or "may move a piece"
            if not part.is_parted and (items[index - 1].name != "verb" or verb_class(items[index - 1]) != "move"):
                raise reader.refuse(part.phrase, "A piece cannot be named here.", "Name the moving piece first.")
            carried = part
            continue
        if carried:
            part, carried = replace(part, joints=carried.joints | part.joints), None
        if not stretches or _starts_anew(stretches[-1], part, items[index + 1 :]):
            stretches.append(Stretch(part))
        if part.name == "verb":
            stretches[-1].verb = part
        elif part.name == "capture_verb":
            stretches[-1].captor = part
        else:
            stretches[-1].items.append(part)
    return stretches


def _starts_anew(stretch: Stretch, part: Part, ahead: list[Part]) -> bool:
    if part.follows("then"):
        return True
    if part.name in ("verb", "capture_verb"):
        if stretch.captor and not stretch.verb and verb_word(part).endswith("ing") and not part.follows("and", "or"):
            return False  # "captures by jumping"
        is_noun = not part.is_parted and not stretch.captor and verb_word(stretch.verb).startswith(("mak", "use"))
        return not is_noun and bool(stretch.verb or stretch.captor or part.is_parted)
    if stretch.is_bare:
        return False
    if part.name in _MEASURES:
        is_listed = part.follows(",") and bool(stretch.said(part.name) and ahead and ahead[0].name in DIRECTIONS)
        return part.follows("or") or is_listed or (part.follows("and") and not part.follows("only"))
    if part.name == "heading" and part.follows("or", "and"):
        after = next((other for other in ahead if other.name != "heading" or other.is_parted), None)
        is_measured = after is not None and after.name in _MEASURES and not after.is_parted
        return (is_measured and bool(stretch.said(*_MEASURES))) or _ends_in_clause(stretch)
    return False


def _ends_in_clause(stretch: Stretch) -> bool:
    last = stretch.items[-1]
    return bool(stretch.directions) and (last.name in CLAUSES or (last.name == "target" and bool(last.words("VACANT"))))


def _exact(reader: Reader, stretch: Stretch) -> int | None:
    """The one number of squares that the words give."""
    amounts = {reader.amount(part.children[0]) for part in stretch.said("distance")}
    return next((least for least, most in amounts if least == most and len(amounts) == 1), None)


def _is_second_arm(reader: Reader, leg: Stretch, stretch: Stretch, items: list[Part]) -> bool:
    """Whether it is the end of 'two squares one way and one square the other'."""
    opening = stretch.opening
    if stretch.verb or stretch.captor or opening.follows("or") or not (_exact(reader, leg) and _exact(reader, stretch)):
        return False
    written = " ".join(reader.words(part.phrase).lower() for part in stretch.directions)
    if (
        any(word in written for word in ("diagonal", "outward", "away"))
        or leg.said("hurdle")
        or named(items, "no_jumping")
    ):
        return False
    if any(verb_class(part) == "leap" for part in items) or named(items, "jumping", "l_shape"):
        return True
    is_twice = sum(part.name == "distance" and part.follows("and") for part in items) > 1
    is_bent = is_twice or bool(named(items, "one_way", "vice_versa")) or "angle" in written or "perpend" in written
    if is_bent and not opening.follows("then"):
        return True
    if is_bent or (opening.follows("then") and verb_class(leg.verb) == "move"):
        said = reader.node.value.rstrip(". ")
        message = "This could be one leap, or two legs that other pieces can block."
        raise reader.unclear(opening.phrase, message, f"{said}, jumping over anything", f"{said}, without jumping")
    return False


def _bend(leg: Stretch, stretch: Stretch) -> None:
    arm = [part for part in leg.items if part.name in {"distance", *DIRECTIONS}]
    ends = (n for n, part in enumerate(stretch.items) if n and (part.follows("but", "only") or part.denies))
    other = named(stretch.items[: next(ends, None)], "distance", *DIRECTIONS)
    leg.bend = arm, other
    leg.items = [part for part in (*leg.items, *stretch.items) if part not in (*arm, *other)]


def _is_next_leg(reader: Reader, leg: Stretch, stretch: Stretch) -> bool:
    opening = stretch.opening
    if leg.said("hurdle") and not stretch.sizes and {part.name for part in stretch.directions} <= {"behind"}:
        return False  # "then lands behind it"
    if opening.follows("then"):
        if stretch.captor or stretch.is_bare or (not stretch.verb and verb_class(leg.verb) == "leap"):
            hint = "Write a verb such as 'step' or 'slide' after 'then', and 'to capture' at the end."
            raise reader.refuse(opening.phrase, "It is unclear how the piece goes on here.", hint)
        return True
    if opening.follows("or") or not stretch.directions or stretch.captor:
        return False
    turns = ("outward", "away", "angle", "perpend", "degree", "same direction", "straight on")
    if any(turn in reader.words(part.phrase).lower() for part in stretch.directions for turn in turns):
        return bool(stretch.verb) or verb_class(leg.verb) != "leap"
    joint = opening.joints.get("and")
    if joint and not opening.follows("allowed", "also") and _exact(reader, leg) and _exact(reader, stretch):
        sentences = (reader.reworded((joint, word)) for word in ("or", "then"))
        raise reader.unclear(joint, "This could be another move, or the next leg of the same one.", *sentences)
    return False


def _merged(reader: Reader, last: Alternative, stretch: Stretch) -> bool:
    """Adds the stretch to the last leg if it only says more about that."""
    leg, opening = last.legs[-1], stretch.opening
    is_hop = any(other.said("hurdle") for other in last.legs)
    is_bare = stretch.is_bare or (is_hop and stretch.directions == stretch.said("behind") and not stretch.sizes)
    if leg.is_bare and not leg.said("target", "anywhere") and not verb_word(leg.verb).startswith(("advanc", "retreat")):
        if opening.follows("or", "and"):
            if not (leg.captor or stretch.captor):
                hint = "Write one verb. A 'leap' passes over anything, and a 'slide' over nothing."
                raise reader.refuse(opening.phrase, "The verb before this does not say where the piece goes.", hint)
            last.clauses.append(replace(opening, name="may_capture"))
            leg.captor = stretch.captor = None
    elif is_bare and stretch.captor and not is_hop:
        last.on_capture += [stretch.captor, *stretch.said(*CONDITIONS)]
        if stray := [part for part in stretch.items if part.name not in CONDITIONS | {"that_way", "lying"}]:
            hint = "Write the capture as a move of its own, with its direction and distance."
            raise reader.refuse(stray[0].phrase, "It is unclear whether this holds for captures only.", hint)
        return True
    elif is_bare and not _is_another_move(stretch):
        if verb_class(stretch.verb) in ("leap", "hop"):
            # "It may do this only if" and "it must end on" speak of the whole leap.
            is_due = any(reader.words(part.phrase).lower().startswith("must ") for part in stretch.said("capturing"))
            is_of_whole_leap = verb_class(leg.verb) == "leap" and (is_due or stretch.said("that_way"))
            if (conditions := stretch.said(*CONDITIONS, "capturing")) and not is_of_whole_leap:
                hint = "Write the leap as a move of its own."
                raise reader.refuse(conditions[0].phrase, "A move cannot jump only some of the time.", hint)
            stretch.items.append(replace(opening, name="jumping"))
        if opening.follows(".") and len(last.legs) > 1 and any(verb_class(each.verb) == "leap" for each in last.legs):
            stretch.items = [part for part in stretch.items if part.name != "jumping"]  # said of the leaps among them
        stretch.verb = None
    elif not _says_more(reader, leg, stretch):
        return False
    if stretch.verb and (verb_class(stretch.verb) != "move" or verb_class(leg.verb) == "move"):
        leg.verb = stretch.verb
    leg.captor = leg.captor or stretch.captor
    if stretch.items and stretch.items[0] is not opening:
        stretch.items[0] = replace(stretch.items[0], joints=opening.joints | stretch.items[0].joints)
    leg.items += stretch.items
    return True


def _is_another_move(stretch: Stretch) -> bool:
    """'or may fly to any empty square' names no direction, but is a whole move."""
    anywhere = stretch.said("anywhere") or [part for part in stretch.said("target") if part.words("ANY_SQUARE")]
    is_elsewhere = bool(anywhere) and (verb_class(stretch.verb) == "leap" or not stretch.said(*LIMITS))
    return stretch.opening.follows("or") or is_elsewhere or verb_word(stretch.verb).startswith(("advanc", "retreat"))


def _says_more(reader: Reader, leg: Stretch, stretch: Stretch) -> bool:
    opening = stretch.opening
    if opening.follows("or", "also") or stretch.captor or not stretch.verb or stretch.said("likeness"):
        return False
    if not leg.verb and not leg.sizes and leg.opening.follows("then"):
        return True  # "then turns 90 degrees and moves one square"
    if verb_word(stretch.verb).endswith("ing") or (stretch.said("hurdle") and leg.captor):
        return not opening.follows("and")
    if verb_class(stretch.verb) != "move":
        return False
    is_only = any(part.follows("only") for part in (opening, *stretch.items))
    is_bound = (
        bool(stretch.sizes) and not stretch.directions and not _exact(reader, stretch) and not _exact(reader, leg)
    )
    return (is_only and opening.follows("but")) or is_bound or (is_only and not (stretch.sizes and stretch.directions))


def _inherit(reader: Reader, last: Alternative, stretch: Stretch) -> None:
    """Gives a further alternative what it leaves unsaid: 'one square forward, or two on its first move'."""
    leg = last.legs[0]
    is_verbless = not stretch.verb and not stretch.captor
    if is_verbless:
        stretch.verb, stretch.captor = leg.verb, leg.captor
        if len(last.legs) > 1 or leg.said("hurdle"):
            hint = "Give it a verb, or write one rule for each move."
            raise reader.refuse(stretch.opening.phrase, "This could replace the whole move or its last leg.", hint)
    if stretch.said("likeness", "offset", "l_shape"):
        return
    if not stretch.directions and (stretch.said("hurdle") or (stretch.said("distance") and not leg.bend)):
        borrowed = leg.said("likeness") if stretch.said("hurdle") else []
        stretch.items[:0] = borrowed or leg.said(*DIRECTIONS)
    elif stretch.directions and not stretch.sizes and not stretch.said("hurdle"):
        is_along = any(reader.words(part.phrase).lower().startswith("along") for part in stretch.directions)
        is_open = verb_class(stretch.verb) == "move" and not is_along
        if is_verbless or (is_open and _exact(reader, leg) == 1):
            stretch.items[:0] = leg.sizes
        elif is_open and verb_class(leg.verb) == "step" and not leg.sizes and not stretch.verb:
            stretch.verb = leg.verb
