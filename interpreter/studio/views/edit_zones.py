"""Changing a zone by pointing at its squares."""

from collections.abc import Awaitable, Callable

from interpreter.play.board import Game
from interpreter.rules.model.geometry import SIDES, Side, Squares
from interpreter.rules.model.rules import Rules
from interpreter.rules.reading.text import fold
from interpreter.studio.editing.loader import Edit
from interpreter.studio.editing.rule_edits import with_zone
from interpreter.studio.editing.squares import rectangle
from interpreter.studio.refusal import RefusalError
from interpreter.studio.widgets.board import Tool
from interpreter.studio.widgets.controls import Dialog, box, button, field, refilled, select, text
from interpreter.wording.names import square_noun

Part = tuple[str, Side | None]  # a zone's name, and whose part of it if the players' differ


class ZoneBrush(Tool):
    sweeps = True

    def __init__(self, apply: Callable[[Edit], Awaitable[None]], redraw: Callable[[], None]) -> None:
        self._apply, self._redraw = apply, redraw
        self._part: Part | None = None
        self._new = ""  # a zone that has been named, but has no square yet

    def point(self, place: str) -> object:
        return self.drop(place, place)

    def drop(self, origin: str, target: str) -> object:
        """The first square decides whether the rectangle is added or taken out."""

        def edit(text: str, game: Game) -> str:
            geometry, old = game.rules.geometry, _squares(game.rules, part)
            first, last = geometry.parse(origin), geometry.parse(target)
            if first is None or last is None:
                return text
            swept = rectangle(geometry, first, last)
            return with_zone(text, game, *part, old - swept if first in old else old | swept)

        if self._part is None:
            raise RefusalError("These rules have no zone yet. Start one with 'New zone'.")
        part = self._part
        return self._apply(edit)

    def squares(self, rules: Rules) -> Squares:
        return _squares(rules, self._part) if self._part else frozenset()

    def show_tools(self, rules: Rules) -> None:
        self._row, self._hint = box("line"), box()
        self._show_row(rules)

    def _show_row(self, rules: Rules) -> None:
        if self._new in (zone.name for zone in rules.zones):
            self._new = ""
        parts: list[Part] = [
            (zone.name, side) for zone in rules.zones for side in ([None] if len(set(zone.meaning)) == 1 else SIDES)
        ]
        parts += [(self._new, None)] if self._new else []
        if self._part not in parts:
            namesakes = [part for part in parts if self._part and part[0] == self._part[0]]
            self._part = next(iter(namesakes + parts), None)
        labels = [name if side is None else f"{name} of {rules.players[side]}" for name, side in parts]
        with refilled(self._row):
            if self._part:
                chosen = parts.index(self._part)
                select("Zone", dict(enumerate(labels)), chosen, lambda index: self._choose(parts[index])).classes(
                    "grow"
                )
            button("New zone", lambda: self._ask_for_name(rules), "add")
        with refilled(self._hint):
            if self._part:
                text(
                    f"Click a {square_noun(rules.geometry)} to add it or take it out. Drag for a whole block.", "muted"
                )

    def _choose(self, part: Part) -> None:
        self._part = part
        self._redraw()

    def _ask_for_name(self, rules: Rules) -> None:
        def start() -> None:
            new = " ".join(name.value.split())
            if not new or fold(new) in rules.document.table("zones").entries:
                raise RefusalError("Give it a name that no other zone has.")
            self._new = new
            self._choose((new, None))
            self._show_row(rules)

        dialog = Dialog("A new zone")
        with dialog.body:
            name = field("Name", "sanctuary").props("autofocus maxlength=80")
            text("Then point at its squares. A zone changes the game once a rule names it.", "muted")
        dialog.action("Start the zone", start)


def _squares(rules: Rules, part: Part) -> Squares:
    return next((zone.meaning[part[1] or 0] for zone in rules.zones if zone.name == part[0]), frozenset())
