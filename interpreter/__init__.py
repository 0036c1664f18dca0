"""Gala: board games played from rule files. Start with `load`."""

from interpreter.explain.explanation import Explanation, IllegalMoveError
from interpreter.play.board import BLACK, WHITE, Board, Game, Outcome
from interpreter.play.game import load, load_text
from interpreter.problems import ChangedMeaningWarning, InputError, Problem, RuleError
from interpreter.spelling.move import AmbiguousMoveError, InvalidMoveError, Move, MoveError

__all__ = [
    "BLACK",
    "WHITE",
    "AmbiguousMoveError",
    "Board",
    "ChangedMeaningWarning",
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
