"""The kernel's counts, against the same games followed on a Board."""

from collections import Counter
from dataclasses import replace

import pytest
from scipy import stats

from interpreter.bundle import bundled_names
from interpreter.study.plan import Study
from interpreter.study.playing import play, random_game
from interpreter.study.playouts import random_moves
from interpreter.study.settings import Settings
from interpreter.study.tally import Tally
from tests.helpers import game
from tests.study.helpers import RACE, WHITE_WINS, played_here, race

SIDES = ("white", "black")


def recount(board, moves):
    counts, rules = Counter(), board.rules
    for move in moves:
        details, side = board.details(move), board.side
        counts["length", "plies"] += 1
        counts["branching", "moves"] += len(board.legal_moves)
        counts["squares", move.to_square] += 1
        for zone in rules.zones:
            counts["zones", zone.name] += rules.geometry.parse(move.to_square) in zone.meaning[side]
        for square in details.captured:
            counts["captures", SIDES[side]] += 1
            counts["captures_by", board.piece_at(move.from_square).name] += 1
            counts["captures_of", board.piece_at(square).name] += 1
        board.push(move)
    counts["results", {"1-0": "white", "0-1": "black", "1/2-1/2": "draws", "*": "unfinished"}[board.result()]] = 1
    if board.outcome():
        counts["endings", board.outcome().termination] = 1
    return +counts


def assert_counted(tally, games):
    expected = {
        key: (
            sum(counts[key] for counts in games),
            sum(counts[key] ** 2 for counts in games),
            sum(counts[key] * counts["length", "plies"] for counts in games),
        )
        for key in set().union(*games)
    }
    assert {(group, name): s for group, sums in tally.sums.items() for name, s in sums.items() if s.total} == expected
    assert tally.lengths == Counter(c["length", "plies"] for c in games if not c["results", "unfinished"])


@pytest.mark.parametrize("name", [*bundled_names(), "gala+pawn-capture=next-move+check=binding+repetition=threefold"])
def test_random_games_are_counted_as_a_board_sees_them(name):
    batch = next(Study.of([game(name)], Settings(games=3, cap=350)).batches())
    boards = [game(name).board() for _ in batch.games]
    games = [recount(board, random_game(board, batch, number, 350)) for number, board in enumerate(boards)]
    assert_counted(play(batch).tally, games)


@pytest.mark.parametrize("name", ["gala", "tablut", "chess"])
def test_engine_games_are_counted_as_a_board_sees_them(name):
    played = play(next(Study.of([game(name)], Settings("engine", 1, nodes=300, cap=120)).batches()))
    board = game(name).board()
    assert_counted(played.tally, [recount(board, map(board.parse_uci, played.moves.split()))])


def test_engine_games_are_no_copies_and_can_be_repeated():
    batches = list(Study.of([game("gala")], Settings("engine", 12, nodes=100, cap=8)).batches())
    games = [play(batch).moves for batch in batches]
    assert len(set(games)) == 12
    assert [play(batch).moves for batch in reversed(batches)] == games[::-1]


def test_the_engine_takes_over_after_the_opening():
    """Whoever is not behind jumps twice and wins; a first move of one square gives that away."""
    results = played_here(Study.of([race()], Settings("engine", 40, opening=1)))
    sums = results.tallies[0].sums
    assert 0 < sums["results"]["black"].total == sums["squares"]["b1"].total < 40


def test_every_first_move_is_as_likely_as_any_other():
    counts = Counter(random_moves(game("gala"), 7, number, 1)[0] for number in range(1500))
    assert len(counts) == 29
    assert stats.chisquare(list(counts.values())).pvalue > 0.001


def test_random_play_gives_the_odds_that_were_worked_out_by_hand():
    tally = played_here(Study.of([race()], Settings(games=40_000))).tallies[0]
    assert stats.binomtest(tally.count("white"), 40_000, WHITE_WINS).pvalue > 0.001


def test_a_game_does_not_depend_on_its_batch():
    batch, parts = next(Study.of([game("chess")], Settings(games=9)).batches()), Tally()
    for games in (range(4, 9), range(4)):
        parts.add(play(replace(batch, games=games)).tally)
    assert parts == play(batch).tally


def test_seeds_and_places_have_games_of_their_own():
    tallies = [
        t for seed in (1, 2) for t in played_here(Study.of([game("gala")] * 2, Settings("random", 5, seed))).tallies
    ]
    assert len({tally.plies for tally in tallies}) == 4


def test_a_game_stopped_by_the_cap_is_no_draw_but_one_that_ends_there_is_finished():
    results = played_here(Study.of([race()], Settings(games=4000, cap=3)))
    tally = results.tallies[0]
    assert (tally.count("draws"), tally.count("black"), tally.plies.total) == (0, 0, 3 * 4000)
    assert stats.binomtest(tally.count("white"), 4000, 1 / 4).pvalue > 0.001
    assert f"The cap stopped {4000 - tally.count('white'):,} games" in results.notes[0]


def test_a_game_without_a_move_or_an_ending_is_unfinished_and_said_to_be():
    results = played_here(Study.of([race(RACE.replace("least 1", "least 2"))], Settings(games=50)))
    assert results.tallies[0].count("unfinished") == 50
    assert "In 50 games of race.yaml a player had no move" in results.notes[0]


def test_a_game_that_is_over_at_the_start_has_figures_too():
    figures = played_here(Study.of([race(RACE.replace("e1 e2", "a1 e2"))] * 2, Settings(games=5))).figures[0]
    assert figures["results", "white"].estimate.value == 1
    assert str(figures["length", "plies"]).startswith("0.0 (0.0–")
    assert str(figures["branching", "moves"]) == "0.0 (0.0–∞)"
