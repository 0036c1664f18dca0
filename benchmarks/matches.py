"""A paired match between two engines at equal CPU time, each in a process of its own.

`python -m benchmarks.matches OPPONENT GAMES MILLISECONDS RULES...` plays this code against `fairy-stockfish`, or
against the code in another folder. It stops once the sequential test says whether the score is 55% rather than 50%.
"""

import random
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

import interpreter
from benchmarks.peers import debian_program
from benchmarks.report import ROOT
from interpreter import Board, Game, Move
from interpreter.search.matches import Match

OPENING = 4  # random plies
MOST_PLIES = 300  # a longer game counts as drawn
HOPED = 0.55

# For code without `gala uci`. It uses only names that the docs show.
_LEAST_UCI = """
import sys, interpreter
from interpreter.search import Engine
game = interpreter.load(sys.argv[1])
engine, board = Engine(game), game.board()
for name, *words in map(str.split, sys.stdin):
    if name == "ucinewgame":
        board = game.board()
    elif name == "position":
        for move in words[2 + len(board.move_stack) :]:
            board.push_uci(move)
    elif name == "go":
        print("bestmove", engine.search(board, int(words[1])).move, flush=True)
"""


class Player:
    """It is limited by nodes, which are set after each game so that its moves take the time allowed on average."""

    def __init__(self, process: subprocess.Popen, seconds: float) -> None:
        self._process, self._seconds, self.nodes = process, seconds, round(300_000 * seconds)
        self._start, self._moves, self._asked = 0.0, 0, 0

    def tell(self, *commands: str) -> None:
        print(*commands, sep="\n", file=self._process.stdin, flush=True)

    def move(self, board: Board) -> Move:
        self.tell(f"position startpos moves {' '.join(map(str, board.move_stack))}", f"go nodes {self.nodes}")
        self._moves, self._asked = self._moves + 1, self._asked + self.nodes
        return board.parse_uci(next(line for line in self._process.stdout if line.startswith("bestmove")).split()[1])

    def new_game(self) -> None:
        if self._moves and (spent := self.seconds_a_move()):
            catching_up = min(max(self._seconds / spent, 0.8), 1.25) ** 3
            self.nodes = round(self._asked / self._moves * self._seconds / spent * catching_up)
        self.tell("ucinewgame")

    def start_clock(self) -> None:
        self._start, self._moves, self._asked = self._used(), 0, 0

    def seconds_a_move(self) -> float:
        return (self._used() - self._start) / self._moves

    def _used(self) -> float:
        return sum(psutil.Process(self._process.pid).cpu_times()[:2])


@contextmanager
def player(opponent: Path | None, rules: str, seconds: float) -> Iterator[Player]:
    """Of the code in that folder, or Fairy-Stockfish."""
    command = [debian_program("fairy-stockfish")]
    if opponent:
        has_uci = (opponent / "interpreter" / "uci.py").exists()
        command = [sys.executable, *(["-m", "interpreter", "uci"] if has_uci else ["-c", _LEAST_UCI]), rules]
    with subprocess.Popen(command, cwd=opponent, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        found = Player(process, seconds)
        if not opponent:
            found.tell("uci", f"setoption name UCI_Variant value {rules}")
        yield found


def paired_match(game: Game, players: tuple[Player, Player], games: int, stops_early: bool = False) -> Match:
    for each in players:
        each.move(game.board())
        each.start_clock()
    _play(game, players, -1)  # to find their speeds
    for each in players:
        each.new_game()
        each.start_clock()
    match = Match()
    while match.games < games and not (stops_early and match.is_better(HOPED) is not None):
        seed = len(match.pairs)
        match.pairs.append((_play(game, players, seed), 1 - _play(game, players[::-1], seed)))
    return match


def _play(game: Game, players: tuple[Player, ...], seed: int) -> float:
    board, choice = game.board(), random.Random(seed).choice
    for each in players:
        each.new_game()
    while not board.is_game_over() and board.legal_moves and (ply := len(board.move_stack)) < MOST_PLIES:
        board.push(choice(sorted(board.legal_moves)) if ply < OPENING else players[board.side].move(board))
    return {"1-0": 1, "0-1": 0}.get(board.result(), 0.5)


def played(
    rules: str, opponent: Path | None, games: int, seconds: float, stops_early: bool = False
) -> tuple[Match, str]:
    """The match, and it in words."""
    with player(ROOT, rules, seconds) as ours, player(opponent, rules, seconds) as theirs:
        match = paired_match(interpreter.load(rules), (ours, theirs), games, stops_early)
        times = " and ".join(f"{1000 * each.seconds_a_move():.1f}" for each in (ours, theirs))
        return match, f"{match}; {times} ms a move"


if __name__ == "__main__":
    other, games, milliseconds, *names = sys.argv[1:]
    for name in names:
        folder = None if other == "fairy-stockfish" else Path(other)
        print(f"{name}: {played(name, folder, int(games), float(milliseconds) / 1000, True)[1]}", flush=True)
