"""Each reason, on a position where a person can see that it is the true one."""

import pickle

import pytest

from interpreter import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, Move
from interpreter.examples.reading import read_setup
from interpreter.rules.reading.yaml_tree import parse_yaml
from tests.explain.odd_games import ODD, odd
from tests.helpers import game


def board_of(name, position):
    rules = odd(name) if name in ODD else game(name)
    return rules.board(read_setup(rules, parse_yaml(f"position: {position}", "test", [])) if position else None)


def names(board, squares):
    return {board.rules.geometry.name(square) for square in squares}


CASTLE = "white king e1, rook h1, black king a8"
REFUSED = [
    ("gala", "", "a3a5", "short run", "blocked by White's pawn on a4"),
    ("gala", "", "a1a2", "king's step", "White's own bishop stands on a2"),
    ("gala", "white king e5", "e5a4", "king's leap", "may not land on the starting squares (a4)"),
    ("gala", "white king d4", "d4b4", "king's leap", "only when it stands in the centre"),
    ("gala", "white rook b3, black pawn b1", "b3b1", "officers' capture", "does not cross the line"),
    ("gala", "white rook d2", "d2f7", "short run", 'after d2-d3-d4-d5, "short run" allows only 1 more step'),
    ("gala", "white rook b3", "b3b7", "short run", "cannot go straight on"),
    ("gala", "white rook b4", "b4d7", "long run", "may not cross the line again, as it would between c6 and d7"),
    ("gala", "white bishop e2, black pawn d2", "e2d2", "bishop's neighbour", "1 step long and it goes west"),
    ("gala", "white pawn d4, black pawn e5", "d4e5", "pawn's capture", "starts in White's home (d4)"),
    ("gala", "", "a4c6", "double step", "only when it stands on b3, c2, h2 or i3"),
    ("gala", "", "b3b4", "advance", 'north-east. "roam" is allowed only when it stands outside'),
    ("xiangqi", "", "e1e3", "general's step", 'but "facing generals" is only for capturing a general'),
    ("xiangqi", "", "e1e8", "general's step", "1 step"),
    ("gala", "", "b3b7", "advance", "On b3, its way is north-east"),
    ("gala+turn=forward", "white rook b5", "b5b4", "no sharp turn", "turns by 135 degrees"),
    ("gala+centre=holy", "white pawn d5", "d5e5", "pawns and the centre", "no enemy piece is in the centre"),
    ("gala+pawn-capture=next-move", "white pawn e5, black pawn e6", "e5e6", "pawn's capture", '"just crossed" is not'),
    (
        "chess",
        "white king e1, knight e2, black rook e8",
        "e2c3",
        "king's safety",
        "pinned. If it left, Black's rook on e8",
    ),
    ("chess", "white king e1, pawn a2, black rook e8", "a3", "king's safety", "threatens the king on e1"),
    ("chess", "white king e1, black rook d8", "Kd1", "king's safety", "rook on d8 could capture it there"),
    (
        "chess",
        f"{CASTLE}, rook f8",
        "O-O",
        "castling",
        "pass through a square that is under attack, and Black's rook on f8",
    ),
    ("chess", f"{CASTLE}, rook e8", "e1g1", "castling", "may not start from"),
    ("chess", f"{CASTLE}, rook g8", "0-0", "castling", "may not end on"),
    ("chess", CASTLE, "O-O-O", "castling", "needs a rook of its own side"),
    ("chess", "white king e1, rook a1, knight b1", "O-O-O", "castling", "knight on b1 is in its way"),
    ("chess", "4k3/8/8/8/8/8/8/4K2R w - - 0 1", "O-O", "castling", "neither it nor the rook on h1 has moved"),
    ("chess", "white pawn e5, black pawn d5", "exd6", "en passant", "passed over d6 on the last move"),
    ("chess", "", "e2d3", "pawn's capture", "only for capturing, and d3 is empty"),
    ("chess", "white pawn e4, black pawn e5", "e5", "advance", "does not capture"),
    ("chess", "white pawn e7", "e7e8", "promotion", "Write e7e8b, e7e8n, e7e8q or e7e8r"),
    ("chess", "white pawn e7", "e8=K", "promotion", "become a king: it can only become a queen, rook"),
    ("chess", "", "e2e4q", "promotion", "cannot go to e4 and become a queen"),
    ("gala", "", "ka2", "king's step", "own bishop stands on a2"),
    ("chess", "", "Nf6", "knight's leap", "The knight on g1 cannot go to f6"),
    ("chess", "", "Nxf3", "knight's leap", "says that the move captures, but it does not. Write Nf3"),
    (
        "chess",
        "white pawn e4, black pawn d5",
        "d5",
        "pawn's capture",
        "does not say that the move captures. Write exd5",
    ),
    ("xiangqi", "", "b1d2", "horse's move", "b1-c1-d2 is blocked by Red's elephant on c1"),
    ("xiangqi", "", "b3b8", "cannon's shot", "needs a piece to hop over, and there is none between b3 and b8"),
    ("xiangqi", "red elephant c5", "c5e7", "elephant's stride", "may not cross the river"),
    ("xiangqi", "red general d1, black general e10", "d1e1", "general's safety", '"facing generals"'),
    ("xiangqi", "red general e1, chariot a4, black cannon e8", "a4e4", "general's safety", "could then hop over it"),
    ("tablut", "muscovites attacker e1", "e1e5", "reserved throne", "land on the throne"),
    ("tablut", "muscovites attacker a1, swedes defender a3", "a1a3", "march", "must end on an empty square"),
    ("marsh", "herons eel c1", "c1c4", "dive", "through c3, which is a hole"),
    ("marsh", "herons stone c1", "c1c2", "stone", "the rules give it no moves"),
    ("greed", "white page a1 e2, black page f3", "a1a2", "greed", "the page on e2 can capture the page on f3"),
]


