"""Sentences in an author's own words, and the squares that they must come to."""

import pytest

import interpreter
from interpreter.checking import check_text

GAME = """
format: 1
board: {{files: 7, ranks: 7}}
zones:
  pond: {pond}
  home: {{white: ranks 1-2, black: ranks 6-7}}
lines:
  shore: between pond and outside pond
pieces:
  hero:
    letter: H
    moves:
      try: {move}
  wolf: {{letter: W, moves: {{run: slide orthogonally}}}}
  sheep: {{letter: S, moves: {{}}}}
setup:
  white: {{hero: d1}}
  black: {{wolf: d7}}
{more}
"""
STEP = "step in any direction"
CROWD = "7/7/2sw3/3H3/7/7/7 w"
ALONE = "7/7/7/3H3/7/7/7 w"


def game(move=STEP, more="", pond="a1"):
    return interpreter.load_text(GAME.format(move=move, more=more, pond=pond))


def reach(rules, fen=ALONE, origin="d4"):
    return {move.to_square for move in rules.board(fen).available_moves() if move.from_square == origin}


@pytest.mark.parametrize(
    ("sentence", "squares"),
    [
        ("Move one square forward.", "d5"),
        ("may step forward, but not to capture", "d5"),
        ("step left, then step straight on", "b4"),
        ("moves 1 or 2 squares forward", "d5 d6"),
        ("slide 2-3 squares backward", "d2 d1"),
        ("slide 2 or more squares left", "b4 a4"),
        ("move any number of squares diagonally forward", "c5 b6 a7 e5 f6 g7"),
        ("step in any direction except backward", "c4 c5 d5 e5 e4"),
        ("step in any direction but straight backward", "c3 c4 c5 d5 e5 e4 e3"),
        ("step in any direction except diagonally backward or sideways", "c5 d5 e5 d3"),
        ("slide in any direction except forward, up to 1 square", "c4 c3 d3 e3 e4"),
        ("leap 2 by 1 except backward", "b5 c6 e6 f5"),
        ("step diagonally forward or straight backward", "c5 e5 d3"),
        ("step forward or diagonally forward", "c5 d5 e5"),
        ("step forward, left or right", "d5 c4 e4"),
    ],
)
def test_moves(sentence, squares):
    assert reach(game(sentence)) == set(squares.split())


def test_a_step_over_a_piece_passes_only_a_neighbour():
    assert reach(game("step orthogonally over a piece, then step straight"), "7/3s3/7/3Hs2/7/7/7 w") == {"f4"}
    assert reach(game("slide orthogonally over any piece, then step straight"), "7/3s3/7/3Hs2/7/7/7 w") == {"f4", "d7"}


@pytest.mark.parametrize(
    ("move", "sentence", "lost"),
    [
        (STEP, "hero never moves backward", "c3 d3 e3"),
        (STEP, "hero must not move straight backward", "d3"),
        (STEP, "hero may only move forward or sideways", "c3 d3 e3"),
        ("leap 2 by 1", "hero never moves backward", "b3 c2 e2 f3"),
        (STEP, "hero captures only sheep", "d5"),
        (STEP, "hero can only take wolves", "c5"),
        (STEP, "wolf can be captured only by wolves", "d5"),
        (STEP, "hero may only capture diagonally", "d5"),
        (STEP, "pieces on d5 cannot be captured", "d5"),
        (STEP, "a hero in rank 4 cannot capture", "c5 d5"),
        (STEP, "a hero outside rank 4 cannot capture", ""),
        (STEP, "heroes on file d may only move orthogonally", "c3 c5 e3 e5"),
        (STEP, "no piece may capture while it is adjacent to an enemy wolf", "c5 d5"),
        (STEP, "hero never enters files a to c", "c3 c4 c5"),
    ],
)
def test_restrictions(move, sentence, lost):
    restricted = game(move, f"restrictions:\n  ban: {sentence}")
    assert reach(game(move), CROWD) - reach(restricted, CROWD) == set(lost.split())


@pytest.mark.parametrize(
    ("sentence", "white", "black"),
    [
        ("the last 2 ranks", "a6:g7", "a1:g2"),
        ("enemy first rank", "a7:g7", "a1:g1"),
        ("own ranks 1 and 3", "a1:g1 a3:g3", "a7:g7 a5:g5"),
        ("files a-b, g within rank 1", "a1 b1 g1", "a1 b1 g1"),
        ("a1:b2 - b2", "a1 a2 b1", "a1 a2 b1"),
    ],
)
def test_zones(sentence, white, black):
    meant = game(pond=f"{{white: {white}, black: {black}}}")
    assert game(pond=sentence).rules.zones[0].meaning == meant.rules.zones[0].meaning


