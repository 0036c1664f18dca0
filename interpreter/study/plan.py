"""What a study plays: its rule sets, and the batches that their games are dealt into."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import combinations
from pathlib import Path

from interpreter.play.board import Game
from interpreter.play.game import load, load_stored, stored_rules
from interpreter.privacy import without_folders
from interpreter.problems import RuleError, printable
from interpreter.rules.model.identity import mean_the_same
from interpreter.rules.model.rules import Rules
from interpreter.rules.reading.text import fold
from interpreter.rules.resolving.flatten import flatten
from interpreter.rules.resolving.shelf import ANYWHERE, Shelf, typed
from interpreter.study.settings import MOST_RULE_SETS, MOST_STRENGTHS, Settings, failure

PATHS_AT_ONCE = 500_000  # in the rule sets that a worker keeps compiled: about 150 MB
_BATCH_GAMES = {"random": 500, "engine": 1}
# The digests of earlier versions that play the same random games as this one, move for move. The studies that they
# wrote into tests/stored hold this true. Remove a digest when its study fails there.
EARLIER_PROGRAMS = ("bb7e058ab7b3fbd2", "37c2c027504caf9b", "d5978d4ec74e32dd", "12d08a655a439517")


@cache
def program_digest() -> str:
    """Stands for the code that decides which games are played. Games of two versions must not be added up."""
    package, digest = Path(__file__).resolve().parents[1], hashlib.sha256()
    parts = ("rules", "core", "search")
    sources = [path for part in parts for path in (package / part).rglob("*.py")]
    sources += [package / "study" / f"{name}.py" for name in ("plan", "playing", "counting")]
    for source in sorted(sources, key=Path.as_posix):
        digest.update(source.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:16]


@lru_cache(maxsize=256)
def _zones_of(text: str, spec: str) -> Mapping[str, tuple[frozenset[str], ...]]:
    rules = stored_rules(text, spec)
    return {z.name: tuple(frozenset(map(rules.geometry.name, each)) for each in z.meaning) for z in rules.zones}


@dataclass(frozen=True)
class RuleSet:
    spec: str  # what it was loaded as, without folders
    label: str  # short, and unlike the others in its study
    text: str = field(repr=False)  # the rules as one file that needs no other
    players: tuple[str, str]
    paths: int  # in its tables, as a measure of their memory
    question: str = ""  # where it tries one answer against the first rule set
    asks: str = ""
    means: str = ""

    @classmethod
    def of(cls, game: Game, label: str, question: str = "", asks: str = "", means: str = "") -> "RuleSet":
        text, paths = flatten(game.rules, prose=False), sum(1 for trees in game.tables.trees.values() for _ in trees)
        return cls(printable(game.spec), printable(label), text, game.rules.players, paths, question, asks, means)

    def rules(self) -> Rules:
        return stored_rules(self.text, self.spec)

    @property
    def zones(self) -> Mapping[str, tuple[frozenset[str], ...]]:
        """By name: each player's squares."""
        return _zones_of(self.text, self.spec)

    def game(self) -> Game:
        return load_stored(self.text, self.spec)

    def means_the_same_as(self, other: "RuleSet") -> bool:
        return self.text == other.text or mean_the_same(self.rules(), other.rules())


@dataclass(frozen=True)
class Batch:
    """All that a worker needs, on whichever machine."""

    place: int  # of the rule set and the strength in its study; each place has random numbers of its own
    rule_set: RuleSet
    settings: Settings
    games: range
    program: str


