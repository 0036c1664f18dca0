"""PyYAML's complaints in plain words."""

import yaml

from interpreter.problems import Place, Problem
from interpreter.rules.reading.nodes import Source
from interpreter.rules.reading.yaml_slips import NOT_LINED_UP, UNCLOSED_QUOTE, earlier_slip, indent_of

_INDENTATION = (
    NOT_LINED_UP,
    "Lines that belong together start in the same column, and each has a ':' after its name.",
)
_NO_COLON = ("This line has no ': ' after its name.", "Write 'name: text', with a space after the ':'.")
_QUOTE_IT = 'Put the whole text in quotes: "like this".'
_COLON = (
    "A ':' cannot stand here, because in a text without quotes ': ' starts another name.",
    f"If a new rule starts here, give it a line of its own. If not, use words or a comma. Or: {_QUOTE_IT}",
)

# A fragment of the complaint; whether the fault is where the construct began; what we say.
_PLAIN_WORDS = (
    ("mapping values", False, *_COLON),
    ("expected ':'", True, *_NO_COLON),
    ("escape", False, "This '\\' has no meaning inside double quotes.", "Use single quotes."),
    ("quoted scalar", True, *UNCLOSED_QUOTE),
    ("flow mapping", True, "This '{' is not closed properly.", "Write {name: text, name: text}."),
    ("flow sequence", True, "This '[' is not closed properly.", "Write [one, two]."),
    ("block scalar", False, "Nothing may follow '>' or '|' on its line.", "Start the text on the next line."),
    ("block mapping", False, *_INDENTATION),
    ("block collection", False, *_INDENTATION),
    ("document start", False, *_INDENTATION),
    ("sequence entries", False, "A list cannot start here.", "Start each '-' item on a line of its own."),
    ("tab character", False, "There is a tab here.", "Use spaces."),
    ("flow node", False, "Something is missing before this.", "Check the commas and the brackets."),
)


def yaml_problem(error: yaml.MarkedYAMLError, source: Source, text: str) -> Problem:
    """`text` is what YAML was given."""
    stop = source.place(error.problem_mark.line, error.problem_mark.column) if error.problem_mark else None
    if stop and (slip := earlier_slip(source, text, stop.line - 1)):
        return slip
    complaint = f"{error.context} {error.problem}"
    _, at_start, message, hint = next(
        (row for row in _PLAIN_WORDS if row[0] in complaint),
        ("", False, "This character cannot stand here.", _QUOTE_IT),
    )
    mark = error.context_mark if at_start else error.problem_mark
    place = source.place(mark.line, mark.column) if mark else source.place(0, 0)
    before = place.source_line[: place.column - 1]
    if place.source_line.startswith("```"):
        return Problem(
            place, "This line is left over from a web page or a chat.", "Delete the lines that start with ```."
        )
    if (
        "flow mapping" in complaint
        and stop
        and stop.line == place.line
        and stop.source_line[stop.column - 1 :][:2] == ": "
    ):
        return Problem(stop, _COLON[0], f"If a new rule starts here, put a comma before its name. Or: {_QUOTE_IT}")
    if "mapping values" in complaint and ": " not in before:
        return _run_on(source, place)
    if "block" in complaint and before.strip().endswith(("'", '"', "}", "]")):
        return Problem(place, "Nothing may follow a closing quote or bracket.", "Put the whole text in double quotes.")
    return Problem(place, message, hint)


def _run_on(source: Source, colon: Place) -> Problem:
    """YAML has read this line as more of the text above, and stumbled over its ':'."""
    for number in reversed(range(colon.line - 1)):
        line = source.lines[number].partition(" #")[0].rstrip()
        if line.strip() and not line.lstrip().startswith("#"):
            if ": " not in line and indent_of(line) <= indent_of(colon.source_line):
                return Problem(source.place(number, indent_of(line), len(line.strip())), *_NO_COLON)
            break
    indent = indent_of(colon.source_line)
    hint = (
        "Line it up with the line above. Only a name with nothing after its ':' can have lines under it. "
        "If it goes on with the text above, that text has a ': ' in it, and must be put in quotes."
    )
    return Problem(
        source.place(colon.line - 1, indent, colon.column - 1 - indent), "This line is indented too far.", hint
    )
