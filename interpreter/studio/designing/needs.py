"""What a game still lacks before it can be played."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from interpreter.checking.endings import unsettled_stalemates
from interpreter.checking.possibilities import Possibilities
from interpreter.play.board import Game
from interpreter.play.status import status
from interpreter.problems import listed
from interpreter.rules.model.geometry import SIDES
from interpreter.studio.positions import with_turn


class Need(NamedTuple):
    step: Literal["Pieces", "Set-up", "Moves", "Rules", "Endings"]  # of the Build tab
    words: str
    fact: str = ""  # what to choose in that step


def needs(game: Game) -> Iterator[Need]:
    """In the order in which they are best met. Raises TurnTooLarge."""
    rules, board = game.rules, game.board()
    present = {*rules.setup.values(), *rules.in_hand}
    if not rules.kinds:
        yield Need("Pieces", "add a piece")
    if bare := [rules.players[side] for side in SIDES if all(piece.side != side for piece in present)]:
        yield Need("Set-up", f"place pieces for {listed(bare, 'and')}")
    stuck = [rules.players[side] for side in SIDES if not with_turn(board, side).available_moves()]
    if rules.in_hand and not rules.hands:
        yield Need("Rules", "say where the pieces in hand may be placed")
    elif not rules.hands and not any(kind.moves for kind in rules.kinds):
        yield Need("Moves", "give a piece a move")
    elif stuck and not bare:
        yield Need("Moves", f"give {listed(stuck, 'and')} a move that can be made at the start")
    if not rules.endings:
        yield Need("Endings", "say how the game ends")
    elif board.is_game_over() and not bare and not stuck:
        yield Need("Endings", f"change the set-up or the ending that holds at the start. {status(board).rstrip('.')}")
    if rules.endings and (sides := unsettled_stalemates(Possibilities(game))):
        who = rules.players[sides[0]] if len(sides) == 1 else "a player"
        yield Need("Endings", f"say what happens when {who} cannot move", "no move")
