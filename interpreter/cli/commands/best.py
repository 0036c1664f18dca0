import math
from typing import Annotated

import typer

from interpreter import Board, load
from interpreter.cli.options import FenOption, JsonOption, RulesArgument, print_json
from interpreter.notation.pgn import numbered
from interpreter.problems import printable
from interpreter.search import Analysis, Engine
from interpreter.search.engine import DEFAULT_NODES


def command(
    rules: RulesArgument,
    fen: FenOption = None,
    nodes: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help=f"Look at so many positions, which always gives the same answer. With no limit: {DEFAULT_NODES:,}.",
        ),
    ] = None,
    seconds: Annotated[float | None, typer.Option(metavar="S", help="Think for so long.")] = None,
    values: Annotated[bool, typer.Option("--values", help="Show what it takes each piece to be worth, too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Ask the computer for the best move, with its score and the play that it expects."""
    if seconds is not None and not 0 < seconds < math.inf:
        raise typer.BadParameter("It must be more than 0.", param_hint="--seconds")
    game = load(rules)
    board, engine = game.board(fen), Engine(game)
    analysis = engine.search(board, nodes, seconds)
    if as_json:
        print_json(_as_json(board, analysis) | ({"values": engine.piece_values} if values else {}))
        return
    lines = _as_text(board, analysis)
    if values:
        worth = (f"{name} {_either(pair)}" for name, pair in engine.piece_values.items())
        lines.append(f"Values: {', '.join(worth) or 'every piece is decisive'}")
    print(printable("\n".join(lines)))


def _as_json(board: Board, analysis: Analysis) -> dict[str, object]:
    return {
        "move": analysis.move and analysis.move.uci(),
        "san": analysis.move and board.san(analysis.move),
        "score": analysis.score,
        "proved": analysis.proved,
        "plies": analysis.plies,
        "line": [move.uci() for move in analysis.line],
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "result": board.result(),
    }


def _as_text(board: Board, analysis: Analysis) -> list[str]:
    if outcome := board.outcome():
        return [f"The game is over: {outcome.result()}, {outcome.termination}."]
    mover, other = board.rules.players[board.side], board.rules.players[1 - board.side]
    if analysis.move is None:
        return [f"There is no legal move for {mover}, and no ending says what follows."]
    ahead, sans = board.copy(), []
    for move in analysis.line:
        sans.append(ahead.san(move))
        ahead.push(move)
    ending = f" ({outcome.termination})" if (outcome := ahead.outcome()) else ""
    return [
        f"Move:   {sans[0]} ({analysis.move})",
        f"Score:  {analysis.summary(mover, other)}",
        f"Line:   {' '.join(numbered(board, sans))}{ending}",
        f"Search: {analysis.nodes:,} positions, depth {analysis.depth}",
    ]


def _either(values: tuple[float | None, ...]) -> str:
    return "/".join(dict.fromkeys(f"{value:g}" for value in values if value is not None))
