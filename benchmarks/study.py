"""Random games against python-chess, a second worker against one, and the memory of a study."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.peers import python_chess_plies_per_second
from benchmarks.report import ROOT, Row, children_seconds

GAMES = 12_000
_MEGABYTE = 1 << 20


@dataclass(frozen=True)
class Run:
    plies: int
    cpu_seconds: float  # of the command and its workers together
    seconds: float
    parent_megabytes: float
    worker_megabytes: float


def measure() -> Iterator[Row]:
    study("gala", 1)  # so that no run pays for compiling
    runs = {}
    for name, times in (("chess", 25), ("gala", 30)):
        before = python_chess_plies_per_second()
        start_up, runs[name] = study(name, 1), study(name, GAMES)
        peer = (before + python_chess_plies_per_second()) / 2
        rate = (runs[name].plies - start_up.plies) / (runs[name].cpu_seconds - start_up.cpu_seconds)
        measured = f"{rate:,.0f} plies/s, {rate / peer:.1f}x python-chess's {peer:,.0f}"
        yield Row(f"Random games of {name} through `gala study`", measured, f"{times}x", rate >= times * peer)

    one, two = (study("gala", 10 * GAMES, "--jobs", jobs) for jobs in ("1", "2"))
    gain = one.seconds / two.seconds
    measured = f"{gain:.2f}x: {two.seconds:.1f} s against {one.seconds:.1f} s, start-up included"
    yield Row(f"{10 * GAMES:,} random games of Gala on two workers, by the clock", measured, "1.8x", gain >= 1.8)

    yield from _memory(f"{GAMES:,} random games", runs["gala"], one)
    few, many = (study("gala", games, "--player", "engine", "--nodes", "500") for games in (20, 200))
    yield from _memory("20 engine games", few, many)


def _memory(work: str, few: Run, many: Run) -> Iterator[Row]:
    for who, small, large in (
        ("a worker", few.worker_megabytes, many.worker_megabytes),
        ("the command", few.parent_megabytes, many.parent_megabytes),
    ):
        measured, met = f"{small:.0f} MB; {large:.0f} MB at ten times the games", large < min(400, 1.1 * small)
        yield Row(f"Memory of {who}, {work} of Gala", measured, "400 MB, and flat", met)


def study(rules: str, games: int, *options: str, checkout: Path = ROOT) -> Run:
    """Runs `gala study` with the code in `checkout`."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        command = [sys.executable, "-m", "interpreter", "study", rules, "--games", str(games), "--jobs", "1", *options]
        cpu, start, peaks = children_seconds(), time.perf_counter(), dict[int, int]()
        parent = psutil.Popen(
            [*command, "--json", "--save", Path(folder, "saved")],
            cwd=checkout,
            stdout=output,
            stderr=subprocess.DEVNULL,
        )
        while parent.poll() is None:
            with suppress(psutil.NoSuchProcess):
                # Until a new worker has a program of its own, it shows its parent's memory.
                for process in (parent, *(child for child in parent.children() if child.cmdline() != parent.cmdline())):
                    peaks[process.pid] = max(peaks.get(process.pid, 0), process.memory_info().rss)
            time.sleep(0.05)
        seconds = time.perf_counter() - start
        if parent.returncode:
            raise subprocess.CalledProcessError(parent.returncode, command)
        output.seek(0)
        plies = json.load(output)["results"][0]["plies"]
    own = peaks.pop(parent.pid)
    return Run(plies, children_seconds() - cpu, seconds, own / _MEGABYTE, max(peaks.values()) / _MEGABYTE)
