"""Draw the diagrams of gala.md from the rules: python docs/draw_diagrams.py"""

from pathlib import Path

import interpreter
from interpreter.drawing.marks import NO_MARKS, marks_for_piece
from interpreter.drawing.svg import board_svg

# The position, and the square of the piece whose moves are shown.
DIAGRAMS = {
    "setup": (None, None),
    "king-step": ("10/10/10/10/10/3p6/2pK6/10/10/10", "d4"),
    "king-leap": ("10/10/10/10/10/4K5/10/10/10/10", "e5"),
    "rook-short": ("10/10/10/10/2p7/10/10/10/pR8/10", "b2"),
    "rook-long": ("10/10/10/10/10/10/3R6/10/10/10", "d4"),
    "bishop-corner": ("10/10/10/10/10/10/2B7/10/10/10", "c4"),
    "bishop-middle": ("10/10/10/10/10/10/10/7p2/3pB5/10", "e2"),
    "pawn-home": ("10/10/10/10/10/10/10/1P8/10/10", "b3"),
    "pawn-abroad": ("10/10/10/10/2p7/1P8/10/10/10/10", "b5"),
}

if __name__ == "__main__":
    game = interpreter.load("gala")
    for name, (fen, square) in DIAGRAMS.items():
        board = game.board(fen)
        marks = marks_for_piece(board, game.rules.geometry.parse(square)) if square else NO_MARKS
        (Path(__file__).parent / "images" / f"gala-{name}.svg").write_text(board_svg(board, marks), encoding="utf-8")
