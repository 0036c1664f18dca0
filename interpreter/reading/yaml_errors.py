"""PyYAML's complaints in plain words."""

import yaml

from interpreter.problems import Problem
from interpreter.reading.nodes import Source

_INDENTATION = (
    "This line does not line up with the ones before it.",
    "Lines that belong together start in the same column, and each has a ':' after its name.",
)
_QUOTE_IT = 'Put the whole text in quotes: "like this".'

# A fragment of the complaint; whether the fault is where the construct began; what we say.
_PLAIN_WORDS = (
    ("mapping values", False, "A ':' cannot stand here.", f"Check the indentation and the line above. {_QUOTE_IT}"),
    ("expected ':'", True, "This line has no ': ' after its name.", "Write 'name: text', with a space after ':'."),
    ("escape", False, "This '\\' has no meaning inside double quotes.", "Use single quotes."),
    ("quoted scalar", True, "This quote is never closed.", "Add the closing quote."),
    ("flow mapping", True, "This '{' is not closed properly.", "Write {name: text, name: text}."),
    ("flow sequence", True, "This '[' is not closed properly.", "Write [one, two]."),
    ("block scalar", False, "Nothing may follow '>' or '|' on its line.", "Start the text on the next line."),
    ("block mapping", False, *_INDENTATION),
    ("block collection", False, *_INDENTATION),
    ("document start", False, *_INDENTATION),
    ("sequence entries", False, "A list cannot start here.", "Start each '-' item on a line of its own."),
    ("tab character", False, "There is a tab here.", "Use spaces."),
)


def yaml_problem(error: yaml.MarkedYAMLError, source: Source) -> Problem:
    complaint = f"{error.context} {error.problem}"
    _, at_start, message, hint = next(
        (row for row in _PLAIN_WORDS if row[0] in complaint),
        ("", False, "This character cannot stand here.", _QUOTE_IT),
    )
    mark = error.context_mark if at_start else error.problem_mark
    return Problem(source.place(mark.line, mark.column) if mark else source.place(0, 0), message, hint)
