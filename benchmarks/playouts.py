"""Random games through `gala study`, beside OpenSpiel's own C++ loop. Both count actions, so a removal is one."""

import time
from collections.abc import Iterator
from statistics import fmean

import pyspiel

import interpreter
from benchmarks.report import Row
from benchmarks.study import study
from interpreter.core.actions import outline_of
from interpreter.core.playouts import random_turns

# Our name, OpenSpiel's, games for a few seconds, and the target.
GAMES = [("draughts", "checkers", 150_000, 10), ("shogi", "shogi", 4_000, 5), ("morris", "nine_mens_morris", 60_000, 2)]
RUNS = 3  # the best of these counts, for us and for the peer
PEER_SECONDS = 1


def measure() -> Iterator[Row]:
    for name, theirs, games, times in GAMES:
        start_up = min((study(name, 1) for _ in range(RUNS)), key=lambda run: run.cpu_seconds)
        runs, peers = zip(*((study(name, games), _peer_rate(theirs)) for _ in range(RUNS)), strict=True)
        seconds, peer = min(run.cpu_seconds for run in runs) - start_up.cpu_seconds, max(peers)
        rate = (runs[0].plies - start_up.plies) * _actions_a_ply(name) / seconds
        measured = f"{rate:,.0f} actions/s; OpenSpiel {peer:,.0f}; {rate / peer:.1f}x"
        yield Row(f"Random games of {name} through `gala study`", measured, f"{times}x", rate >= times * peer)


def _actions_a_ply(name: str) -> float:
    """A stop at the end of a chain is left out, since OpenSpiel has none."""
    tables = interpreter.load(name).tables
    turns = (turn for number in range(300) for turn in random_turns(tables, 0, number, 2_000))
    return fmean(sum(outline_of(tables, action).sort != "stop" for action in turn) for turn in turns)


def _peer_rate(name: str) -> float:
    game, bots = pyspiel.load_game(name), [pyspiel.make_uniform_random_bot(player, player) for player in (0, 1)]
    actions, start = 0, time.process_time()
    while (seconds := time.process_time() - start) < PEER_SECONDS:
        pyspiel.evaluate_bots(state := game.new_initial_state(), bots, 1)
        actions += state.move_number()
    return actions / seconds
