"""Counts and the facts of the game, each as two clauses: that it holds, and that it fails."""

from dataclasses import replace
from typing import assert_never

from interpreter.problems import listed
from interpreter.rules.model import facts
from interpreter.rules.model.facts import MANY
from interpreter.wording.areas import place, region
from interpreter.wording.english import agreeing, amount, counted, possessive, with_article
from interpreter.wording.names import any_kind, kind_name
from interpreter.wording.viewpoint import Viewpoint


def count_clauses(view: Viewpoint, fact: facts.Count | facts.Outnumbers) -> tuple[str, str]:
    match fact:
        case facts.Count(least=least, most=most):
            ranges = [(0, least - 1)] * (least > 0) + [(most + 1, MANY)] * (most < MANY)
            fails = [_count(view, fact, [span]) for span in ranges]
            return _count(view, fact, [(least, most)]), f"({listed(fails)})" if fails[1:] else _count(
                view, fact, ranges
            )
        case facts.Outnumbers(more, fewer):
            first, second = (view.pieces(count.pieces, True) + _counted_place(view, count) for count in (more, fewer))
            return f"there are more {first} than {second}", f"there are no more {first} than {second}"
    assert_never(fact)


def game_clauses(view: Viewpoint, fact: facts.GameFact) -> tuple[str, str]:
    def both(side: int, verb: str, holds: str, fails: str) -> tuple[str, str]:
        start = agreeing(view.player(side), verb)
        return f"{start} {holds}", f"{start} {fails}"

    match fact:
        case facts.ToMove(side):
            return both(side, "is", "to move", "not to move")
        case facts.NoMove(side):
            who = view.player(side)
            return f"{agreeing(who, 'has')} no legal move", f"{agreeing(who, 'is')} not left to play without a move"
        case facts.CanCapture(side):
            return both(side, "has", "a capture to play now", "no capture to play now")
        case facts.InCheck(side):
            return both(side, "is", "in check", "not in check")
        case facts.Repeats(times):
            often = counted(times, "time")
            return f"the same position has occurred {often}", f"the same position has not occurred {often}"
        case facts.ChecksThroughout(side):
            whose = "their" if view.player(side) == "they" else possessive(view.player(side))
            since = f"of {whose} moves since this position first stood"
            return f"every one {since} has given check", f"not every one {since} has given check"
        case facts.Clock(plies, kinds):
            moves = counted(plies, "single move") if plies % 2 else f"{counted(plies // 2, 'move')} each"
            resets = [f"{possessive(with_article(kind_name(view.rules, kind)))} move" for kind in sorted(kinds)]
            rest, verb = f"passed without {listed(['a capture', *resets])}", "has" if plies <= 2 else "have"
            return f"{moves} {verb} {rest}", f"{moves} {verb} not {rest}"
    assert_never(fact)


def _count(view: Viewpoint, count: facts.Count, ranges: list[tuple[int, int]]) -> str:
    """That the number of the count's pieces lies in one of the ranges."""
    owners = {piece.side for piece in count.pieces}
    one, many = (
        any_kind(view.rules, (piece.kind for piece in count.pieces), many)
        if len(owners) == 1
        else view.pieces(count.pieces, many)
        for many in (False, True)
    )
    amounts = [with_article(one) if span == (1, MANY) else amount(*span, one, many) for span in ranges]
    what = (listed(amounts) or f"an impossible number of {many}") + _counted_place(view, count)
    if len(owners) == 1:
        return f"{agreeing(view.player(*owners), 'has')} {what}"
    return f"there {'is' if ranges and ranges[0] in ((0, 0), (1, 1), (1, MANY)) else 'are'} {what}"


def _counted_place(view: Viewpoint, count: facts.Count) -> str:
    """'The last rank' and 'their own home' are those of the player whose pieces stand there."""
    owners = {piece.side for piece in count.pieces}
    if len(owners) > 1 and view.decides_game:
        return f" of either side{_place_words(view, count)}"
    if owners != {1 - view.side} or view.fixed_areas:
        return _place_words(view, count)
    theirs = _place_words(replace(view, side=1 - view.side, who="they", said=""), count)
    ours = _place_words(replace(view, who="the player" if view.own == "their own" else view.who, said=""), count)
    if "enemy" not in theirs:
        return theirs
    return ours if "last" not in ours else _place_words(replace(view, fixed_areas=True), count)


def _place_words(view: Viewpoint, count: facts.Count) -> str:
    if not view.rules.has_hands:
        return place(view, count.squares)
    if not count.in_hand:
        return f" {region(view, count.squares).inside}"
    return f" {region(view, count.squares).inside} and in hand together" if count.squares else " in hand"
