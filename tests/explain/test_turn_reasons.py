"""Reasons about chains, removals, drops and further moves, where a person can see that each is the true one."""

import pytest

from interpreter import InvalidMoveError, Move, load_text
from tests.explain.test_reasons import board_of, names

CHAIN = "draughts", "black man a3 g3, white man b4 d6"
ROUND = "draughts", "black king c1, white man b2 b4 d4 d2"
PLACING = "morris", "white man b2 f2, 5 men in hand, black man a7 d7 g7 b4, 5 men in hand"
MOVING = "morris", "white man a1 d1 g4 c5, black man b4 d6 f6 e3"
SHOGI = "shogi", "sente king e1, pawn c3 a8, gold h7 g8, 2 pawns in hand, gote king i9, pawn b2"
CHECKED = "shogi", "sente king e1, rook b2, 1 gold in hand, gote king i9, rook e8"

REFUSED = [
    *((CHAIN, text, "unfinished", "chain", "must go on to e7") for text in ("a3c5", "A3xC5", "Mxc5", "a3c5,c5e7")),
    (CHAIN, "a3c5b6", "condition", "chain", "After a3c5, the man on c5 cannot go to b6"),
    (CHAIN, "a3c5a7", "no-screen", "man's jump", "there is none on b6"),
    (CHAIN, "g3h4", "must-capture", "compulsory capture", "can capture the man on b4 and the man on d6 (a3c5e7)"),
    (ROUND, "c1a3c1", "captured", "jumped pieces", "the man on b2 has already been captured in this turn"),
    (("draughts", ""), "c3d4e5", "turn-over", "chain", "the move captures nothing"),
    (("draughts", "black man b6, white man c7 e7"), "b6d8f6", "shape", "man's step", "not promoted until its chain"),
    (PLACING, "M@d2", "unfinished", "closing a mill", "must remove the man on b4. Write the whole turn, as in M@d2xb4"),
    (PLACING, "m@D2xD7", "restriction", "safe in a mill", "a mill (a7-d7-g7) and the man on b4 is in no mill"),
    (PLACING, "M@d2xb2", "own-piece", "closing a mill", "it is White's own"),
    (PLACING, "M@d2xa1", "condition", "closing a mill", "a1 is empty"),
    (PLACING, "M@d2xb4xg7", "turn-over", "closing a mill", "allows only 1 removal"),
    (PLACING, "M@a1xb4", "turn-over", "closing a mill", "it does not close a mill"),
    (PLACING, "b2d2", "restriction", "place first", "5 friendly men are in hand"),
    (SHOGI, "Pe5", "shape", "advance", "from the hand, write P@e5"),
    (PLACING, "M@b4", "blocked", "placing", "Black's man on b4 is in the way"),
    (MOVING, "a1b2", "condition", "man's step", "no line joins a1 directly to b2"),
    (MOVING, "a1a7", "condition", "man's step", "in that direction the next is a4"),
    (MOVING, "M@a4", "not-in-hand", "placing", "White's hand is empty"),
    (SHOGI, "R@e5", "not-in-hand", "drop", "holds no rook, only 2 pawns"),
    (SHOGI, "P@c5", "restriction", "two pawns", "that file already holds Sente's pawn on c3"),
    (SHOGI, "P@e9", "restriction", "no drop on the last rank", "on rank 9"),
    (SHOGI, "P@i8", "gives-check", "pawn drop mate", "would threaten Gote's king on i9, and no move would save it"),
    (SHOGI, "c3c4+", "promotion", "pawn's promotion", "outside Gote's camp (c4). Write c3c4"),
    (SHOGI, "h7h6+", "promotion", "gold's step", "no rule promotes it"),
    (SHOGI, Move("a8", "a9"), "promotion", "pawn at the end", "must become a tokin. Write a8a9+"),
    (CHECKED, "G@a5", "exposes", "king's safety", "threatens the king on e1, and this drop does not save it"),
]


@pytest.mark.parametrize(("where", "move", "cause", "rule", "words"), REFUSED)
def test_refused(where, move, cause, rule, words):
    found = board_of(*where).why(move, ignore_endings=True)
    assert words in found.reason
    assert (found.cause, found.rule.name) == (cause, rule)


