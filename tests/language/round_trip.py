"""Each rule's description, put in place of its sentence: does the game load, and does it mean the same?

python -m tests.language.round_trip [--section S] [--seeds A-B] [bundled names]
"""

import argparse
import sys
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import yaml

import interpreter
from interpreter import Game
from interpreter.bundle import bundled_names
from interpreter.play.game import load_rules
from interpreter.rules.reading.text import fold
from interpreter.rules.resolving import resolver
from interpreter.rules.resolving.flatten import flatten
from interpreter.rules.resolving.layers import FORMAT
from interpreter.rules.resolving.resolve import resolve
from interpreter.rules.resolving.shelf import ANYWHERE
from interpreter.wording.description import describe, goes_lenders_way, named_rules
from tests.invented import SEEDS, invented_game
from tests.language.sameness import difference, meanings


class Failure(NamedTuple):
    section: str
    name: str
    written: str
    means: str
    fault: str

    def __str__(self):
        return f"[{self.section}] {self.name}\n  written: {self.written}\n  means:   {self.means}\n  {self.fault}"


def section_of(described):
    """The section of the file, with `pieces` split into `moves` and `ways`."""
    return described.section if described.section != "pieces" else "moves" if described.place else "ways"


def failures(rules, sections=(), skip=lambda described: False):
    """The rules whose descriptions are refused, or mean something else."""
    # No sentence of a borrower can name the lender's way, so such a move is judged for the lender alone.
    pairs = zip(describe(rules), named_rules(rules), strict=True)
    own = (described for described, named in pairs if not (named.is_move and goes_lenders_way(rules, named)))
    wanted = [d for d in own if (not sections or section_of(d) in sections) and not skip(d)]
    if wanted:
        document = _standalone(rules)
        yield from _failures(rules, document, _resolved(document), wanted)


def _failures(original, standalone, base, wanted):
    """All at once where the meanings come out equal, since loading is the cost; otherwise in smaller groups."""
    document, expected = deepcopy(standalone), _expected(original, base, wanted)
    written = [_put(document, described) for described in wanted]
    try:
        rules = _resolved(document)
        fault = _unequal_names(expected, rules)
        if not fault and meanings(rules) != meanings(expected):
            if len(wanted) > 1:
                for one in (one for one in wanted if _meaning(rules, one) != _meaning(expected, one, as_written=True)):
                    yield from _failures(original, standalone, base, [one])
                return
            found = difference(Game.of(expected), Game.of(rules), anywhere=True, effort=0.5)
            fault = found and f"MISREAD: {found}"
    except interpreter.RuleError as error:
        problem = error.problems[0]
        word = problem.place.source_line[problem.place.column - 1 :][:30]
        fault = f"refused at '{word}': {problem.message}"
    if fault and len(wanted) == 1:
        name = " of ".join(filter(None, (wanted[0].name, wanted[0].piece)))
        yield Failure(section_of(wanted[0]), name, " ".join(written[0].split()), wanted[0].means, fault)
    elif fault:
        step = 1 if len(wanted) < 8 else len(wanted) // 4
        for start in range(0, len(wanted), step):
            yield from _failures(original, standalone, base, wanted[start : start + step])


def _meaning(rules, described, as_written=False):
    """Of one rule. A move has its own name in the game as it was written, and `_move_key` in the document."""
    if not described.place:
        return [rule.meaning for rule in getattr(rules, described.section, ()) if rule.name == described.name]
    moves = next(kind.moves for kind in rules.kinds if kind.name == described.piece)
    return {move.meaning for move in moves if (_move_key(move) if as_written else move.name) == _move_key(described)}


def _resolved(document):
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text = yaml.dump(document, Dumper=dumper, sort_keys=False, width=100_000, allow_unicode=True)
    with patch.object(resolver, "with_offers", lambda error, *_: error):  # looking for the nearest sentences is slow
        return resolve(text, Path("rules.yaml"), [], ANYWHERE)


def _expected(original, base, wanted):
    """A borrowed move follows the lender's way, which its sentence alone, written out for the borrower, does not."""
    kinds = []
    for kind, written_out in zip(original.kinds, base.kinds, strict=True):
        keys = {_move_key(d) for d in wanted if d.piece == kind.name and d.place}
        moves = [move for move in written_out.moves if move.name not in keys]
        kinds.append(replace(kind, moves=(*moves, *(move for move in kind.moves if _move_key(move) in keys))))
    return replace(original, kinds=tuple(kinds))


