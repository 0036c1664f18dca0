"""Proving short wins by trying every defence."""

from interpreter.play.board import Board
from interpreter.play.move import Move
from interpreter.teaching.errands import TooHard

MOST_POSITIONS = 600_000


def winning_moves(board: Board, left: int) -> dict[Move, int]:
    """Each move that wins in time whatever the opponent does, with the fewest moves it takes, itself included."""
    search, codes = _Search(board, board.side), board.available_moves()
    fewest = {
        move: next((count for count in range(1, left + 1) if search.wins_by(codes[move], count)), 0)
        for move in board.legal_moves
    }
    return {move: count for move, count in fewest.items() if count}


def best_defence(board: Board, left: int) -> Move:
    """The reply that escapes a win in so many moves or else holds out longest. Among equals, a capture."""
    search, codes = _Search(board, 1 - board.side), board.available_moves()
    replies = sorted(board.legal_moves, key=lambda move: (not board.is_capture(move), move))
    for count in range(left + 1):
        lasting = [move for move in replies if not search.wins_after(codes[move], count)]
        if not lasting:
            break
        replies = lasting
    return replies[0]


class _Search:
    def __init__(self, board: Board, side: int) -> None:
        self.position = board.position.copy()
        self.won = {
            1 + 2 * number + holder
            for number, ending in enumerate(board.rules.endings)
            for holder, meaning in enumerate(ending.meaning)
            if meaning.result == ("win" if holder == side else "loss")
        }
        self.killers: dict[tuple[bool, int], int] = {}  # the move that last settled the matter at each depth
        self.positions = 0

    def wins_by(self, code: int, moves: int) -> bool:
        """Whether this move wins within so many, itself included."""
        with self.position.after(code):
            replies, verdict = self._moves(False, moves)
            if verdict or moves == 1:
                return verdict in self.won
            for reply in replies:
                if not self.wins_after(reply, moves - 1):
                    self.killers[False, moves] = reply
                    return False
            return bool(replies)

    def wins_after(self, reply: int, moves: int) -> bool:
        with self.position.after(reply):
            codes, verdict = self._moves(True, moves)
            if verdict or not moves:
                return verdict in self.won
            for code in codes:
                if self.wins_by(code, moves):
                    self.killers[True, moves] = code
                    return True
            return False

    def _moves(self, attacking: bool, depth: int) -> tuple[list[int], int]:
        self.positions += 1
        if self.positions > MOST_POSITIONS:
            raise TooHard
        codes, verdict = self.position.moves_and_verdict()
        killer = self.killers.get((attacking, depth))
        return ([killer, *(code for code in codes if code != killer)] if killer in codes else codes), verdict
