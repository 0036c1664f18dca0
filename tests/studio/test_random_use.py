"""Two tabs do random things. After each, editor, board, store and disk agree, and nothing has been lost."""

import os
import random
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.studio.driving import ASKED, PACE, eventually

STEPS = int(os.environ.get("GALA_RANDOM_STEPS", 20))  # each action once; set both for a longer search
SEEDS = os.environ.get("GALA_RANDOM_SEEDS", "1").split()

FILE = "race.yaml"
RULES = ASKED.replace("ranks: 4", "ranks: 9").replace("d4", "d9").replace("b2    # stays as it is", "b2")
ANSWERS = {"quick": "Up to two squares.", "slow": "One square."}
SCREEN = """() => {
    const words = (selector) => document.querySelector(selector)?.textContent;
    const squares = (label) => [...document.querySelectorAll(`.board-view [data-square][aria-label*="${label}"]`)]
        .map((square) => square.dataset.square);
    const editor = document.querySelector(".editor");
    return {
        text: editor && getElement(editor)?.text(), state: words(".file .muted span"), answer: words(".question"),
        camp: squares("camp"), runners: [...squares("White runner"), ...squares("Black runner")],
        plies: document.querySelectorAll(".moves button").length, rules: words(".about, .older-rules"),
        address: location.href,
    };
}"""


def remarks_in(text):
    return set(re.findall(r"# remark \d+;", text))


def runners_after(moves):
    return [[start, *(move[2:] for move in moves[side::2])][-1] for side, start in enumerate(("a1", "d9"))]


