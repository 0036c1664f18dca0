"""What the steps of the Build tab have in common."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from nicegui import ui

from interpreter.drawing.svg import piece_svg
from interpreter.play.board import Game
from interpreter.problems import RuleError
from interpreter.rules.model.facts import Piece
from interpreter.rules.model.rules import Rules
from interpreter.studio.editing.draft import Draft
from interpreter.studio.editing.loader import Edit
from interpreter.studio.refusal import RefusalError
from interpreter.studio.views.edit_board import Borrower
from interpreter.studio.widgets.board import BoardView
from interpreter.studio.widgets.controls import box, button, drawing, icon_button, in_words, switcher, text


@dataclass(frozen=True)
class Bench:
    """What a step works with."""

    draft: Draft
    apply: Callable[[Edit], Awaitable[None]]
    refresh: Callable[[], None]  # stores the choices, and shows the step and the board anew
    redraw: Callable[[], None]  # the board alone


class Step(Borrower):
    """A panel, and what pointing at the board does while it is open."""

    needs_pieces = False

    def __init__(self, bench: Bench, chosen: dict[str, Any]) -> None:
        """`chosen` holds what has been chosen but not yet written into the file. It is stored, as JSON."""
        self.bench, self.chosen = bench, chosen

    @property
    def game(self) -> Game:
        assert self.bench.draft.game
        return self.bench.draft.game

    @property
    def rules(self) -> Rules:
        return self.game.rules

    def choose(self, key: str, value: object) -> None:
        self.chosen[key] = value
        self.bench.refresh()

    def show(self) -> None:
        """Fills the panel."""

    @property
    def lacks_pieces(self) -> bool:
        return self.needs_pieces and not self.rules.kinds

    def draw(self, view: BoardView) -> None:
        """The board may ask with new rules before the panel has been shown for them."""
        if self.lacks_pieces:
            Step.draw_choices(self, view)
        else:
            self.draw_choices(view)

    def draw_choices(self, view: BoardView) -> None:
        view.show_pieces(self.rules, self.rules.setup, self.rules.in_hand)

    def show_switch(self, key: str, label: str, options: Mapping[str, str]) -> None:
        with labelled(label):
            switcher(options, self.chosen.get(key, next(iter(options))), partial(self.choose, key))


def require_piece(game: Game, name: str) -> Game:
    """The same game. Refuses if the piece has gone since a panel or a dialog named it."""
    if all(kind.name != name for kind in game.rules.kinds):
        raise RefusalError(f"The rules have changed, and no longer have the {name}.")
    return game


def why_not(fault: Exception, draft: Draft) -> str:
    """Why a change cannot be made, for someone who has not seen the text that it would have led to."""
    if not isinstance(fault, RuleError):
        return in_words(fault)
    problem = fault.problems[0]
    if problem.message.startswith("The inherited") and draft.game and not draft.game.rules.parent:
        return "An answer under Questions builds on what would go. Make this change in a new variant."
    return f"That would not fit the rules. {problem.message} It concerns: {problem.place.source_line.strip()[:160]}"


def labelled(label: str) -> ui.element:
    """For controls that have no label of their own."""
    with box("labelled") as group:
        text(label, tag="span")
    group.props.update({"role": "group", "aria-label": label})
    return group


def piece_button(rules: Rules, name: str, action: Callable[[], object], is_chosen: bool | None = None) -> ui.button:
    with button(name, action).classes("with-piece") as made:
        drawing(piece_svg(rules, Piece([kind.name for kind in rules.kinds].index(name), 0))).props("aria-hidden=true")
    if is_chosen is not None:
        made.props["aria-pressed"] = str(is_chosen).lower()
    return made


def show_written(name: str, means: str, remove: Callable[[], object] | None) -> None:
    """A rule that the file has."""
    with box("written"):
        with box("grow"):
            text(f"{name}: ", tag="b")
            text(means, tag="span")
        if remove:
            icon_button(f"Remove {name}", remove, "delete_outline")


def show_offered(sentence: str, means: str) -> None:
    """A rule that would be written."""
    with box("note offered"):
        text(means)
        with box("rule"):
            text("Written as: ", tag="span")
            text(sentence, tag="code")
