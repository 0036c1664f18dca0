"""A game from a PGN, and which file and reading here its rules are."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace

from interpreter.notation.pgn import PgnReader, Record
from interpreter.notation.pgn_scan import WrittenGame
from interpreter.play.board import Game
from interpreter.play.game import load_rules
from interpreter.problems import InputError
from interpreter.rules.model.identity import meanings_of
from interpreter.rules.model.rules import Rules
from interpreter.studio.folder import Folder, Reading
from interpreter.studio.games import NOBODY, SavedGame
from interpreter.studio.positions import require_possible


def loaded_game(
    folder: Folder, reader: PgnReader, game: WrittenGame, shown: Game, reading: Reading | None, own_rules: bool
) -> SavedGame:
    """Under its own rules, or else under `shown`, which are those of `reading`. Raises InputError."""
    note = ""
    if not own_rules:
        record = reader.record(game, shown)
    elif {"Variant", "Rules"} & game.tags.keys():
        record = reader.record(game)
    else:
        record = _unnamed(reader, game, shown)
        note = f"The record names no game. It was read as {record.board.game.name}."
    require_possible(record.board.root())
    if record.board.game is not shown:
        reading = reading_of(folder, record.board.game, reading)
    return replace(SavedGame.new(record.board.game, reading).holding(record), computer=NOBODY, note=note)


def reading_of(folder: Folder, game: Game, likely: Reading | None) -> Reading | None:
    """A file here, with answers, that has just these rules."""
    wanted = meanings_of(game.rules)
    for start in _candidates(folder, game, likely):
        with suppress(InputError):
            if found := _nearest_answers(folder, start, wanted):
                return found
    return None


def _unnamed(reader: PgnReader, game: WrittenGame, shown: Game) -> Record:
    """PGN that names no game means chess. If it is not, the error is that of the rules under which it got further."""
    errors = []
    for rules in (None, shown):
        try:
            return reader.record(game, rules)
        except InputError as error:
            errors.append(error)
    raise max(reversed(errors), key=lambda error: (error.problems[0].place.line, error.problems[0].place.column))


def _candidates(folder: Folder, game: Game, likely: Reading | None) -> Iterator[Reading]:
    namesakes = folder.files_called(game.name)
    with suppress(InputError):
        if (named := folder.reading(game.spec)).file in namesakes:
            yield named
    if likely and likely.file in namesakes:
        yield likely
    yield from map(Reading, namesakes)


def _nearest_answers(folder: Folder, reading: Reading, wanted: list[Hashable]) -> Reading | None:
    """Takes each answer that brings the rules closer, for as long as one does."""

    def distance(rules: Rules) -> int:
        return len(set(meanings_of(rules)).symmetric_difference(wanted))

    plain, rules = (load_rules(str(each), folder.shelf) for each in (Reading(reading.file), reading))
    choices = [
        (question.name, None if answer.name == question.chosen else answer.name)
        for question in plain.questions
        if not question.closed
        for answer in question.answers
    ]
    earlier = None
    while reading != earlier:
        earlier = reading
        for question, answer in choices:
            if meanings_of(rules) == wanted:
                return reading
            with suppress(InputError):
                other = reading.answering(question, answer)
                if distance(tried := load_rules(str(other), folder.shelf)) < distance(rules):
                    reading, rules = other, tried
    return reading if meanings_of(rules) == wanted else None
