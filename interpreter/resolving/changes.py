"""`drop`, `replace` and `add`: how a variant or an answer changes the rules that it starts from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from interpreter.problems import Problem, choice_hint, listed, nearest
from interpreter.reading.nodes import Entry, Items, Node, Table, Text
from interpreter.reading.text import fold

KeyPath = tuple[str, ...]

RULE_SECTIONS = (
    *("board", "players", "starts", "zones", "lines", "patterns", "pieces", "setup"),
    *("restrictions", "captures", "promotions", "memories", "calls", "endings"),
)


@dataclass(frozen=True)
class Change:
    verb: Literal["drop", "replace", "add"]
    path: KeyPath
    entry: Entry  # for a drop, only its key counts

    def overlaps(self, other: "Change") -> bool:
        shorter = min(len(self.path), len(other.path))
        return self.path[:shorter] == other.path[:shorter]

    def agrees_with(self, other: "Change") -> bool:
        same_value = self.verb == "drop" or _content(self.entry.value) == _content(other.entry.value)
        return (self.verb, self.path) == (other.verb, other.path) and same_value


def find_changes(document: Table, block: Table, problems: list[Problem]) -> list[Change]:
    """What the block's `drop`, `replace` and `add` come to, in that order."""
    changes = [
        Change("drop", path, Entry(name, name))
        for name in block.texts("drop")
        if (path := _lookup(document, (), name, problems))
    ]
    remaining = apply_changes(document, changes)
    changes += _replacements(remaining, (), block.table("replace"), problems)
    changes += _additions(remaining, (), block.table("add"), problems)
    return changes


def apply_changes(document: Table, changes: list[Change]) -> Table:
    for change in changes:
        document = _changed(document, change.path, change)
    # A piece that is dropped for good leaves the set-up too.
    for change in changes:
        if (
            change.verb == "drop"
            and change.path[:-1] == ("pieces",)
            and not document.table("pieces").get(change.path[1])
        ):
            for player in document.table("setup").entries:
                document = _changed(document, ("setup", player, change.path[1]), change)
    return document


def _changed(table: Table, path: KeyPath, change: Change) -> Table:
    key, entries = path[0], dict(table.entries)
    if len(path) > 1:
        if key not in entries and change.verb == "drop":
            return table
        label = entries[key].key if key in entries else replace(change.entry.key, value=key)
        entries[key] = Entry(label, _changed(table.table(key), path[1:], change))
    elif change.verb == "drop":
        entries.pop(key, None)
    else:
        # A replacement may be addressed by a longer path, so the name stays as it was declared.
        name = entries[key].key.value if key in entries else change.entry.key.value
        entries[key] = Entry(replace(change.entry.key, value=name), change.entry.value)
    return replace(table, entries=entries)


def _is_group(path: KeyPath, node: Node | None) -> bool:
    """Whether the node holds things that are changed one by one, rather than being one thing."""
    whole = (len(path) == 2 and path[0] in ("zones", "examples")) or (len(path), path[-1]) == (3, "way")
    return isinstance(node, Table) and "rule" not in node.entries and not whole


def _descendants(table: Table, path: KeyPath) -> Iterator[KeyPath]:
    for key, entry in table.entries.items():
        if path or key in (*RULE_SECTIONS, "examples", "notes"):
            yield (*path, key)
            if isinstance(entry.value, Table) and _is_group((*path, key), entry.value):
                yield from _descendants(entry.value, (*path, key))


def _lookup(table: Table, path: KeyPath, name: Text, problems: list[Problem]) -> KeyPath | None:
    """The outermost thing of that name. 'a / b' is the b somewhere inside an a."""
    known = list(_descendants(table, path))
    found = [candidate for candidate in known if candidate[-1] == fold(name.value)]
    *outer, last = (fold(step) for step in name.value.split("/"))
    found = found or [c for c in known if c[-1] == last and all(step in c[:-1] for step in outer)]
    if not found:
        close = nearest(last, (candidate[-1] for candidate in known))
        inner = [candidate[-1] for candidate in known if len(candidate) == len(path) + 1]
        hint = f"Did you mean '{close}'?" if close else choice_hint(last, inner) if path else ""
        message = f"The rules that this changes have nothing called '{name.value}'{f' in {path[-1]}' if path else ''}."
        problems.append(Problem(name.place, message, f"{hint} Something new goes under 'add:'.".strip()))
        return None
    # Examples and the set-up borrow their names from rules and pieces, so they give way.
    found = [c for c in found if c[0] not in ("examples", "notes", "setup")] or found
    outermost = [c for c in found if len(c) == min(map(len, found))] if len({c[0] for c in found}) > 1 else found
    if len(outermost) > 1:
        choices = listed(f"'{' / '.join(candidate[len(path) :])}'" for candidate in outermost[:6])
        problems.append(Problem(name.place, f"Several things are called '{name.value}'.", f"Write {choices}."))
        return None
    return outermost[0]


def _replacements(table: Table, path: KeyPath, wanted: Table, problems: list[Problem]) -> Iterator[Change]:
    seen: dict[KeyPath, Entry] = {}
    for entry in wanted:
        if not (found := _lookup(table, path, entry.key, problems)):
            continue
        if seen.setdefault(found, entry) is not entry:
            problems.append(Problem(entry.key.place, f"'{found[-1]}' is replaced twice.", "Remove one of them."))
        old = table
        for key in found[len(path) : -1]:
            old = old.table(key)
        if _is_group(found, old.get(found[-1])) and isinstance(entry.value, Table):
            yield from _replacements(old.table(found[-1]), found, entry.value, problems)
        else:
            yield Change("replace", found, entry)


def _additions(table: Table, path: KeyPath, wanted: Table, problems: list[Problem]) -> Iterator[Change]:
    for key, entry in wanted.entries.items():
        here, old = (*path, key), table.get(key)
        if isinstance(entry.value, Table) and _is_group(here, entry.value) and (_is_group(here, old) or not path):
            yield from _additions(table.table(key), here, entry.value, problems)
        elif old is None:
            yield Change("add", here, entry)
        else:
            hint = f"It is at {table.entries[key].key.place}. To change it, put it under 'replace:'."
            problems.append(Problem(entry.key.place, f"'{entry.name}' exists already.", hint))


def _content(node: Node) -> object:
    if isinstance(node, Table):
        return {key: _content(entry.value) for key, entry in node.entries.items()}
    if isinstance(node, Items):
        return [_content(item) for item in node.items]
    return fold(node.value).rstrip(".") if isinstance(node, Text) else None