@dataclass(frozen=True)
class Study:
    rule_sets: tuple[RuleSet, ...]
    settings: Settings
    skipped: tuple[tuple[str, str], ...] = ()  # answers that cannot be tried, and why
    program: str = field(default_factory=program_digest)
    weaker: tuple[int, ...] = ()  # the nodes of the engines below that of `settings`, on a ladder

    @classmethod
    def of(cls, games: Iterable[Game], settings: Settings) -> "Study":
        """Every rule set is compared with every other."""
        rule_sets = []
        for game in games:
            rule_sets.append(RuleSet.of(game, game.spec))
            _check_size(len(rule_sets), game.spec)
        if not rule_sets:
            raise ValueError("A study needs at least one game.")
        return cls(named_for_export(rule_sets), settings)

    @classmethod
    def of_each_answer(cls, spec: str, settings: Settings, shelf: Shelf = ANYWHERE) -> "Study":
        """The rules as they stand, and then with each other answer to one of their questions."""
        base = load(spec, shelf)
        others = [(q, a) for q in base.rules.questions if not q.closed for a in q.answers if a.name != q.chosen]
        if not others:
            raise failure(spec, "These rules have no open questions, so there are no answers to try.")
        _check_size(1 + len(others), spec)
        _, answered = shelf.locate(typed(spec), shelf.inside or Path())
        name, *given = spec.strip().rsplit("+", len(answered))
        rule_sets, skipped = [RuleSet.of(base, spec)], []
        for question, answer in others:
            label = f"{question.name}={answer.name}"
            kept = [choice for choice in given if fold(choice.partition("=")[0]) != question.name]
            try:
                game = load("+".join([name, *kept, label]), shelf)
            except RuleError as error:
                skipped.append((label, error.problems[0].message))
            else:
                rule_sets.append(RuleSet.of(game, label, question.name, question.asks, answer.means))
        return cls(named_for_export(rule_sets), settings, tuple(skipped))

    @property
    def can_be_replayed(self) -> bool:
        """Whether this version plays the same games as the one that began it."""
        return self.program == program_digest() or (
            self.settings.player == "random" and self.program in EARLIER_PROGRAMS
        )

    @property
    def tries_answers(self) -> bool:
        return any(rule_set.question for rule_set in self.rule_sets)

    def on_ladder(self, nodes: Iterable[int]) -> "Study":
        """Played by the engine at each of these strengths. Its figures are those of the greatest."""
        rungs = [replace(self.settings, nodes=each) for each in sorted(set(nodes))]
        if self.settings.player != "engine" or not 2 <= len(rungs) <= MOST_STRENGTHS:
            raise ValueError(f"A ladder needs the engine, and from 2 to {MOST_STRENGTHS} different numbers of nodes.")
        return replace(self, settings=rungs[-1], weaker=tuple(rung.nodes for rung in rungs[:-1]))

    @property
    def strengths(self) -> tuple[int, ...]:
        return *self.weaker, self.settings.nodes

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """The rule sets that are compared."""
        pairs = combinations(range(len(self.rule_sets)), 2)
        return [pair for pair in pairs if pair[0] == 0 or not self.tries_answers]

    @property
    def places(self) -> range:
        """One for each rule set at the greatest strength, and then at each weaker one."""
        return range(len(self.rule_sets) * len(self.strengths))

    @property
    def total(self) -> int:
        return len(self.places) * self.settings.games

    def batch(self, place: int, games: range) -> Batch:
        rung, number = divmod(place, len(self.rule_sets))
        settings = replace(self.settings, nodes=self.weaker[rung - 1]) if rung else self.settings
        return Batch(place, self.rule_sets[number], settings, games, self.program)

    def batches(self) -> Iterator[Batch]:
        """As many rule sets as fit in memory take turns, so that a study that is cut short has games of each."""
        count, games = len(self.rule_sets), range(self.settings.games)
        size = _BATCH_GAMES[self.settings.player]
        at_once = max(1, PATHS_AT_ONCE // max(1, *(rule_set.paths for rule_set in self.rule_sets)))
        for group in range(0, count, at_once):
            places = [place for place in self.places if group <= place % count < group + at_once]
            for first in games[::size]:
                for place in places:
                    yield self.batch(place, games[first : first + size])


def named_for_export(rule_sets: Iterable[RuleSet]) -> tuple[RuleSet, ...]:
    """Without the user's folders, and each with a label of its own."""
    named: dict[str, RuleSet] = {}
    for rule_set in rule_sets:
        name = rule_set.label if rule_set.question else without_folders(rule_set.label)
        label, copies = name, 1
        while label in named:
            copies += 1
            label = f"{name} ({copies})"
        named[label] = replace(rule_set, spec=without_folders(rule_set.spec), label=label)
    return tuple(named.values())


def _check_size(rule_sets: int, spec: str) -> None:
    if rule_sets > MOST_RULE_SETS:
        raise failure(spec, f"This passes the limit of {MOST_RULE_SETS} rule sets in one study.")
