"""The network: what the kernel makes of it, and what training finds."""

import random

import numpy as np
import pytest
from scipy.special import expit

from interpreter.core.network import FULL, MOST_INPUT, UNITS
from interpreter.core.search_area import Memory
from interpreter.search.networks import by_name, network_of
from interpreter.search.weights import weights_of
from interpreter.training.network import fitted_network
from interpreter.training.selfplay import SCALE, Record
from tests.helpers import game, random_game, written

PLAYERS = "first player", "second player"
POSTS = """
    name: Posts
    board: {files: 3, ranks: 3}
    pieces: {post: {letter: P, moves: {plod: step in any direction without capturing}}}
    setup: {white: {post: a1}, black: {post: c3}}
    endings: {stuck: loss if no legal move}
"""


def random_network(rules):
    dice = np.random.default_rng(1)
    names = ["bias", *(f"{player} to move" for player in PLAYERS)]
    for player in PLAYERS:
        for kind in rules.kinds:
            names += [f"{player}'s {kind.name} on {rules.geometry.name(square)}" for square in rules.geometry.squares]
    sizes = [MOST_INPUT] * 3 + [MOST_INPUT // 10] * (len(names) - 3)
    return {name: tuple(dice.integers(-size, size, UNITS).tolist()) for name, size in zip(names, sizes, strict=True)}


def points_for_first_player(named, board):
    """By the definition in the manual."""
    rules, sums = board.rules, np.array(named["bias"])
    for square, piece in board.placement().items():
        sums += named[f"{PLAYERS[piece.side]}'s {rules.kinds[piece.kind].name} on {rules.geometry.name(square)}"]
    return (sums.clip(0, FULL) / FULL) ** 2 @ named[f"{PLAYERS[board.side]} to move"]


def estimate(area, board):
    """For the first player."""
    trace = area.trace(board.position.copy(), Memory())
    return trace and trace.points * (1 - 2 * board.side)


@pytest.mark.parametrize("name", ["chess", "tablut", "shogi", "morris", "grant-acedrex"])
def test_it_adds_what_its_definition_says(name):
    named, plain = random_network(game(name).rules), weights_of(game(name)).area
    area, checked = plain.with_network(network_of(game(name).tables, named)), 0
    assert by_name(game(name).tables, network_of(game(name).tables, named)) == named
    for board in random_game(game(name).board(), 1, 16):
        if (without := estimate(plain, board)) is not None:
            assert estimate(area, board) - without == pytest.approx(points_for_first_player(named, board), abs=1)
            checked += 1
    assert checked > 10


@pytest.mark.parametrize("name", ["tablut", "draughts", "grant-acedrex"])
def test_sums_that_are_kept_from_position_to_position_give_the_same(name):
    area = weights_of(game(name)).area.with_network(network_of(game(name).tables, random_network(game(name).rules)))
    memory, boards = Memory(), [board.copy() for board in random_game(game(name).board(), 2, 30)]
    for board, other in zip(boards, reversed(boards), strict=True):
        if other.legal_moves:
            area.find_best(other.position, len(other.legal_moves), 200, memory=memory)  # leaves the sums far from here
            fresh = area.trace(board.position, Memory())
            assert fresh is None or board.position.call("trace_estimate", 0, memory.work) == fresh.points


def lead_of_neighbours(board):
    """For the first player. No sum over single pieces gives it."""
    one, other = board.placement()
    return (1 - 2 * board.side) * (SCALE if other in board.rules.geometry.neighbours(one) else -SCALE)


def records_of(rules, lead):
    area, records = weights_of(rules).area, []
    for seed in range(600):
        boards = random_game(rules.board(), seed, 20)
        targets = [expit((estimate(area, board) + lead(board)) / SCALE) for board in boards]
        *_, last = random_game(rules.board(), seed, 20)
        records.append(Record(np.array(last.position.history()), np.array(targets[:-1], np.float32)))
    return records


@pytest.mark.slow
def test_training_finds_what_the_terms_miss_and_takes_no_network_for_noise():
    rules, dice = written(POSTS), random.Random(1)
    area = weights_of(rules).area
    network = fitted_network(rules, area, records_of(rules, lead_of_neighbours), None, lambda _: None)
    boards = [board.copy() for board in random_game(rules.board(), 1000, 40)]
    added = [estimate(area.with_network(network), board) - estimate(area, board) for board in boards]
    assert np.corrcoef(added, list(map(lead_of_neighbours, boards)))[0, 1] > 0.8
    noise = records_of(rules, lambda _: dice.gauss(0, SCALE / 3))
    assert fitted_network(rules, area, noise, network, lambda _: None) is None
