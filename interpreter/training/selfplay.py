"""Games between two sets of weights, and the positions to learn from that they give."""

import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from interpreter.core.actions import Actions
from interpreter.core.playouts import random_turns
from interpreter.core.position import Position
from interpreter.core.search_area import Memory, SearchArea, Trace
from interpreter.core.terms import Values
from interpreter.play.board import Game

SCALE = 300  # points of a lead that stand for odds of e to 1. Were it fitted, the weights would drift with it.

_MOST_PLIES = 240
_OPENINGS = range(4, 10)  # random plies in a match
_WILD_OPENINGS = range(4, 25)  # and in self-play, so that it meets lopsided positions too
_NOISE = 4  # points, so that games with one opening still differ
_LATER = 0.9  # the share of a position's target that comes from the next ply's, and so in the end from the result
_EVERY = 3  # plies; nearer positions say much the same


class Stopped(Exception):
    pass


class Sample(NamedTuple):
    trace: Trace
    turn: int
    target: float  # the score to expect for side 0, from 0 to 1


class Record(NamedTuple):
    """A game, in little room."""

    actions: Values
    targets: Values  # for the position before each, or -1 if it is none to learn from


def result_of(
    game: Game, areas: Sequence[SearchArea], nodes: int, stream: int, number: int, stop: threading.Event
) -> float:
    """For side 0. A game that is not over at the cap counts as drawn."""
    position, memories = _opened(game, stream, number, _OPENINGS), (Memory(), Memory())
    result = _play(position, areas, memories, nodes, stream, number, stop, lambda *_: None)
    return 0.5 if result is None else result


def samples_of(
    game: Game, area: SearchArea, nodes: int, stream: int, number: int, stop: threading.Event
) -> tuple[list[Sample], Record]:
    position, memory, waited = _opened(game, stream, number, _WILD_OPENINGS), Memory(), 0
    seen, made = list[tuple[Trace | None, int, float, int]](), len(position.history())

    def note(points: int, turn: Actions) -> None:
        nonlocal waited, made
        is_quiet = len(turn) == 1 and not position.victims(turn[0])
        trace = area.trace(position, memory) if is_quiet and waited >= _EVERY - 1 else None
        seen.append((trace, position.turn, expit(points * (1 - 2 * position.turn) / SCALE), made if is_quiet else -1))
        waited, made = 0 if trace else waited + 1, made + len(turn)

    target, samples = _play(position, (area, area), (memory, memory), nodes, stream, number, stop, note), []
    targets = np.full(made + 1, -1, np.float32)
    for trace, turn, hope, index in reversed(seen):
        targets[index] = target = hope if target is None else hope + _LATER * (target - hope)
        samples += [Sample(trace, turn, target)] if trace else []
    return samples, Record(np.array(position.history()), targets[:-1])


def _opened(game: Game, stream: int, number: int, lengths: range) -> Position:
    position = game.position(game.start)
    for turn in random_turns(game.tables, stream, number, lengths[number % len(lengths)]):
        position.legal_actions()  # an ending may look back on this position
        for action in turn:
            position.make(action)
    return position


def _play(
    position: Position,
    areas: Sequence[SearchArea],
    memories: Sequence[Memory],
    nodes: int,
    stream: int,
    number: int,
    stop: threading.Event,
    note: Callable[[int, Actions], None],
) -> float | None:
    for ply in range(_MOST_PLIES):
        actions, verdict = position.actions_and_verdict()
        if verdict or not actions:
            return 0.5 if verdict is None or verdict.winner is None else 1 - verdict.winner
        side, seed = position.turn, stream + number * _MOST_PLIES + ply
        found = areas[side].find_best(position, len(actions), nodes, _NOISE, seed, stop.is_set, False, memories[side])
        if stop.is_set():
            raise Stopped
        if found.proved:
            return float((found.points > 0) == (side == 0))
        turn = found.line[0] if found.line else position.turns()[0]
        note(found.points, turn)
        for action in turn:
            position.make(action)
    return None
