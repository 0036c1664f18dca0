"""The diagrams that go with a rule's description."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from interpreter.core.position import TurnTooLarge
from interpreter.diagrams.definitions import border_figures, way_figures, zone_figures
from interpreter.diagrams.figures import Figure
from interpreter.diagrams.illustrations import ending_figures, row_figures, rule_figures
from interpreter.diagrams.moves import move_figures
from interpreter.diagrams.piece_squares import piece_squares
from interpreter.play.board import Game
from interpreter.rules.model.facts import Piece
from interpreter.rules.model.rules import Rule
from interpreter.wording.description import NamedRule
from interpreter.wording.english import capitalised

_MOST_PIECES = 3  # drawn for one move
_BY_SECTION: dict[str, Callable[[Game, Rule[Any]], tuple[Figure, ...]]] = {
    "zones": zone_figures,
    "lines": border_figures,
    "rows": row_figures,
    "endings": ending_figures,
    **dict.fromkeys(("hands", "turns", "restrictions", "captures", "promotions"), rule_figures),
}


def figures_of(game: Game, holders: list[NamedRule]) -> tuple[Figure, ...]:
    first = holders[0]
    try:
        if first.is_move:
            return tuple(_for_each_piece(game, holders))
        if first.kind is not None:
            return way_figures(game, first.kind, first.parts[0])
        return _BY_SECTION[first.section](game, first.parts[0]) if first.section in _BY_SECTION else ()
    except TurnTooLarge:
        return ()


def _for_each_piece(game: Game, holders: list[NamedRule]) -> Iterator[Figure]:
    """Once for pieces to which the move means the same."""
    rules, places, shown = game.rules, piece_squares(game), set[object]()
    for named in holders:
        meaning = tuple(part.meaning for part in named.parts)
        if named.kind is None or meaning in shown or len(shown) == _MOST_PIECES:
            continue
        pieces = (Piece(named.kind, side) for side in (rules.first, 1 - rules.first))
        for piece in pieces:
            if figures := move_figures(places, piece, named.parts):
                shown.add(meaning)
                yield from (replace(figure, title=capitalised(rules.piece_name(piece))) for figure in figures)
                break