@pytest.mark.parametrize(
    ("where", "move", "words"),
    [
        (
            CHAIN,
            "a3xc5xe7",
            'Then, by "chain", it can go to e7 by "man\'s jump", along c5-d6-e7. It captures the man on d6',
        ),
        (PLACING, "M@d2xb4", 'on d2 by "placing". Then, by "closing a mill", White removes the man on b4'),
        (SHOGI, "a8a9", "It becomes a tokin. In full, it is written a8a9+"),
        (SHOGI, "P@e5+", "may put a pawn from the hand on e5"),
        (("shogi", "sente rook b2, gote tokin b7"), "b2b7+", "It becomes a dragon. That puts a pawn into Sente's hand"),
    ],
)
def test_allowed(where, move, words):
    found = board_of(*where).why(move, ignore_endings=True)
    assert found.legal
    assert words in found.reason


def test_the_marks_show_the_turn_so_far_and_where_it_goes_on():
    board = board_of(*CHAIN)
    marks = board.why("a3c5").marks
    assert [names(board, path) for path in marks.paths] == [{"a3", "b4", "c5"}]
    assert (names(board, marks.captures), names(board, marks.highlighted)) == ({"b4"}, {"e7"})


@pytest.mark.parametrize(
    ("move", "cause", "words"),
    [
        ("a1a7", "unfinished", "White must move again"),
        ("a1a7,a7a6", "legal", 'Then, by "again", the rook on a7 can go to a6'),
        ("a1a7,h8g8", "wrong-turn", "After a1a7, it is White's turn"),
        ("a1a2,a2a3", "turn-over", "White cannot move again"),
        ("a1a7,e1e2", "exposes", "After a1a7, the king on e1 cannot go to e2: Black's rook on h2 could capture it"),
    ],
)
def test_further_moves(move, cause, words):
    rules = load_text("format: 1\nextends: chess\nadd: {turns: {again: a player who captures moves again}}")
    found = rules.board("7k/p7/8/8/8/8/7r/R3K3 w").why(move)
    assert (found.cause, words in found.reason) == (cause, True), found.reason


@pytest.mark.parametrize(
    ("change", "fen", "move", "words"),
    [
        (
            "add: {turns: {chain: a piece that captures must go on capturing}}",
            "4r2k/8/8/8/8/2p5/1p2R3/4K3 w",
            "e2b2",
            "Black's rook on e8 threatens the king on e1 in a turn that begins e8-e7-e6-e5-e4-e3-e2",
        ),
        (
            "add: {turns: {chain: a piece that captures may go on capturing}}",
            "1p2r2k/8/8/8/8/8/1p2R3/4K3 w",
            "e2b2",
            "must go on to b8. Write the whole turn, as in e2b2b8e8",
        ),
    ],
)
def test_rules_that_meet(change, fen, move, words):
    found = load_text(f"format: 1\nextends: chess\n{change}").board(fen).why(move)
    assert (found.legal, words in found.reason) == (False, True), found.reason


JUMPING = """
format: 1
board: {files: 5, ranks: 5, joined: "orthogonally, diagonally within dark squares"}
setup: {white: {man: a1 b1 c1 d1 c2}, black: {man: a2 b2 b3 e5}}
pieces:
  man:
    letter: M
    moves:
      walk: step along a line to an empty point
      jump: step along a line over a piece, then step straight, to capture the piece it hopped
turns: {chain: a man that captures may go on capturing}
"""


@pytest.mark.parametrize(
    ("move", "rule", "words"),
    [
        ("b1b3", "jump", "must land on an empty point"),
        ("c1e1", "jump", "no enemy stands on d1"),
        ("c2d3", "walk", "no line joins c2 directly to d3"),
        ("b1c2", "walk", "no line joins b1 directly to c2"),
    ],
)
def test_jumps_along_lines(move, rule, words):
    found = load_text(JUMPING).board().why(move)
    assert (found.legal, found.rule.name, words in found.reason) == (False, rule, True), found.reason


def test_a_turn_that_is_listed_by_another_route_says_so():
    board = load_text(JUMPING).board()
    there, back = sorted(("a1a3c3a1", "a1c3a3a1"), key=lambda text: text != board.why(text).move.uci())
    assert board.why(back).reason.startswith(f"{back} leads to the same position as {there}")
    for text in (there, "a1xc3xa3", "a1c3,c3a3"):
        assert "same position" not in board.why(text).reason


def test_a_player_with_a_hand_is_told_how_to_drop():
    with pytest.raises(InvalidMoveError, match="from the hand, write as in M@a1"):
        board_of("morris", "").why("middle")
    with pytest.raises(InvalidMoveError, match=r"it ends on\.$"):
        board_of(*MOVING).why("middle")
