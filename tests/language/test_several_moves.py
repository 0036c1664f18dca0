"""A sentence that gives several moves under one name works in the tools as those moves do one by one."""

import html
import json

import pytest

import interpreter
from interpreter.notation.pgn import Record, make_pgn, parse_pgn

pytestmark = pytest.mark.slow

SENTENCE = "The guard moves like a bishop and captures like a rook."
SHORTER = "The guard moves like a bishop and captures one square orthogonally."
GAME = """
format: 2
name: Sentries
board: {files: 5, ranks: 5}
setup: {white: {king: c1, guard: a1 e1}, black: {king: c5, guard: a5 e5}}
pieces:
  king: {letter: K, moves: {walk: step in any direction}}
  guard: {letter: G, moves: {%s}}
endings:
  fall: you lose if you have no king
"""
QUESTION = f"""
format: 2
extends: joined.yaml
questions:
  reach:
    asks: How far does a guard capture?
    answers:
      far: {{means: Any distance., source: A diary}}
      near: {{means: One square., source: A letter, replace: {{patrol: {SHORTER}}}}}
"""
FILES = {
    "joined.yaml": GAME % f"patrol: {SENTENCE}",
    "apart.yaml": GAME % "patrol: slide diagonally without capturing, strike: slide orthogonally to capture",
    "shorter.yaml": GAME % f"patrol: {SHORTER}",
    "open.yaml": QUESTION,
    "far.pgn": "1. Gxa5 Gd4 *",
}


@pytest.fixture
def output(gala, tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")

    def run(*arguments):
        done = gala(*arguments)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_check_finds_no_problem(output):
    assert "no problems" in output("check", "joined.yaml")


def test_compare_proves_it_the_same_as_two_rules(output):
    assert json.loads(output("compare", "joined.yaml", "apart.yaml", "--json"))["verdict"] == "same"


def test_compare_shows_a_change_in_the_second_move(output):
    text = output("compare", "joined.yaml", "shorter.yaml")
    assert "differ in 1 way" in text
    assert "Only under joined.yaml: a guard may capture" in text


def test_fit_tells_answers_apart_by_the_second_move(output):
    text = output("fit", "open.yaml", "far.pgn", "--no-settle")
    assert "possible: far" in text
    assert "ruled out: near" in text


def test_why_does_not_say_that_the_rule_never_captures(output, gala):
    text = " ".join(gala("why", "joined.yaml", "e1a5").stdout.split())
    assert '"patrol" lets it go like this only without capturing' in text


def test_a_study_counts_the_captures_of_the_second_move(output):
    (result,) = json.loads(output("study", "joined.yaml", "--games", "40", "--json"))["results"]
    assert result["figures"]["captures_by"]["guard"]["count"] > 0


def test_the_book_gives_both_moves(output, tmp_path):
    output("book", "joined.yaml", "-o", "book.html")
    text = html.unescape((tmp_path / "book.html").read_text(encoding="utf-8"))
    assert "any number of squares diagonally. It must end on an empty square." in text
    assert "any number of squares orthogonally. It must end on an enemy piece, which it captures." in text


def test_a_saved_game_with_both_moves_opens():
    board = interpreter.load_text(FILES["joined.yaml"]).board()
    for san in ("Gxa5", "Gd4"):
        board.push_san(san)
    (record,) = parse_pgn(make_pgn(Record(board, {}, "*")))
    assert [move.uci() for move in record.board.move_stack] == ["a1a5", "e5d4"]
