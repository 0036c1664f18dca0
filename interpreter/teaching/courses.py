"""Finding the courses for a game, and telling which of their lessons still work.

A lesson file names its game in `rules`. It serves that game under any answers, and every variant that extends it.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from interpreter import limits
from interpreter.bundle import RULES_FOLDER
from interpreter.play.board import Game
from interpreter.play.changed_meanings import warned
from interpreter.problems import InputError, Problem, RuleError
from interpreter.rules.model.rules import Rules
from interpreter.rules.reading.nodes import Entry
from interpreter.rules.reading.text import read_text
from interpreter.rules.resolving.resolve import resolve
from interpreter.rules.resolving.shelf import ANYWHERE, SUFFIXES, Shelf, read_rule_file
from interpreter.teaching.basics import basic_course
from interpreter.teaching.lesson import Course, Lesson
from interpreter.teaching.prose import prose_in
from interpreter.teaching.proving import faults_of
from interpreter.teaching.reading import LessonFile, parse_lesson_file, read_lesson

BUNDLED_COURSES = RULES_FOLDER / "lessons"


def is_lesson_file(path: Path) -> bool:
    return path.name.lower().endswith(tuple(f".lessons{suffix}" for suffix in SUFFIXES))


def courses_for(game: Game, shelf: Shelf = ANYWHERE) -> list[Course]:
    """The teacher's own, the bundled ones, and last the one that is generated from the rules."""
    return [*(course for course, _ in _found(game, shelf)), basic_course(game)]


def read_course(text: str, path: Path, game: Game) -> Course:
    """The lessons in a text under these rules, whichever it names. Raises RuleError if it is not YAML at all."""
    return _course(parse_lesson_file(text, path), game)


def load_course(path: Path, game: Game) -> Course:
    return _course(_open(path), game)


def lesson_problems(game: Game, shelf: Shelf = ANYWHERE) -> list[Problem]:
    """What these rules break: a warning for a course written for them, a note for one that they only inherit."""
    return [
        replace(problem, severity="warning" if is_own else "note")
        for course, is_own in _found(game, shelf)
        for problem in course.problems
    ]


def lesson_file_problems(path: Path, shelf: Shelf = ANYWHERE, game: Game | None = None) -> list[Problem]:
    """All that is wrong with a lesson file under the given rules, or else under those that it names."""
    try:
        file = _open(path)
        return list(_course(file, game or _named_game(file, shelf)).problems)
    except InputError as error:
        return error.problems


def _named_rules(file: LessonFile, shelf: Shelf) -> tuple[Path, list[Entry]]:
    if file.rules is None:
        raise RuleError(file.problems)
    return shelf.locate(file.rules, file.path.parent)


def _named_game(file: LessonFile, shelf: Shelf) -> Game:
    path, answers = _named_rules(file, shelf)
    return Game.of(warned(resolve(read_rule_file(path), path, answers, shelf)))


def _open(path: Path) -> LessonFile:
    return parse_lesson_file(read_text(path, limits.FILE_BYTES, RuleError), path)


def _course(file: LessonFile, game: Game) -> Course:
    lessons: list[Lesson] = []
    problems = list(file.problems)
    for entry in file.entries():
        try:
            lesson = read_lesson(game, entry)
        except RuleError as error:
            faults = [replace(p, message=f"In the lesson '{entry.name}': {p.message}") for p in error.problems]
        else:
            faults = faults_of(game, lesson)
            lessons += [] if faults else [lesson]
        problems += faults
    name = file.top.text("name") or file.path.name.partition(".")[0]
    return Course(name, prose_in(file.top, "about"), tuple(lessons), tuple(problems), str(file.path))


def _found(game: Game, shelf: Shelf) -> Iterator[tuple[Course, bool]]:
    """Each course, and whether it was written for just this reading."""
    chain = [Path(name).resolve() for name in game.rules.files]
    for path in lesson_files(game.rules, shelf):
        try:
            file = _open(path)
            rules, answers = _named_rules(file, shelf)
        except RuleError as error:
            # Nobody can tell which game it is for, so it is reported with each that might have used it.
            yield Course(path.name, "", (), tuple(error.problems), str(path)), False
            continue
        if rules.resolve() in chain:
            is_own = rules.resolve() == chain[0] and game.spec.count("=") == len(answers)
            yield _course(file, game), is_own


def lesson_files(rules: Rules, shelf: Shelf) -> list[Path]:
    """Those that are read in search of courses for these rules."""
    folders = [*filter(None, [shelf.inside]), *(Path(name).parent for name in rules.files)]
    own = [] if shelf.bundled_only else [folder for folder in folders if folder.is_dir()]
    paths = {
        path.resolve(): path
        for folder in (*own, BUNDLED_COURSES)
        for path in sorted(folder.iterdir())
        if is_lesson_file(path) and path.is_file()
    }
    allowed = (BUNDLED_COURSES, shelf.inside.resolve()) if shelf.inside else ()
    return [path for real, path in paths.items() if not allowed or any(map(real.is_relative_to, allowed))]
