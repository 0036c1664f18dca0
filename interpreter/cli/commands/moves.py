from typing import Annotated

import typer

from interpreter import Board, Move, load
from interpreter.cli.options import FenOption, JsonOption, RulesArgument, print_json
from interpreter.cli.positions import moves_in_order, position_json, say, square_with_mover
from interpreter.play.status import status


def command(
    rules: RulesArgument,
    square: Annotated[str | None, typer.Argument(metavar="SQUARE", help="Only the piece on this square.")] = None,
    fen: FenOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the legal moves, each with the rule that allows it."""
    board = load(rules).board(fen)
    moves = moves_in_order(board, None if square is None else square_with_mover(board, square))
    if as_json:
        print_json(position_json(board) | {"moves": [_move_json(board, move) for move in moves]})
    elif moves:
        say(_move_table(board, moves))
    else:
        say(f"No legal moves. {status(board)}", stderr=True)


def _move_json(board: Board, move: Move) -> dict[str, object]:
    details, name = board.details(move), board.rules.geometry.name
    return {
        "move": move.uci(),
        "san": board.san(move),
        "piece": board.rules.kinds[details.piece.kind].name,
        "rule": details.rule.name,
        "path": [name(square) for square in details.path],
        "captures": [name(square) for square in details.captured],
    }


def _move_table(board: Board, moves: list[Move]) -> str:
    """A line for each move: its squares, its SAN, and the rule that allows it."""
    rows, name = [], board.rules.geometry.name
    for move in moves:
        details = board.details(move)
        takes = f", takes on {' and '.join(map(name, details.captured))}" if details.captured else ""
        kind = board.rules.kinds[details.piece.kind].name
        rows.append(f"{move.uci():7} {board.san(move):8} {kind}: {details.rule.name}{takes}")
    return "\n".join(rows)
