"""The well-known pieces that a sentence may compare a move with."""

from functools import cache
from typing import Any

import yaml

from interpreter.bundle import RULES_FOLDER
from interpreter.rules.language.parsing.words import Name, Vocabulary


@cache
def known_names() -> Vocabulary:
    """The words for them. They are not among a file's own names, and only a comparison takes them."""
    sections = {"TRADITION": "traditions", "KNOWN_PIECE": "pieces"}
    return Vocabulary(Name(terminal, key, key) for terminal, section in sections.items() for key in _file()[section])


def known_moves(name: str) -> list[str]:
    """The piece's sentences; none if it is not well known."""
    sentences: list[str] = _file()["pieces"].get(name, [])
    return sentences


@cache
def _file() -> Any:
    return yaml.safe_load((RULES_FOLDER / "pieces" / "known.yaml").read_text(encoding="utf-8"))
