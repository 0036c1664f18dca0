"""Starting a studio, and using it as a person would."""

import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent
from urllib.parse import quote

from playwright.sync_api import expect

expect.set_options(timeout=60_000)

# Over in two moves: the runner wins on the far rank.
RACE = """\
format: 1
name: Race
board: {files: 4, ranks: 4}   # a small board

zones:
  camp: b2    # stays as it is

setup:
  white: {runner: a1}
  black: {runner: d4}

pieces:
  runner:
    letter: R
    moves:
      run: step up to 2 squares forward

restrictions:
  closed camp: runner never enters the camp

endings:
  arrival: win if an own runner is on the last rank
"""
# Its paths multiply past the limit on tables.
VAST = RACE.replace("4, ranks: 4", "16, ranks: 16").replace(
    "step up to 2 squares forward", ", then ".join(["slide in any direction"] * 6)
)


@dataclass
class Server:
    process: subprocess.Popen
    folder: Path
    address: str

    @property
    def port(self):
        return int(self.address.rstrip("/").rpartition(":")[2])

    def log(self):
        return (self.folder.parent / "server.log").read_text()

    def write(self, name, text):
        (self.folder / name).write_text(dedent(text), encoding="utf-8")
        return self.folder / name


@contextmanager
def running_studio(folder, port=0):
    command = [sys.executable, "-m", "interpreter", "serve", "--no-browser", "--port", str(port)]
    with (
        (folder.parent / "server.log").open("w") as log,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            announced = re.search(r"http://\S+", process.stdout.readline())
            assert announced, Path(log.name).read_text()
            yield Server(process, folder, announced[0])
        finally:
            process.kill()


class Tab:
    def __init__(self, page, studio):
        self.page, self.studio = page, studio

    def open(self, view, rules="gala", **query):
        pairs = "&".join(f"{key}={quote(value)}" for key, value in {"rules": rules, **query}.items())
        self.page.goto(f"{self.studio.address}{view}?{pairs}")

    def square(self, name, board=0):
        return self.page.locator(".board-view").nth(board).locator(f'[data-square="{name}"]')

    def expect_on(self, name, words, board=0):
        expect(self.square(name, board)).to_have_attribute("aria-label", re.compile(re.escape(words)))

    def expect_empty(self, name, board=0):
        expect(self.square(name, board)).to_be_visible()
        expect(self.square(name, board).locator(".piece")).to_have_count(0)

    def expect_targets(self, *names):
        """Exactly these squares are marked as the chosen piece's."""
        expect(self.page.locator('[aria-label*="can move here"], [aria-label*="can capture here"]')).to_have_count(
            len(names)
        )
        for name in names:
            self.expect_on(name, "can ")

    def move(self, origin, target, board=0):
        self.point(origin, board)
        self.point(target, board)

    def point(self, name, board=0):
        self.page.mouse.click(*self._middle(name, board))

    def drag(self, origin, target):
        self.page.mouse.move(*self._middle(origin))
        self.page.mouse.down()
        self.page.mouse.move(*self._middle(target), steps=4)
        self.page.mouse.up()

    def _middle(self, name, board=0):
        """Asked of the board, which stays while its squares are drawn anew."""
        expect(self.square(name, board)).to_be_visible()
        expect(self.page.locator(".q-dialog__backdrop:not(:has(+ * .board-view)), .q-menu")).to_have_count(0)
        middle = """(board, name) => {
            const box = board.querySelector(`[data-square=${name}] > rect`).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }"""
        return self.page.locator(".board-view").nth(board).evaluate(middle, name)

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.click()

    def pick(self, menu, item):
        self.press(menu)
        self.page.locator(".q-menu").get_by_text(item).click()

    def choose(self, label, option):
        self.page.locator(".q-select", has=self.page.get_by_label(label, exact=True)).click()
        self.page.get_by_role("option", name=option).click()
        expect(self.page.locator(".q-menu")).to_have_count(0)

    def sees(self, words, where="body"):
        expect(self.page.locator(where).first).to_contain_text(words)

    def expect_moves(self, *sans):
        expect(self.page.locator(".moves button")).to_have_text(list(sans))

    def retype(self, old, new):
        """Types over the end of the line that ends with these words."""
        self.page.locator(".cm-line", has_text=old).click()
        self.page.keyboard.press("End")
        for _ in old:
            self.page.keyboard.press("Shift+ArrowLeft")
        self.page.keyboard.type(new)

    def upload(self, name, text):
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        self.page.locator("input[type=file]").set_input_files(file)

    def download(self, action):
        with self.page.expect_download() as download:
            action()
        return Path(download.value.path()).read_text(encoding="utf-8")
