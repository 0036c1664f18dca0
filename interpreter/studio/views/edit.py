"""Edit: a rule file beside a board that follows it."""

import asyncio
from contextlib import suppress
from functools import partial

from nicegui import ui

from interpreter.problems import InputError, Place, Problem
from interpreter.studio.background import in_background
from interpreter.studio.carrying import carried_game
from interpreter.studio.editing.draft import Draft
from interpreter.studio.editing.journal import keep_typed, origin_of
from interpreter.studio.editing.loader import Edit
from interpreter.studio.editing.rule_edits import with_answer
from interpreter.studio.games import OpenGame
from interpreter.studio.store import Item, StoreError
from interpreter.studio.views.build.builder import Builder
from interpreter.studio.views.edit_board import LiveBoard
from interpreter.studio.views.edit_files import FileActions
from interpreter.studio.views.example_dialog import ask_for_example
from interpreter.studio.widgets.browser_storage import journal_key
from interpreter.studio.widgets.controls import (
    announcer,
    box,
    handled,
    hint_of,
    icon_button,
    link,
    refilled,
    start,
    switcher,
    tell,
    text,
)
from interpreter.studio.widgets.editor import Editor
from interpreter.studio.widgets.page import Page, place_in_words
from interpreter.studio.widgets.questions import Questions

_TABS = {"build": "Build", "text": "Rule file", "questions": "Questions"}
_SHOWN_PROBLEMS = 50
_PAUSE_SECONDS = 0.15  # in the typing, before the text is loaded
_IDLE_SECONDS = 2  # before every answer is tried, which is slow
_ICONS = {"error": "error", "warning": "warning", "note": "info"}


async def open_edit(page: Page) -> None:
    draft = await in_background(Draft.asked_for, page.folder, page.store, page.spec, page.query)
    page.spec = draft.variant or draft.item.subject
    page.show_header("A new game" if draft.is_new_game else "")
    await draft.load()
    for earlier in (draft.item.data.get("good"), draft.saved):
        if earlier and not draft.game:
            with suppress(InputError):
                draft.game, draft.good_text = await draft.game_in(earlier), earlier
    with page.filled(draft.game.name if draft.game else draft.path.name):
        view = EditView(page, draft)
    await view.board.follow_store()
    view.show()
    view.show_place()
    page.watch(view.follow)
    if played := page.store.get(page.query.get("example", ""), "game"):
        await handled(view.ask_for_example)(played)


