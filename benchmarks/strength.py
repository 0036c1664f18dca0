"""How well the engine plays. Every limit is in nodes and every choice is seeded, so each run plays the same games.

`python -m benchmarks.strength` plays the one long match that is left out here: 320,000 nodes against 20,000.
"""

import random
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from scipy.stats import binomtest

import interpreter
from benchmarks.peers import fairy_stockfish
from benchmarks.report import Row
from interpreter import Board, Game, Move
from interpreter.search import Engine

Player = Callable[[Board], Move]

NODES = 20_000
PEER_NODES = 5_000
MOST_PLIES = 400


def measure() -> Iterator[Row]:
    for name in ("gala", "chess", "tablut"):
        game = interpreter.load(name)
        tally = match(game, engine(game, NODES), random_mover(), games=80, opening=0)
        measured = f"wins {share(tally['won'], tally.total())}; {counts(tally)}"
        met = tally["won"] >= 0.95 * tally.total()
        yield Row(f"{game.name}: {NODES:,} nodes against the random mover", measured, "wins 95%", met)
    yield more_nodes(NODES // 16, games=30)
    game = interpreter.load("shatranj")
    with peer("shatranj", PEER_NODES) as stockfish:
        tally = match(game, engine(game, PEER_NODES), stockfish, games=24, opening=4)
    yield Row(f"Shatranj: against Fairy-Stockfish at full skill without NNUE, {PEER_NODES:,} nodes each", scored(tally))


def more_nodes(nodes: int, games: int) -> Row:
    game = interpreter.load("gala")
    tally = match(game, engine(game, 16 * nodes), engine(game, nodes), games, opening=4)
    return Row(f"Gala: {16 * nodes:,} nodes against {nodes:,}", scored(tally), "70%", points(tally) >= 0.7 * games)


def match(game: Game, one: Player, other: Player, games: int, opening: int) -> Counter[str]:
    """From the first player's side. Each opening of random plies is played twice, with the sides exchanged."""
    tally = Counter[str]()
    for number in range(games):
        board, side, opener = game.board(), number % 2, random_mover(number // 2)
        while board.legal_moves and len(board.move_stack) < MOST_PLIES:
            player = opener if len(board.move_stack) < opening else one if board.side == side else other
            board.push(player(board))
        if (outcome := board.outcome()) is None:
            tally["unfinished"] += 1
        else:
            tally["drawn" if outcome.winner is None else "won" if outcome.winner == (side == 0) else "lost"] += 1
    return tally


def engine(game: Game, nodes: int) -> Player:
    return lambda board: Engine(game).search(board, nodes).move


def random_mover(seed: int = 1) -> Player:
    choice = random.Random(seed).choice
    return lambda board: choice(sorted(board.legal_moves))


@contextmanager
def peer(variant: str, nodes: int) -> Iterator[Player]:
    with subprocess.Popen([fairy_stockfish()], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def tell(*commands: str) -> None:
            print(*commands, sep="\n", file=process.stdin, flush=True)

        def play(board: Board) -> Move:
            tell(f"position startpos moves {' '.join(map(str, board.move_stack))}", f"go nodes {nodes}")
            return board.parse_uci(next(line for line in process.stdout if line.startswith("bestmove")).split()[1])

        tell("uci", f"setoption name UCI_Variant value {variant}", "setoption name Use NNUE value false")
        yield play
        tell("quit")


def points(tally: Counter[str]) -> float:
    """An unfinished game gives the first player nothing."""
    return tally["won"] + tally["drawn"] / 2


def scored(tally: Counter[str]) -> str:
    return f"scores {share(points(tally), tally.total())}; {counts(tally)}"


def share(points: float, games: int) -> str:
    """With Wilson's interval, which errs on the wide side when there are draws. Half a point is rounded outwards."""
    low = binomtest(int(points), games).proportion_ci(method="wilson").low
    high = binomtest(int(points + 0.5), games).proportion_ci(method="wilson").high
    return f"{points / games:.1%} (95% interval {low:.1%} to {high:.1%})"


def counts(tally: Counter[str]) -> str:
    return ", ".join(f"{tally[result]} {result}" for result in ("won", "drawn", "lost", "unfinished"))


if __name__ == "__main__":
    print(more_nodes(NODES, games=20))
