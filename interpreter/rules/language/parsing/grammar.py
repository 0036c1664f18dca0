"""The grammar's tables, built once and kept, and the words that its terminals match."""

import hashlib
import pickle
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import lark
from lark.parse_tree_builder import ParseTreeBuilder

from interpreter.bundle import GRAMMAR_FOLDER
from interpreter.cache import cache_folder
from interpreter.files import write_atomically
from interpreter.rules.language.parsing import automaton as building
from interpreter.rules.language.parsing.automaton import Automaton, build_automaton

FILLER = "FILLER"


@cache
def automaton() -> Automaton:
    grammar = "\n".join(path.read_text(encoding="utf-8") for path in sorted(GRAMMAR_FOLDER.glob("*.lark")))
    digest = hashlib.sha256((grammar + lark.__version__).encode() + Path(building.__file__).read_bytes())
    folder = cache_folder()
    if folder is None:
        return build_automaton(grammar)
    path = folder / f"grammar-{digest.hexdigest()[:16]}"
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        return Automaton(**pickle.loads(path.read_bytes()))
    built = build_automaton(grammar)
    with suppress(OSError):
        write_atomically(path, pickle.dumps(vars(built)))
    return built


@cache
def tree_builder(number: int) -> Callable[[list[Any]], Any]:
    """Lark's own function from the parts of that rule to its tree."""
    rule = automaton().rule(number)
    builders = ParseTreeBuilder([rule], lark.Tree, propagate_positions=True, maybe_placeholders=True).create_callback()
    builder: Callable[[list[Any]], Any] = builders[rule]
    return builder


@lru_cache(maxsize=2048)
def terminals_for(word: str) -> tuple[str, ...]:
    """The terminals that match the word, in the order in which they are tried."""
    tables = automaton()
    found = {*tables.terminals.get(word, ()), *(name for name, p in tables.patterns.items() if re.fullmatch(p, word))}
    return tuple(sorted(found, key=_ranks().__getitem__))


def spellings(terminal: str) -> tuple[str, ...]:
    """The words that a terminal matches, the usual one first."""
    return automaton().spellings.get(terminal, ())


def keywords() -> list[str]:
    return list(automaton().terminals)


@cache
def _ranks() -> dict[str, int]:
    return {terminal: rank for rank, terminal in enumerate(automaton().spellings)}
