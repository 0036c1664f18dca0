"""The rules of a text with mistakes, read without the faulty rules. That is done only where no rule builds on those."""

import re
from dataclasses import dataclass, replace

from interpreter.checking.subject import Subject
from interpreter.play.board import Game
from interpreter.problems import Problem, RuleError
from interpreter.rules.reading.nodes import Entry, Table, Text
from interpreter.rules.resolving.flatten import PROSE
from interpreter.studio.writing.context import Context, family_at
from interpreter.studio.writing.outline import entries_at, offset_of, outline

_ROUNDS = 6  # a fault in the YAML hides all others, and an emptied section is a fault in turn
_SELF_CONTAINED = ("move", "restriction", "capture", "promotion", "call", "ending", "hand", "turn")


@dataclass(frozen=True)
class SoundPart:
    game: Game | None
    faulty: tuple[Entry, ...] = ()  # what was left out
    obstacle: Problem | None = None  # why there is no game


def sound_part(subject: Subject) -> SoundPart:
    """What is left out is overwritten with spaces, so every other rule keeps its place."""
    faulty: list[Entry] = []
    for _ in range(_ROUNDS):
        try:
            return SoundPart(Game.of(subject.rules()), tuple(faulty))
        except RuleError as error:
            problems = error.problems
        text, top = subject.text, outline(subject.text)
        entries = [_dispensable(subject, top, problem) for problem in problems]
        found = [entry for entry in dict.fromkeys(entries) if entry]
        faulty += [entry for entry in found if not (_is_empty(entry) and _has_been_emptied(entry, faulty))]
        if None in entries:
            return SoundPart(None, tuple(faulty), problems[entries.index(None)])
        for entry in found:
            text = _blanked(text, entry)
        subject = replace(subject, text=text)
    return SoundPart(None, tuple(faulty), problems[0])


def _dispensable(subject: Subject, top: Table, problem: Problem) -> Entry | None:
    if problem.place.file != str(subject.path):
        return None
    entries = entries_at(top, (problem.place.line - 1, problem.place.column - 1))
    for depth, entry in enumerate(entries, 1):
        path = Context(top, entries[:depth], subject.path, subject.shelf).path or ("",)
        is_heading = isinstance(entry.value, Table) and "rule" not in entry.value.entries and depth < len(entries)
        if path[0] in (*PROSE, "name", "examples") or (family_at(path) in _SELF_CONTAINED and not is_heading):
            return entry
    return entries[-1] if entries and _is_empty(entries[-1]) else None


def _is_empty(entry: Entry) -> bool:
    """A key that has just been begun says nothing yet."""
    return isinstance(entry.value, Text) and not entry.value.value


def _has_been_emptied(entry: Entry, faulty: list[Entry]) -> bool:
    lines, line = entry.key.source.lines, entry.key.start[0]
    below = next((number for number in range(line + 1, len(lines)) if lines[number].strip()), len(lines))
    return any(line <= other.key.start[0] < below and other.key.start[1] > entry.key.start[1] for other in faulty)


def _blanked(text: str, entry: Entry) -> str:
    start, end = offset_of(text, entry.key.start), offset_of(text, entry.value.end)
    end += text.startswith(",", end)
    return text[:start] + re.sub(".", " ", text[start:end]) + text[end:]
