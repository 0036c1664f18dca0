"""Playing a trial under many readings at once, to find where each of them stops."""

from collections.abc import Iterator
from dataclasses import dataclass

from interpreter.fit.claims import Claim, denial_of_move
from interpreter.fit.family import Family
from interpreter.fit.results import Objection
from interpreter.fit.space import Reading, Readings, Space, union
from interpreter.fit.spelling import meanings
from interpreter.fit.trial import Trial
from interpreter.fit.world import Course, World
from interpreter.play.setup import Setup
from interpreter.problems import InputError, Problem

COURSES = 200  # at once, in one game


@dataclass(frozen=True, eq=False)
class Stop:
    """Readings that cannot explain a step of a trial: one of its moves, or the claim after them."""

    trial: Trial
    step: int
    readings: Readings
    courses: list[tuple[Readings, Course]]
    claim: Claim | None = None
    problem: Problem | None = None  # if they cannot even read its position

    def objection(self, space: Space, reading: Reading) -> Objection:
        """The reason comes from a real board under that one reading."""
        game, trial = space.game(reading), self.trial
        if self.problem:
            return Objection(f"{trial.name}, its position", self.problem.place, game.spec, self.problem.message)
        board = next(course for these, course in self.courses if these & space.only(reading)).board(game)
        if self.claim:
            token, said, denial = trial.last, trial.last.text, self.claim.denial(board)
        else:
            token = trial.moves[self.step]
            said = f"move {board.fullmove_number}{'...' if board.side else '.'} {token.text}"
            denial = denial_of_move(board, token.text, ignore_endings=not trial.is_game)
        return Objection(f"{trial.name}, {said}", token.place, game.spec, *denial, board=board)


def stops(trial: Trial, families: list[Family], readings: Readings) -> list[Stop]:
    """In the order of the steps. Readings that are in none of them explain the whole trial."""
    found = [stop for family in families if family.readings & readings for stop in _stops(trial, family, readings)]
    return sorted(found, key=lambda stop: stop.step)


def _stops(trial: Trial, family: Family, readings: Readings) -> list[Stop]:
    found: list[Stop] = []
    starts: list[tuple[list[Setup], Claim | None, Readings]] = []
    for these, game in family.settings:
        try:
            if these & readings:
                setups, claim = trial.read(game)
                alike = [start for start in starts if start[:2] == (setups, claim)]
                starts = [start for start in starts if start not in alike]
                starts.append((setups, claim, union(start[2] for start in alike) | these & readings))
        except InputError as error:
            found.append(Stop(trial, 0, these & readings, [], problem=error.problems[0]))
    for setups, claim, these in starts:
        found += _play(trial, [World.starting(family, these, setup) for setup in setups], claim)
    return found


def _play(trial: Trial, worlds: list[World], claim: Claim | None) -> Iterator[Stop]:
    playing = worlds[0].readings
    for step, token in enumerate(trial.moves):
        choices = [(world, _choices(world, token.text, trial.is_game)) for world in worlds]
        going_on = union(these for _, options in choices for _, these in options)
        if going_on != playing:
            yield Stop(trial, step, playing & ~going_on, [(world.readings, world.course) for world in worlds])
        if not (playing := going_on):
            return
        worlds = _following(choices)
        if len(worlds) > COURSES:
            message = f"Up to this move, the game can be read in more than the limit of {COURSES} ways."
            raise InputError([Problem(token.place, message, "Write the moves by their two squares.")])
    if claim and (denying := playing & ~union(map(claim.holding, worlds))):
        yield Stop(trial, len(trial.moves), denying, [(world.readings, world.course) for world in worlds], claim)


def _choices(world: World, text: str, is_game: bool) -> list[tuple[int, Readings]]:
    options = meanings(world.turn, text)
    if options and is_game and world.may_be_over():
        playing = world.results()["*"]
        return [(code, these & playing) for code, these in options if these & playing]
    return options


def _following(choices: list[tuple[World, list[tuple[int, Readings]]]]) -> list[World]:
    """A reading need not follow a second course that has come to the same as its first."""
    worlds: list[World] = []
    for world, options in choices:
        for number, (code, these) in enumerate(options, 1):
            after = world.after(code, these, in_place=number == len(options))
            if these & ~union(other.readings for other in worlds if other.has_the_future_of(after)):
                worlds.append(after)
    return worlds
