"""The code editor. NiceGUI's own sends its copy of the text with each underline, which would undo fast typing."""

import asyncio
import importlib
from collections.abc import Awaitable, Callable, Iterable

from nicegui import ui

from interpreter import limits
from interpreter.problems import Problem
from interpreter.studio.refusal import RefusalError
from interpreter.studio.store import Data
from interpreter.studio.widgets.controls import handled, hint_of, tell
from interpreter.studio.writing.completing import Offer
from interpreter.studio.writing.outline import Spot

importlib.import_module("nicegui.elements.codemirror")  # makes NiceGUI serve CodeMirror


class Editor(ui.element, component="editor.js"):
    """Until `answer` says that a change is stored, the browser holds it under `storage_key`, with `origin`."""

    def __init__(
        self,
        text: str,
        origin: Data,
        storage_key: str,
        line: int,
        on_edit: Callable[[str, int, int | None], object],
        on_save: Callable[[], object],
    ) -> None:
        super().__init__()
        self.classes("editor")
        self.ignores_events_when_hidden = False  # Undo and Ctrl-S work while the questions are shown
        self._origin = origin
        self._last_request = 0  # for offers
        self.props.update({"initial": text, "first-origin": origin, "storage-key": storage_key})
        self.props.update({"limit": limits.FILE_BYTES, "line": line})
        edited, saved, overflowed = handled(on_edit), handled(on_save), handled(_refuse_overflow)
        self.on("edit", lambda sent: edited(*sent.args))
        self.on("save", lambda: saved())
        self.on("overflow", lambda: overflowed())

    def on_cursor(self, follow: Callable[[Spot], object]) -> None:
        """Once the cursor has come to rest, and after the edit that brought it there."""
        handler = handled(follow)
        self.on("cursor", lambda sent: handler(tuple(sent.args)))

    def complete_with(self, find: Callable[[str, Spot, bool], Awaitable[list[Offer]]]) -> None:
        """`find` is given the text, the cursor, and whether the user has asked for offers."""

        async def complete(number: int, text: str, line: int, column: int, asked: bool, by_button: bool) -> None:
            self._last_request = number
            async with finding:
                if number != self._last_request:
                    return
                offers = await find(text, (line, column), asked)
            self.run_method("complete", number, [list(offer) for offer in offers])
            if by_button and not offers:
                tell("There is nothing to suggest here. Put the cursor in a rule, or on an empty line.")

        handler, finding = handled(complete), asyncio.Lock()
        self.on("complete", lambda sent: handler(*sent.args))

    def suggest(self) -> None:
        self.run_method("suggest", True)

    def answer(self, count: int, is_kept: bool) -> None:
        """To an edit. The editor sends no further keystrokes until it has this."""
        self.run_method("answer", count, is_kept)

    def set_origin(self, origin: Data) -> None:
        if origin != self._origin:
            self._origin = origin
            self.run_method("setOrigin", origin)

    def offer(self, old: str, new: str, number: int) -> None:
        """Another tab's or program's text. If the editor takes it, it comes back as an edit with this number."""
        self.run_method("offer", old, new, number)

    def replace(self, old: str, new: str) -> None:
        """Unless the user has typed meanwhile; then their text comes back as an edit."""
        self.run_method("replace", old, new)

    def underline(self, problems: Iterable[Problem]) -> None:
        self.run_method("mark", [problem.as_json() | {"hint": hint_of(problem)} for problem in problems])

    def reveal(self, line: int, column: int = 1) -> None:
        self.run_method("reveal", line, column)

    def undo(self) -> None:
        self.run_method("undo")


def _refuse_overflow() -> None:
    raise RefusalError(f"That would make the file larger than the limit of {limits.FILE_BYTES // 1024} KB.")
