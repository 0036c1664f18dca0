from typing import Annotated

import typer

from interpreter import load
from interpreter.cli.options import FenOption, JsonOption, RulesArgument, print_json
from interpreter.cli.positions import move_json, move_table, moves_in_order, position_json, say, square_with_mover
from interpreter.play.status import status


def command(
    rules: RulesArgument,
    square: Annotated[str | None, typer.Argument(metavar="[SQUARE]", help="Only the piece on this square.")] = None,
    fen: FenOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the legal moves, each with the rule that allows it."""
    board = load(rules).board(fen)
    moves = moves_in_order(board, None if square is None else square_with_mover(board, square))
    if as_json:
        print_json(position_json(board) | {"moves": [move_json(board, move) for move in moves]})
    elif moves:
        say(move_table(board, moves))
    else:
        say(f"No legal moves. {status(board)}", stderr=True)
