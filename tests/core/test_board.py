import copy
import pickle

import pytest

import interpreter
from interpreter import AmbiguousMoveError, IllegalMoveError, InputError, InvalidMoveError, Move
from tests.helpers import game, written
from tests.invariants import assert_notations_round_trip

EMPTY = "10/" * 9 + "10"


@pytest.mark.parametrize(
    "typed", ["b3d5", "b3-d5", "B3 D5", "B3D5", " b3 – d5 ", "b3 to d5", "d5", "D5", "Pd5", "d5!?"]
)
def test_a_move_as_people_type_it(typed):
    assert game("gala").board().parse_move(typed) == Move("b3", "d5")


def test_a_refused_move_changes_nothing():
    board = game("gala").board()
    for text, error in [
        ("a1a5", IllegalMoveError),
        ("Kk11", IllegalMoveError),
        ("hello", InvalidMoveError),
        ("", InvalidMoveError),
    ]:
        with pytest.raises(error):
            board.push(board.parse_move(text))
    with pytest.raises(IllegalMoveError):
        board.push(Move.from_uci("a10a9"))
    with pytest.raises(IndexError):
        board.pop()
    assert (board.fen(), board.move_stack) == (game("gala").board().fen(), [])


def test_no_move_follows_the_end():
    board = game("gala").board("k9/10/10/10/10/10/10/10/10/K9 w")
    with pytest.raises(IllegalMoveError, match="one king each"):
        board.push_uci("a1a2")


def test_san_that_fits_two_moves_names_them():
    with pytest.raises(AmbiguousMoveError, match="h1f4 or i2f4"):
        game("gala").board().parse_san("Bf4")
    with pytest.raises(AmbiguousMoveError, match="a7a8b, a7a8n, a7a8q or a7a8r"):
        game("chess").board("7k/P7/8/8/8/8/8/K7 w").parse_move("a7a8")


def test_a_piece_on_a_rank_is_told_from_a_square():
    board = game("chess").board("7k/8/8/8/8/1B6/1P6/K7 w")
    assert board.parse_move("B3c4") == board.parse_move("b3c4") == Move("b3", "c4")
    board = game("chess").board("7k/8/8/8/2n5/1P1B4/8/K7 w")
    assert (board.parse_move("bxc4").uci(), board.parse_move("Bxc4").uci()) == ("b3c4", "d3c4")


TALL = """
    extends: chess
    drop: [setup, examples]
    replace: {board: {ranks: 10}}
    add:
      setup:
        white: {king: e1, rook: a1 h1}
        black: {king: e10, rook: a10 h10}
"""


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        ("R7/8/8/8/7k/8/8/8/8/R3K3 w", {"a10a5": "R10a5", "a1a5": "R1a5", "a10b10": "Rb10", "a1a9": "R1a9"}),
        ("R1R5/8/8/8/7k/8/8/8/8/4K3 w", {"a10b10": "Rab10", "c10b10": "Rcb10"}),
        ("Q1Q5/8/Q7/8/7k/8/8/8/8/4K3 w", {"a10b9": "Qa10b9", "a8b9": "Q8b9", "c10b9": "Qcb9"}),
        ("1n6/P7/8/8/7k/8/8/8/8/4K3 w", {"a9a10q": "a10=Q", "a9b10n": "axb10=N"}),
        ("r3k2r/8/8/8/8/8/8/8/8/4K3 b kq", {"e10g10": "O-O", "e10c10": "O-O-O", "a10a1": "Ra1+"}),
        ("7k/R7/1R6/8/8/8/8/8/8/4K3 w", {"b8b10": "Rb10#"}),
    ],
)
def test_every_form_of_move_on_rank_10(fen, moves):
    board = written(TALL).board(fen)
    assert {uci: board.san(Move.from_uci(uci)) for uci in moves} == moves
    assert_notations_round_trip(board)


def test_the_same_squares_with_different_effects_get_a_suffix():
    board = written("""
        board: {files: 3, ranks: 3}
        pieces:
          archer: {letter: A, moves: {walk: step orthogonally, shoot: step orthogonally to capture from afar}}
        setup: {white: {archer: a1}, black: {archer: a2}}
    """).board()
    assert sorted(map(str, board.legal_moves)) == ["a1a2~1", "a1a2~2", "a1b1"]
    with pytest.raises(AmbiguousMoveError, match="shoot"):
        board.parse_move("a1a2")
    board.push_san("Axa2~1")
    assert board.fen() == "3/3/A2 b - - 0 1"


@pytest.mark.parametrize(
    ("rules", "fen", "column", "cause"),
    [
        ("gala", "", 1, "0 ranks"),
        ("gala", "k9/10", 1, "2 ranks"),
        ("gala", "k8/" + EMPTY[3:], 1, "Rank 10 has 9 squares"),
        ("gala", "10/k10/" + EMPTY[6:], 4, "Rank 9 has 11 squares"),
        ("gala", "4q5/" + EMPTY[3:], 2, "'q' is not a piece"),
        ("gala", "4*5/" + EMPTY[3:], 2, "not a hole"),
        ("gala", EMPTY + " x", 31, "side to move"),
        ("gala", EMPTY + " w K", 33, "right"),
        ("gala", EMPTY + " w - e3", 35, "in passing"),
        ("gala", EMPTY + " w - z99", 35, "not a square"),
        ("gala", EMPTY + " w - - -1 1", 37, "move clock"),
        ("gala", EMPTY + " w - - 0 " + "9" * 30, 39, "move number"),
        ("gala", EMPTY + " w - - 0 1 just-crossed=e5", 41, "remembers"),
        ("gala", EMPTY + " w - - 0 1 a b", 43, "no more fields"),
        ("gala+pawn-capture=next-move", EMPTY + " w - - 0 1 just-crossed=e5", 41, "stands on e5"),
        ("gala", "1" * 30_000, 1, "limit"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_fen_gets_its_place_and_cause(rules, fen, column, cause):
    with pytest.raises(InputError, match=cause) as refused:
        game(rules).board(fen)
    assert refused.value.problems[0].place.column == column


def test_a_fen_as_people_paste_it():
    start = game("chess").board().fen()
    assert game("chess").board(f"\t {start.replace(' w ', '  W ')}\r\n").fen() == start
    assert game("chess").board("4k3/8/8/8/4P3/8/8/4K2R b KQkq e3").fen() == "4k3/8/8/8/4P3/8/8/4K2R b K - 0 1"


def test_copies_are_independent():
    board = game("gala").board()
    board.push_uci("b3d5")
    for twin in (board.copy(), copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board))):
        twin.push_uci("b8d6")
        assert twin.piece_at("d6").symbol() == "p"
        twin.pop(), twin.pop()
        assert twin.fen() == game("gala").board().fen()
    assert (board.piece_at("d6"), board.piece_at("d5").color, board.turn) == (
        None,
        interpreter.WHITE,
        interpreter.BLACK,
    )


def test_perft_from_the_command_line(gala):
    lines = gala("perft", "gala", 2, "--divide").stdout.splitlines()
    assert (len(lines), lines[0], lines[-1]) == (30, "a4b5: 29", "841")
    assert gala("perft", "gala", 3, "--json").stdout.split() == ["{", '"nodes":', "33367", "}"]
    assert gala("perft", "gala", 99).returncode == 2
    refused = gala("perft", "gala", 1, "--fen", "k9")
    assert (refused.returncode, refused.stdout, refused.stderr[:8]) == (1, "", "FEN:1:1:")
