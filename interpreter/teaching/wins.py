"""Judging moves where the goal is to win. The engine's proofs are exact: every defence is tried."""

from collections.abc import Sequence

from interpreter.diagrams.endings import verdict_after
from interpreter.play.board import Board
from interpreter.search import Engine
from interpreter.spelling.move import Move

MOST_POSITIONS = 300_000  # in one proof; a lesson needs one for each first move and reply


def winning_moves(board: Board, left: int) -> dict[Move, int]:
    """Each move that wins in time whatever the opponent does, with the fewest moves it takes, itself included.

    Raises Undecided past the limit.
    """
    board, winning = board.copy(), {}
    if left == 1:  # that needs no engine
        verdicts = {move: verdict_after(board, move) for move in board.legal_moves}
        return {move: 1 for move, verdict in verdicts.items() if verdict and verdict.winner == board.side}
    if not Engine(board.game).forced_win(board, left, MOST_POSITIONS):
        return {}
    for move in board.legal_moves:
        pupil = board.turn
        board.push(move)
        if outcome := board.outcome():
            needed = 0 if outcome.winner == pupil else left
        else:
            needed = _defence(board, board.legal_moves, left - 1)[0] if board.legal_moves else left
        board.pop()
        if needed < left:
            winning[move] = needed + 1
    return winning


def best_defence(board: Board, left: int) -> Move:
    """The reply that escapes a win in so many moves or else holds out longest. Among equals, a plausible one."""
    plausible = Engine(board.game).search(board, nodes=1).move
    replies = sorted(board.legal_moves, key=lambda move: (not board.is_capture(move), move != plausible, move))
    return _defence(board.copy(), replies, left)[1]


def _defence(board: Board, replies: Sequence[Move], left: int) -> tuple[int, Move]:
    """With the number of moves that the win then takes: more than `left` if there is none, and at least 1."""
    engine, pupil, lasting = Engine(board.game), not board.turn, []
    for reply in replies:
        board.push(reply)
        if outcome := board.outcome():
            needed = 1 if outcome.winner == pupil else None
        else:
            needed = engine.forced_win(board, left, MOST_POSITIONS)
        board.pop()
        if needed is None:
            return left + 1, reply
        lasting.append((needed, reply))
    return max(lasting, key=lambda pair: pair[0])
