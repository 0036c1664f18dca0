"""Every fact in words, true and negated, as White sees it."""

from typing import get_args

import pytest

from interpreter.rules.model import facts as f
from interpreter.rules.model.conditions import All, AnyOf, Not
from interpreter.wording.conditions import condition_clause, fact_clause
from interpreter.wording.viewpoint import Viewpoint
from tests.wording.games import ford, squares

RULES = ford()
VIEW = Viewpoint(RULES, 0)
MARSH, BOARD, TRIO = squares(RULES, "c3 c4 d3 d4"), RULES.geometry.squares, RULES.rows[0].meaning[0]
OX, ENEMY_OX = frozenset({f.Piece(1, 0)}), frozenset({f.Piece(1, 1)})
BACK = frozenset((x, y) for x in range(-5, 6) for y in range(-5, 0))

CASES = [
    (f.StartsIn(MARSH), "it starts in the marsh", "it starts outside the marsh"),
    (f.EndsIn(squares(RULES, "a1 b2")), "it lands on a1 or b2", "it lands anywhere but on a1 or b2"),
    (
        f.PassesThrough(MARSH),
        "it passes a square in the marsh on the way",
        "it passes no square in the marsh on the way",
    ),
    (f.Crosses(RULES.borders[0].meaning[0]), "it crosses the river", "it does not cross the river"),
    (f.Length(1, 1), "the move is exactly 1 step long", "the move is not exactly 1 step long"),
    (
        f.Heads(BACK),
        "every step goes backward (straight or at a slant)",
        "not every step goes backward (straight or at a slant)",
    ),
    (f.Leads(BACK), "it goes backward (straight or at a slant)", "it does not go backward (straight or at a slant)"),
    (f.Turns(46, f.MANY), "it turns by more than 45 degrees", "it never turns by more than 45 degrees"),
    (f.Drops(), "it is dropped from the hand", "it is not dropped from the hand"),
    (f.Takes(frozenset({1, 2})), "it captures an ox or guard", "it captures no ox or guard"),
    (f.VictimIn(MARSH), "its victim stands in the marsh", "it has no victim in the marsh"),
    (f.VictimInRow(TRIO), "its victim is part of a trio", "it has no victim that is part of a trio"),
    (f.InRow(TRIO), "it is part of a trio before it moves", "it is not part of a trio before it moves"),
    (f.Closes(TRIO, 2), "it closes at least 2 trios at once", "it does not close at least 2 trios at once"),
    (
        f.Shares("file", OX),
        "it lands on a file with another friendly ox",
        "it lands on a file with no other friendly ox",
    ),
    (f.Count(OX, MARSH, 2), "its side has at least 2 oxen in the marsh", "its side has fewer than 2 oxen in the marsh"),
    (f.Count(ENEMY_OX, BOARD, 0, 0), "the opponent has no ox", "the opponent has an ox"),
    (f.Count(OX | ENEMY_OX, BOARD, 1, 1), "there is exactly 1 ox", "(there is no ox or there are at least 2 oxen)"),
    (
        f.Outnumbers(f.Count(OX, BOARD), f.Count(ENEMY_OX, MARSH)),
        "there are more friendly oxen than enemy oxen in the marsh",
        "there are no more friendly oxen than enemy oxen in the marsh",
    ),
    (f.Remembers(0), "it has just crossed", "it has not just crossed"),
    (f.NextTo(ENEMY_OX), "it is next to an enemy ox", "it is not next to an enemy ox"),
    (f.JustPassed(0, ENEMY_OX), "an enemy ox has just passed over a1", "no enemy ox has just passed over a1"),
    (f.Stands(0, OX), "a1 holds a friendly ox", "a1 does not hold a friendly ox"),
    (f.Stands(0, OX, True), "a1 is empty or holds a friendly ox", "a1 holds something other than a friendly ox"),
    (f.BothUnmoved(0, 2), "neither piece has moved", "one of the two has moved"),
    (f.InForce(0), "the rule is in force", "the rule is not in force"),
    (f.SomeInRows(TRIO, OX), "a friendly ox is part of a trio", "no friendly ox is part of a trio"),
    (
        f.SomeInRows(TRIO, OX, False),
        "some friendly ox on the board is not part of a trio",
        "every friendly ox on the board is part of a trio",
    ),
    (f.ToMove(1), "the opponent is to move", "the opponent is not to move"),
    (f.NoMove(0), "its side has no legal move", "its side is not left to play without a move"),
    (f.CanCapture(0), "its side has a capture to play now", "its side has no capture to play now"),
    (f.InCheck(0), "its side is in check", "its side is not in check"),
    (f.Repeats(3), "the same position has occurred 3 times", "the same position has not occurred 3 times"),
    (
        f.ChecksThroughout(1),
        "every one of the opponent's moves since this position first stood has given check",
        "not every one of the opponent's moves since this position first stood has given check",
    ),
    (
        f.Clock(100, frozenset({2})),
        "50 moves each have passed without a capture or a guard's move",
        "50 moves each have not passed without a capture or a guard's move",
    ),
]


@pytest.mark.parametrize(("fact", "holds", "fails"), CASES)
def test_fact(fact, holds, fails):
    assert (fact_clause(VIEW, fact), fact_clause(VIEW, fact, False)) == (holds, fails)


def test_every_fact_has_a_case():
    assert {type(case[0]) for case in CASES} == set(get_args(f.Fact))


def test_negation_swaps_and_with_or_and_keeps_the_grouping():
    condition = All((f.StartsIn(MARSH), AnyOf((f.InCheck(0), Not(f.ToMove(0))))))
    holds = "it starts in the marsh and (its side is in check or its side is not to move)"
    fails = "it starts outside the marsh or (its side is not in check and its side is to move)"
    assert (condition_clause(VIEW, condition), condition_clause(VIEW, Not(condition))) == (holds, fails)


def test_a_dropped_piece_is_not_said_to_start_outside():
    view = Viewpoint(ford("hands: {drop: guard may be dropped on any empty square}"), 0)
    assert fact_clause(view, f.StartsIn(MARSH), False) == "it does not start in the marsh"
    assert fact_clause(view, f.Count(OX, BOARD, 1)) == "its side has an ox on the board"
    assert fact_clause(view, f.Count(OX, frozenset(), 1, in_hand=True)) == "its side has an ox in hand"