class EditView:
    def __init__(self, page: Page, draft: Draft) -> None:
        self.page, self.draft = page, draft
        self._offers: list[Item | None] = []  # by number; what the editor was asked to show, and may have taken
        self._address: object = None
        with box("desk"):
            bar = box("line spread")
            with box("sheet"):
                with box("line spread sheet-head"):
                    tab = "questions" if draft.file is None and draft.game and draft.game.rules.questions else "text"
                    self.tabs = switcher(_TABS, tab, self._open_tab)
                    icon_button("Undo the last change", lambda: self.editor.undo(), "undo")
                key, line = journal_key(page, page.client.id), self._asked_line()
                self.editor = Editor(draft.text, origin_of(draft), key, line, self._typed, self._save)
                self.questions = Questions(self._answer)
                self.builder = Builder(page, draft, self.apply)
            self.problems = announcer("problems").props("tabindex=0 aria-label=Problems")
        with bar:
            self.files = FileActions(page, draft, self.show_place)
        self.board = LiveBoard(page, draft, self.apply, self.link_to)
        self.tabs.value = "build" if self.builder.opens_first else tab
        self._open_tab(self.tabs.value)

    def show_place(self) -> None:
        """After the draft has been stored or saved: in the address, for a reload, and above the text."""
        draft = self.draft
        query = {"draft": draft.item.id} | ({"variant": draft.sort} if draft.variant else {})
        if query != self._address:
            self._address = query
            self.page.set_address(**query)
        self.editor.set_origin(origin_of(draft))
        self.files.show_state()

    async def follow(self) -> None:
        """A newer text is only offered to the editor, which passes it over if the user has just typed."""
        draft = self.draft
        if (newer := draft.newer()) and newer.data["text"] != draft.text:
            self._offers.append(newer)
            self.editor.offer(draft.text, newer.data["text"], len(self._offers) - 1)
            return
        if newer:
            draft.adopt(newer)
        self.show_place()
        if draft.parents_have_changed and await draft.load():
            self.show()
        await self.board.follow_store()

    async def ask_for_example(self, played: Item) -> None:
        """From a game in Play. The board here keeps its own position."""
        board = (await in_background(OpenGame, self.page.folder, played)).match.board
        square = board.rules.geometry.parse(self.page.query.get("square", ""))
        board = carried_game(board, self.board.board.game)
        ask_for_example(board, square if square in board.placement() else None, self.apply)

    def show(self) -> None:
        """After the text has changed. The slower checks follow in their own time."""
        self.board.follow_rules()
        self.builder.follow_rules()
        self._show_problems()
        self._show_questions()
        if self.draft.is_playable:
            start(self._check)

    async def apply(self, edit: Edit) -> None:
        old = await self.draft.apply(edit)
        self.editor.replace(old, self.draft.text)
        self.show()
        self.draft.keep()
        self.show_place()

    def link_to(self, place: Place) -> None:
        if place.file == str(self.draft.path):
            link(f"line {place.line}", partial(self._reveal, place))
        elif self.page.folder.name_of(place.file) in self.page.games:
            self.page.link_to(place)
        else:
            text(place_in_words(place), "muted", "span")

    async def _typed(self, text: str, count: int, offer: int | None) -> None:
        """`count` numbers the editor's changes. `offer` is set if the text is one that it was offered."""
        draft, is_kept = self.draft, False
        if offer is not None and (taken := self._offers[offer]):
            self._offers[: offer + 1] = [None] * (offer + 1)
            draft.adopt(taken)
        else:
            before, draft.text = draft.item, text
            with suppress(StoreError):  # the editor says so, and `follow` tries again
                keep_typed(draft, self.page.client.id, count)
                is_kept = True
            if before.revision and draft.item.revision and before.id != draft.item.id:
                tell("Another tab has changed this draft at the same time. Both texts are kept under My work.")
        with suppress(StoreError):
            self.show_place()
        self.editor.answer(count, is_kept or offer is not None)
        await asyncio.sleep(_PAUSE_SECONDS)
        if draft.text == text and await draft.load():
            self.show()

    async def _save(self) -> None:
        await self.files.save()

    async def _check(self) -> None:
        text = self.draft.text
        if await self.draft.check(every_answer=False):
            self._show_problems(checked=True)
            await asyncio.sleep(_IDLE_SECONDS)
        worth_it = text != self.draft.saved or self.draft.is_own
        if worth_it and self.draft.text == text and await self.draft.check(every_answer=True):
            self._show_problems(checked=True)

    async def _answer(self, question: str, answer: str) -> None:
        try:
            await self.apply(lambda text, game: with_answer(text, game, question, answer))
        finally:
            self._show_questions()  # after a refusal the drop-down goes back

    def _show_questions(self) -> None:
        if self.draft.game:
            self.questions.show(self.draft.game.rules)

    def _show_problems(self, checked: bool = False) -> None:
        draft = self.draft
        problems = sorted(draft.problems, key=lambda problem: list(_ICONS).index(problem.severity))[:_SHOWN_PROBLEMS]
        self.editor.underline(problem for problem in problems if problem.place.file == str(draft.path))
        with refilled(self.problems):
            for variant in draft.broken:
                with box("problem is-error"):
                    ui.icon("error")
                    with box():
                        text(f"With this text, the variant {variant.file} cannot be played: ", tag="b")
                        text(f"{variant.problem.message} ", tag="span")
                        self.page.link_to(variant.problem.place)
            if not problems and not draft.broken:
                with box("problem fine"):
                    ui.icon("check_circle" if checked else "more_horiz")
                    text("No problems." if checked else "Checking…")
            for problem in problems:
                self._show_problem(problem)

    def _show_problem(self, problem: Problem) -> None:
        with box(f"problem is-{problem.severity}"):
            ui.icon(_ICONS[problem.severity])
            with box():
                text(f"{problem.severity.capitalize()}: ", tag="b")
                text(f"{problem.message} ", tag="span")
                self.link_to(problem.place)
                if hint := hint_of(problem):
                    text(hint, "muted")

    def _open_tab(self, tab: str) -> None:
        self.editor.set_visibility(tab == "text")
        self.questions.set_visibility(tab == "questions")
        self.builder.set_open(tab == "build", self.board)

    def _reveal(self, place: Place) -> None:
        self.tabs.value = "text"
        self._open_tab("text")
        self.editor.reveal(place.line, place.column)

    def _asked_line(self) -> int:
        """A link counts lines in the saved file. Unsaved edits may have moved that line."""
        asked, saved = self.page.query.get("line", ""), (self.draft.saved or "").split("\n")
        if not asked.isdecimal() or not 0 < (line := int(asked[:9])) <= len(saved):
            return 0
        same = (number for number, now in enumerate(self.draft.text.split("\n"), 1) if now == saved[line - 1])
        return min(same, key=lambda number: abs(number - line), default=line)
