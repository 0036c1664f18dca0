"""How quickly the studio answers, by the clock, in a real browser."""

import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.report import Row
from tests.studio.driving import VAST, Tab, running_studio


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch) / "folder"
        folder.mkdir()
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        with running_studio(folder) as studio:
            editing, playing = (Tab(browser.new_page(), studio) for _ in range(2))
            seconds = statistics.median(_edits(editing))
            yield Row("Studio: from a keystroke in Gala's rules to the board", f"{seconds:.2f} s", "1 s", seconds <= 1)

            playing.open("play")
            playing.sees("White to move")
            studio.write("vast.yaml", VAST)
            editing.open("play", "vast.yaml")
            seconds = max(_clicks(playing, until_refused=editing))
            yield Row("Studio: slowest click while another tab loads rules past the limits", f"{seconds:.2f} s")


def _edits(tab: Tab) -> Iterator[float]:
    """Each moves a corner of a zone that the moves depend on, to where it has not been, so nothing is cached."""
    tab.open("edit")
    tab.sees("No problems")
    tab.page.locator(".cm-line", has_text="centre: e5:f6").click()
    tab.page.keyboard.press("End")
    for rank in (7, 8, 9, 4, 3, 2):
        tab.page.keyboard.press("Shift+ArrowLeft")
        start = time.perf_counter()
        tab.page.keyboard.type(str(rank))
        _wait_for(tab, f"f{rank}", "centre")
        yield time.perf_counter() - start


def _clicks(tab: Tab, until_refused: Tab) -> Iterator[float]:
    while not until_refused.page.get_by_text("cannot be played").count():
        for origin, target in (("b3", "d5"), ("c2", "e4")):
            start = time.perf_counter()
            tab.point(origin)
            _wait_for(tab, target, "can move")
            yield time.perf_counter() - start


def _wait_for(tab: Tab, square: str, words: str) -> None:
    """Asks at every frame, where `expect` would ask at growing intervals."""
    tab.page.wait_for_function(
        "found => document.querySelector(found)", arg=f'[data-square={square}][aria-label*="{words}"]'
    )
