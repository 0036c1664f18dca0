"""The code editor. NiceGUI's own sends its copy of the text with each underline, which would undo fast typing."""

import importlib
from collections.abc import Callable, Iterable

from nicegui import ui

from interpreter import limits
from interpreter.problems import Problem
from interpreter.studio.editing.draft import Draft
from interpreter.studio.refusal import RefusalError
from interpreter.studio.widgets.controls import handled

importlib.import_module("nicegui.elements.codemirror")  # makes NiceGUI serve CodeMirror


class Editor(ui.element, component="editor.js"):
    """At each change it keeps the text, and the fingerprint of the file as opened, in the browser's storage."""

    def __init__(
        self, draft: Draft, storage_key: str, line: int, on_edit: Callable[[str], object], on_save: Callable[[], object]
    ) -> None:
        super().__init__()
        self.classes("editor")
        self.props.update({"initial": draft.text, "opened": draft.opened, "storage-key": storage_key})
        self.props.update({"limit": limits.FILE_BYTES, "line": line})
        edited, saved, overflowed = handled(on_edit), handled(on_save), handled(_refuse_overflow)
        self.on("edit", lambda sent: edited(sent.args))
        self.on("save", lambda: saved())
        self.on("overflow", lambda: overflowed())

    def saved(self, text: str, fingerprint: str) -> None:
        self.run_method("saved", text, fingerprint)

    def replace(self, old: str, new: str) -> None:
        """Unless the user has typed meanwhile; then their text comes back as an edit."""
        self.run_method("replace", old, new)

    def underline(self, problems: Iterable[Problem]) -> None:
        self.run_method("mark", [problem.as_json() for problem in problems])

    def reveal(self, line: int, column: int = 1) -> None:
        self.run_method("reveal", line, column)

    def undo(self) -> None:
        self.run_method("undo")


def _refuse_overflow() -> None:
    raise RefusalError(f"That would make the file larger than the limit of {limits.FILE_BYTES // 1024} KB.")
