"""Setting and removing rules by their path in the merged rules, wherever this file has to say it."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count

from interpreter.play.board import Game
from interpreter.rules.model.rules import Rules
from interpreter.rules.reading.nodes import Node, Table
from interpreter.rules.reading.text import fold
from interpreter.rules.resolving.changes import RULE_SECTIONS
from interpreter.studio.editing.text_edits import KeyPath, Value, appended, opened, parsed, path_to, put, removed

Load = Callable[[str], Game]  # of a text, as if it stood where the draft does

_NEEDED = ("pieces", "setup")  # sections that a whole game must have, if only as {}


class Rewrite:
    """A text on its way from one set of rules to the next. A variant's changes go under `add`, `replace` and `drop`."""

    def __init__(self, text: str, rules: Rules) -> None:
        """`rules` are what the text loads as."""
        self.text, self.rules, self._top = text, rules, parsed(text)

    def node(self, path: KeyPath) -> Node | None:
        table = self.rules.document
        for key in path[:-1]:
            table = table.table(fold(key))
        return table.get(fold(path[-1]))

    def own_path(self, node: Node | None) -> KeyPath | None:
        """Where this file writes the node, unless it is inherited."""
        return path_to(self._top, node) if node and node.source.name == self.rules.files[0] else None

    def set(self, path: KeyPath, value: Value) -> None:
        node = self.node(path)
        verb = () if not self.rules.parent else ("replace",) if node else ("add",)
        # What a variant has added is not there to be added to.
        holders = ((self.own_path(self.node(path[:end])), path[end:]) for end in range(len(path), 0, -1))
        own = next(((*at, *rest) for at, rest in holders if at and (not rest or at[0] != "replace")), None)
        target = own or (*verb, *path)
        earlier = RULE_SECTIONS[: RULE_SECTIONS.index(path[0])] if len(target) == 2 and not verb else ()
        after = earlier if target[0] not in parsed(self.text).entries else ()
        self.text = put(opened(self.text, target), target, value, after)

    def remove(self, path: KeyPath) -> None:
        if (node := self.node(path)) is None:
            return
        if own := self.own_path(node):
            self.text = without(self.text, own)
        if not own or own[0] == "replace":
            # A name with a comma or a slash in it is found only when it stands alone.
            name = path[-1] if {",", "/"} & set(path[-1]) else " / ".join(path)
            self.text = appended(self.text, ["drop"], name)

    def free_name(self, name: str) -> str:
        """The name, numbered if need be, that nothing in the rules has yet. Variants find a rule by its name alone."""
        taken = {*keys_in(self.rules.document), *keys_in(parsed(self.text))}
        return next(free for n in count(1) if fold(free := name if n == 1 else f"{name} {n}") not in taken)


def without(text: str, path: KeyPath) -> str:
    """Like `removed`, but a table that has to be there stays, empty."""
    tables: dict[int, Table] = {0: parsed(text)}
    for depth, key in enumerate(path[:-1], 1):
        tables[depth] = tables[depth - 1].table(fold(key))
    for depth in range(len(path) - 1, 0, -1):
        if tables[depth].entries.keys() != {fold(path[depth])}:
            break
        is_moves = path[depth - 1] == "moves" and "letter" in tables[depth - 1].entries and path[0] != "replace"
        if is_moves or (depth == 1 and path[0] in _NEEDED):
            empty: Mapping[str, Value] = {}
            return put(text, path[:depth], empty)
    return removed(text, path)


def keys_in(table: Table) -> Iterator[str]:
    for key, entry in table.entries.items():
        yield key
        if isinstance(entry.value, Table):
            yield from keys_in(entry.value)
