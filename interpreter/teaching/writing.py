"""Positions written as lessons."""

import textwrap
from collections.abc import Mapping

import yaml

from interpreter.play.board import Board
from interpreter.teaching.reading import FORMAT


def course_yaml(name: str, rules: str) -> str:
    """The head of a lesson file, to which the text of `lesson_yaml` is appended."""
    return _dumped({"format": FORMAT, "name": name, "rules": rules}) + "\nlessons:\n"


def lesson_yaml(board: Board, name: str, goal: Mapping[str, str | int], text: str = "") -> str:
    """`goal` holds a lesson's keys, such as {"reach": "e5", "moves": 2}."""
    lesson = {**({"text": text} if text.strip() else {}), "position": board.fen(), **goal}
    return textwrap.indent(_dumped({name: lesson}), "  ")


def _dumped(data: Mapping[str, object]) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=110)
