"""Lessons written in place."""

from pathlib import Path
from textwrap import dedent, indent

from interpreter.teaching.attempt import Attempt
from interpreter.teaching.courses import read_course
from tests.helpers import game


def course(body, rules="gala"):
    """A course whose one lesson, called L, has these keys. Its first key is on line 5."""
    text = f"format: 1\nrules: {rules}\nlessons:\n  L:\n{indent(dedent(body).strip(), '    ')}\n"
    return read_course(text, Path("my.lessons.yaml"), game(rules))


def attempt(body, rules="gala"):
    read = course(body, rules)
    assert read.problems == ()
    return Attempt(game(rules), read.lessons[0])


def squares(attempt, names):
    return {attempt.game.rules.geometry.parse(name) for name in names.split()}
