"""What each rule of a game means for both sides."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from interpreter.problems import Place
from interpreter.rules.model.facts import Border, Kind
from interpreter.rules.model.geometry import SIDES, Squares
from interpreter.rules.model.meanings import Ending, Movement, Way
from interpreter.rules.model.rules import MOVED, PieceKind, Rule, Rules
from interpreter.wording.areas import region, square_list
from interpreter.wording.conditions import condition_clause
from interpreter.wording.english import definite, sentences
from interpreter.wording.meanings import Meaning, meaning_sentences
from interpreter.wording.movements import way_sentence
from interpreter.wording.names import one_of, player
from interpreter.wording.viewpoint import Viewpoint


class Described(NamedTuple):
    section: str  # the key of the file that the rule stands under
    name: str
    means: str
    piece: str = ""  # for a move or a way
    place: Place | None = None  # for a move: a piece may borrow two with one name


def describe(rules: Rules) -> Iterator[Described]:
    """Every named rule. A move that several pieces share comes once for each."""
    yield from (Described("zones", zone.name, _zone(rules, zone)) for zone in rules.zones)
    yield from (Described("lines", border.name, _border(rules, border)) for border in rules.borders)
    yield from (Described("rows", row.name, rule_sentences(rules, row)) for row in rules.rows)
    for kind, piece in enumerate(rules.kinds):
        if piece.way:
            yield Described("pieces", piece.way.name, _way(rules, piece.way), piece.name)
        for (name, place), parts in moves_by_rule(piece).items():
            means = " ".join(dict.fromkeys(rule_sentences(rules, part, kind) for part in parts))
            yield Described("pieces", name, means, piece.name, place)
    sections: dict[str, tuple[Rule[Meaning], ...]] = {
        "hands": rules.hands,
        "turns": rules.turns,
        "restrictions": rules.restrictions,
        "captures": rules.captures,
        "promotions": rules.promotions,
        "memories": tuple(memory for memory in rules.memories if memory.name != MOVED),
        "calls": rules.calls,
        "endings": rules.endings,
    }
    for section, found in sections.items():
        yield from (Described(section, rule.name, rule_sentences(rules, rule)) for rule in found)


def moves_by_rule(piece: PieceKind) -> dict[tuple[str, Place], list[Rule[Movement]]]:
    """By name and place, since one sentence may give several movements."""
    found: dict[tuple[str, Place], list[Rule[Movement]]] = {}
    for move in piece.moves:
        found.setdefault((move.name, move.place), []).append(move)
    return found


def rule_sentences(rules: Rules, rule: Rule[Meaning], kind: Kind | None = None) -> str:
    """What the rule means. `kind` is the piece whose move it is, if it is one."""
    subject = "it" if kind is None else one_of(rules, [kind])

    def words(view: Viewpoint) -> str:
        return meaning_sentences(view, rule.meaning[view.side], rule.name, subject)

    first, second = rule.meaning
    if not isinstance(first, Ending):
        return _for_both(rules, rule, words)
    named = [Viewpoint(rules, side, names_players=True, fixed_areas=True, said=rule.text) for side in SIDES]
    if first == second and first.result == "draw":
        return words(named[0])
    if first == second:  # it holds for both at once, and is tested first for the player who has just moved
        verb = "wins" if first.result == "win" else "loses"
        return sentences(f"the player who has just moved {verb} if {condition_clause(named[0], first.when)}")
    return _shared(rules, rule, words) or " ".join(filter(None, map(words, named)))


def _shared(rules: Rules, rule: Rule[object], words: Callable[[Viewpoint], str]) -> str:
    """Words that are true for both sides, if some way of naming areas and directions gives such."""
    for fixed_areas, compass in product((False, True), repeat=2):
        view = Viewpoint(rules, 0, fixed_areas=fixed_areas, compass=compass, said=f"{rule.group} {rule.text}")
        if (first := words(view)) == words(replace(view, side=1)):
            return first or "This rule never applies."
    return ""


def _for_both(rules: Rules, rule: Rule[object], words: Callable[[Viewpoint], str]) -> str:
    if shared := _shared(rules, rule, words):
        return shared
    views = (Viewpoint(rules, side, fixed_areas=True, compass=True, said=f"{rule.group} {rule.text}") for side in SIDES)
    texts = list(map(words, views))
    only = "" if all(texts) else " only"
    return " ".join(f"For {player(rules, side)}{only}: {text}" for side, text in enumerate(texts) if text)


def _zone(rules: Rules, zone: Rule[Squares]) -> str:
    def words(view: Viewpoint) -> str:
        squares = square_list(rules.geometry, zone.meaning[view.side], "and") or f"no {view.square}"
        return sentences(f'"{zone.name}" means {squares}')

    return _for_both(rules, zone, words)


def _border(rules: Rules, border: Rule[Border]) -> str:
    def words(view: Viewpoint) -> str:
        meaning, fixed = border.meaning[view.side], replace(view, side=0, fixed_areas=True)
        one, other = (f"a {view.square} {region(fixed, squares).inside}" for squares in (meaning.one, meaning.other))
        return sentences(f"a step crosses {definite(border.name)} if it goes between {one} and {other}")

    return _for_both(rules, border, words)


def _way(rules: Rules, way: Rule[Way]) -> str:
    return _for_both(rules, way, lambda view: way_sentence(view, way.meaning[view.side]))
