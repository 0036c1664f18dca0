"""A study's file: an SQLite database, to which each batch is added together with the note that it is done."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from interpreter.study.plan import Batch, RuleSet, Study
from interpreter.study.playing import Played
from interpreter.study.settings import MOST_RULE_SETS, Settings, StudyError, failure
from interpreter.study.tally import Sums, Tally

FORMAT = 1
_APPLICATION = int.from_bytes(b"Gala")
_SCHEMA = (
    "CREATE TABLE study (plan TEXT NOT NULL)",
    "CREATE TABLE tallies (place INTEGER PRIMARY KEY, tally TEXT NOT NULL)",
    "CREATE TABLE batches (place INTEGER, first INTEGER, games INTEGER, moves TEXT, PRIMARY KEY (place, first))",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)


class Store:
    def __init__(self, database: sqlite3.Connection, name: str, study: Study | None) -> None:
        self._database, self._name = database, name
        if study and not self._value("SELECT count(*) FROM sqlite_master"):
            self._begin(study)
        if self._value("PRAGMA application_id") != _APPLICATION:
            raise _not_a_study(name)
        if (version := self._value("PRAGMA user_version")) > FORMAT:
            message = f"This study is in format {version}, and this version of Gala reads formats up to {FORMAT}."
            raise failure(name, message, "Update Gala to open it.")
        with self._reading():
            self.study = _parse_study(json.loads(self._value("SELECT plan FROM study")))

    def has(self, batch: Batch) -> bool:
        query = "SELECT count(*) FROM batches WHERE place = ? AND first = ?"
        return bool(self._value(query, batch.place, batch.games.start))

    def add(self, batches: Iterable[Played]) -> dict[int, Tally]:
        """Returns the new tallies of their rule sets. A batch that is there already is left out."""
        tallies: dict[int, Tally] = {}
        with self._writing():
            for played in batches:
                if played.place not in tallies:
                    tallies[played.place] = self.tally(played.place)
                row = played.place, played.games.start, len(played.games), played.moves
                if self._database.execute("INSERT OR IGNORE INTO batches VALUES (?, ?, ?, ?)", row).rowcount:
                    tallies[played.place].add(played.tally)
            rows = ((place, json.dumps(vars(tally))) for place, tally in tallies.items())
            self._database.executemany("REPLACE INTO tallies VALUES (?, ?)", rows)
        return tallies

    def tally(self, place: int) -> Tally:
        text = self._value("SELECT max(tally) FROM tallies WHERE place = ?", place)
        with self._reading():
            return _parse_tally(json.loads(text)) if text else Tally()

    def tallies(self) -> tuple[Tally, ...]:
        return tuple(map(self.tally, range(len(self.study.rule_sets))))

    def games(self) -> Iterator[tuple[Batch, str | None]]:
        """The finished batches in order, with their moves if those are kept."""
        for place, first, games, moves in self._database.execute("SELECT * FROM batches ORDER BY place, first"):
            yield self.study.batch(place, range(first, first + games)), moves

    def _begin(self, study: Study) -> None:
        with self._writing():
            if not self._value("SELECT count(*) FROM sqlite_master"):  # another run may have been quicker
                for statement in _SCHEMA:
                    self._database.execute(statement)
                self._database.execute("INSERT INTO study VALUES (?)", (json.dumps(asdict(study)),))

    def _value(self, query: str, *parameters: int) -> Any:
        return self._database.execute(query, parameters).fetchone()[0]

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, LookupError, AttributeError):
            raise failure(self._name, "This saved study is damaged.", "Move it away, and play it again.") from None


@contextmanager
def open_store(path: Path | None, study: Study | None = None) -> Iterator[Store]:
    """The study in the file. If there is none yet, `study` is begun there. Without a path, nothing is written."""
    name = str(path or "study")
    if path and not path.is_file() and (path.exists() or not study):
        raise failure(name, "There is no such file." if not path.exists() else "This is not a file.")
    try:
        with closing(sqlite3.connect(path.absolute() if path else ":memory:", 60, isolation_level=None)) as database:
            yield Store(database, name, study)
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
            raise _not_a_study(name) from None
        raise failure(name, f"The study's file cannot be used: {error}.") from None


def _not_a_study(name: str) -> StudyError:
    return failure(name, "This file is not a saved study. It has been left as it is.")


def _parse_study(data: Any) -> Study:
    rule_sets = tuple(
        RuleSet(
            players=_two_texts(fields.pop("players")),
            paths=int(fields.pop("paths")),
            **{key: _text(value) for key, value in fields.items()},
        )
        for fields in data["rule_sets"]
    )
    if not 0 < len(rule_sets) <= MOST_RULE_SETS:
        raise ValueError(len(rule_sets))
    return Study(rule_sets, Settings(**data["settings"]), tuple(map(_two_texts, data["skipped"])), data["program"])


def _parse_tally(data: Any) -> Tally:
    sums = {group: {name: Sums(*map(int, row)) for name, row in rows.items()} for group, rows in data["sums"].items()}
    lengths = Counter({int(plies): int(games) for plies, games in data["lengths"].items()})
    return Tally(sums, lengths, int(data["stuck"]))


def _two_texts(pair: Any) -> tuple[str, str]:
    first, second = map(_text, pair)
    return first, second


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value
