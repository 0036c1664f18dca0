"""Perft beside Fairy-Stockfish: one thread, CPU time without start-up, the last ply counted, no hash table."""

import re
import resource
import subprocess
from collections.abc import Iterator
from functools import partial

import interpreter
from benchmarks.peers import fairy_stockfish
from benchmarks.report import Row, cpu_seconds

DEPTHS = {"chess": 6, "shatranj": 6, "courier": 5, "xiangqi": 5}
RUNS = 3  # the best of these counts, for us and for the peer


def measure() -> Iterator[Row]:
    _, rate = _ours("gala", 5)
    yield Row("Perft of gala, depth 5", f"{rate / 1e6:.0f} M leaves/s", "50 M", rate >= 50e6)
    for name, depth in DEPTHS.items():
        leaves, rate = _ours(name, depth)
        start_up = min(_theirs(name, 1)[1] for _ in range(RUNS))
        counts, seconds = zip(*(_theirs(name, depth) for _ in range(RUNS)), strict=True)
        assert counts[0] == leaves, f"{name}: we count {leaves}, Fairy-Stockfish {counts[0]}"
        peer = leaves / (min(seconds) - start_up)
        measured = f"{rate / 1e6:.0f} M leaves/s; Fairy-Stockfish {peer / 1e6:.1f} M; {rate / peer:.1f}x"
        yield Row(f"Perft of {name}, depth {depth}", measured, "2x", rate >= 2 * peer)


def _ours(name: str, depth: int) -> tuple[int, float]:
    board = interpreter.load(name).board()
    leaves = board.perft(depth)
    return leaves, leaves / min(cpu_seconds(partial(board.perft, depth)) for _ in range(RUNS))


def _theirs(name: str, depth: int) -> tuple[int, float]:
    script = f"uci\nsetoption name UCI_Variant value {name}\nposition startpos\ngo perft {depth}\nquit\n"
    before = _children_seconds()
    output = subprocess.run([fairy_stockfish()], input=script, capture_output=True, text=True, check=True).stdout
    return int(re.findall(r"Nodes searched: (\d+)", output)[0]), _children_seconds() - before


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
