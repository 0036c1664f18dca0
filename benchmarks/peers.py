"""The programs that we are measured against."""

import os
import random
import shutil
import time

import chess


def debian_program(name: str) -> str:
    path = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if path is None:
        raise SystemExit(f"This benchmark needs {name}. On Debian: apt-get install {name}")
    return path


def python_chess_plies_per_second(games: int = 150) -> float:
    """Uniformly random games that end only on no moves or on the clock."""
    choice, plies, start = random.Random(1).choice, 0, time.process_time()
    for _ in range(games):
        board = chess.Board()
        while board.halfmove_clock < 150 and (moves := list(board.legal_moves)):
            board.push(choice(moves))
            plies += 1
    return plies / (time.process_time() - start)
