"""Games and unsaved text, kept by the browser: they outlive a reload and a restart, and no file is written for them.

A tab finds what it kept itself. A new tab finds what any tab kept last.
"""

import json
from typing import Any

from nicegui import ui

from interpreter.studio.folder import Folder, fingerprint

FORMAT = 1  # part of each key, so that no release misreads or overwrites what a later one has kept

_PATIENCE = 60


class Memory:
    def __init__(self, folder: Folder) -> None:
        self._prefix = f"gala/{FORMAT}/{folder.key}/"
        self._client = ui.context.client

    def key(self, name: str) -> str:
        return self._prefix + name

    async def recall(self, name: str) -> dict[str, Any]:
        key = json.dumps(self.key(name))
        code = f"sessionStorage.getItem({key}) ?? localStorage.getItem({key})"
        kept: dict[str, Any] = json.loads(await self._client.run_javascript(code, timeout=_PATIENCE) or "{}")
        return kept

    async def unsaved(self, name: str) -> dict[str, Any]:
        """What the editor has kept, unless every change in it was undone."""
        kept = await self.recall(name)
        return kept if kept and fingerprint(kept["text"]) != kept["opened"] else {}

    def keep(self, name: str, state: dict[str, Any]) -> None:
        self._in_both(f"setItem({json.dumps(self.key(name))}, {json.dumps(json.dumps(state))})")

    def forget(self, name: str) -> None:
        self._in_both(f"removeItem({json.dumps(self.key(name))})")

    def _in_both(self, call: str) -> None:
        self._client.run_javascript(f"for (const storage of [sessionStorage, localStorage]) storage.{call}")
