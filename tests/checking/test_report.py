"""What a whole run of the checker says, and what it must keep quiet about."""

import pytest

from interpreter.bundle import bundled_names
from interpreter.checking import check, check_text
from interpreter.language.grammar import build_parser
from tests.checking.cases import SMALL, Case, added, edited, example, move, rule, variant


@pytest.mark.parametrize("name", bundled_names())
def test_bundled_files_check_clean(name):
    assert check(name).problems == []


def test_the_grammar_has_no_conflicts():
    assert build_parser(strict=True).rules


def test_all_problems_come_in_one_run():
    text = SMALL + "colour: red\n"
    for old, new in [("c3:d4", "c3:d9"), ("letter: G", "letter: C"), ("a6 f6", "a6 c1"), ("own chief", "own cheif")]:
        text = text.replace(old, new)
    text += "questions:\n  q: {asks: Q, answers: {a: {means: A}, b: {means: B, replace: {march: slid}}}}\n"
    report = check_text(text)
    assert [problem.place.line for problem in report.problems] == [4, 14, 19, 23, 25, 27]
    assert report.game is None


@pytest.mark.parametrize(
    "text",
    [
        SMALL,
        variant("drop: wading"),  # leaves a line and two zones unused
        move("step left"),  # turns with the player, though the set-up is mirrored
        move("leap 2 by 1 east"),  # mirrors
        move("step 2 squares forward as its first move"),
        edited("guard: a6 f6", "guard: a6").replace("march:", "dash: for black, leap 2 by 1\n      march:"),
        added("zones", "lawn: {rule: b3, note: Only to be drawn.}"),
        added("pieces", "rock: {letter: R, moves: {}}") + "  promotions: {x: guard becomes a rock on the last rank}\n",
        rule("restrictions", "guard never captures a chief"),
        variant(
            "add:\n  captures: {pinch: guard captures by flanking}\n  restrictions: {x: guard never captures chief}"
        )
        + "\nreplace: {march: slide orthogonally without capturing}",
        added("endings", "mate: {rule: loss if no legal move and no own guard, before: stuck}"),
        rule("endings", "win if at least 2 own guards in the pond"),
        example("position: white chief c1\nlegal: Cc2 c1-d2\nillegal: c1c3\nresult: white wins\ncheck: no"),
    ],
)
def test_no_false_alarm(text, tmp_path):
    assert Case(text, "").problems(tmp_path) == []


def test_a_variant_hears_nothing_of_what_it_merely_inherits(tmp_path):
    parent = edited("march:", "dream: leap 9 by 9\n      march:") + "examples: {wrong: {legal: a1b2}}\n"
    assert len(check_text(parent).problems) == 2
    assert Case(variant("drop: stuck"), "", others={"small.yaml": parent}).problems(tmp_path) == []


def test_a_failed_example_is_shown_on_a_board_and_the_game_still_plays():
    report = check_text(SMALL + "examples: {blocked: {legal: a1e1}}\n")
    (problem,) = report.problems
    assert "c1" in problem.hint
    assert "[G]" in str(problem)
    assert "×" in str(problem)
    assert problem.as_json()["fen"] == report.game.board().fen()
    assert not report.ok


def test_an_edit_that_breaks_a_lesson_is_told(tmp_path):
    lesson = "format: 1\nrules: mine\nlessons:\n  far: {text: Go., position: white guard a1, reach: a6}\n"
    (tmp_path / "mine.lessons.yaml").write_text(lesson)
    path = tmp_path / "mine.yaml"
    path.write_text(SMALL)
    assert check(path).problems == []
    path.write_text(edited("slide orthogonally", "step orthogonally"))
    (problem,) = check(path).problems
    assert (problem.severity, problem.place.file) == ("warning", str(tmp_path / "mine.lessons.yaml"))
