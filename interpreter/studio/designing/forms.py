"""A rule that is put together from choices: asking for them, and writing the result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from interpreter.play.board import Game
from interpreter.rules.model.geometry import Squares
from interpreter.rules.model.rules import Rule, Rules
from interpreter.rules.reading.text import fold
from interpreter.studio.designing.places import areas
from interpreter.studio.editing.rewrite import Rewrite
from interpreter.studio.editing.squares import in_blocks
from interpreter.studio.editing.text_edits import Value
from interpreter.wording.meanings import Meaning
from interpreter.wording.names import square_noun

POINTED = "(pointed)"  # the option for squares that are pointed at
SQUARES = "squares"  # the key of the pointed squares among the choices


class Field(NamedTuple):
    key: str
    label: str
    options: Mapping[str, str]  # a label for each value
    value: str | list[str]  # a list for pieces, of which several can be chosen


class Sentence(NamedTuple):
    section: str
    name: str
    text: str


@dataclass
class Form:
    """Asks one choice after another, and notes what it asks. A choice that is not on offer gives way to the first."""

    rules: Rules
    chosen: Mapping[str, Any]
    fields: list[Field] = field(default_factory=list)
    pointed: Squares | None = None  # None unless a choice asks for squares

    def one(self, key: str, label: str, options: Mapping[str, str] | Sequence[str]) -> str:
        labelled = options if isinstance(options, Mapping) else {option: option for option in options}
        value = self.chosen.get(key)
        value = value if isinstance(value, str) and value in labelled else next(iter(labelled))
        self.fields.append(Field(key, label, labelled, value))
        return value

    def pieces(self, key: str, label: str, but: Sequence[str] = ()) -> list[str]:
        names = [kind.name for kind in self.rules.kinds if kind.name not in but]
        value = [name for name in names if name in self.chosen.get(key, ())] or names[:1]
        self.fields.append(Field(key, label, {name: name for name in names}, value))
        return value

    def player(self) -> str:
        """A name and a space, or nothing for both."""
        return self.one("player", "For", {"": "both players"} | {f"{p} ": f"{p} only" for p in self.rules.players})

    def place(self, key: str, label: str = "Where", first: Mapping[str, str] | None = None) -> str:
        """Only one place of a rule can be pointed at."""
        geometry = self.rules.geometry
        options = {**(first or {}), **{area.words: area.label for area in areas(self.rules)}}
        if self.pointed is None:
            options[POINTED] = f"{square_noun(geometry)}s that I point at"
        if (words := self.one(key, label, options)) != POINTED:
            return words
        squares = map(geometry.parse, self.chosen.get(SQUARES, ()))
        self.pointed = frozenset(square for square in squares if square is not None)
        blocks = in_blocks(geometry, self.pointed)
        return f"({blocks})" if " " in blocks else blocks

    def at(self, key: str, label: str = "Which place") -> str:
        """'in the marsh', but 'on a1' and 'on own last rank'."""
        words = self.place(key, label)
        is_zone = any(words.removeprefix(owner) == z.name for z in self.rules.zones for owner in ("own ", "enemy "))
        return f"{'in' if is_zone else 'on'} {words}"


Builder = Callable[[Form], list[Sentence]]  # the last sentence is the rule, and those before it declare what it names


def with_sentences(text: str, game: Game, sentences: Sequence[Sentence]) -> str:
    """A new way to win or lose is tested ahead of the draws, which might otherwise hide it."""
    rewrite = Rewrite(text, game.rules)
    draws = [rule.name for rule in game.rules.endings if rule.meaning[0].result == "draw"]
    for sentence in sentences:
        value: Value = sentence.text
        if sentence.section == "endings" and draws and not sentence.text.startswith("draw"):
            value = {"rule": sentence.text, "before": draws[0]}
        name = rewrite.free_name(sentence.name) if sentence is sentences[-1] else sentence.name
        rewrite.set((sentence.section, name), value)
    return rewrite.text


def without_rule(text: str, game: Game, section: str, name: str) -> str:
    """An ending that was tested before this one no longer says so."""
    rewrite, endings = Rewrite(text, game.rules), game.rules.document.table("endings")
    for key in endings.entries if section == "endings" else ():
        if fold(endings.table(key).text("before")) == fold(name):
            rewrite.remove(("endings", key, "before"))
    rewrite.remove((section, name))
    return rewrite.text


def rules_under(rules: Rules, section: str) -> Sequence[Rule[Meaning]]:
    found: Sequence[Rule[Meaning]] = getattr(rules, section)
    return found
