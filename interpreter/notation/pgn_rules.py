"""The rules that a PGN file carries. They stand once in the file, on % lines, and games name them by a checksum."""

import hashlib
import re
import unicodedata
from dataclasses import replace
from functools import cached_property, lru_cache

from interpreter import limits
from interpreter.bundle import bundled_names
from interpreter.notation.earlier_rules import earlier_texts
from interpreter.notation.pgn_scan import Written, WrittenGame
from interpreter.play.board import Game
from interpreter.play.game import load, load_rules, load_stored, stored_rules
from interpreter.problems import InputError, Problem, RuleError, choice_hint
from interpreter.rules.model.identity import mean_the_same
from interpreter.rules.model.rules import Rules
from interpreter.rules.reading.text import fold
from interpreter.rules.resolving.flatten import flatten
from interpreter.rules.resolving.shelf import Shelf

RULE_SETS = 100  # in one file
UNTAGGED = "chess"  # what PGN means where it names no game

_BUNDLED = Shelf(bundled_only=True)
_OTHER_NAMES = dict.fromkeys(("", "?", "standard", "normal", "classical", "from position"), UNTAGGED)
_BLOCK = re.compile(r"%Rules[ \t]++(\w++)((?:\s++%\|[^\n]*+){0,200000})")
_FURTHEST_LINE = 50_000
_OVERRULE = "To play it under rules of your choice, give them with --rules."


def rule_tags(game: Game) -> dict[str, str]:
    variant = {} if fold(game.name) == UNTAGGED else {"Variant": game.name}
    reading = {"Reading": game.spec} if _is_bundled(game.spec) else {}
    return {**variant, **reading, "Rules": _flattened(game.rules)[0]}


def rules_block(rules: Rules) -> str:
    checksum, text = _flattened(rules)
    return f"%Rules {checksum}\n" + "".join(f"%| {line}\n" for line in text.rstrip("\n").split("\n"))


@lru_cache(maxsize=RULE_SETS)
def _flattened(rules: Rules) -> tuple[str, str]:
    text = flatten(rules, prose=False)
    return _checksum(text), text


def _checksum(text: str) -> str:
    """Blind to what editors and mail do to spaces and accents."""
    return hashlib.sha256(" ".join(unicodedata.normalize("NFC", text).split()).encode()).hexdigest()[:16]


def _is_bundled(spec: str) -> bool:
    return re.fullmatch(r"[^/\\]*", spec) is not None and fold(spec.partition("+")[0]) in bundled_names()


class CarriedRules:
    """Finds the rules of each game in one text, and compiles each set once. It opens only bundled files."""

    def __init__(self, source: str, name: str) -> None:
        self._source, self._name = source, name
        self._games: dict[tuple[str, str], Game | list[Problem]] = {}

    def game_of(self, written: WrittenGame) -> Game:
        """Raises InputError if the rules are missing, damaged or unknown."""
        tag = written.tags.get("Rules") if "GalaFormat" in written.tags else None
        named = tag or written.tags.get("Variant") or replace(written.first, text="")
        key = ("Rules" if tag else "Variant", fold(named.text))
        if key not in self._games:
            if len(self._games) == RULE_SETS:
                raise named.refuse(f"This passes the limit of {RULE_SETS} sets of rules in one file.")
            try:
                self._games[key] = self._carried(tag, written.tags.get("Reading")) if tag else _variant(named)
            except InputError as error:
                self._games[key] = error.problems
        if isinstance(found := self._games[key], list):
            raise InputError(found)
        return found

    @cached_property
    def _blocks(self) -> dict[str, re.Match[str]]:
        blocks: dict[str, re.Match[str]] = {}
        for match in _BLOCK.finditer(self._source):
            blocks.setdefault(match[1].lower(), match)
        return blocks

    def _carried(self, tag: Written, reading: Written | None) -> Game:
        checksum, spec = fold(tag.text), reading.text if reading and _is_bundled(reading.text) else None
        if block := self._blocks.get(checksum):
            game = self._load(block, checksum)
            return replace(game, spec=spec) if spec else game
        # Chess programs drop % lines, and a game may have been cut from a longer file.
        if reading and spec and (found := _bundled_with(checksum, spec, reading)):
            return found
        hint = f"Copy the % lines from the file that the game came from. {_OVERRULE}"
        raise tag.refuse("The rules that this game was played under are not in this file.", hint)

    def _load(self, block: re.Match[str], checksum: str) -> Game:
        line = self._source.count("\n", 0, block.start()) + 1
        head = Written(f"%Rules {block[1]}", self._name, self._source, block.start(), line)
        if len(block[2]) > (most := limits.FILE_BYTES * limits.EXTENDS_DEPTH):
            raise head.refuse(f"These rules are larger than the limit of {most // 1024:,} KB.")
        text = re.sub(r"(?m)^[^\S\n]*+%\|", "  ", block[2])
        if _checksum(text) != checksum:
            raise head.refuse("These rules have been changed or cut short since the game was saved.", _OVERRULE)
        # With empty lines before them, the rules keep their places in the file for problems and explanations.
        if line <= _FURTHEST_LINE:
            return load_stored("\n" * (line - 1) + text, self._name)
        return load_stored(text, f"{self._name} (counted from line {line})")


def _bundled_with(checksum: str, spec: str, tag: Written) -> Game | None:
    """The bundled reading, as whichever version has it under this checksum."""
    present = _bundled(spec, tag)
    if _flattened(present.rules)[0] == checksum:
        return present
    for text in earlier_texts(spec):
        rules = stored_rules(text, f"{spec} (as saved)")
        # A game of format 1 that has been saved again carries the checksum of its rules in today's format.
        if checksum in (_checksum(text), _flattened(rules)[0]):
            return present if mean_the_same(rules, present.rules) else Game.of(rules, spec)
    return None


def _variant(tag: Written) -> Game:
    name, plus, answers = fold(tag.text).partition("+")
    words = re.findall(r"\w+", _OTHER_NAMES.get(name, name))
    for spec in ("-".join(words), "-".join(word for word in words if word != UNTAGGED)):
        if _is_bundled(spec + plus + answers):
            return _bundled(spec + plus + answers, tag)
    for spec in bundled_names():
        if re.findall(r"\w+", fold(load_rules(spec, _BUNDLED).name)) == words:
            return _bundled(spec + plus + answers, tag)
    hint = f"{choice_hint(name, bundled_names())} {_OVERRULE}"
    raise tag.refuse(f"This game does not carry its rules, and no bundled game is called '{tag.text[:80]}'.", hint)


def _bundled(spec: str, tag: Written) -> Game:
    try:
        return load(spec, _BUNDLED)
    except RuleError as error:
        raise tag.refuse(error.problems[0].message, error.problems[0].hint) from None
