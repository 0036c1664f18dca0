"""Setting and removing one value in YAML text. Every other character stays as it is."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from interpreter.problems import RuleError
from interpreter.rules.reading.nodes import Entry, Items, Node, Table, Text
from interpreter.rules.reading.text import fold
from interpreter.rules.reading.yaml_tree import parse_yaml
from interpreter.rules.resolving.flatten import quoted
from interpreter.studio.refusal import RefusalError

Value = str | list[str] | Mapping[str, "Value"]
KeyPath = Sequence[str]


def parsed(text: str) -> Table:
    return parse_yaml(text, "the text", [])


def put(text: str, path: KeyPath, value: Value, after: KeyPath = ()) -> str:
    """Sets the value, making the tables on the way. A new key goes last, or behind the last of those in `after`."""
    table, depth = parsed(text), 0
    while depth < len(path) - 1 and isinstance(inner := table.get(fold(path[depth])), Table):
        table, depth = inner, depth + 1
    nested = value
    for key in reversed(path[depth + 1 :]):
        nested = {key: nested}
    entry = table.entries.get(fold(path[depth]))
    changed = _replaced(text, table, entry, nested) if entry else _inserted(text, table, path[depth], nested, after)
    return _verified(text, changed, path, value)


def opened(text: str, path: KeyPath) -> str:
    """Without a `{}` that stands on the way, so that `put` then writes lines there and not one long line."""
    table = parsed(text)
    for key in path[:-1]:
        inner = table.get(fold(key))
        if not isinstance(inner, Table) or _is_flow(text, table):
            break
        if not inner.entries:
            return text[: _offset(text, inner.start)].rstrip(" ") + text[_end(text, inner) :]
        table = inner
    return text


def appended(text: str, path: KeyPath, item: str) -> str:
    """Adds to the list there, or starts one."""
    table = _table_at(parsed(text), path[:-1])
    node, items = table.get(fold(path[-1])), [old.value for old in table.texts(fold(path[-1])) if old.value]
    if not isinstance(node, Items) or not node.items:
        return put(text, path, [*items, item])
    end = _end(text, node.items[-1])
    if _is_flow(text, node):
        changed = f"{text[:end]}, {_inline(item, flow=True)}{text[end:]}"
    else:
        end = _line_end(text, end)
        changed = f"{text[:end]}\n{' ' * node.start[1]}- {_inline(item, flow=False)}{text[end:]}"
    return _verified(text, changed, path, [*items, item])


def removed(text: str, path: KeyPath) -> str:
    """Removes the key, and the tables that this leaves empty. Comments on their lines stay."""
    table = _table_at(parsed(text), path[:-1])
    if (entry := table.entries.get(fold(path[-1]))) is None:
        return text
    if len(table.entries) == 1 and len(path) > 1:
        return removed(text, path[:-1])
    start, end = _offset(text, entry.key.start), _end(text, entry.value)
    comments = list(_comments(text, entry))
    if _is_flow(text, table):
        rest = text[end:]
        changed = text[:start] + rest[comma.end() :] if (comma := re.match(r"\s*, *", rest)) else None
        changed = changed or re.sub(r", *\Z", "", text[:start]) + rest
    else:
        line_end = _line_end(text, end)
        kept = [comment for comment in (*comments, text[end:line_end].strip()) if comment]
        indent = " " * entry.key.start[1]
        above, below = text[: start - len(indent)], text[line_end + 1 :]
        if not kept and above.endswith("\n\n") and below[:1] in ("\n", ""):
            above = above[:-1]
        changed = above + "".join(f"{indent}{comment}\n" for comment in kept) + below
    return _verified(text, changed, path, None)


def path_to(top: Table, node: Node) -> KeyPath | None:
    """Where in the file a node of the merged rules is written."""
    for key, entry in top.entries.items():
        if (entry.value.start, entry.value.end, type(entry.value)) == (node.start, node.end, type(node)):
            return (key,)
        if isinstance(entry.value, Table) and (inner := path_to(entry.value, node)):
            return (key, *inner)
    return None


def _table_at(table: Table, path: KeyPath) -> Table:
    for key in path:
        table = table.table(fold(key))
    return table


def _replaced(text: str, table: Table, entry: Entry, value: Value) -> str:
    flow, colon = _is_flow(text, table), text.find(":", _offset(text, entry.key.end)) + 1
    end = max(colon, _end(text, entry.value))
    comments = "".join(f"  {comment}" for comment in _comments(text, entry))
    if isinstance(value, Mapping) and not flow and not text[colon:end]:
        end = _line_end(text, end)
        return f"{text[:end]}{_block(value, entry.key.start[1] + 2)}{text[end:]}"
    written = _inline(value, flow)
    # A comment further along the line keeps its column where it can.
    if gap := re.match(r" {2,}(?=#)", text[end:]):
        written, end = f"{written} ".ljust(end + gap.end() - colon - 1), end + gap.end()
    return f"{text[:colon]} {written}{comments}{text[end:]}"


def _inserted(text: str, table: Table, key: str, value: Value, after: KeyPath) -> str:
    entries = [entry for name, entry in table.entries.items() if name in after] or list(table)
    if _is_flow(text, table):
        at = _end(text, entries[-1].value) if entries else _offset(text, table.start) + 1
        return f"{text[:at]}{', ' if entries else ''}{_inline({key: value}, flow=True)[1:-1]}{text[at:]}"
    at, indent = _line_end(text, _end(text, entries[-1].value)), entries[-1].key.start[1]
    gap = "\n" if not indent and not isinstance(value, str) else ""
    return f"{text[:at]}{gap}{_block({key: value}, indent)}{text[at:]}"


def _block(table: Mapping[str, Value], indent: int) -> str:
    return "".join(
        f"\n{' ' * indent}{_inline(key, flow=False)}:"
        + (_block(value, indent + 2) if value and isinstance(value, Mapping) else f" {_inline(value, flow=False)}")
        for key, value in table.items()
    )


def _inline(value: Value, flow: bool) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_inline(item, flow=True) for item in value)}]"
    if isinstance(value, Mapping):
        pairs = (f"{_inline(key, flow=True)}: {_inline(inner, flow=True)}" for key, inner in value.items())
        return f"{{{', '.join(pairs)}}}"
    written = quoted(value)
    return f'"{value}"' if flow and written == value and re.search("[,?]", value) else written


def _comments(text: str, entry: Entry) -> Iterator[str]:
    """Those between the entry's key and the end of its value."""
    at = _offset(text, entry.key.end)
    for scalar in _scalars(entry.value):
        start = _offset(text, scalar.start)
        header = _line_end(text, start) if scalar.style in (">", "|") else start
        yield from re.findall("#.*", text[at:header])
        at = _end(text, scalar)
    yield from re.findall("#.*", text[at : _end(text, entry.value)])


