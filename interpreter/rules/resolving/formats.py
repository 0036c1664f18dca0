"""Rule formats 1 and 2. Both are read in today's language, in which a few sentences mean something else than they did.

The author of a file in format 1 is told of each. Rules that were stored in format 1 get their former meaning back.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace

from interpreter.problems import Problem, RuleError, refusal
from interpreter.rules.model.rules import Rules
from interpreter.rules.reading.nodes import Entry, Items, Node, Table, Text

FORMAT = 2

_ROUNDS = 16  # of rewording: each mends one part of every sentence, and sees at most the limit of problems

_Sentences = Mapping[tuple[str, tuple[int, int]], str]  # by file, line and column


def files_in_format_1(tops: Iterable[Table]) -> set[str]:
    return {top.source.name for top in tops if top.text("format") == "1"}


def unaccepted_changes(rules: Rules, old_files: Collection[str]) -> tuple[Problem, ...]:
    """The changes of meaning that show in play, in sentences whose author has not accepted them."""
    return tuple(each for each in rules.changed if each.severity == "warning" and each.place.file in old_files)


def with_former_meaning(problem: Problem, old_files: Collection[str]) -> Problem:
    """A refusal that says which of its sentences keeps the game as it was."""
    former = [fix.sentence for fix in problem.fixes if fix.former and problem.place.file in old_files]
    return replace(problem, hint=f"{problem.hint} In format 1 it meant: {former[0]}".strip()) if former else problem


def read_as_played(
    document: Table, old_files: Collection[str], read: Callable[[Table], Rules], problems: list[Problem]
) -> Rules:
    """The rules with the meaning that format 1 gave them: each former fix is applied, until none is left.

    `read` adds to `problems`, which must start empty.
    """
    for _ in range(_ROUNDS):
        problems.clear()
        try:
            rules = read(document)
        except RuleError as error:
            if not (former := _former_sentences([*problems, *error.problems], old_files)):
                raise
        else:
            if not (former := _former_sentences([*problems, *rules.changed], old_files)):
                return rules
        entries = _reworded_entries(document, former)
        document = replace(document, entries=entries)
    problems.clear()
    message = "These rules were stored in format 1, and cannot be given the meaning that they had then."
    raise refusal(document.source.place(*next(iter(former))[1]), message)


def _former_sentences(problems: list[Problem], old_files: Collection[str]) -> _Sentences:
    fixes = ((p.place.file, fix) for p in reversed(problems) for fix in p.fixes if fix.former)
    return {(file, fix.start): fix.sentence for file, fix in fixes if file in old_files}


def _reworded_entries(table: Table, sentences: _Sentences) -> dict[str, Entry]:
    return {key: Entry(entry.key, _reworded(entry.value, sentences)) for key, entry in table.entries.items()}


def _reworded(node: Node, sentences: _Sentences) -> Node:
    if isinstance(node, Table):
        return replace(node, entries=_reworded_entries(node, sentences))
    if isinstance(node, Items):
        return replace(node, items=tuple(_reworded(item, sentences) for item in node.items))
    if isinstance(node, Text) and (sentence := sentences.get((node.source.name, node.start))):
        return replace(node, value=sentence)
    return node
