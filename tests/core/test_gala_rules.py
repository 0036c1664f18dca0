"""Each sentence of Gala's base reading, drawn. `o` and `!` mark exactly the squares that the piece can reach."""

import pytest

from interpreter import BLACK, WHITE, IllegalMoveError
from tests.helpers import drawn, game, targets


def assert_reaches(square, picture, rules="gala", turn="w"):
    board, marked = drawn(rules, picture, turn)
    assert targets(board, square) == marked


def position(pieces, turn="w", rules="gala"):
    """From 'Ke5 ka10', for tests that need no picture."""
    cells = {piece[1:]: piece[0] for piece in pieces.split()}
    rows = (" ".join(cells.get(f"{file}{rank}", ".") for file in "abcdefghij") for rank in range(10, 0, -1))
    return drawn(rules, "\n".join(rows), turn)[0]


def test_the_set_up_and_white_starts():
    assert game("gala").board().fen() == "krbp2prbk/rbp4prb/bp6pr/p8p/10/10/P8P/RP6PB/BRP4PBR/KBRP2PBRK w - - 0 1"


def test_the_king_steps_any_way_and_captures_only_across_the_line():
    assert_reaches(
        "d4",
        """
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . o p! p! . . . . .
        . . p K o . . . . .
        . . o p p! . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        """,
    )


def test_a_step_from_the_middle_to_the_middle_past_a_corner_does_not_cross():
    assert "e4" not in targets(position("Kd5 pe4 pd4"), "d5")
    assert "d4" in targets(position("Kd5 pe4 pd4"), "d5")


def test_from_the_centre_the_king_leaps_to_empty_squares_that_were_empty_at_the_start():
    assert_reaches(
        "e5",
        """
        . . . . o o . . . .
        . . . o o o o . . .
        . . o o o o o o . .
        . o o o o o o p o .
        o o o o o o o o o o
        o o o o K p o o o o
        . o o p! o o o o o .
        . . P o o o o o . .
        . . . o o o o . . .
        . . . . o o . . . .
        """,
    )


def test_the_king_does_not_leap_from_elsewhere():
    assert targets(position("Ke4"), "e4") == {"d3", "d4", "d5", "e3", "e5", "f3", "f4", "f5"}


def test_after_a_long_approach_the_rook_goes_one_step_beyond_the_line_in_any_new_direction():
    # From b5 and e2 the two backward diagonals would cross the line again, or end in the middle.
    assert_reaches(
        "b2",
        """
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        o . o . . . . . . .
        . o . . . . . . . .
        . o . . . . . . . .
        . o . . . o . . . .
        o R o o o . . . . .
        . o . . . o . . . .
        """,
    )


def test_from_the_line_the_rook_runs_on_freely_but_never_crosses_twice():
    # Through d5 it reaches c6, e6, e4 and on along those diagonals; through e4 it reaches d5, f5 and f3.
    assert_reaches(
        "d4",
        """
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . o . . . .
        . . o . o . o . . .
        . . . o . o . . . .
        o o o R o . . . . .
        . . . o . o . . . .
        . . . o . . . . . .
        . . . o . . . . . .
        """,
    )


def test_in_the_middle_the_rook_slides_diagonally_and_turns_orthogonal_in_a_corner():
    assert_reaches(
        "e1",
        """
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . o . . o . . .
        . . . o . . o o . .
        o o o o . o o . . .
        . . . o R . . . . .
        """,
    )


def test_the_rook_captures_only_after_crossing_and_jumps_nothing():
    assert_reaches(
        "b2",
        """
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        p! . P . . . . . . .
        . o . . . . . . . .
        . o . . . . . . . .
        . o . . . . . . . .
        p R o o p! . . . . .
        . p . . . . . . . .
        """,
    )


def test_the_bishop_is_the_rook_with_the_directions_exchanged():
    assert_reaches(
        "b1",
        """
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . o . . . . .
        . . . . o o . . . .
        . . . o o . . . . .
        o . o . . . . . . .
        . B . . . . . . . .
        """,
    )


