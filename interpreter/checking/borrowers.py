"""Notes on pieces that a variant changes without naming them, because they move `like` another."""

from collections.abc import Iterator

from interpreter.describing.written import like_of, owner_of
from interpreter.problems import Place, Problem, listed
from interpreter.rules.model.rules import Rules
from interpreter.rules.reading.nodes import Table
from interpreter.rules.reading.text import fold


def has_borrowers(rules: Rules) -> bool:
    return any(_borrowed(rules).values())


def changed_borrowers(rules: Rules, parent: Rules, top: Table) -> Iterator[Problem]:
    """One note for each move of a piece that the file `top` adds, replaces or drops, and that others borrow."""
    now, before = _borrowed(rules), _borrowed(parent)
    changed: dict[tuple[str, str, str, Place], list[str]] = {}
    for borrower in (name for name in now if name in before):
        like = like_of(rules, [kind.name for kind in rules.kinds].index(borrower))
        if not like or like.key.place.file == top.source.name:
            continue  # the variant itself says whom it moves like
        for move in dict.fromkeys([*now[borrower], *before[borrower]]):
            new, old = now[borrower].get(move), before[borrower].get(move)
            if not new or not old or new[0] != old[0]:
                verb = "loses" if not new else "gains" if not old else "changes"
                places = (place for place in (new[1] if new else ()) if place.file == top.source.name)
                changed.setdefault((verb, *move, next(places, _change_place(top, move[1]))), []).append(borrower)
    for (verb, lender, name, place), borrowers in changed.items():
        who = listed((f"the {borrower}" for borrower in borrowers), "and")
        effect = {"changes": "changes for", "gains": "is also added for", "loses": "is also dropped for"}[verb]
        message = f"The {lender}'s move '{name}' {effect} {who}{' too' * (verb == 'changes')}, through 'like'."
        yield Problem(place, message, f"To leave {who} unchanged, drop its 'like' and add 'moves:' of its own.", "note")


def _borrowed(rules: Rules) -> dict[str, dict[tuple[str, str], tuple[object, list[Place]]]]:
    """By borrower, and then by lender and name: the words that define each move, and where they stand."""
    found: dict[str, dict[tuple[str, str], tuple[object, list[Place]]]] = {kind.name: {} for kind in rules.kinds}
    for number, kind in enumerate(rules.kinds):
        for move in kind.moves:
            if (owner := owner_of(rules, move)) is not None and owner != number:
                lender = rules.kinds[owner]
                uses_way = any(heading.way for leg in move.meaning[0].legs for heading in leg.headings)
                defining = [move, *([lender.way] if lender.way and uses_way else [])]
                words = [(fold(rule.group), fold(rule.text)) for rule in defining]
                found[kind.name][lender.name, move.name] = words, [rule.place for rule in defining]
    return found


def _change_place(top: Table, name: str) -> Place:
    """Where the file drops the move, or else where its changes begin."""
    dropped = (text.place for text in top.texts("drop") if fold(name) in fold(text.value))
    blocks = (top.entries[key].key.place for key in ("replace", "drop", "add", "extends") if key in top.entries)
    return next(dropped, None) or next(blocks, top.place)
