"""A computer player for any game. What it knows of a game it works out from the rules."""

from interpreter.search.analysis import Analysis
from interpreter.search.engine import Engine, Undecided
from interpreter.search.levels import LEVELS, Level

__all__ = ["LEVELS", "Analysis", "Engine", "Level", "Undecided"]
