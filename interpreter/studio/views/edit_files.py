"""Saving in Edit, and "What did I change?"."""

from collections.abc import Callable

from nicegui import html

from interpreter.play.board import Game
from interpreter.play.game import load
from interpreter.problems import RuleError, listed
from interpreter.studio.background import in_background
from interpreter.studio.editing.draft import NEW_GAME, Draft
from interpreter.studio.editing.stored_drafts import SavedDraft, open_drafts
from interpreter.studio.folder import ChangedOnDiskError
from interpreter.studio.refusal import RefusalError
from interpreter.studio.widgets.controls import Dialog, announcer, box, button, field, menu, refilled, text
from interpreter.studio.widgets.differences import Differences
from interpreter.studio.widgets.page import Page
from interpreter.wording.english import counted


class FileActions:
    def __init__(self, page: Page, draft: Draft, on_saved: Callable[[], None]) -> None:
        self.page, self.draft, self._on_saved = page, draft, on_saved
        self._noun = "game" if draft.is_new_game else "variant"
        self._shown: object = None
        self._dialog: Dialog | None = None
        with box("file"):
            text(draft.path.name if draft.file else f"A new {self._noun}", tag="h1")
            self._state = announcer("muted")
        with box("line"):
            if not draft.is_new_game:
                button("What did I change?", self._show_changes, "compare")
            if draft.file:
                button("New variant", lambda: page.go("edit", variant=1), "add")
            button("New game", lambda: page.go("edit", variant=NEW_GAME), "grid_on")
            button("Save", self.save, "save", main=True)
            more = {"Save a copy": self._ask_for_name, "Discard my changes": self._ask_to_discard}
            menu("", "more_vert", more).props("aria-label=More").classes("icon-only")

    def show_state(self) -> None:
        """How the text stands to the disk, and which other drafts there are."""
        draft, page = self.draft, self.page
        others = [item for item in open_drafts(page.store, draft.item.subject) if item.id != draft.item.id]
        if self._shown == (shown := (self._state_in_words(), [item.id for item in others])):
            return
        self._shown = shown
        with refilled(self._state):
            text(shown[0], tag="span")
            if others:
                text(" · ", tag="span")
            if len(others) > 1:
                html.a(counted(len(others), "other draft"), href=page.address("work"))
            elif others:
                words = "your unsaved variant" if others[0].data["variant"] else "another draft of the file"
                words = "your unsaved new game" if SavedDraft(**others[0].data).is_new_game else words
                html.a(f"Go on with {words}", href=page.address("edit", draft.item.subject, draft=others[0].id))

    def _state_in_words(self) -> str:
        draft = self.draft
        if draft.saved is None:
            return "Unsaved: the file is gone, or cannot be read"
        if draft.text == draft.saved:
            return "Saved" if draft.is_own else "Built in: you save a copy" if draft.file else "Not saved yet"
        return "Unsaved changes" + ", and the file has changed on disk" * draft.is_outdated

    async def save(self) -> None:
        draft = self.draft
        if self._is_asking:
            return
        if not draft.is_own:
            self._ask_for_name()
            return
        while not await draft.load():
            pass
        shown = draft.text
        harm = "" if shown == draft.saved or draft.is_outdated else await self._harm_of(shown)
        if not harm:
            self._write(shown)
        elif not self._is_asking:
            self._dialog = dialog = Dialog("Save all the same?")
            with dialog.body:
                text(harm, "note bad")
                text("What the file holds now will be kept under My work, as an earlier version.", "muted")
            dialog.action("Save anyway", lambda: self._write(shown), main=False)
            dialog.action("Go on editing", lambda: None)

    @property
    def _is_asking(self) -> bool:
        return bool(self._dialog and self._dialog.value)

    async def _harm_of(self, shown: str) -> str:
        """What can be played now and could not be after saving."""
        draft = self.draft
        if not draft.is_playable:
            try:
                await draft.game_in(draft.saved or "")
            except RuleError:
                return ""
            fault = "has mistakes" if shown.strip() else "is empty"
            return f"The text {fault}, so {draft.path.name} could no longer be played."
        files = [variant.file for variant in await draft.variants_broken_by(shown) if variant.is_new]
        return f"With this change, {listed(files, 'and')} could no longer be played." if files else ""

    def _write(self, shown: str) -> None:
        try:
            self.draft.save(shown)
        except ChangedOnDiskError as error:
            self._ask_for_name(f"{error} It is left as it is. Save yours as a copy, or discard your changes.")
        self._on_saved()

    def _ask_for_name(self, reason: str = "") -> None:
        def save(view: str) -> None:
            self.page.go(view, draft.save_as(name.value or ""), **({"build": 1} if draft.is_new_game else {}))

        draft = self.draft
        title = draft.game.name if draft.game else draft.path.stem
        title = f"My {title}" if draft.file and not draft.folder.is_own(draft.path) else title
        self._dialog = dialog = Dialog("Save a copy" if draft.file else f"Save your {self._noun}")
        with dialog.body:
            if reason:
                text(reason, "note bad")
            name = field("Name", self.page.folder.free_title(title[:70])).props("autofocus maxlength=80")
            text(f"It becomes a new file in {draft.copies_folder}.", "muted")
        dialog.action("Save and play", lambda: save("play"), main=False)
        dialog.action("Save", lambda: save("edit"))

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self.draft.discard()
            self.page.go("edit", **({"variant": self.draft.sort} if self.draft.variant else {}))

        if self.draft.text == self.draft.saved:
            raise RefusalError("There is no change to discard.")
        dialog = Dialog("Discard your changes?")
        with dialog.body:
            text("They leave this editor, and stay under My work until you delete them there.")
        dialog.action("Keep them", lambda: None, main=False)
        dialog.action("Discard them", discard)

    async def _show_changes(self) -> None:
        draft = self.draft
        await draft.load()
        if draft.game is None or not draft.is_playable:
            raise RefusalError("Mend the mistakes in the text first, or undo them.")
        before, label = await self._as_it_was(draft.game)
        with Dialog("What did I change?", "full").body:
            differences = Differences((before, draft.game), (label, "your rules"), self.page.link_to)
        await differences.find()

    async def _as_it_was(self, game: Game) -> tuple[Game, str]:
        """The file as it was saved or, where that would tell nothing, the game that it extends."""
        draft = self.draft
        if draft.file and draft.saved is not None and draft.text != draft.saved:
            try:
                return await draft.game_in(draft.saved), "the saved rules"
            except RuleError:
                raise RefusalError("The saved file has mistakes, so there is nothing to compare with.") from None
        if game.rules.parent is None:
            raise RefusalError("Nothing has changed since this file was saved.")
        parent = await in_background(load, game.rules.parent, draft.folder.shelf)
        return parent, parent.name
