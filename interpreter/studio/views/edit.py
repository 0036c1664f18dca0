"""Edit: a rule file beside a board that follows it."""

import asyncio
from contextlib import suppress
from functools import partial

from interpreter.problems import Fix, InputError, Place
from interpreter.rules.resolving.fixes import with_fix
from interpreter.studio.background import in_background
from interpreter.studio.carrying import carried_game
from interpreter.studio.editing.draft import NEW_GAME, Draft
from interpreter.studio.editing.journal import keep_typed, origin_of
from interpreter.studio.editing.loader import Edit
from interpreter.studio.editing.rule_edits import with_answer
from interpreter.studio.editing.stored_drafts import saved_as
from interpreter.studio.games import OpenGame
from interpreter.studio.refusal import RefusalError
from interpreter.studio.store import Item, StoreError
from interpreter.studio.views.build.builder import Builder
from interpreter.studio.views.edit_board import LiveBoard
from interpreter.studio.views.edit_files import FileActions
from interpreter.studio.views.edit_manual import Manual
from interpreter.studio.views.edit_meaning import MeaningPanel
from interpreter.studio.views.edit_problems import Problems
from interpreter.studio.views.example_dialog import ask_for_example
from interpreter.studio.widgets.browser_storage import journal_key
from interpreter.studio.widgets.controls import (
    box,
    button,
    handled,
    icon_button,
    link,
    start,
    switcher,
    tell,
    text,
)
from interpreter.studio.widgets.editor import Editor
from interpreter.studio.widgets.page import Page, place_in_words
from interpreter.studio.widgets.questions import Questions
from interpreter.studio.writing.completing import Offer, offers_at
from interpreter.studio.writing.outline import Spot

_TABS = {"build": "Build", "text": "Rule file", "questions": "Questions"}
_PAUSE_SECONDS = 0.15  # in the typing, before the text is loaded
_IDLE_SECONDS = 2  # before every answer is tried, which is slow


async def open_edit(page: Page) -> None:
    if file := saved_as(page.store, page.folder, page.query.get("draft", "")):
        page.spec, page.query = file, {"build": "1"} if page.query.get("variant") == NEW_GAME else {}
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
    if "recipe" in page.query:
        tell("The recipe is a new draft. Any text that you had changed before is kept under My work.")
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
                    tab = "text" if "line" in page.query else tab
                    self.tabs = switcher(_TABS, tab, self._open_tab)
                    with box("line"):
                        self._suggest = button("Suggest", lambda: self.editor.suggest(), "lightbulb_outline")
                        opener = button("Reference", lambda: self.manual.open(), "menu_book")
                        icon_button("Undo the last change", lambda: self.editor.undo(), "undo")
                key, line = journal_key(page, page.client.id), self._asked_line()
                self.editor = Editor(draft.text, origin_of(draft), key, line, self._typed, self._save)
                self.questions = Questions(self._answer)
                self.builder = Builder(page, draft, self.apply)
            with box("remarks"):
                self.problems = Problems(page, draft, self.link_to, self._fix)
                self.meaning = MeaningPanel(draft, self.link_to, lambda *section: self.manual.open(*section))
        self.editor.on_cursor(self.meaning.follow_cursor)
        self.editor.complete_with(self._offers_at)
        self.manual = Manual(page, draft, partial(page.client.run_javascript, f"getHtmlElement({opener.id}).focus()"))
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
        if draft.is_left:
            return
        if draft.successor():
            draft.is_left = True
            self.page.go("edit", draft=draft.item.id, variant=draft.sort)  # which opens that file
            return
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
        self.meaning.follow_rules()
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
        self.meaning.forget()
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
        self.editor.underline(self.problems.show(checked))

    async def _fix(self, checked_text: str, fix: Fix) -> None:
        """Unlike `apply`, this works on a text with mistakes, and may leave some."""
        draft = self.draft
        if draft.text != checked_text:
            raise RefusalError("The text has changed since this sentence was offered, so it is left as it is.")
        draft.text = with_fix(checked_text, fix)
        self.meaning.forget()
        self.editor.replace(checked_text, draft.text)
        self._reveal(Place(str(draft.path), fix.start[0] + 1, fix.start[1] + 1))
        with suppress(StoreError):  # `follow` tries again
            draft.keep()
            self.show_place()
        if await draft.load():
            self.show()

    async def _offers_at(self, text: str, spot: Spot, asked: bool) -> list[Offer]:
        return await in_background(offers_at, text, spot, self.draft.path, self.draft.folder.shelf, asked=asked)

    def _open_tab(self, tab: str) -> None:
        for element in (self.editor, self.meaning, self._suggest):
            element.set_visibility(tab == "text")
        if tab == "build":
            self.manual.hide()  # its steps need the board
        self.questions.set_visibility(tab == "questions")
        self.builder.set_open(tab == "build", self.board)

    def _reveal(self, place: Place) -> None:
        self.tabs.value = "text"
        self._open_tab("text")
        self.editor.reveal(place.line, place.column)

    def _asked_line(self) -> int:
        """A link counts lines in the saved file. Unsaved edits may have moved that line."""
        counted = self.draft.text if "recipe" in self.page.query else self.draft.saved or ""
        asked, saved = self.page.query.get("line", ""), counted.split("\n")
        if not asked.isdecimal() or not 0 < (line := int(asked[:9])) <= len(saved):
            return 0
        same = (number for number, now in enumerate(self.draft.text.split("\n"), 1) if now == saved[line - 1])
        return min(same, key=lambda number: abs(number - line), default=line)