@pytest.mark.parametrize(
    ("pieces", "move", "legal"),
    [
        ("Be2 pd2", "e2d2", False),
        ("Be2", "e2d2", True),
        ("Be2 pc3", "e2c3", True),
        ("Be2 pc3 pd2", "e2c3", False),
        ("Bf2 pd2", "f2d2", True),
        ("Bc4 pc5", "c4c5", True),
        ("Bc4 pc5 Pd5 Pb5", "c4c5", False),
        ("Bc4 pd5", "c4d5", True),
        ("Rd2 pe2", "d2e2", True),
    ],
)
def test_the_bishop_never_captures_by_one_orthogonal_step(pieces, move, legal):
    assert (move[2:] in targets(position(pieces), move[:2])) == legal


@pytest.mark.parametrize(
    ("turn", "reach"),
    [
        ("w", "a4:b5 b3:c4,d5 c2:d3,e4 d1:e2 g1:f2 h2:g3,f4 i3:h4,g5 j4:i5"),
        ("b", "a7:b6 b8:c7,d6 c9:d8,e7 d10:e9 g10:f9 h9:g8,f7 i8:h7,g6 j7:i6"),
    ],
)
def test_at_home_a_pawn_steps_away_from_its_corner_and_the_inner_ones_may_step_twice(turn, reach):
    board = game("gala").board(game("gala").board().fen().replace(" w ", f" {turn} "))
    for square, squares in (part.split(":") for part in reach.split()):
        assert targets(board, square) == set(squares.split(","))


def test_the_double_step_needs_an_empty_square_and_a_home_pawn_never_captures():
    assert targets(position("Pb3 pc4"), "b3") == set()
    assert targets(position("Pb3 pd5"), "b3") == {"c4"}
    assert targets(position("Pd4 pe5 pd5"), "d4") == set()
    assert targets(position("Pd3"), "d3") == {"e4"}


def test_outside_home_a_pawn_steps_and_captures_any_way_back_home_included():
    assert_reaches(
        "b5",
        """
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        o p! P . . . . . . .
        p! P o . . . . . . .
        o o r! . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        """,
    )


def test_back_home_it_is_a_home_pawn_again():
    assert targets(position("Pb4 pb5 pa5"), "b4") == {"c5"}


def test_there_is_no_promotion_and_no_reserved_square():
    board = position("Pb9 Pd5 Ka1 Kj1 kj10 kj9")
    assert "e5" in targets(board, "d5")
    board.push_uci("b9a10")
    assert board.piece_at("a10").name == "pawn"


def test_the_call_binds_nobody():
    board = position("Kd4 Kj1 pd5 ka10 kj10")
    assert board.is_check()
    board.push_uci("j1j2")
    board.push_uci("d5d4")
    assert board.result() == "*"


@pytest.mark.parametrize(
    ("pieces", "turn", "ending", "winner"),
    [
        ("Ke5 Kf6 ka10 kj10", "b", "both kings in the centre", WHITE),
        ("Ke5 Kf6 ke6 kf5", "b", "both kings in the centre", WHITE),  # first for the player who has just moved
        ("Ke5 Kf6 ke6 kf5", "w", "both kings in the centre", BLACK),
        ("Ke5 Kf6", "w", "both kings in the centre", WHITE),  # before "no king left"
        ("Pe5 ka10", "w", "no king left", BLACK),
        ("Pe5 pa10", "w", "no king left", WHITE),
        ("Ke5 ka10 Rb2", "w", "one king each", None),
        ("Ka1 ba2 bb1 bb2 ka10 kj10", "w", "no move", None),
    ],
)
def test_the_endings_and_their_order(pieces, turn, ending, winner):
    board = position(pieces, turn)
    assert (board.outcome().termination, board.outcome().winner) == (ending, winner)
    assert not board.legal_moves and not board.is_check()