def _scalars(node: Node) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    for child in _children(node):
        yield from _scalars(child)


def _children(node: Node) -> Sequence[Node]:
    if isinstance(node, Table):
        return [part for entry in node for part in (entry.key, entry.value)]
    return node.items if isinstance(node, Items) else ()


def _is_flow(text: str, node: Node) -> bool:
    return text.startswith(("{", "["), _offset(text, node.start))


def _offset(text: str, spot: tuple[int, int]) -> int:
    return sum(len(line) + 1 for line in text.split("\n", spot[0])[: spot[0]]) + spot[1]


def _end(text: str, node: Node) -> int:
    """Just past its last character. YAML lets a block run on over the comments and empty lines that follow."""
    if (children := _children(node)) and not _is_flow(text, node):
        return _end(text, children[-1])
    return len(text[: _offset(text, node.end)].rstrip())


def _line_end(text: str, offset: int) -> int:
    return (text + "\n").index("\n", offset)


def _verified(old: str, new: str, path: KeyPath, value: Value | None) -> str:
    """Anchors and other rare forms of YAML can defeat an edit by position, so the result is read back."""
    target = tuple(map(fold, path))
    others = {at: leaf for at, leaf in _leaves(_plain(parsed(old))) if at[: len(target)] != target[: len(at)]}
    with suppress(RuleError):
        if dict(_leaves(_plain(parsed(new)))) == others | dict(() if value is None else _leaves(value, target)):
            return new
    raise RefusalError(f"'{path[-1]}' is written in a way that the studio cannot change. Change it in the text.")


def _plain(node: Node) -> Value:
    if isinstance(node, Table):
        return {key: _plain(entry.value) for key, entry in node.entries.items()}
    return node.value if isinstance(node, Text) else [str(_plain(item)) for item in _children(node)]


def _leaves(value: Value, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Value]]:
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _leaves(inner, (*path, fold(key)))
    else:
        yield path, value.strip() if isinstance(value, str) else value
