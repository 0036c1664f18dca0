"""Which rules stand at the cursor, and on what terms their descriptions hold."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from interpreter.checking.subject import Subject
from interpreter.describing import RuleDescription, describe_rules, rules_at
from interpreter.play.board import Game
from interpreter.problems import Fix, Problem, listed
from interpreter.rules.reading.nodes import Entry, Table
from interpreter.rules.reading.text import fold
from interpreter.rules.resolving.changes import KeyPath
from interpreter.rules.resolving.fixes import with_fix
from interpreter.rules.resolving.resolver import is_rule
from interpreter.rules.resolving.shelf import Shelf
from interpreter.studio.writing.context import Context, family_at, keys_of
from interpreter.studio.writing.keys import description_of
from interpreter.studio.writing.outline import Spot, entries_at, outline
from interpreter.studio.writing.sound_part import SoundPart, sound_part

_LISTED_LINES = 5
_FAULTY = "This is not understood yet."
_HELD_UP = "Its meaning cannot be told until this is mended:"
_NOT_IN_FORCE = "This is not in force: an answer changes it, or it is in a pattern that no piece is like."


@dataclass(frozen=True)
class AtCursor:
    title: str = ""
    path: KeyPath = ()  # in a whole game
    about: str = ""  # what the key is for, if it holds no rule
    remarks: tuple[str, ...] = ()  # on what terms the descriptions hold, or why there are none
    obstacle: Problem | None = None
    rules: tuple[RuleDescription, ...] = ()


class Meanings:
    """Of one text. Each of its readings is resolved when the cursor first needs it."""

    def __init__(self, text: str, file: Path, shelf: Shelf, game: Game | None = None) -> None:
        """`game` is that of the text, if it has been loaded."""
        self._subject = Subject(text, file, shelf)
        self._parts: dict[KeyPath, SoundPart] = {(): SoundPart(game)} if game else {}

    @cached_property
    def _top(self) -> Table:
        return outline(self._subject.text, str(self._subject.path))

    def at(self, spot: Spot) -> AtCursor:
        """Its descriptions have their words worked out, but not yet their figures."""
        if not (entries := entries_at(self._top, spot)):
            return AtCursor()
        # On a line such as 'replace: {run: step forward}' there is only one thing to ask about.
        while isinstance(inner := entries[-1].value, Table) and len(inner.entries) == 1 and inner.end[0] == spot[0]:
            entries += inner
        context = Context(self._top, entries, self._subject.path, self._subject.shelf)
        if (path := context.path) is None:
            return AtCursor(entries[-1].name, ("replace",), remarks=(_FAULTY,))
        if not (path[1:] and (family_at(path[:2]) or path[0] in ("pieces", "patterns"))) or path[0] == "board":
            is_verb = not path or context.verb == "drop"
            keys = (context.verb,) if is_verb else path
            return AtCursor(entries[-1].name, keys, description_of(keys))
        found = self._rules_at(context, path)
        for rule in found.rules:
            rule.as_json(figures=False)
        return found

    def _rules_at(self, context: Context, path: KeyPath) -> AtCursor:
        entries, answer = context.entries, context.answer
        if (reading := keys_of(answer or ())) not in self._parts:
            self._parts[reading] = sound_part(self._subject.answering(*answer) if answer else self._subject)
        part, found = self._parts[reading], AtCursor(entries[-1].name, path)
        faulty = {entry.key.start for entry in part.faulty}
        if own := next((entry for entry in entries if entry.key.start in faulty), None):
            return replace(found, title=own.name, remarks=(_FAULTY,))
        if part.obstacle and _holds(entries[-1], part.obstacle):
            return replace(found, remarks=(_FAULTY,))
        if part.game is None:
            return replace(found, remarks=(_HELD_UP,), obstacle=part.obstacle)
        remarks = [f"With the answer '{answer[1].name}' to the question '{answer[0].name}'."] if answer else []
        if lines := [str(line + 1) for line in sorted({line for line, _ in faulty})]:
            where = f"line {lines[0]}" if len(lines) == 1 else f"lines {listed(lines, 'and')}"
            where = where if len(lines) <= _LISTED_LINES else f"{len(lines)} other rules"
            remarks.append(f"Read without {where}, which cannot be understood yet.")
        found = _with_rules(found, part.game, entries)
        return replace(found, remarks=(*remarks, *found.remarks))


def meaning_of_fix(text: str, fix: Fix, file: Path, shelf: Shelf) -> str:
    """What the rule would mean with that sentence."""
    found = Meanings(with_fix(text, fix), file, shelf).at(fix.start)
    if found.rules:
        return f"It would mean: {' '.join(rule.means for rule in found.rules)}"
    return "Its meaning cannot be told until the other mistakes are mended." if found.obstacle else ""


def _holds(entry: Entry, problem: Problem) -> bool:
    is_in_lines = entry.key.start[0] < problem.place.line <= entry.value.end[0] + 1
    return problem.place.file == entry.key.source.name and is_in_lines and is_rule(entry.value)


def _with_rules(found: AtCursor, game: Game, entries: Sequence[Entry]) -> AtCursor:
    """The rule that is written there, or else those of the heading, the pattern, the `like` or the piece."""
    everything, path, key = describe_rules(game), found.path, entries[-1].key
    places = {(key.source.name, *entry.key.start) for entry in entries}
    for rule in everything:
        if (rule.place.file, rule.place.line - 1, rule.place.column - 1) in places:
            return replace(found, title=rule.title, path=rule.path, rules=(rule,))
    if path[0] == "pieces" and path[2:] == ("like",):
        rules = [rule for rule in rules_at(game, key.source.name, key.start[0] + 1) if rule.path[:2] != path[:2]]
    elif path[0] == "pieces" and not path[2:]:
        rules = [rule for rule in everything if any(each.means and fold(each.piece) == path[1] for each in rule.pieces)]
    elif is_rule(entries[-1].value) and path[0] == "pieces" and not path[3:] and not family_at(path):
        return replace(found, about=description_of(path))
    else:
        rules = [] if is_rule(entries[-1].value) else [rule for rule in everything if rule.path[: len(path)] == path]
    if path[0] == "pieces" and not rules and not family_at(path):
        return replace(found, about="It has no moves yet.")
    return replace(found, rules=tuple(rules), remarks=() if rules else (_NOT_IN_FORCE,))
