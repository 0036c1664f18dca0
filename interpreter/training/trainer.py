"""Rounds of self-play and fitting, and then the match that new weights must win."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout

from interpreter.core.search_area import SearchArea
from interpreter.play.board import Game
from interpreter.play.game import load_rules
from interpreter.privacy import without_folders
from interpreter.problems import InputError, Place, Problem, RuleError
from interpreter.rules.model.identity import meaning_key
from interpreter.rules.resolving.shelf import ANYWHERE, Shelf
from interpreter.search.features import features_of
from interpreter.search.learned import Learned, own_path, path_in_use, read_learned
from interpreter.search.matches import Match
from interpreter.search.networks import by_name, network_of
from interpreter.search.preparation import learned_area, trained_area
from interpreter.search.weights import weights_of
from interpreter.training.fitting import Fit
from interpreter.training.network import LEAST_GAMES, fitted_network
from interpreter.training.selfplay import Record, Sample, Stopped, result_of, samples_of

NODES = 500
MOST_PAIRS = 300
HOPED = 0.56  # the score that the match tests against a half

_ROUNDS = 40, 300  # games in the first round, and in the longest
_AT_ONCE = 20  # games
_MOST_ACTIONS = 1_500_000  # in the latest games, which are kept for the network: 18 MB
_RECORD_COST = 30  # a record takes the room of so many more
_AS_BEFORE = "The computer plays as before. Train again to go on from there."


@dataclass(frozen=True)
class Progress:
    stage: Literal["playing", "network", "match", "taken", "not taken", "stopped"]
    share: float  # of the stage
    games: int  # of self-play
    match: Match = field(default_factory=Match)

    def __str__(self) -> str:
        played = f"{self.games:,} {'game' if self.games == 1 else 'games'} of self-play"
        match self.stage:
            case "playing":
                return played
            case "network":
                return f"Fitting a network to {played}"
            case "match":
                return f"Match against the present weights: {self.match.games} games"
            case "stopped":
                return f"Stopped after {played}. {_AS_BEFORE}"
        score = f"After {played}, the new weights played the present ones and scored {self.match}."
        if self.stage == "taken":
            return f"{score}\nThe computer now plays these rules with them."
        return f"{score}\nThat is not a clear enough gain. {_AS_BEFORE}"


def unfinished_path(game: Game) -> Path:
    return own_path(meaning_key(game.rules)).with_suffix(".unfinished")


def forget(game: Game) -> bool:
    """Delete all that the user has trained for these rules. False if there was nothing."""
    with _alone(game):
        paths = [path for path in (own_path(meaning_key(game.rules)), unfinished_path(game)) if path.exists()]
        for path in paths:
            path.unlink()
    return bool(paths)


def starting_point(game: Game, shelf: Shelf = ANYWHERE) -> tuple[Learned, str]:
    """With the name of the rules that they were learned for, which is empty if there are none."""
    if unfinished_path(game).exists():
        return read_learned(unfinished_path(game)), without_folders(game.spec)
    rules, spec, further = game.rules, game.spec, [game.rules.files[0]] if game.rules.files else []
    while not (path := path_in_use(meaning_key(rules))):
        if not (spec := further.pop() if further else rules.parent or ""):
            return Learned(), ""
        with suppress(RuleError):  # a text that is not saved has no file
            rules = load_rules(spec, shelf)
        if spec == rules.parent:
            return Learned(), ""
    return read_learned(path), without_folders(spec)


class Trainer:
    """The same start and the same number of games give the same games, however many threads play them.

    It trains once.
    """

    def __init__(self, game: Game, start: Learned, jobs: int, stop: threading.Event | None = None) -> None:
        self._game, self._start, self._stop = game, start, stop or threading.Event()
        self._jobs, self._stream = jobs, len(start.commands) << 40
        self._progress, self._learned = Progress("playing", 0, 0), start
        self._features = features_of(game.tables, weights_of(game).places)
        self._records: deque[Record] = deque()

    def train(self, seconds: float | None, games: int | None, show: Callable[[Progress], None]) -> Progress:
        """For so long, or for so many games. What each round has learned is saved, so it may be stopped at any time."""
        with _alone(self._game), ThreadPoolExecutor(self._jobs) as threads:
            try:
                self._learn(threads, seconds or math.inf, games or math.inf, show)
                if len(self._records) >= LEAST_GAMES:
                    self._fit_network(show)
                self._try(threads, show)
            except Stopped:
                return replace(self._progress, stage="stopped")
            finally:
                self._stop.set()  # or Ctrl-C would wait for the games in hand
            if self._progress.match.is_better(HOPED):
                path = own_path(meaning_key(self._game.rules))
                replace(self._learned, match=str(self._progress.match)).save(path, self._game.name)
                unfinished_path(self._game).unlink()
                return replace(self._progress, stage="taken")
            return replace(self._progress, stage="not taken")

    def _area(self) -> SearchArea:
        return learned_area(self._game, self._features, self._learned)

    def _check(self) -> None:
        if self._stop.is_set():
            raise Stopped

    def _keep(self, learned: Learned) -> None:
        self._learned = learned
        learned.save(unfinished_path(self._game), self._game.name)

    def _learn(
        self, threads: ThreadPoolExecutor, seconds: float, games: float, show: Callable[[Progress], None]
    ) -> None:
        fit, began, played = Fit(self._features, self._start.weights), time.monotonic(), 0
        while self._progress.share < 1:
            area, samples, first = self._area(), list[Sample](), played
            round_end = played + min(max(played // 2, _ROUNDS[0]), _ROUNDS[1])
            play = partial(samples_of, self._game, area, NODES, self._stream, stop=self._stop)
            while played < round_end and self._progress.share < 1:
                for found, record in threads.map(play, range(played, int(min(played + _AT_ONCE, round_end, games)))):
                    samples, played = samples + found, played + 1
                    self._records.append(record)
                    share = min(max((time.monotonic() - began) / seconds, played / games), 1)
                    show(replace(self._progress, share=share, games=played))
                self._progress = replace(self._progress, share=share)
            self._drop_oldest_records()
            fit.add(samples, played - first)
            fit.improve(self._check)
            command = f"gala train {without_folders(self._game.spec)} --games {played}"
            self._keep(Learned(fit.weights, (*self._start.commands, command), network=self._start.network))
            self._progress = replace(self._progress, games=played)

    def _drop_oldest_records(self) -> None:
        excess = sum(len(record.actions) + _RECORD_COST for record in self._records) - _MOST_ACTIONS
        while excess > 0:
            excess -= len(self._records.popleft().actions) + _RECORD_COST

    def _fit_network(self, show: Callable[[Progress], None]) -> None:
        def report(share: float) -> None:
            self._check()
            if share >= self._progress.share + 0.01 or self._progress.stage != "network":
                self._progress = Progress("network", share, self._progress.games)
                show(self._progress)

        game, old = self._game, self._learned.network
        area = learned_area(game, self._features, replace(self._learned, network={}))
        network = fitted_network(game, area, self._records, network_of(game.tables, old) if old else None, report)
        self._keep(replace(self._learned, network=by_name(game.tables, network) if network else {}))

    def _try(self, threads: ThreadPoolExecutor, show: Callable[[Progress], None]) -> None:
        areas, match = (self._area(), trained_area(self._game)), Match()

        def pair(number: int) -> tuple[float, float]:
            first, second = (
                result_of(self._game, each, NODES, ~self._stream, number, self._stop) for each in (areas, areas[::-1])
            )
            return first, 1 - second

        for first in count(0, self._jobs):
            for results in threads.map(pair, range(first, first + self._jobs)):
                match.pairs.append(results)
                self._progress = Progress("match", len(match.pairs) / MOST_PAIRS, self._progress.games, match)
                show(self._progress)
                if len(match.pairs) == MOST_PAIRS or match.is_better(HOPED) is not None:
                    return


@contextmanager
def _alone(game: Game) -> Iterator[None]:
    path = unfinished_path(game).with_suffix(".lock")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(path, timeout=0):
            yield
    except Timeout:
        problem = Problem(Place(game.spec), "These rules are being trained already.", "Wait for that, or stop it.")
        raise InputError([problem]) from None
