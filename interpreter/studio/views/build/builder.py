"""The Build tab: its steps, and what the game still needs."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from interpreter.core.position import TurnTooLarge
from interpreter.problems import RuleError
from interpreter.studio.designing.needs import Need, needs
from interpreter.studio.editing.draft import Draft
from interpreter.studio.editing.loader import Edit
from interpreter.studio.refusal import RefusalError
from interpreter.studio.store import StoreError
from interpreter.studio.views.build.board import BoardStep
from interpreter.studio.views.build.moves import MovesStep
from interpreter.studio.views.build.pieces import PiecesStep
from interpreter.studio.views.build.placing import SetupStep, TrialStep, ZonesStep
from interpreter.studio.views.build.rules import EndingsStep, RulesStep
from interpreter.studio.views.build.step import Bench, Step, why_not
from interpreter.studio.views.edit_board import LiveBoard
from interpreter.studio.widgets.controls import announcer, box, button, link, refilled, switcher, text
from interpreter.studio.widgets.notes import show_note
from interpreter.studio.widgets.page import Page

_STEPS: dict[str, type[Step]] = {
    "Board": BoardStep,
    "Zones": ZonesStep,
    "Pieces": PiecesStep,
    "Set-up": SetupStep,
    "Moves": MovesStep,
    "Rules": RulesStep,
    "Endings": EndingsStep,
    "Try it": TrialStep,
}


class Builder:
    def __init__(self, page: Page, draft: Draft, apply: Callable[[Edit], Awaitable[None]]) -> None:
        self._page, self._draft, self._write = page, draft, apply
        self._subject = f"build/{draft.file or draft.item.id}"
        self._kept: dict[str, Any] = dict(page.store.single("position", self._subject).data)
        self._board: LiveBoard | None = None  # while the tab is open
        bench = Bench(draft, self._apply, self._refresh, self._redraw)
        self._steps = {title: step(bench, self._kept.setdefault(title, {})) for title, step in _STEPS.items()}
        self._title = self._kept["step"] if self._kept.get("step") in _STEPS else next(iter(_STEPS))
        with box("build") as self._tab:
            with box("build-head stack"):
                self._switcher = switcher({title: title for title in _STEPS}, self._title, self._open_step)
                self._needs = announcer("needs")
            self._panel = box("build-panel stack").props("tabindex=0 role=region aria-label=Step")

    @property
    def opens_first(self) -> bool:
        """In a new game, and where the tab was left open. A link to a line opens the text."""
        asked = self._draft.is_new_game or "build" in self._page.query
        return bool(self._kept.get("open", asked)) and "line" not in self._page.query

    def set_open(self, is_open: bool, board: LiveBoard) -> None:
        self._tab.set_visibility(is_open)
        self._tab.classes(**{"add" if is_open else "remove": "open"})
        if is_open or self._board:
            self._board = board if is_open else None
            board.lend(None)
            self._refresh()

    def follow_rules(self) -> None:
        if self._board is None:
            return
        step, draft = self._steps[self._title], self._draft
        with refilled(self._needs):
            if not draft.is_playable:
                show_note("bad", "The rule file has a mistake. Mend it there, or undo the last change.")
            else:
                self._show_needs()
        with refilled(self._panel):
            if draft.game and step.lacks_pieces:
                step = Step(step.bench, {})
                text("This step needs a piece, and the game has none yet.")
                with box("line"):
                    button("Go to Pieces", partial(self._switcher.set_value, "Pieces"), main=True)
            elif draft.game:
                step.show()
        self._board.lend(step if draft.game and not isinstance(step, TrialStep) else None, is_building=True)

    def _show_needs(self) -> None:
        assert self._draft.game
        with suppress(TurnTooLarge):  # the board says so
            if not (missing := list(needs(self._draft.game))):
                show_note("good", "The game can be played.")
                return
            with box("note needed"):
                text("Still needed to play:", tag="b")
                for need in missing:
                    link(need.words, partial(self._meet, need))

    def _meet(self, need: Need) -> None:
        if need.fact:
            self._steps[need.step].choose("fact", need.fact)
        self._switcher.set_value(need.step)

    async def _apply(self, edit: Edit) -> None:
        try:
            await self._write(edit)
        except RuleError as error:
            raise RefusalError(why_not(error, self._draft)) from None

    def _open_step(self, title: str) -> None:
        self._title = title
        self._refresh()

    def _refresh(self) -> None:
        self._kept |= {"step": self._title, "open": self._board is not None}
        with suppress(StoreError):  # the editor says so at the next change of the text
            self._page.store.update("position", self._subject, lambda _: self._kept)
        self.follow_rules()

    def _redraw(self) -> None:
        if self._board:
            self._board.redraw()
