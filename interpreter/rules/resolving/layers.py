"""Reading a rule file and the files that it extends."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from interpreter import limits
from interpreter.bundle import RULES_FOLDER
from interpreter.problems import Problem, RuleError, nearest, refusal
from interpreter.rules.reading.nodes import Entry, Table, Text, size_of
from interpreter.rules.reading.schema import check_shape, refuse_newer
from interpreter.rules.reading.yaml_tree import parse_yaml
from interpreter.rules.resolving.changes import RULE_SECTIONS
from interpreter.rules.resolving.formats import FORMAT
from interpreter.rules.resolving.shelf import Shelf, read_rule_file


@dataclass(frozen=True)
class Layer:
    """One file of the chain."""

    top: Table
    answers: list[Entry]  # to questions of this file or of those that it extends
    parent: str | None = None


def read_layers(text: str, path: Path, shelf: Shelf, problems: list[Problem]) -> list[Layer]:
    """The file's layer last, after those of the files that it extends."""
    layers: list[Layer] = []
    chain, values = [path], 0
    while True:
        top, found = _read_file(text, str(path))
        problems += found
        values += size_of(top)
        if values > limits.VALUES:
            message = f"With the files that extend it, this file passes the limit of {limits.VALUES:,} values."
            raise refusal(top.source.place(0, 0), message, "Remove rules or examples that are not needed.")
        answers = list(top.table("answers"))
        spec = top.get("extends")
        if spec is None:
            return [Layer(top, answers), *layers]
        if not isinstance(spec, Text):
            raise RuleError(problems)
        path, spot_answers = shelf.locate(spec, path.parent)
        if path.resolve() in [earlier.resolve() for earlier in chain]:
            circle = " → ".join(step.name for step in (*chain, path))
            raise refusal(spec.place, f"These files extend each other in a circle: {circle}.", "Remove one 'extends'.")
        if len(chain) > limits.EXTENDS_DEPTH:
            message = f"This 'extends' goes deeper than the limit of {limits.EXTENDS_DEPTH} files."
            raise refusal(spec.place, message, "'gala rules' writes a chain of files out as one.")
        chain.append(path)
        name = path.stem if path.parent == RULES_FOLDER else str(path)
        suffix = "".join(f"+{a.key.value}={a.value.value}" for a in spot_answers if isinstance(a.value, Text))
        layers.insert(0, Layer(top, spot_answers + answers, name + suffix))
        text = read_rule_file(path)


@lru_cache(maxsize=16)
def _read_file(text: str, name: str) -> tuple[Table, list[Problem]]:
    problems: list[Problem] = []
    try:
        top = parse_yaml(text, name, problems)
    except RuleError as error:
        raise RuleError(problems + error.problems) from None
    if lessons := top.entries.get("lessons"):
        hint = "Give a lesson file a name that ends in .lessons.yaml. A rule file has no 'lessons'."
        raise refusal(lessons.key.place, "This looks like a lesson file, and not like a rule file.", hint)
    refuse_newer(top, FORMAT)
    top = check_shape(top, problems)
    if "extends" in top.entries:
        for entry in (top.entries[key] for key in RULE_SECTIONS if key in top.entries):
            message = f"In a file that extends another, '{entry.name}' must say what happens to the inherited rules."
            hint = "Indent it under 'add:' for new things, or under 'replace:' to change inherited ones."
            problems.append(Problem(entry.key.place, message, hint))
    elif problems and "board" not in top.entries and nearest("extends", top.entries):
        raise RuleError(problems)  # all that is missing follows from the misspelt key
    else:
        for entry in (top.entries[key] for key in ("add", "replace", "drop") if key in top.entries):
            message = f"'{entry.name}' changes inherited rules, but this file extends nothing."
            problems.append(Problem(entry.key.place, message, "Add a line such as 'extends: gala'."))
        if problems and "board" not in top.entries and top.entries.keys() & {"add", "replace", "drop"}:
            raise RuleError(problems)
    return top, problems
