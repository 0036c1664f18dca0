"""Boards drawn as text, and small games written in place."""

import random
import re
from functools import cache
from textwrap import dedent

import interpreter

game = cache(interpreter.load)


def written(text):
    """The game in an indented piece of YAML."""
    return interpreter.load_text("format: 2\n" + dedent(text))


def drawn(rules, picture, turn="w", hands=""):
    """The board in a picture, and the squares that it marks.

    Letters are pieces and dots are empty. An `o` is a marked empty square, and a letter with `!` a marked piece.
    """
    rows = [line.split() for line in picture.strip().splitlines()]
    marked = {
        f"{chr(ord('a') + file)}{len(rows) - rank}"
        for rank, row in enumerate(rows)
        for file, cell in enumerate(row)
        if cell == "o" or cell.endswith("!")
    }
    letters = "/".join("".join("." if cell == "o" else cell[0] for cell in row) for row in rows)
    fen = re.sub(r"\.+", lambda run: str(len(run[0])), letters)
    return (game(rules) if isinstance(rules, str) else rules).board(f"{fen}{hands} {turn}"), marked


def targets(board, square):
    """Where the piece can go, as if no ending held."""
    return {move.to_square for move in board.available_moves() if move.from_square == square}


def random_game(board, seed, plies):
    """Yields the same board before each random move, and after the last."""
    choice = random.Random(seed).choice
    yield board
    while plies and board.legal_moves:
        board.push(choice(sorted(board.legal_moves)))
        plies -= 1
        yield board
