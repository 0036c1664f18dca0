"""Positions that would tell the answers apart which the evidence leaves possible."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from interpreter.compare import View, Witness, compare
from interpreter.fit.results import Finding, Settler
from interpreter.fit.space import Reading, Readings, Space
from interpreter.play.game import Game
from interpreter.play.move import MoveError
from interpreter.problems import InputError


def with_settlers(space: Space, fitting: Readings, axis: int, finding: Finding) -> Finding:
    """One position often serves for several pairs of answers."""
    possible = space.answers_in(fitting, axis)
    settlers: list[Settler] = []
    inseparable = []
    for pair in combinations(possible, 2):
        one, other = (space.answer(axis, number) for number in pair)
        if any((one in a and other in b) or (one in b and other in a) for a, b in (s.answers for s in settlers)):
            continue
        if settler := _settler(space, fitting, axis, pair):
            settlers.append(settler)
        else:
            inseparable.append((one, other))
    return replace(finding, settlers=settlers, inseparable=inseparable)


def _answering(reading: Reading, axis: int, number: int) -> Reading:
    return (*reading[:axis], number, *reading[axis + 1 :])


def _settler(space: Space, fitting: Readings, axis: int, pair: tuple[int, int]) -> Settler | None:
    """It compares two readings that fit and differ in this answer alone."""
    giving = [fitting & space.where({axis: [number]}) for number in pair]
    if not (both := giving[0] & space.spread(giving[1], axis)):
        return None
    reading = space.plainest(both)
    games = {
        number: space.game(variation)
        for number in range(space.shape[axis])
        if fitting & space.only(variation := _answering(reading, axis, number))
    }
    differences = compare(games[pair[0]], games[pair[1]], games=0).differences
    if not differences:
        return None
    witness = min((difference.witness for difference in differences), key=lambda each: len(each.moves))
    seen = {number: _seen(game, witness) for number, game in games.items()}
    one, other = (
        [
            space.answer(axis, n)
            for n in games
            if n == own or (seen[pair[0]] != seen[pair[1]] and seen[n] == seen[own] is not None)
        ]
        for own in pair
    )
    # A view's reason for refusing the move quotes one answer's rule, which the others need not share.
    first, second = (_says(view, witness.move) for view in witness.views)
    return Settler(witness, (one, other), (first, second))


def _says(view: View, move: str | None) -> str:
    board = view.board()
    refused = move and not board.is_game_over() and not board.why(move).legal
    return f"{move} is not legal." if refused else view.says


def _seen(game: Game, witness: Witness) -> object:
    """What comes of the witness under a game; None if it cannot arise there."""
    for view in witness.views:
        with suppress(InputError, MoveError):
            board = replace(view, game=game).board()
            before = board.result()
            if witness.move is None or not board.why(witness.move).legal:
                return before
            board.push_uci(witness.move)
            return before, board.placement(), board.result()
    return None
