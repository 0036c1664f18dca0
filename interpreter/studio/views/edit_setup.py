"""Changing the set-up by pointing."""

from collections.abc import Awaitable, Callable
from functools import partial

from interpreter.play.board import Game
from interpreter.studio.editing.loader import Edit
from interpreter.studio.editing.rule_edits import with_setup
from interpreter.studio.widgets.placer import Pieces, Placer, Rearrangement


def setup_placer(apply: Callable[[Edit], Awaitable[None]]) -> Placer:
    return Placer(lambda change: apply(partial(_rearranged, change)))


def _rearranged(change: Rearrangement, text: str, game: Game) -> str:
    return with_setup(text, game, *change(game.rules, Pieces(game.rules.setup, game.rules.in_hand)))