def test_one_king_in_the_centre_does_not_win():
    assert position("Ke5 ka10 kj10").result() == "*"


def shuffle(board, times):
    for move in ["a1a2", "a10a9", "a2a1", "a9a10"] * times:
        board.push_uci(move)


def test_there_is_no_repetition_rule():
    board = position("Ka1 Kj1 ka10 kj10")
    shuffle(board, 30)
    assert board.result() == "*"


def test_threefold_repetition_is_an_answer_and_survives_undo():
    board = position("Ka1 Kj1 ka10 kj10", rules="gala+repetition=threefold")
    shuffle(board, 2)
    assert board.result() == "1/2-1/2"
    move = board.pop()
    assert board.result() == "*"
    twin = board.copy()
    twin.push(move)
    assert twin.result() == "1/2-1/2"


def test_under_next_move_a_pawn_captures_only_right_after_crossing():
    board = position("Pd4 pe6 pf6 pg7 Ka1 Kj1 ka10 kj10", rules="gala+pawn-capture=next-move")
    for move in ("d4e5", "a10a9", "a1a2", "a9a10"):
        board.push_uci(move)
    assert board.fen().endswith(" just-crossed=e5")
    assert {"e6", "f6"} <= targets(board.game.board(board.fen()), "e5")
    assert not {"e6", "f6"} & targets(board.game.board(board.fen().rsplit(" ", 1)[0]), "e5")
    board.push_uci("e5f6")
    board.push_uci("a10a9")
    with pytest.raises(IllegalMoveError):
        board.push_uci("f6g7")
    board.pop(), board.pop()
    assert "f6" in targets(board, "e5")


def test_under_next_move_a_pawn_that_came_home_captures_on_its_diagonal():
    board = position("Pd5 pe5 Ka1 Kj1 ka10 kj10", rules="gala+pawn-capture=next-move")
    board.push_uci("d5d4")
    board.push_uci("a10a9")
    assert targets(board, "d4") == {"e5"}


def test_what_a_pawn_remembers_counts_in_repetition():
    board = position("Pd4 Ka1 Kj1 ka10 kj10", rules="gala+pawn-capture=next-move+repetition=threefold")
    board.push_uci("d4e5")
    for lap in range(3):
        assert board.result() == "*", lap
        for move in ("a10a9", "e5e6", "a9a10", "e6e5"):
            if not board.is_game_over():
                board.push_uci(move)
    # The pawn stood on e5 with its memory only once, so the position after a10a9 e5e6 is the first to come thrice.
    assert len(board.move_stack) == 11 and board.result() == "1/2-1/2"


@pytest.mark.parametrize(
    ("pieces", "square", "reach"),
    [
        ("Pb3 pc4", "b3", ""),
        ("Pb3", "b3", "c4"),
        ("Pc4 pc5", "c4", "b3 c3 d3 b4 d4 b5 c5 d5"),
        ("Pc3", "c3", "c2 d2 b3 d3 b4 c4 d4"),  # b2 is a noble square of its own
        ("Pc8", "c8", "b7 c7 d7 b8 d8 b9 c9 d9"),
        ("Pd5", "d5", "c4 d4 e4 c5 c6 d6"),
        ("Pd5 rf6 Pf5", "d5", "c4 d4 e4 c5 c6 d6"),
        ("Pd5 Kf6", "d5", "c4 d4 e4 c5 c6 d6 e5 e6"),
        ("Pd5 pe6", "d5", "c4 d4 e4 c5 c6 d6 e5 e6"),
    ],
)
def test_winthers_pawn(pieces, square, reach):
    assert targets(position(pieces, rules="gala-winther"), square) == set(reach.split())


def test_under_winther_officers_pass_the_centre_and_the_first_king_lost_loses():
    assert {"e6", "f7"} & targets(position("Rd4", rules="gala-winther"), "d4") == {"f7"}
    assert position("Ka1 ka10 kj10", rules="gala-winther").result() == "0-1"
