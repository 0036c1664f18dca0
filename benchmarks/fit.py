"""Fitting 100 games against all of a file's readings."""

import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import interpreter
from benchmarks.report import Row
from interpreter.notation.pgn import Record, make_pgns

GAMES = 100
PLIES = 400
TARGET = 10.0

# The strictest reading is the hardest: its games rule out almost nothing, so every reading is followed to the end.
STRICTEST = "gala+turn=forward+centre=kings-only+noble-squares=closed+check=binding+king-loss=first-loses"


def random_games(spec: str) -> tuple[str, int]:
    game, choice, records = interpreter.load(spec), random.Random(0).choice, []
    for _ in range(GAMES):
        board = game.board()
        while board.legal_moves and len(board.move_stack) < PLIES:
            board.push(choice(board.legal_moves))
        records.append(Record(board))
    return "".join(make_pgns(records)), sum(len(record.board.move_stack) for record in records)


def command_seconds(*arguments: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-m", "interpreter", *arguments], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pgn")
        for rules, hidden in (("gala", "gala"), ("gala", "gala-dagaz"), ("gala", STRICTEST), ("tablut", "tablut")):
            text, plies = random_games(hidden)
            path.write_text(text, encoding="utf-8")
            seconds = command_seconds("fit", rules, str(path))
            under = "a strict reading with binding check" if hidden == STRICTEST else hidden
            work = f"`gala fit {rules}` on {GAMES} random games under {under} ({plies:,} plies), whole process"
            yield Row(work, f"{seconds:.1f} s", f"{TARGET:.0f} s", seconds <= TARGET)
