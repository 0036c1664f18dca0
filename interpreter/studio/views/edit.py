"""Edit: a rule file beside a board that follows it."""

import asyncio
from contextlib import suppress
from functools import partial

from nicegui import ui

from interpreter.problems import InputError, Place, Problem
from interpreter.studio.editing.draft import Draft, Edit
from interpreter.studio.editing.rule_edits import with_answer
from interpreter.studio.views.edit_board import LiveBoard
from interpreter.studio.views.edit_files import FileActions, open_draft
from interpreter.studio.widgets.controls import (
    announcer,
    box,
    handled,
    icon_button,
    link,
    refilled,
    start,
    switcher,
    text,
)
from interpreter.studio.widgets.editor import Editor
from interpreter.studio.widgets.page import Page, place_in_words
from interpreter.studio.widgets.questions import Questions

_SHOWN_PROBLEMS = 50
_IDLE_SECONDS = 2  # before every answer is tried, which is slow
_ICONS = {"error": "error", "warning": "warning", "note": "info"}


async def open_edit(page: Page) -> None:
    draft, name = await open_draft(page)
    state, text_now = await page.memory.recall(f"{name}/board"), draft.text
    await draft.load(text_now)
    for earlier in (state.get("rules"), draft.saved):
        if earlier and not draft.game:
            with suppress(InputError):
                draft.game, draft.good_text = await draft.game_in(earlier), earlier
    with page.filled(draft.game.name if draft.game else draft.path.name):
        view = EditView(page, draft, name)
    await view.board.restore(state)
    view.show()
    await view.files.mention_unsaved_variant()
    if page.query.keys() & {"line", "fen"}:
        page.set_address()
    if page.query.get("then") == "example":
        await handled(view.board.ask_for_example)()


class EditView:
    def __init__(self, page: Page, draft: Draft, name: str) -> None:
        self.page, self.draft = page, draft
        with box("desk"):
            bar = box("line spread")
            with box("sheet"):
                with box("line spread sheet-head"):
                    tab = "questions" if draft.file is None and draft.game and draft.game.rules.questions else "text"
                    self.tabs = switcher({"text": "Rule file", "questions": "Questions"}, tab, self._open_tab)
                    icon_button("Undo the last change", lambda: self.editor.undo(), "undo")
                self.editor = Editor(draft, page.memory.key(name), self._asked_line(), self._typed, self._save)
                self.questions = Questions(self._answer)
            self.problems = announcer("problems")
        with bar:
            self.files = FileActions(page, draft, name, self.editor)
        self.board = LiveBoard(page, draft, f"{name}/board", self.apply, self.link_to)
        self._open_tab(tab)

    def show(self) -> None:
        """After the text has changed. The slower checks follow in their own time."""
        self.board.follow_rules()
        self.files.show_state()
        self._show_problems()
        self._show_questions()
        if self.draft.is_playable:
            start(self._check)

    async def apply(self, edit: Edit) -> None:
        old = await self.draft.apply(edit)
        self.editor.replace(old, self.draft.text)
        self.show()

    def link_to(self, place: Place) -> None:
        if place.file == str(self.draft.path):
            link(f"line {place.line}", partial(self._reveal, place))
        elif self.page.folder.name_of(place.file) in self.page.games:
            self.page.link_to(place)
        else:
            text(place_in_words(place), "muted", "span")

    async def _typed(self, text: str) -> None:
        if await self.draft.load(text):
            self.show()

    async def _save(self) -> None:
        await self.files.save()

    async def _check(self) -> None:
        text = self.draft.text
        if await self.draft.check(every_answer=False):
            self._show_problems(checked=True)
            await asyncio.sleep(_IDLE_SECONDS)
        worth_it = text != self.draft.saved or self.draft.is_own
        if worth_it and self.draft.text is text and await self.draft.check(every_answer=True):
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
            if not problems:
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
                if problem.hint:
                    text(problem.hint, "muted")

    def _open_tab(self, tab: str) -> None:
        self.editor.set_visibility(tab == "text")
        self.questions.set_visibility(tab == "questions")

    def _reveal(self, place: Place) -> None:
        self.tabs.value = "text"
        self._open_tab("text")
        self.editor.reveal(place.line, place.column)

    def _asked_line(self) -> int:
        """A link counts lines in the saved file. Unsaved edits may have moved that line."""
        asked, saved = self.page.query.get("line", ""), self.draft.saved.split("\n")
        if not asked.isdecimal() or not 0 < (line := int(asked[:9])) <= len(saved):
            return 0
        same = (number for number, now in enumerate(self.draft.text.split("\n"), 1) if now == saved[line - 1])
        return min(same, key=lambda number: abs(number - line), default=line)
