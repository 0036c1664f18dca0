"""Lessons as the book shows them: to play in the page, and to solve on paper."""

from dataclasses import dataclass

from interpreter.diagrams.captions import move_in_words
from interpreter.diagrams.figures import Diagram, diagram_of
from interpreter.play.board import Game
from interpreter.problems import Problem
from interpreter.teaching.attempt import Attempt
from interpreter.teaching.book.playable import TooLong, packed
from interpreter.teaching.lesson import Lesson, Mark
from interpreter.wording.english import as_sentence

_MOST_TOLD = 8


@dataclass(frozen=True)
class Exercise:
    lesson: Lesson
    task: str
    picture: Diagram
    is_marking: bool
    answer: str
    data: str  # empty if it cannot be played in the page


def exercise_of(game: Game, lesson: Lesson, problems: list[Problem]) -> Exercise:
    attempt = Attempt(game, lesson)
    try:
        data = packed(game, lesson)
    except TooLong as cause:
        data, message = "", f"The lesson '{lesson.name}' is printed in the book, but cannot be played there: {cause}."
        problems.append(Problem(lesson.place, message, "It can be played in the studio: gala serve", "note"))
    picture = diagram_of(attempt.board, attempt.marks)
    return Exercise(lesson, lesson.task(game.rules), picture, isinstance(lesson.goal, Mark), answer_of(attempt), data)


def answer_of(attempt: Attempt) -> str:
    """The solution for the key, with the other first moves that a teacher should accept."""
    if isinstance(attempt.goal, Mark):
        return attempt.solution() + "."
    others = sorted(attempt.good_moves().keys() - {attempt.best_move()})
    also = "; ".join(move_in_words(attempt.board, move) for move in others[:_MOST_TOLD])
    also += f"; and {len(others) - _MOST_TOLD} more" * (len(others) > _MOST_TOLD)
    return as_sentence(attempt.solution()) + (f" Also right as a first move: {also}." if others else "")