@pytest.mark.parametrize(("name", "position", "move", "rule", "words"), REFUSED)
def test_refused(name, position, move, rule, words):
    found = board_of(name, position).why(move, ignore_endings=True)
    assert not found.legal
    assert words in found.reason
    assert found.rule.name == rule


@pytest.mark.parametrize(
    ("name", "move", "reason"),
    [
        ("gala", "a7b6", "It is White's turn, and the pawn on a7 belongs to Black."),
        ("tablut", "e3a3", "It is the Muscovites' turn, and the defender on e3 belongs to the Swedes."),
        ("gala", "e5e6", "There is no piece on e5."),
        ("gala", "a4k5", "There is no square k5: the board runs from a1 to j10."),
        ("marsh", "c2c3", "There is no square c3: it is a hole in the board."),
        ("chess", "Nac3", "It is White's turn, and that side has no knight on file a."),
        ("gala", "Qd4", "No piece has the letter Q."),
        ("gala", "O-O", "O-O moves two pieces together, and Gala has no such move."),
    ],
)
def test_refused_before_any_rule_is_at_stake(name, move, reason):
    found = board_of(name, "").why(move)
    assert (found.legal, found.rule) == (False, None)
    assert found.reason.startswith(reason)


@pytest.mark.parametrize(
    ("name", "position", "move", "words"),
    [
        ("gala", "white rook b3, black pawn c6", "b3c6", 'capture the pawn on c6 by "short run", along b3-b4-b5-c6'),
        ("chess", CASTLE, "O-O", "The rook on h1 goes to f1"),
        ("chess", "white pawn e7", "e8=N", "It becomes a knight"),
        ("chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "exd6", "It captures the pawn on d5"),
        ("marsh", "herons archer a1, red newt e3", "a1e3", "It stays on a1"),
    ],
)
def test_allowed(name, position, move, words):
    found = board_of(name, position).why(move, ignore_endings=True)
    assert found.legal
    assert words in found.reason


def test_a_move_that_ends_the_game_says_so_unless_endings_are_ignored():
    board = board_of("gala", "white king e5 g7, black king a10 j10")
    assert '"both kings in the centre", as a win for White' in board.why("g7f6").reason
    assert "ends" not in board.why("g7f6", ignore_endings=True).reason


def test_every_path_is_accounted_for():
    board = board_of("marsh", "herons eel b3, stone c2, red archer c4")
    found = board.why("b3d3", ignore_endings=True)
    assert names(board, found.marks.highlighted) == {"c2", "c4"}
    assert "stone on c2" in found.reason
    assert "archer on c4" in found.reason


def test_a_pin_is_marked_with_the_attack():
    board = board_of("chess", "white king e1, knight e2, black rook e4, king a8")
    marks = board.why("Nc3").marks
    assert (names(board, marks.refused), names(board, marks.highlighted)) == ({"c3"}, {"e1", "e4"})
    assert names(board, marks.paths[1]) == {"e4", "e3", "e2", "e1"}


@pytest.mark.parametrize("push", ["push_uci", "push_san", "push"])
def test_errors_carry_the_explanation(push):
    board = game("chess").board()
    with pytest.raises(IllegalMoveError, match=r"blocked by White's pawn on a2.*\n.*chess\.yaml, line") as caught:
        getattr(board, push)({"push_uci": "a1a3", "push_san": "Raa3", "push": Move("a1", "a3")}[push])
    assert pickle.loads(pickle.dumps(caught.value)).explanation.reason == board.why("a1a3").reason
    assert board.fen() == game("chess").board().fen()


def test_a_finished_game_names_its_ending():
    board = game("chess").board()
    for move in ("f3", "e5", "g4", "Qh4"):
        board.push_san(move)
    with pytest.raises(IllegalMoveError, match=r'game is over\. It ended by "checkmate", as a win for Black'):
        board.push_san("a3")
    assert "queen on h4 threatens the king on e1" in board.why("a3", ignore_endings=True).reason


def test_text_that_names_no_one_move_is_an_error():
    with pytest.raises(InvalidMoveError):
        game("chess").board().why("hello")
    with pytest.raises(AmbiguousMoveError):
        board_of("chess", "white rook a1 h1").why("Rd1", ignore_endings=True)


def test_a_notebook_shows_the_board():
    board = game("gala").board()
    before = board._repr_svg_()
    board.push_uci("b3d5")
    assert before.startswith("<svg")
    assert board._repr_svg_() != before
