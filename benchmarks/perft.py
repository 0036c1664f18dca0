"""Perft beside other engines: one thread, CPU time without start-up, the last ply counted, no hash table."""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass

import interpreter
from benchmarks.peers import debian_program
from benchmarks.report import Row, children_seconds, cpu_seconds

RUNS = 3  # the best of these counts, for us and for the peer
SHOGI_MIDDLE_GAME = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL[RGgsnppppp] b - - 0 1"


@dataclass(frozen=True)
class Count:
    name: str
    depth: int
    fen: str | None = None  # of a middle game; the start if None
    repeats: int = 1  # for a count that is too quick to time, where one ply more would take minutes

    def __str__(self) -> str:
        return f"Perft of {self.name}{' from a middle game' if self.fen else ''}, depth {self.depth}"


BESIDE_THE_PEER = [
    Count("chess", 6),
    Count("shatranj", 6),
    Count("courier", 5),
    Count("xiangqi", 5),
    Count("makruk", 5, repeats=2),
    Count("janggi", 5),
    Count("sittuyin", 4),
    Count("shogi", 5),
    Count("shogi", 3, SHOGI_MIDDLE_GAME, repeats=10),
]
ALONE = [Count("draughts", 10), Count("morris", 6), Count("international-draughts", 8), Count("fanorona", 5)]
ALONE += [Count("copenhagen", 4), Count("grant-acedrex", 4), Count("tamerlane", 5)]


def measure() -> Iterator[Row]:
    gala = Count("gala", 5)
    _, rate = _ours(gala)
    yield Row(str(gala), f"{rate / 1e6:.0f} M leaves/s", "50 M", rate >= 50e6)
    yield _beside(BESIDE_THE_PEER[0], "Stockfish", 0.5)
    for count in BESIDE_THE_PEER:
        yield _beside(count, "Fairy-Stockfish", 2)
    for count in ALONE:
        yield Row(str(count), f"{_ours(count)[1] / 1e6:.1f} M leaves/s")


def _beside(count: Count, program: str, times: float) -> Row:
    leaves, rate = _ours(count)
    start_up = min(_theirs(Count(count.name, 1), program)[1] for _ in range(RUNS))
    theirs, seconds = zip(*(_theirs(count, program) for _ in range(RUNS)), strict=True)
    assert theirs[0] == leaves, f"{count}: we count {leaves}, {program} {theirs[0]}"
    peer = leaves / (min(seconds) - start_up)
    measured = f"{rate / 1e6:.0f} M leaves/s; {program} {peer / 1e6:.1f} M; {rate / peer:.{1 + (rate < peer)}f}x"
    return Row(str(count), measured, f"{times}x", rate >= times * peer)


def _ours(count: Count) -> tuple[int, float]:
    """The leaves of all repeats, and the leaves a second."""
    board = interpreter.load(count.name).board(count.fen)

    def leaves() -> int:
        return sum(board.perft(count.depth) for _ in range(count.repeats))

    total = leaves()
    return total, total / min(cpu_seconds(leaves) for _ in range(RUNS))


def _theirs(count: Count, program: str) -> tuple[int, float]:
    """The leaves of all repeats, and the seconds of the whole process."""
    position = f"fen {count.fen}" if count.fen else "startpos"
    script = f"uci\nsetoption name UCI_Variant value {count.name}\nposition {position}\n"
    script += f"go perft {count.depth}\n" * count.repeats + "quit\n"
    before = children_seconds()
    command = [debian_program(program.lower())]
    output = subprocess.run(command, input=script, capture_output=True, text=True, check=True).stdout
    return sum(map(int, re.findall(r"Nodes searched: (\d+)", output))), children_seconds() - before
