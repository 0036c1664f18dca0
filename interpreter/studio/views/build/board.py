"""The step that shapes the board."""

from collections.abc import Callable
from dataclasses import replace

from interpreter import limits
from interpreter.drawing.marks import Marks
from interpreter.rules.model.geometry import Geometry
from interpreter.studio.designing import boards
from interpreter.studio.views.build.step import Step
from interpreter.studio.widgets.board import BoardView
from interpreter.studio.widgets.controls import box, select, text
from interpreter.wording.names import square_noun

_SIZES = {size: str(size) for size in range(1, limits.BOARD_SIDE + 1)}
_DRAWN = "drawn"
_KINDS = {
    "": "Squares",
    boards.GRID: "Points on a grid of lines",
    boards.STAR: "Points on a grid with some diagonals",
    boards.WEB: "Points on a grid with all diagonals",
    _DRAWN: "Points with lines that I draw",
}


class BoardStep(Step):
    _start: str | None = None  # of a line that is being drawn

    @property
    def _kind(self) -> str:
        pattern = boards.pattern_of(self.rules.geometry)
        return _DRAWN if pattern is None or (not pattern and self.chosen.get("drawn")) else pattern

    @property
    def _draws_lines(self) -> bool:
        return bool(self._kind) and self.chosen.get("brush") == "lines"

    def show(self) -> None:
        geometry = self.rules.geometry
        noun = "point" if self._kind else square_noun(geometry)
        select("Kind of board", _KINDS, self._kind, self._set_kind)
        with box("fields"):
            select("Width", _SIZES, geometry.files, lambda n: self._change(lambda g: boards.resized(g, n, g.ranks)))
            select("Height", _SIZES, geometry.ranks, lambda n: self._change(lambda g: boards.resized(g, g.files, n)))
        if self._kind:
            self.show_switch("brush", "Change its", {"holes": "Points", "lines": "Lines"})
        if self._draws_lines:
            text("Click both ends of a line to draw it, or to rub it out.", "muted")
        else:
            text(f"Click a {noun} to cut it out of the board. Click its cross to bring it back.", "muted")

    def draw_choices(self, view: BoardView) -> None:
        rules, geometry = self.rules, self.rules.geometry
        if self._draws_lines:
            view.show_pieces(rules, rules.setup, None, Marks(selected=geometry.parse(self._start or "")))
        else:
            whole = replace(rules, geometry=replace(geometry, holes=frozenset()))
            view.show_pieces(whole, rules.setup, None, Marks(refused=geometry.holes))

    def point(self, place: str) -> object:
        def toggled(geometry: Geometry) -> Geometry:
            square = Geometry(geometry.files, geometry.ranks).parse(place)
            return geometry if square is None else boards.with_hole_toggled(geometry, square)

        def joined(geometry: Geometry) -> Geometry:
            one, other = geometry.parse(start or ""), geometry.parse(place)
            return geometry if one is None or other is None else boards.with_line_toggled(geometry, one, other)

        if not self._draws_lines:
            return self._change(toggled)
        start, self._start = self._start, None if self._start else place
        self.bench.redraw()
        return self._change(joined) if start not in (None, place) else None

    def cancel(self) -> None:
        self._start = None
        self.bench.redraw()

    async def _set_kind(self, kind: str) -> None:
        self.chosen |= {"drawn": kind == _DRAWN, "brush": "lines" if kind == _DRAWN else "holes"}
        await self._change(lambda geometry: boards.patterned(geometry, "" if kind == _DRAWN else kind))

    async def _change(self, change: Callable[[Geometry], Geometry]) -> None:
        load = self.bench.draft.game_of
        try:
            await self.bench.apply(lambda text, game: boards.with_board(text, game, load, change(game.rules.geometry)))
        finally:
            self.bench.refresh()  # after a refusal the drop-downs go back
