"""Unsaved texts and earlier versions of rule files, as the store has them."""

import re
from dataclasses import asdict, dataclass

from interpreter.studio.folder import Folder, fingerprint
from interpreter.studio.store import Item, Store


@dataclass
class SavedDraft:
    """The data of an item of the kind "draft". Its subject is the file, or the file that a new variant extends."""

    text: str
    opened: str  # the fingerprint of the text that it started from
    good: str = ""  # the last text without a mistake, for the board
    variant: str | None = None  # the reading that a new variant starts from
    start: str = ""  # a new variant's first text
    discarded: bool = False

    @property
    def is_new_game(self) -> bool:
        """A new game is kept as a new variant of the game that was on the screen, though it extends nothing."""
        return bool(self.variant) and not re.search("(?m)^extends:", self.start)


def open_drafts(store: Store, file: str) -> list[Item]:
    """Those of the file and of its new variants that have not been discarded, the latest first."""
    return [item for item in store.items("draft", file) if not item.data["discarded"]]


def latest_draft(store: Store, file: str, saved: str | None) -> Item | None:
    """The last one that started from the file as it is saved now. For a file that is gone, any will do."""
    drafts = (item for item in open_drafts(store, file) if not item.data["variant"])
    return next((item for item in drafts if saved is None or item.data["opened"] == fingerprint(saved)), None)


def note_saved_as(store: Store, draft: Item, file: str) -> None:
    """Removes a draft that has become this new file, and leaves word of that for other tabs."""
    with store.transaction():
        if store.remove(draft):
            store.update("receipt", f"saved/{draft.id}", lambda _: {"file": file})


def saved_as(store: Store, folder: Folder, draft_id: str) -> str | None:
    """The file that the draft has become, unless that is gone or the draft has been changed since."""
    file: str | None = store.single("receipt", f"saved/{draft_id}").data.get("file")
    return file if file and not store.get(draft_id, "draft") and folder.read_if_there(file) is not None else None


def keep_version(store: Store, file: str, text: str) -> None:
    """Before the file is saved over. The same text is kept once."""
    store.touch(store.put(Item("version", file, fingerprint(f"{file}\n{text}")[:24]), {"text": text}))


def draft_of_version(store: Store, folder: Folder, version: Item) -> Item:
    """A draft which, once it is saved, brings the file back to that version."""
    saved = folder.read_if_there(version.subject) or ""
    return store.put(Item("draft", version.subject), asdict(SavedDraft(version.data["text"], fingerprint(saved))))
