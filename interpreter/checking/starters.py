"""The files that `gala new` starts an author with."""

import os
from pathlib import Path
from string import Template

from interpreter import limits
from interpreter.bundle import GRAMMAR_FOLDER, RULES_FOLDER
from interpreter.checking.subject import Subject
from interpreter.files import write_atomically, write_new
from interpreter.play.changed_meanings import warned
from interpreter.rules.model.rules import Rules
from interpreter.rules.reading.nodes import Text
from interpreter.rules.reading.schema import RULES_SCHEMA
from interpreter.rules.resolving.flatten import comment, quoted
from interpreter.rules.resolving.shelf import ANYWHERE, Shelf
from interpreter.shell import shell_word

_TEMPLATES = Path(__file__).with_name("templates")
_SCHEMA_COPY = ".gala-rules.schema.json"


def create(path: Path, text: str) -> None:
    """Raises FileExistsError. The file points editors to a copy of the schema beside it, because the path of the
    installation would tell the author's user name to everyone who is sent the file."""
    write_new(path, f"# yaml-language-server: $schema=./{_SCHEMA_COPY}\n{text}".encode(errors="replace").decode())
    if not (copy := path.with_name(_SCHEMA_COPY)).is_symlink():  # a link is the user's, and so is what it leads to
        write_atomically(copy, (GRAMMAR_FOLDER / RULES_SCHEMA).read_bytes())


def game_text(path: Path) -> str:
    """A small whole game, to be saved at `path`."""
    return _filled("game.yaml", path)


def variant_text(parent: str, path: Path, shelf: Shelf = ANYWHERE) -> str:
    """A variant that changes nothing yet, to be saved at `path`. Raises RuleError if the parent cannot be read."""
    subject = Subject.named(parent, shelf)
    rules = warned(subject.rules())
    bundled = subject.path.parent == RULES_FOLDER
    target = subject.path.stem if bundled else _relative_path(subject.path, path.parent).as_posix()
    answers = "".join(f"+{a.name}={a.value.value}" for a in subject.answers if isinstance(a.value, Text))
    return _filled("variant.yaml", path, extends=quoted(target + answers), suggestions="\n".join(_suggestions(rules)))


def _relative_path(file: Path, folder: Path) -> Path:
    real = file.parent.resolve() / file.name  # '..' leads out of the real folder, not out of a link to it
    try:
        return Path(os.path.relpath(real, folder.resolve()))
    except ValueError:  # on Windows, no relative path leads to another drive
        return real


def _filled(template: str, path: Path, **values: str) -> str:
    name = quoted(path.stem.strip()[: limits.NAME_LENGTH // 2] or "My game")
    text = Template((_TEMPLATES / template).read_text(encoding="utf-8"))
    return text.substitute(values, name=name, file=comment(shell_word(path.name))[2:])


def _suggestions(rules: Rules) -> list[str]:
    """Each is commented out, and works as soon as its '# ' are removed."""
    blocks = []
    # A name that two rules share would need its whole path.
    names = [rule.name for kind in rules.kinds for rule in kind.moves]
    sections = (rules.hands, rules.turns, rules.restrictions, rules.endings, rules.calls, rules.zones, rules.rows)
    names += [rule.name for section in sections for rule in section]
    moves = (rule for kind in rules.kinds for rule in kind.moves if names.count(rule.name) == 1)
    if move := next(moves, None) or next((rule for kind in rules.kinds for rule in kind.moves), None):
        course = "along a line" if rules.geometry.has_long_joins else "in any direction"
        lines = ["replace:", f"  {quoted(move.name)}: slide up to 2 squares {course}"]
        blocks.append([f"Change a rule. This one is now: {move.text}", *lines])
    if dropped := next((rule for rule in (*rules.restrictions, *rules.endings) if names.count(rule.name) == 1), None):
        blocks.append([f"Do without a rule. This one says: {dropped.text}", f"drop: {quoted(dropped.name)}"])
    if rules.kinds:
        piece = rules.kinds[-1].name
        lines = ["add:", "  pieces:", f"    {quoted(piece)}:", "      moves:", "        my leap: leap 3 by 1"]
        blocks.append(["Add a move. New zones, pieces, restrictions and endings go under 'add' too.", *lines])
    if questions := [question for question in rules.questions if not question.closed]:
        lines = ["answers:", f"  {quoted(questions[-1].name)}: {quoted(questions[-1].answers[-1].name)}"]
        blocks.append([f"Answer an open question. {' '.join(questions[-1].asks.split())}", *lines])
    return [line for title, *lines in blocks for line in ("", f"#{comment(title)}", *map(comment, lines))]
