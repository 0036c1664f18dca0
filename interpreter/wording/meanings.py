"""What a rule means for one side, in whole sentences."""

from dataclasses import replace
from typing import assert_never

from interpreter.problems import listed
from interpreter.rules.model import meanings as m
from interpreter.rules.model.conditions import Condition, Not
from interpreter.rules.model.facts import Drops, Kinds, Row
from interpreter.rules.model.rules import MOVED, Rules, rules_of
from interpreter.wording.areas import place, region
from interpreter.wording.conditions import if_clause
from interpreter.wording.definitions import row_sentence
from interpreter.wording.directions import steps
from interpreter.wording.endings import ending_sentence
from interpreter.wording.english import counted, sentences, with_article
from interpreter.wording.movements import movement_sentences
from interpreter.wording.names import a_kind, any_kind, kind_name, one_of
from interpreter.wording.restrictions import restriction_sentence
from interpreter.wording.viewpoint import Viewpoint

PieceRule = m.Ban | m.CheckBan | m.Safety | m.SideCapture | m.Drop | m.Continuation | m.Promotion | m.Memory | m.Call
Meaning = PieceRule | m.Movement | m.ToHand | m.VictimsStay | m.MustCapture | m.Ending | Row


def meaning_sentences(view: Viewpoint, meaning: Meaning, name: str = "", subject: str = "it") -> str:
    """Nothing if the rule does not apply to the side. `name` is the rule's, and `subject` the piece of a movement."""
    rules = view.rules
    if isinstance(meaning, PieceRule) and not meaning.kinds:
        return ""
    match meaning:
        case m.Movement():
            return movement_sentences(view, meaning, subject)
        case m.Drop(kinds, squares, requires):
            where = f"on any empty {view.square}{place(replace(view, who='they'), squares)}{if_clause(view, requires)}"
            return sentences(f"as a move, a player may take {a_kind(rules, kinds)} from their hand and put it {where}")
        case m.ToHand():
            return _to_hand(rules, meaning)
        case m.Continuation():
            return _continuation(view, meaning)
        case m.VictimsStay():
            return "Captured pieces stay in the way until the turn ends, and cannot be captured twice."
        case m.Ban() | m.CheckBan() | m.Safety() | m.MustCapture():
            return restriction_sentence(view, meaning)
        case m.SideCapture():
            return _side_capture(view, meaning)
        case m.Promotion():
            return _promotion(view, meaning)
        case m.Memory(kinds, when, lasts):
            if name == MOVED:
                return sentences(f"{a_kind(rules, kinds)} remembers whether it has ever moved")
            return sentences(
                f'{a_kind(rules, kinds)} is marked "{name}" after a move{if_clause(view, when, "in which")}',
                "later moves do not take the mark away" if lasts else "the mark lasts until that piece moves again",
            )
        case m.Call(kinds):
            return sentences(f'a player who threatens to capture an enemy {any_kind(rules, kinds)} says "{name}"')
        case m.Ending():
            return ending_sentence(view, meaning)
        case Row():
            return row_sentence(view, meaning)
    assert_never(meaning)


def _acts(view: Viewpoint, kinds: Kinds, parts: list[Condition]) -> str:
    return "moves or is dropped" if _can_drop(view, kinds) and Not(Drops()) not in parts else "moves"


def _can_drop(view: Viewpoint, kinds: Kinds) -> bool:
    return any(rule.meaning[view.side].kinds & kinds for rule in rules_of(m.Drop, view.rules.hands))


def _has_sequel(view: Viewpoint, sort: type[m.Sequel]) -> bool:
    return any(isinstance(rule.meaning[view.side].sequel, sort) for rule in rules_of(m.Continuation, view.rules.turns))


def _to_hand(rules: Rules, rule: m.ToHand) -> str:
    if not rule.becomes:
        return ""
    changes = [f"{one_of(rules, [was])} as {one_of(rules, [now])}" for was, now in rule.becomes if was != now]
    captured = any_kind(rules, (was for was, _ in rule.becomes))
    return sentences(
        f"a captured {captured} changes sides and goes into the hand of the player who took it",
        f"these go in changed: {listed(changes, 'and')}" if changes else "",
    )


def _continuation(view: Viewpoint, rule: m.Continuation) -> str:
    rules, must = view.rules, "may" if rule.optional else "must"
    if rule.when is False:
        return ""
    deed = _acts(view, rule.kinds, []) if rule.victims is None else f"captures {a_kind(rules, rule.victims)}"
    start = f"when {a_kind(rules, rule.kinds)} {deed}{if_clause(view, rule.when, 'and')}"
    match rule.sequel:
        case m.Chain():
            sequel = f"it {must} capture again in the same turn if it can"
        case m.Removal(victims, count):
            what = f"an enemy {any_kind(rules, victims)}"
            if count > 1:
                many = counted(count, "", f"enemy {any_kind(rules, victims, many=True)}")
                what = f"{'up to ' * rule.optional}{many}, one after the other,"
            sequel = f"its player {must} choose and take {what} off the board, as far as the rules allow"
        case m.ExtraMove():
            sequel = f"its player {must} move again, with any piece, if they can"
        case _:
            assert_never(rule.sequel)
    return sentences(f"{start}, {sequel}")


def _side_capture(view: Viewpoint, rule: m.SideCapture) -> str:
    rules, noun = view.rules, view.square
    if rule.requires is False or not rule.victims:
        return ""
    toward = steps(view, rule.vectors) + " along a line" * rule.along_lines
    victim, where = f"an enemy {any_kind(rules, rule.victims)}", place(view, rule.victim_squares)
    start = f"when {a_kind(rules, rule.kinds)} lands with {victim} one step away {toward}"
    start += f", and that piece stands{where}" if where else ""
    helps = [f"holds a friendly {any_kind(rules, rule.kinds)}"]
    if rule.hostile:
        helps.append(f"is {region(view, rule.hostile).inside}")
    if rule.hostile_when_empty:
        helps.append(f"is an empty {noun} {region(view, rule.hostile_when_empty).inside}")
    if rule.hostile_edge:
        helps.append("would be off the board")
    match rule.method:
        case "landing":
            needs = ""
        case "flanking":
            needs = f" if the {noun} just beyond it {listed(helps)}"
        case "surrounding":
            needs = f" if every other {noun} one step from it {toward} {listed(helps)}"
        case _:
            assert_never(rule.method)
    return sentences(
        f"{start}, it captures that piece{needs}",
        "the rim of the board does not help" * (rule.method == "surrounding" and not rule.hostile_edge),
        "" if rule.requires is True else f"the mover captures this way{if_clause(view, rule.requires, 'only if')}",
    )


def _promotion(view: Viewpoint, rule: m.Promotion) -> str:
    if rule.when is False:
        return ""
    rules, must = view.rules, "may" if rule.optional else "must"
    choices = listed(with_article(kind_name(rules, kind)) for kind in rule.choices)
    return sentences(
        f"{a_kind(rules, rule.kinds)} {must} become {choices} after a move{if_clause(view, rule.when, 'in which')}",
        "this happens even in the middle of a chain of captures" * (rule.at_once and _has_sequel(view, m.Chain)),
    )
