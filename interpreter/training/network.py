"""Fitting a network to what the sum of terms gets wrong."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit

from interpreter.core.network import FULL, MOST_INPUT, UNITS, Network
from interpreter.core.search_area import Memory, SearchArea
from interpreter.core.terms import Values
from interpreter.play.board import Game
from interpreter.rules.model.facts import Piece
from interpreter.search.learned import MOST_POINTS
from interpreter.search.symmetries import symmetries_of
from interpreter.search.weights import weights_of
from interpreter.training.selfplay import SCALE, Record

LEAST_GAMES = 500  # from fewer it learns only those games

_MOST_SQUARES = 60_000_000  # in all the positions: as many bytes
_HELD_OUT = 10  # one game in so many only tests the network
_GAIN = 0.99  # the share of the error that a network may leave, if it is to be worth having
_BATCH = 2048
_PASSES, _MOST_STEPS = 32, 5_000
_RATE = 0.01
_DECAY = 3_000  # divided by the number of games
_UNITS = FULL, FULL, SCALE  # in which each part of a network is fitted

Report = Callable[[float], None]  # is told the share that is done, and may raise Stopped


class _Positions(NamedTuple):
    codes: Values  # by position and square: one of `Tables.numbers`, or 0
    turns: Values
    estimates: Values  # without a network, for side 0, in SCALE
    targets: Values
    games: Values


def fitted_network(
    game: Game, area: SearchArea, records: Sequence[Record], start: Network | None, report: Report
) -> Network | None:
    """A new network for this area, the old one, or none: whichever best foretells games that it was not fitted to."""
    fit = _Fit(game, _positions(game, area, records, lambda share: report(share / 3)))
    parts = fit.run(start, len(records), lambda share: report((1 + 2 * share) / 3))
    new = Network(*(np.rint(part * unit).astype(np.int64) for part, unit in zip(parts, _UNITS, strict=True)))
    new = new._replace(outputs=new.outputs.clip(-MOST_POINTS, MOST_POINTS))
    best = min(filter(None, (new, start)), key=fit.error)
    return best if fit.error(best) < _GAIN * fit.error(best._replace(outputs=0 * best.outputs)) else None


def _positions(game: Game, area: SearchArea, records: Sequence[Record], report: Report) -> _Positions:
    size, memory = game.rules.geometry.size, Memory()
    count = sum(np.count_nonzero(record.targets >= 0) for record in records)
    every = math.ceil(count * size / _MOST_SQUARES) | 1  # odd, so that both sides get to move
    codes, rows, seen, kept = bytearray(), np.empty((count // every + 1, 4), np.float32), 0, 0
    for number, record in enumerate(records):
        position = game.position(game.start)
        for action, target in zip(record.actions.tolist(), record.targets.tolist(), strict=True):
            seen += target >= 0
            if target >= 0 and seen % every == 0 and (trace := area.trace(position, memory)):
                codes += position.numbers()[:size]
                rows[kept], kept = (
                    (position.turn, trace.points * (1 - 2 * position.turn) / SCALE, target, number),
                    kept + 1,
                )
            position.make(action)
        report(number / len(records))
    turns, estimates, targets, games = rows[:kept].T
    return _Positions(np.frombuffer(codes, np.uint8).reshape(-1, size), turns.astype(bool), estimates, targets, games)


class _Fit:
    def __init__(self, game: Game, positions: _Positions) -> None:
        self._positions, numbers, size = positions, game.tables.numbers, game.rules.geometry.size
        is_held_out = positions.games % _HELD_OUT == 0
        self._tests, self._lessons = np.flatnonzero(is_held_out), np.flatnonzero(~is_held_out)
        # A position is shown turned at random, as far as the rules allow. The first symmetry changes nothing.
        symmetries = symmetries_of(weights_of(game).places)
        self._swaps = np.array([each.swaps_sides for each in symmetries])
        self._inputs = np.zeros((len(symmetries), max(numbers.values()) + 1, size), np.int32)
        for inputs, (squares, swaps) in zip(self._inputs, symmetries, strict=True):
            for piece, number in numbers.items():
                first = numbers[Piece(piece.kind, piece.side ^ swaps)] * size
                inputs[number, list(squares)] = first + np.array(list(squares.values()))

    def run(self, start: Network | None, games: int, report: Report) -> list[Values]:
        """By Adam, with weight decay."""
        dice, shape = np.random.default_rng(0), (*self._inputs.shape[1:], UNITS)
        fresh = dice.normal(0, 0.1, shape), np.full(UNITS, 0.3), dice.normal(0, 0.01, (2, UNITS))
        parts = _as_parts(start) if start else [part.astype(np.float32) for part in fresh]
        means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
        steps = min(_PASSES * len(self._lessons) // _BATCH, _MOST_STEPS)
        for step in range(1, steps + 1):
            chosen, turned = dice.choice(self._lessons, _BATCH), dice.integers(len(self._swaps), size=_BATCH)
            rate = _RATE * min(2 * (1 - step / steps), 1)
            slopes = self._errors_and_slopes(parts, chosen, turned)[1]
            for part, slope, mean, square in zip(parts, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.002 * (slope * slope - square)
                part -= rate * (mean / (np.sqrt(square / (1 - 0.998**step)) + 1e-6) + _DECAY / games * part)
            report(step / steps)
        return [parts[0].clip(-MOST_INPUT / FULL, MOST_INPUT / FULL), *parts[1:]]

    def error(self, network: Network) -> float:
        batches = np.array_split(self._tests, len(self._tests) // _BATCH + 1)
        errors = (self._errors_and_slopes(_as_parts(network), each, 0 * each)[0] for each in batches)
        return sum(float(each @ each) for each in errors)

    def _errors_and_slopes(self, parts: list[Values], chosen: Values, turned: Values) -> tuple[Values, list[Values]]:
        (inputs, biases, outputs), positions = parts, self._positions
        codes, swaps = positions.codes[chosen], self._swaps[turned]
        rows, squares = np.nonzero(codes)
        columns, starts = (
            self._inputs[turned[rows], codes[rows, squares], squares],
            np.r_[0, (codes > 0).sum(1).cumsum()],
        )
        pieces = sparse.csr_array(
            (np.ones(len(rows), np.float32), columns, starts), (len(chosen), inputs.size // UNITS)
        )
        sums, turns = pieces @ inputs.reshape(-1, UNITS) + biases, (positions.turns[chosen] ^ swaps).astype(int)
        levels, weights = sums.clip(0, 1), outputs[turns] * (1 - 2 * swaps[:, None]).astype(np.float32)
        hopes = expit(positions.estimates[chosen] + (levels * levels * weights).sum(axis=1))
        errors = hopes - positions.targets[chosen]
        pulls = errors * hopes * (1 - hopes)
        of_sums = 2 * pulls[:, None] * weights * levels * (sums < 1)
        of_outputs = np.eye(2, dtype=np.float32)[turns].T * np.where(swaps, -pulls, pulls) @ (levels * levels)
        return errors, [(pieces.T @ of_sums).reshape(inputs.shape), of_sums.sum(axis=0), of_outputs]


def _as_parts(network: Network) -> list[Values]:
    return [(part / unit).astype(np.float32) for part, unit in zip(network, _UNITS, strict=True)]
