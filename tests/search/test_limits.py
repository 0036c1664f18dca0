"""Budgets, stopping, levels and odd games."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from interpreter.search import LEVELS, Engine
from tests.helpers import game, random_game, written

GAMES = ["gala", "gala+check=binding+pawn-capture=next-move", "chess", "xiangqi", "courier", "tablut+escape=corner"]
GAMES += ["draughts", "morris", "shogi"]


@pytest.mark.parametrize("name", GAMES)
def test_any_budget_gives_a_legal_line_and_leaves_the_board_alone(name):
    for board in random_game(game(name).board(), 1, 60):
        if board.legal_moves and len(board.move_stack) % 6 == 0:
            before = board.fen(), board.position.key, list(board.move_stack)
            least = 3 + sum(len(parts) * (len(parts) + 1) for parts in board.available_moves().values())
            for nodes in (1, 150, 1_500):
                analysis = Engine(game(name)).search(board, nodes)
                assert analysis.nodes <= max(nodes, least)
                assert analysis.move == analysis.line[0]
                assert analysis.move in board.legal_moves
            assert (board.fen(), board.position.key, board.move_stack) == before


def test_the_answer_does_not_depend_on_other_searches():
    engine, board = Engine(game("gala")), game("gala").board()
    first = engine.search(board, 8_000)
    with ThreadPoolExecutor(3) as threads:
        others = list(threads.map(lambda nodes: engine.search(board, nodes), [30_000, 8_000, 700, 8_000]))
    assert first == others[1] == others[3] != others[0]


def test_the_smallest_budget_takes_a_win_in_one():
    analysis = Engine(game("chess")).search(game("chess").board("k7/8/1K6/8/8/8/8/7R w"), 1)
    assert (str(analysis.move), analysis.proved, analysis.plies) == ("h1h8", "win", 1)


def test_a_finished_game_has_no_move():
    engine, board = Engine(game("chess")), game("chess").board("k6R/8/1K6/8/8/8/8/8 b")
    analysis = engine.search(board)
    assert (analysis.move, analysis.line, analysis.score) == (None, (), -999)
    assert engine.forced_win(board, 2) is None
    with pytest.raises(ValueError, match="no move"):
        engine.choose(board, "easy")


def test_a_single_legal_move_is_still_valued():
    engine, board = Engine(game("chess")), game("chess").board("7k/8/8/8/8/8/1q6/K6R w")
    assert len(board.legal_moves) == 1
    assert engine.search(board, 2_000).score > 3
    assert {str(engine.choose(board, level)) for level in LEVELS} == {"a1b2"}


def test_a_stop_or_the_time_ends_an_endless_search_with_a_move():
    engine, board, stop = Engine(game("gala")), game("gala").board(), threading.Event()
    assert engine.search(board, seconds=0.001).move in board.legal_moves
    threading.Timer(0.05, stop.set).start()
    assert engine.search(board, 10**30, stop=stop).move in board.legal_moves
    assert engine.search(board, 10**30, stop=stop).move in board.legal_moves


@pytest.mark.parametrize("limits", [{"nodes": 0}, {"seconds": 0}, {"seconds": float("nan")}])
def test_an_impossible_limit_is_refused(limits):
    with pytest.raises(ValueError, match="must be"):
        Engine(game("gala")).search(game("gala").board(), **limits)


def test_a_board_of_another_game_is_refused():
    with pytest.raises(ValueError, match="another game"):
        Engine(game("gala")).search(game("chess").board(), 10)


def test_a_seed_repeats_a_choice_and_other_seeds_vary_it():
    engine, board = Engine(game("gala")), game("gala").board()
    moves = [engine.choose(board, "easy", seed) for seed in range(10)]
    assert moves == [engine.choose(board, "easy", seed) for seed in range(10)]
    assert len(set(moves)) > 2
    with pytest.raises(ValueError, match="Did you mean 'strong'"):
        engine.choose(board, "stong")


@pytest.mark.parametrize(("weaker", "stronger"), [("beginner", "easy"), ("easy", "medium")])
def test_a_level_outplays_the_one_below(weaker, stronger):
    engine, wins = Engine(game("chess")), 0
    for seed in range(4):
        board, colour = game("chess").board(), seed % 2 == 0
        while board.legal_moves:
            board.push(engine.choose(board, stronger if board.turn == colour else weaker, seed))
        wins += board.outcome().winner == colour
    assert wins >= 3


ODD = {
    "over a thousand moves": """
        board: {files: 10, ranks: 10}
        pieces: {flyer: {letter: F, moves: {fly: leap anywhere}}}
        setup: {white: {flyer: a1:j2}, black: {flyer: a9:j10}}
        endings: {gone: loss if no own piece}
    """,
    "nothing moves far, and nothing ends it": """
        board: {files: 1, ranks: 4}
        pieces: {post: {letter: P, moves: {plod: step forward without capturing}}}
        setup: {white: {post: a1}, black: {post: a4}}
        endings: {far: win if at least 1 own post on the last rank}
    """,
    "the same squares with different effects": """
        board: {files: 4, ranks: 4}
        pieces:
          archer: {letter: A, moves: {walk: step in any direction, shoot: step in any direction to capture from afar}}
        setup: {white: {archer: a2:d2}, black: {archer: a3:d3}}
        endings: {gone: loss if no own piece}
    """,
}


@pytest.mark.parametrize("title", ODD)
def test_odd_games_are_played(title):
    rules = written("        name: Odd" + ODD[title])
    board = rules.board()
    while board.legal_moves and len(board.move_stack) < 3:
        analysis = Engine(rules).search(board, 3_000)
        assert analysis.line[0] == analysis.move
        board.push(analysis.move)
    assert len(board.move_stack) >= 2


@pytest.mark.slow
def test_a_stop_is_obeyed_where_each_of_very_many_moves_must_be_tried_for_safety():
    """A king is taken by flanking, so its safety cannot be traced, and each node tries the replies to each move."""
    rules = written("""
        name: Fleas
        board: {files: 10, ranks: 10}
        pieces:
          king: {letter: K, moves: {walk: step in any direction}}
          flea: {letter: F, moves: {jump: "leap anywhere, without capturing"}}
          guard: {letter: G, moves: {plod: step in any direction}}
        captures: {pinch: a guard captures a king by flanking orthogonally}
        setup: {white: {king: a1, guard: b1, flea: a2:j3}, black: {king: a10, guard: b10, flea: a8:j9}}
        restrictions:
          royal: no move may leave the own king open to capture
          duty: a player who can capture must capture  # so that no node is settled without its moves
        endings: {stuck: loss if no legal move}
    """)
    board, stop = rules.board(), threading.Event()
    stop.set()
    analysis = Engine(rules).search(board, 10**30, stop=stop)
    assert analysis.move in board.legal_moves
    assert analysis.nodes < len(board.legal_moves)
