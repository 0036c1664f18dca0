"""What `Board.why` and `Board.refusal` do with a move or a text."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from interpreter.explain import words
from interpreter.explain.explanation import Explanation
from interpreter.explain.verdict import explain, game_over
from interpreter.explain.written import explain_san
from interpreter.play.move import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, Move

if TYPE_CHECKING:
    from interpreter.play.board import Board


def why(board: "Board", move: Move | str, ignore_endings: bool) -> Explanation:
    over = None if ignore_endings else game_over(board)
    try:
        meant = board.parse_move(move) if isinstance(move, str) else move
    except IllegalMoveError as error:
        return over or error.explanation
    except AmbiguousMoveError:
        # Two squares that lack only a promotion or a suffix have an explanation of their own.
        with suppress(InvalidMoveError):
            return over or explain(board, Move.from_uci(str(move)))
        raise
    explanation = over or explain(board, meant)
    return explanation if ignore_endings or not explanation.legal else _with_ending(board, meant, explanation)


def _with_ending(board: "Board", move: Move, explanation: Explanation) -> Explanation:
    after = board.copy()
    after.push(move)
    if (outcome := after.outcome()) is None:
        return explanation
    ending = f'That ends the game by "{outcome.termination}", {words.result(board.rules, outcome.winner)}.'
    return replace(explanation, reason=f"{explanation.reason} {ending}")


def refusal(board: "Board", move: Move | str) -> IllegalMoveError:
    return error_for(explain_san(board, move) if isinstance(move, str) else explain(board, move))


def error_for(explanation: Explanation) -> IllegalMoveError:
    error = IllegalMoveError(str(explanation))
    error.explanation = explanation
    return error