def _move_key(move):
    return f"move {Path(move.place.file).stem} {move.place.line} {move.place.column}"


def _unequal_names(a, b):
    """A zone, line, row or way must mean the same even where no rule uses it."""

    def named(rules):
        borders = [[{side.one, side.other} for side in rule.meaning] for rule in rules.borders]
        rows = [(rule.meaning[0].kinds, {frozenset(run) for run in rule.meaning[0].runs}) for rule in rules.rows]
        ways = [
            {(square, vector) for squares, vectors in way for square in squares for vector in vectors}
            for kind in rules.kinds
            for way in (kind.way.meaning if kind.way else ())
        ]
        return {zone.name: zone.meaning for zone in rules.zones}, borders, rows, ways

    return "" if named(a) == named(b) else "MISREAD: it names other squares or directions"


def _standalone(rules):
    """The same game as one document. A description is for one piece, so each is given moves of its own."""
    document = yaml.load(flatten(rules, prose=False), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    document["format"] = FORMAT
    for kind, piece in zip(rules.kinds, document["pieces"].values(), strict=True):
        piece.pop("like", None)
        moves = piece["moves"] = {}
        for move in kind.moves:
            (moves.setdefault(move.group, {}) if move.group else moves)[_move_key(move)] = move.text
    document.pop("patterns", None)
    return document


def _key(table, name):
    return next((key for key in table if fold(key) == fold(name)), name)


def _put(document, described):
    """Writes the description into the document, and returns what stood there."""
    table = document[described.section]
    if described.piece:
        table = table[_key(table, described.piece)]
        if described.place:
            return _put_move(table["moves"], described)
    key = _key(table, described.name)
    old = table[key]
    if isinstance(old, dict) and "rule" in old:
        table, key, old = old, "rule", old["rule"]
    table[key] = described.means
    return str(old)


def _put_move(moves, described):
    """A description says what the move's heading says too, so it goes outside all headings."""
    key = _move_key(described)
    old = next(table for table in (moves, *moves.values()) if isinstance(table, dict) and key in table).pop(key)
    for heading in [name for name, value in moves.items() if value == {}]:
        del moves[heading]
    moves[key] = described.means
    return old


def bundled_readings(names=()):
    """Each bundled game, and the same under every single answer."""
    for name in names or bundled_names():
        yield name
        for question in load_rules(name).questions:
            others = (answer for answer in question.answers if answer.name != question.chosen and not question.closed)
            yield from (f"{name}+{question.name}={answer.name}" for answer in others)


def all_failures(sources, sections, tried):
    """For bundled games by name and invented ones by seed. `tried` counts the descriptions, by section.

    One that a game has under several answers is tried once.
    """
    seen = set()

    def is_known(family, described):
        if (key := (family, *described[:4])) in seen:
            return True
        seen.add(key)
        tried[section_of(described)] += 1
        return False

    for source in sources:
        try:
            if isinstance(source, str):
                rules = load_rules(source)
            else:
                rules = resolve(invented_game(source), Path("invented.yaml"), [], ANYWHERE)
        except interpreter.RuleError:
            continue  # some answers need another, and some invented games contradict themselves
        skip = partial(is_known, str(source).partition("+")[0])
        yield from ((source, failure) for failure in failures(rules, sections, skip))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", help="bundled games; with neither these nor seeds, all and the usual seeds")
    parser.add_argument("--section", action="append", default=[], help="moves, ways, zones, restrictions, endings...")
    parser.add_argument("--seeds", help="invented games, as in 0-50")
    options = parser.parse_args()
    everything = not options.names and not options.seeds
    first, _, last = (options.seeds or "").partition("-")
    seeds = SEEDS if everything else range(int(first), int(last or first) + 1) if first else ()
    specs = bundled_readings(options.names) if everything or options.names else ()
    tried, failed = Counter(), Counter()
    for source, failure in all_failures((*specs, *seeds), options.section, tried):
        failed[failure.section] += 1
        print(f"{source}: {failure}", flush=True)
    print("; ".join(f"{section} {count - failed[section]}/{count}" for section, count in tried.items()))
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
