"""A rule file while it is being edited: its text, its place in the store, and the way back to the disk."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from interpreter import limits
from interpreter.checking.starters import variant_text
from interpreter.problems import RuleError
from interpreter.rules.resolving.formats import FORMAT
from interpreter.studio.editing.loader import Loader
from interpreter.studio.editing.rule_edits import with_name
from interpreter.studio.editing.stored_drafts import (
    SavedDraft,
    keep_version,
    latest_draft,
    note_saved_as,
    open_drafts,
    saved_as,
)
from interpreter.studio.editing.text_edits import put
from interpreter.studio.folder import ChangedOnDiskError, Folder, Reading, fingerprint
from interpreter.studio.refusal import RefusalError
from interpreter.studio.store import Item, Store, StoreError

NEW_GAME = "blank"


class Draft(Loader):
    """Its item is in the store just while the text differs from the file, or from a new variant's first text."""

    def __init__(self, folder: Folder, store: Store, item: Item, variant: str | None, saved: str | None) -> None:
        """`saved` is the file's text, a new variant's first text, or None for a file that cannot be read."""
        self.store, self.variant, self.saved = store, variant, saved
        self.is_left = False  # once its page is on the way to the file that it has become
        self.file = None if variant else item.subject
        exists = self.file and saved is not None
        super().__init__(folder, folder.locate(item.subject) if exists else _path_for(folder, self.file))
        self.adopt(item)

    @classmethod
    def asked_for(cls, folder: Folder, store: Store, spec: str, query: Mapping[str, str]) -> "Draft":
        """The draft that an address names, or else the latest. A reading with answers is a variant. Slow."""
        item = store.get(query.get("draft", ""), "draft")
        if item is None:
            try:
                reading = folder.reading(spec)
                if "variant" in query or reading.answers:
                    return cls._of_variant(folder, store, reading, query)
                saved = folder.read(reading.file)
                item = latest_draft(store, reading.file, saved) or Item("draft", reading.file)
            except RuleError:
                if (item := latest_draft(store, spec, None)) is None:
                    raise
        variant = item.data.get("variant")
        return cls(folder, store, item, variant, item.data["start"] if variant else folder.read_if_there(item.subject))

    @classmethod
    def _of_variant(cls, folder: Folder, store: Store, reading: Reading, query: Mapping[str, str]) -> "Draft":
        earlier = (item for item in open_drafts(store, reading.file) if item.data["variant"] == str(reading))
        if "variant" not in query and (item := next(earlier, None)):
            return cls(folder, store, item, str(reading), item.data["start"])
        item = Item("draft", reading.file)
        if re.fullmatch("[0-9a-f]{12}", query.get("draft", "")) and not store.is_stale(
            replace(item, id=query["draft"])
        ):
            item = replace(item, id=query["draft"])  # a reload before the first change, which keeps the board
        if query.get("variant") == NEW_GAME:
            return cls(folder, store, item, reading.file, _blank_game(folder))
        return cls(folder, store, item, str(reading), _first_text(folder, reading))

    @property
    def is_new_game(self) -> bool:
        return SavedDraft("", "", variant=self.variant, start=self.saved or "").is_new_game

    @property
    def sort(self) -> str:
        """What `variant` says in the address of a draft without a file."""
        return NEW_GAME if self.is_new_game else "1"

    @property
    def is_own(self) -> bool:
        return self.file is not None and self.saved is not None and self.folder.is_own(self.path)

    @property
    def is_outdated(self) -> bool:
        """Whether the file has changed since the text started from it."""
        return self.file is not None and self.saved is not None and self.opened != fingerprint(self.saved)

    @property
    def copies_folder(self) -> Path:
        """Beside the file if that is the user's, so that `extends` finds the same."""
        return self.path.parent if self.folder.is_own(self.path) and self.path.parent.is_dir() else self.folder.root

    def adopt(self, item: Item) -> None:
        """Takes the item's text. One that is not stored may carry a text of the file."""
        self.item = item
        self.text = self._kept = item.data.get("text", self.saved or "")
        self.opened: str = item.data.get("opened", fingerprint(self.text))

    def as_saved(self) -> SavedDraft:
        good = "" if self.good_text in (self.saved, self.text) else self.good_text
        return SavedDraft(self.text, self.opened, good, self.variant, (self.variant and self.saved) or "")

    def keep(self, also: Callable[[Item], None] = lambda _: None) -> None:
        """After the text has changed. If another tab has changed the draft meanwhile, this becomes a second one.

        What `also` stores is stored with it, or else neither is.
        """
        with self.store.transaction():
            if self.text == self.saved:
                self.store.remove(self.item)
                item = self._blank(self.text)
            else:
                item = self.store.put(self.item, asdict(self.as_saved()))
            also(item)
        self.adopt(item)

    def successor(self) -> str | None:
        """The new file that another tab has saved this draft as. None while this tab has text to store."""
        return saved_as(self.store, self.folder, self.item.id) if self.text == self._kept else None

    def newer(self) -> Item | None:
        """Looks at the disk and the store. Returns what to adopt, if another tab or program has been at work."""
        if self.file:
            self.saved = self.folder.read_if_there(self.file)
        if self.text != self._kept or (self.saved is None and self.text and not self.item.revision):
            self.keep()  # the store has refused it before, or the file has gone and this is all that is left of it
        if stored := self.store.get(self.item.id, "draft"):
            if stored.revision != self.item.revision:
                return stored
            if self.saved is None or (self.text != self.saved and fingerprint(self.text) != self.opened):
                return None
            self.store.remove(stored)  # it holds no change of the user's any more
        if self.file and (other := latest_draft(self.store, self.file, self.saved)):
            return other
        saved = self.saved or ""
        return None if self.text == saved and not self.item.revision else self._blank(saved)

    def discard(self) -> None:
        """It stays in the store, and in any other tab that shows it, but is no longer opened by itself."""
        if self.text != self.saved:
            self.item = self.store.put(self.item, asdict(replace(self.as_saved(), discarded=True)))

    def save(self, text: str) -> None:
        """Writes the text, which the editor has shown, over the file. What the file held is kept as a version."""
        assert self.file
        self.saved = self.folder.read_if_there(self.file)
        if self.saved != text:
            if self.saved is None or self.is_outdated:
                raise ChangedOnDiskError(self.file)
            keep_version(self.store, self.file, self.saved)
            self.folder.save(self.file, _within_limit(text), self.opened)
        self.saved, self.opened = text, fingerprint(text)
        self.keep()

    def save_as(self, title: str) -> str:
        """Returns the name of a new file, whose game has that title if the text is sound enough to be changed."""
        text, title = self.text, " ".join(title.split())
        if not title:
            raise RefusalError("Give it a name.")
        with suppress(RuleError, RefusalError):
            text = with_name(text, title)
        # A bundled file finds the schema by a path that leads nowhere from here.
        text = re.sub(r"\A# yaml-language-server: \$schema=\.\./grammar/.*\n", "", text)
        file = self.folder.create(self.copies_folder / self.folder.path_for(title).name, _within_limit(text))
        with suppress(StoreError):  # a copy is the way out when the store fails
            if self.variant or self.item.revision:
                note_saved_as(self.store, self.item, file)
        self.is_left = True
        return file

    def _blank(self, text: str) -> Item:
        blank = Item("draft", self.item.subject, data={"text": text})
        return replace(blank, id=self.item.id) if self.variant else blank


