"""Games for the endings that random play seldom meets: by the clock, by repetition, or by a count of pieces."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, product

from interpreter.core.setup import Setup, start_of
from interpreter.diagrams.piece_squares import PieceSquares, piece_squares
from interpreter.play.board import Board, Game
from interpreter.rules.model.conditions import facts_in
from interpreter.rules.model.facts import Clock, Count, Repeats
from interpreter.rules.model.geometry import SIDES
from interpreter.rules.model.meanings import Ending
from interpreter.rules.model.rules import Rule
from interpreter.spelling.move import Move

_MOST_TRIED = 40  # moves or positions of each sort
_MOST_REPEATS = 12


def staged_ending(game: Game, ending: Rule[Ending]) -> Board | None:
    """A board that differs little from the start, with its moves, on which this ending has just come about."""
    facts = list(dict.fromkeys(fact for meaning in ending.meaning for fact in facts_in(meaning.when)))
    start, places = start_of(game.tables), piece_squares(game)
    counted = (_with_count(places, start, fact) for fact in facts if isinstance(fact, Count))
    boards = chain(
        *(_last_move(game, replace(start, clock=fact.plies - 1)) for fact in facts if isinstance(fact, Clock)),
        *(_to_and_fro(game, min(fact.times, _MOST_REPEATS)) for fact in facts if isinstance(fact, Repeats)),
        (game.board(replace(setup, turn=side)) for setup in islice(counted, _MOST_TRIED) for side in SIDES),
    )
    return next((board for board in boards if (outcome := board.outcome()) and outcome.ending is ending), None)


def _last_move(game: Game, setup: Setup) -> Iterator[Board]:
    for move in sorted(game.board(setup).legal_moves)[:_MOST_TRIED]:
        board = game.board(setup)
        board.push(move)
        yield board


def _to_and_fro(game: Game, times: int) -> Iterator[Board]:
    """Each player moves one piece out and back again, until the game is over."""
    for opened in _last_move(game, start_of(game.tables)):
        first = opened.move_stack[0]
        for second in sorted(opened.legal_moves)[:_MOST_TRIED] if _can_return(game, first) else ():
            board, cycle = game.board(), [first, second, *map(_reversed, (first, second))]
            for move in cycle * times:
                if move not in board.legal_moves:
                    break
                board.push(move)
            if board.is_game_over():
                yield board
                return


def _can_return(game: Game, move: Move) -> bool:
    board = game.board()
    board.push(move)
    return _reversed(move) in game.board(replace(board.setup(), turn=1 - board.side, passed=())).available_moves()


def _reversed(move: Move) -> Move:
    return Move(move.to_square, move.from_square)


def _with_count(places: PieceSquares, start: Setup, count: Count) -> Setup:
    """The start, with pieces taken away or brought over until the count fits, as far as that can be done."""
    placement = dict(start.placement)
    inside = [
        square for square, piece in sorted(placement.items()) if piece in count.pieces and square in count.squares
    ]
    for square in inside[count.most :]:
        del placement[square]
    others = [square for square, piece in sorted(placement.items()) if piece in count.pieces and square not in inside]
    missing, free = (
        count.least - len(inside),
        sorted(count.squares, key=lambda s: (s in placement, places.off_centre(s))),
    )
    for origin, target in product(others, free) if missing > 0 else ():
        if missing and origin in others and target not in inside and target in places.squares[placement[origin]]:
            placement[target] = placement.pop(origin)
            others.remove(origin)
            inside.append(target)
            missing -= 1
    return replace(start, placement=placement)