@pytest.mark.parametrize(
    ("sentence", "over", "result", "going_on"),
    [
        ("win if all own heroes are in the enemy home", "HH5/7/7/7/7/7/w6 b", "1-0", "H6/7/H6/7/7/7/w6 b"),
        ("win if own hero reaches the pond", "w6/7/7/7/7/7/H6 b", "1-0", "w6/7/7/7/7/7/1H5 b"),
        ("you win if one of your heroes stands on a1", "w6/7/7/7/7/7/H6 b", "1-0", "w6/7/7/7/7/7/1H5 b"),
        ("black wins if the wolf reaches rank 1", "H6/7/7/7/7/7/w6 w", "0-1", "H6/7/7/7/7/w6/7 w"),
        ("you lose if you have only one hero", "w6/7/7/7/7/7/H6 w", "0-1", "w6/7/7/7/7/7/HH5 w"),
        ("lose if no own pieces are left", "7/7/7/7/7/7/w6 w", "0-1", "H6/7/7/7/7/7/w6 w"),
        ("win if the opponent cannot move", "s6/7/7/7/7/7/H6 b", "1-0", "s6/7/7/7/7/7/H6 w"),
        ("win if no sheep of either side", "w6/7/7/7/7/7/H6 b", "1-0", "w6/7/7/7/7/7/HS5 b"),
        ("draw after 5 moves each without a capture", "w6/7/7/7/7/7/H6 w - - 10", "1/2-1/2", "w6/7/7/7/7/7/H6 w - - 9"),
    ],
)
def test_endings(sentence, over, result, going_on):
    rules = game(more=f"endings:\n  end: {sentence}")
    assert (rules.board(over).result(), rules.board(going_on).result()) == (result, "*")


@pytest.mark.parametrize("words", ["becomes a wolf when it reaches", "is promoted to a wolf on reaching"])
def test_promotion_is_about_where_the_move_ends(words):
    board = game("step forward", f"promotions:\n  up: hero {words} the last rank").board("7/3H3/7/7/7/7/7 w")
    assert [move.uci() for move in board.available_moves()] == ["d6d7w"]


def test_a_restriction_on_the_first_move():
    rules = game(more="restrictions:\n  shy: the hero may not capture on her first move")
    assert "d2" not in reach(rules, "7/7/7/7/7/3w3/3H3 w", "d1")
    assert "d5" in reach(rules, CROWD)


def variant(text, parent="gala"):
    return interpreter.load_text(f"format: 1\nextends: {parent}\n{text}").rules


def test_each_ending_comes_before_the_one_that_it_names():
    added = "a: {rule: draw if no rook, before: b}, b: {rule: draw if no pawn, before: no king left}"
    names = [ending.name for ending in variant(f"add: {{endings: {{{added}}}}}").endings]
    assert names == ["both kings in the centre", "a", "b", "no king left", "one king each", "no move"]


def test_an_added_win_goes_ahead_of_inherited_draws_and_an_added_draw_comes_last():
    added = "a: win if no enemy rook, b: draw if no pawn, c: loss if no own bishop"
    names = [ending.name for ending in variant(f"add: {{endings: {{{added}}}}}").endings]
    assert names == ["both kings in the centre", "no king left", "a", "one king each", "no move", "b", "c"]


def test_a_replaced_ending_keeps_its_place():
    rules = variant("replace: {a king lost: loss if no own king}", "gala+king-loss=first-loses")
    assert [ending.name for ending in rules.endings] == ["both kings in the centre", "a king lost", "no move"]


def test_a_name_that_two_things_share_is_never_guessed(tmp_path):
    (tmp_path / "base.yaml").write_text(GAME.format(move=STEP, pond="a1", more="endings: {run: draw if no hero}"))
    heir = "format: 1\nextends: base\ndrop: %s\n"
    (problem,) = check_text(heir % "run", tmp_path / "heir.yaml").problems
    assert problem.hint == "Write 'pieces / wolf / moves / run' or 'endings / run'."
    rules = interpreter.load_text(heir % "endings / run", tmp_path / "heir.yaml").rules
    assert not rules.endings
    assert rules.kinds[1].moves


def test_two_answers_each_give_a_piece_its_first_move(tmp_path):
    question = "  %s: {asks: Q, answers: {a: {means: A}, b: {means: B, add: {pieces: {rook: {moves: {%s: %s}}}}}}}\n"
    path = tmp_path / "two.yaml"
    questions = question % ("p", "one", "leap 2 by 1") + question % ("q", "two", "leap 3 by 1")
    path.write_text(f"format: 1\nextends: gala\nquestions:\n{questions}")
    rook = interpreter.load(f"{path}+p=b+q=b").rules.kinds[1]
    assert [rule.name for rule in rook.moves][-2:] == ["one", "two"]