def _path_for(folder: Folder, missing_file: str | None) -> Path:
    """Where a text without a file is taken to be, which decides what its `extends` finds."""
    if missing_file and folder.is_own(folder.root / missing_file):
        return folder.root / missing_file
    return folder.path_for(folder.free_title("new variant"))


def _first_text(folder: Folder, reading: Reading) -> str:
    """The answers go on lines of their own, where the drop-downs can change them."""
    parent = folder.load(reading).name
    title = folder.free_title(f"My {parent}"[:70])
    text = with_name(variant_text(reading.file, folder.path_for(title), folder.shelf), title)
    text = re.sub(r"(?m)^(##.*  gala .*\n)+##\n", "", text)  # advice for the terminal
    text = put(text, ["about"], f"A variant of {parent}.")
    for question, answer in reading.answers:
        text = put(text, ["answers", question], answer, after=["extends"])
    return text


def _blank_game(folder: Folder) -> str:
    name = folder.free_title("My game")
    return f"format: {FORMAT}\nname: {name}\n\nboard:\n  files: 6\n  ranks: 6\n\npieces: {{}}\n\nsetup: {{}}\n"


def _within_limit(text: str) -> str:
    if len(text.encode()) + text.count("\n") > limits.FILE_BYTES:
        raise RefusalError(f"This passes the limit of {limits.FILE_BYTES // 1024} KB, so it could not be reopened.")
    return text
