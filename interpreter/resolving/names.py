"""The board, the players and the names that a document declares: what every sentence needs first."""

import re

from interpreter import limits
from interpreter.language.areas import read_area
from interpreter.language.parser import parse_sentence
from interpreter.language.reader import Reader, Scope
from interpreter.language.words import Name, vocabulary_of
from interpreter.model.geometry import Geometry
from interpreter.model.rules import MOVED
from interpreter.problems import Problem, RuleError
from interpreter.reading.nodes import Table, Text
from interpreter.reading.text import fold

_SECTIONS = {"zones": "ZONE", "lines": "LINE", "pieces": "PIECE", "memories": "MEMORY", "patterns": "PATTERN"}
_NEEDED = {"board": "board: {files: 8, ranks: 8}", "pieces": "pieces:", "setup": "setup:"}
_MOST = {"pieces": limits.PIECE_KINDS, "memories": limits.MEMORIES}


def player_names(document: Table) -> tuple[str, str]:
    names = [" ".join(text.value.split()) for text in document.texts("players")]
    return (names[0], names[1]) if len(names) == 2 else ("White", "Black")


def open_scope(document: Table, problems: list[Problem]) -> Scope:
    """Raises RuleError where nothing more can be checked."""
    for key, example in _NEEDED.items():
        if key not in document.entries:
            hint = f"Add '{example}', or start from another game with 'extends: gala'."
            problems.append(Problem(document.place, f"The file needs '{key}'.", hint))
    for section, most in (dict.fromkeys(_SECTIONS, limits.RULES) | _MOST).items():
        if too_many := list(document.table(section))[most:]:
            raise RuleError([*problems, Problem(too_many[0].key.place, f"This passes the limit of {most} {section}.")])

    first, second = map(fold, player_names(document))
    names = [Name("PLAYER", first, first), Name("PLAYER", second, second)]
    for section, terminal in _SECTIONS.items():
        for key, entry in document.table(section).entries.items():
            if re.fullmatch(r"[a-p][0-9]+|[0-9]+|[-+:(),.; ]+", key) or (terminal, key) == ("MEMORY", MOVED):
                message = f"'{entry.name}' cannot be a name, because sentences already give it a meaning."
                problems.append(Problem(entry.key.place, message, "Choose another word."))
            names.append(Name(terminal, key, key))
            if plural := document.table(section).table(key).text("plural"):
                names.append(Name(terminal, key, fold(plural)))

    # Without a size, the largest board lets the sentences be checked all the same.
    board = document.table("board")
    files, ranks = (int(fold(board.text(key)) or limits.BOARD_SIDE) for key in ("files", "ranks"))
    scope = Scope(vocabulary_of(tuple(names)), Geometry(files, ranks), (first, second))
    if isinstance(holes := board.get("holes"), Text):
        try:
            squares = read_area(Reader(scope, holes, 0), parse_sentence(holes, "zone", vocabulary_of(())))
            scope.geometry = Geometry(files, ranks, squares)
        except RuleError as error:
            problems += error.problems
    scope.kinds = {key: index for index, key in enumerate(document.table("pieces").entries)}
    scope.memories = {key: index for index, key in enumerate(document.table("memories").entries)}
    return scope
