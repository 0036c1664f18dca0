"""Gala: board games played from rule files. Start with `load`."""

from interpreter.explain.explanation import Explanation
from interpreter.play.board import BLACK, WHITE, Board, Outcome
from interpreter.play.game import Game, load, load_text
from interpreter.play.move import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, Move, MoveError
from interpreter.problems import InputError, Problem, RuleError

__all__ = [
    "BLACK",
    "WHITE",
    "AmbiguousMoveError",
    "Board",
    "Explanation",
    "Game",
    "IllegalMoveError",
    "InputError",
    "InvalidMoveError",
    "Move",
    "MoveError",
    "Outcome",
    "Problem",
    "RuleError",
    "load",
    "load_text",
]
