"""Tablut written out by hand, with every question as an argument. It shares nothing with the interpreter."""

from collections import Counter

THRONE = (4, 4)
LINES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
START = [
    "...aaa...",
    "....a....",
    "....D....",
    "a...D...a",
    "aaDDKDDaa",
    "a...D...a",
    "....D....",
    "....a....",
    "...aaa...",
]


def name(square):
    return "abcdefghi"[square[0]] + str(square[1] + 1)


class Referee:
    def __init__(self, answers):
        self.answers = answers
        self.board = {(x, y): c for y, row in enumerate(START) for x, c in enumerate(row) if c != "."}
        self.swedes_to_move = answers["first-move"] == "swedes"
        self.seen = Counter([self.position()])

    def position(self):
        return frozenset(self.board.items()), self.swedes_to_move

    def moves(self):
        found = {}
        for (x, y), piece in self.board.items():
            for dx, dy in LINES if piece.isupper() == self.swedes_to_move else ():
                to = (x + dx, y + dy)
                while 0 <= min(to) <= max(to) <= 8 and to not in self.board:
                    if to != THRONE or (piece == "K" and self.answers["throne-return"] == "king"):
                        found[name((x, y)) + name(to)] = (x, y), to
                    if to == THRONE and self.answers["throne-crossing"] == "barred":
                        break
                    to = (to[0] + dx, to[1] + dy)
        return found

    def play(self, move):
        origin, (x, y) = self.moves()[move]
        mover = self.board[x, y] = self.board.pop(origin)
        fighters = {"a"} if mover == "a" else {"D", "K"} if self.answers["king-armed"] == "armed" else {"D"}
        for dx, dy in LINES if mover in fighters else ():
            square, beyond = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
            victim = self.board.get(square)
            if victim is None or victim.isupper() == mover.isupper():
                continue
            around = [(square[0] + ex, square[1] + ey) for ex, ey in LINES]
            if victim == "K" and (self.answers["king-capture"] == "four" or THRONE in (square, *around)):
                taken = all(self.board.get(side) == "a" or self.is_empty_throne(side) for side in around)
            else:
                against_throne = self.answers["throne-capture"] == "hostile" and self.is_empty_throne(beyond)
                taken = self.board.get(beyond) in fighters or against_throne
            if taken:
                del self.board[square]
        self.swedes_to_move = not self.swedes_to_move
        self.seen[self.position()] += 1

    def is_empty_throne(self, square):
        return square == THRONE and square not in self.board

    def result(self):
        king = next((square for square, piece in self.board.items() if piece == "K"), None)
        if king is None:
            return "0-1"
        if (any if self.answers["escape"] == "edge" else all)(c in (0, 8) for c in king):
            return "1-0"
        if not self.moves():
            return "0-1" if self.swedes_to_move else "1-0"
        return "1/2-1/2" if self.seen[self.position()] >= 3 else "*"