class User:
    """What it expects comes from its own record of what was done, and from the file and the database as they are."""

    def __init__(self, tab, seed):
        self.random, self.studio, self.tabs = random.Random(seed), tab.studio, [tab, tab.another()]
        self.file = self.studio.write(FILE, RULES)
        self.remarks, self.lines, self.count = set(), set(), 0
        self.saved_texts = {RULES}
        for each in self.tabs:
            each.play(FILE)

    def screen(self, tab):
        shown = tab.page.evaluate(SCREEN)
        return dict(parse_qsl(urlsplit(shown["address"]).query)) | shown

    def kept(self):
        return self.file.read_text(), self.studio.stored("draft"), self.studio.stored("game")

    def check(self):
        before = self.kept()
        for tab in self.tabs:
            (self.check_edit if "/edit" in tab.page.url else self.check_play)(self.screen(tab))
        assert self.kept() == before  # or one tab was held against an older state than the other
        disk = self.file.read_text()
        versions = {version["text"] for version in self.studio.stored("version").values()}
        assert self.saved_texts <= {disk, *versions}
        drafts = [draft["text"] for draft in self.studio.stored("draft").values()]
        assert self.remarks <= remarks_in("".join([disk, *drafts, *versions]))
        games = self.studio.stored("game").values()
        for reading, rules, moves in self.lines:
            assert (reading, rules, moves) in {
                (g["reading"], g["rules"], tuple(g["moves"][: len(moves)])) for g in games
            }
        return True

    def check_edit(self, shown):
        disk, text = self.file.read_text(), shown["text"]
        assert text == self.studio.stored("draft").get(shown["draft"], {"text": disk})["text"]
        assert (shown["state"] or "").startswith("Saved" if text == disk else "Unsaved changes")
        assert shown["camp"] == re.findall(r"\n  camp: (\w+)", text)
        assert ANSWERS["slow" if "pace: slow" in text else "quick"] in shown["answer"]

    def check_play(self, shown):
        game = self.studio.stored("game")[shown["game"]]
        assert (shown["plies"], shown["runners"]) == (len(game["moves"]), runners_after(game["moves"]))
        assert shown["camp"] == re.findall(r"\n  camp: (\w+)", game["rules"])
        assert re.findall(r"pace: (\w+)", shown["rules"]) == re.findall(r"pace=(\w+)", game["reading"])

    def enter(self, tab, view):
        if f"/{view.lower()}" not in tab.page.url:
            tab.open(view.lower(), FILE)
            eventually(self.check)

    def remark(self):
        self.count += 1
        self.remarks.add(remark := f"# remark {self.count};")
        return f"\n{remark}"

    def game(self, tab):
        self.enter(tab, "Play")
        return self.studio.stored("game")[self.screen(tab)["game"]]

    def type(self, tab):
        self.enter(tab, "Edit")
        tab.append(self.remark())

    def type_in_both(self, _):
        for tab in self.tabs:
            self.enter(tab, "Edit")
            tab.append("")
        for tab in self.tabs:
            tab.page.keyboard.insert_text(self.remark())

    def change_a_rule(self, tab):
        self.enter(tab, "Edit")
        tab.append("")
        tab.page.keyboard.press("Control+Home")
        (old,) = re.findall(r"\n  (camp: \w+)", tab.text())
        tab.retype(old, f"camp: {self.random.choice('bc')}{self.random.randint(2, 8)}")

    def undo(self, tab):
        if "/edit" in tab.page.url:
            before = remarks_in(tab.text())
            tab.press("Undo the last change")
            tab.page.wait_for_timeout(500)  # there may be nothing to undo, and so nothing to wait for
            self.remarks -= before - remarks_in(tab.text())
        elif plies := len(self.game(tab)["moves"]):
            tab.press("Undo")
            expect(tab.page.locator(".moves button")).to_have_count(plies - 1)

    def answer(self, tab):
        self.enter(tab, "Edit")
        is_slow = "pace: slow" in tab.text()
        tab.press("Questions")
        tab.choose(PACE, ANSWERS["quick" if is_slow else "slow"])
        eventually(lambda: ("pace: slow" in tab.text()) != is_slow)
        tab.press("Rule file")

    def save(self, tab):
        self.enter(tab, "Edit")
        text, disk, state = tab.text(), self.file.read_text(), self.screen(tab)["state"]
        tab.press("Save")
        if "changed on disk" in state:
            tab.sees("It is left as it is", ".dialog")
            tab.close_dialog()
            assert self.file.read_text() == disk
        else:
            eventually(lambda: self.file.read_text() == text)
            self.saved_texts.add(text)

    def discard(self, tab):
        self.type(tab)
        eventually(self.check)
        tab.pick("More", "Discard my changes")
        with tab.page.expect_event("load"):
            tab.press("Discard them")

    def move(self, tab):
        if len((game := self.game(tab))["moves"]) >= 6:  # before anyone can win
            return self.new_game(tab)
        side = len(game["moves"]) % 2
        origin, steps = runners_after(game["moves"])[side], self.random.randint(1, 1 + ("up to 2" in game["rules"]))
        move = f"{origin}{origin[0]}{int(origin[1]) + (-steps if side else steps)}"
        tab.make(move)
        return self.lines.add((game["reading"], game["rules"], (*game["moves"], move)))

    def new_game(self, tab):
        self.enter(tab, "Play")
        tab.press("New game")
        tab.expect_moves()

    def change_reading(self, tab):
        before = self.game(tab)["reading"]
        tab.press("Reading")
        is_slow = ANSWERS["slow"] in tab.page.locator(".question").inner_text()
        tab.choose(PACE, ANSWERS["quick" if is_slow else "slow"])
        tab.press("Use this reading")
        expect(tab.page.locator(".q-dialog")).to_have_count(0)
        assert self.game(tab)["reading"] != before or "+" in before

    def load(self, tab):
        self.enter(tab, "Play")
        tab.load_pgn("1. Ra2 Rd8 *")
        expect(tab.page.locator(".q-dialog")).to_have_count(0)
        tab.expect_moves("Ra2", "Rd8")
        game = self.game(tab)
        self.lines.add((game["reading"], game["rules"], ("a1a2", "d9d8")))

    def long_turn(self, tab):
        """In a game of morris, a turn is left half entered in some way, and then entered in full."""
        tab.open("play", "morris", game="new")
        tab.choose("Opponent", "A person")
        for point in ("b2", "b4", "f2", "g7", "d2"):
            tab.point(point)
            tab.expect_on(point, " man")
        self.random.choice([tab.page.reload, lambda: tab.press("Back"), lambda: self.studio.restart(*self.tabs)])()
        tab.expect_held("M@", 7)
        placed = ["M@b2", "M@b4", "M@f2", "M@g7"]
        assert self.game(tab)["moves"] == placed
        tab.move("d2", victim := self.random.choice(["b4", "g7"]))
        tab.expect_empty(victim)
        game = self.game(tab)
        self.lines.add((game["reading"], game["rules"], (*placed, f"M@d2x{victim}")))
        tab.open("play", FILE)

    def reload(self, tab):
        tab.page.reload()

    def close(self, tab):
        if "/edit" in tab.page.url:
            tab.append(self.remark())
        self.tabs[self.tabs.index(tab)] = new = tab.another()
        tab.page.close()
        new.open(self.random.choice(["play", "edit"]), FILE)

    def restart(self, tab):
        """With keystrokes just before the studio is killed, and while it is down."""
        typing = (lambda: tab.append(self.remark())) if "/edit" in tab.page.url else lambda: None
        typing()
        self.studio.restart(*self.tabs, meanwhile=typing)


ACTIONS = [
    *[User.type, User.move, User.save, User.undo] * 2,
    *(User.move, User.type_in_both, User.change_a_rule, User.answer, User.discard, User.new_game),
    *(User.change_reading, User.load, User.reload, User.close, User.restart, User.long_turn),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_two_tabs_at_random(lone_tab, seed):
    user, deck = User(lone_tab, seed), []
    for step in range(STEPS):
        deck = deck or user.random.sample(ACTIONS, len(ACTIONS))  # so that each is certain to be tried
        action, number = deck.pop(), user.random.randrange(2)
        print(step, action.__name__, "in tab", number)
        action(user, user.tabs[number])
        eventually(user.check)
    assert user.remarks
    assert user.lines
