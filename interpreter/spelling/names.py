"""What a turn's actions are called by their squares, and which written moves stand for them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import assert_never
from weakref import WeakKeyDictionary

from interpreter.core.actions import Action, Actions, origin_of, outline_of, reaching, target_of
from interpreter.core.details import actor_of
from interpreter.core.position import Position
from interpreter.core.tables.compile import Tables
from interpreter.rules.model.geometry import SIDES, Square
from interpreter.rules.model.meanings import ExtraMove
from interpreter.rules.model.rules import PROMOTED, Rules
from interpreter.spelling.move import Move, promotion_mark

_NAMES_VICTIMS: WeakKeyDictionary[Tables, bool] = WeakKeyDictionary()


def names_victims(tables: Tables) -> bool:
    """Whether the game captures by approach or withdrawal, so that two squares may leave a choice of victim."""
    if (found := _NAMES_VICTIMS.get(tables)) is None:
        captures = {movement.capture for side in SIDES for _, movement in tables.rules.movements(side)}
        found = _NAMES_VICTIMS[tables] = not captures.isdisjoint(("approach", "withdrawal"))
    return found


def has_promoted_forms(rules: Rules) -> bool:
    return any(kind.letter.startswith(PROMOTED) for kind in rules.kinds)


def first_victim(tables: Tables, action: Action) -> Square | None:
    """The square by which a move's capture can be named, in a game that names victims."""
    does = outline_of(tables, action)
    spot = does.removals[0].spot if does.sort == "move" and does.removals and does.removals[0].kinds is None else None
    return spot if isinstance(spot, int) and names_victims(tables) else None


def name_of(position: Position, actions: Actions) -> Move:
    """The actions from this position as a move, without the suffix that tells it from another.

    They need not finish the turn, but must begin one.
    """
    return _joined(_parts(position, actions, with_choices=True)[0])


def name_without_victims(position: Position, actions: Actions) -> Move:
    """Like `name_of`, but it leaves a choice between approach and withdrawal open."""
    return _joined(_parts(position, actions, with_choices=False)[0])


def action_name(position: Position, action: Action) -> Move:
    """By its two squares and any promotion."""
    rules, does = position.rules, outline_of(position.tables, action)
    if does.sort == "pass":
        return Move.null()
    origin, target = rules.geometry.name(origin_of(action)), rules.geometry.name(target_of(action))
    if does.becomes is None:
        return plain_move(origin, target)
    letter = rules.kinds[does.becomes].letter
    if does.sort == "drop":
        return Move(target, target, drop=letter)
    return Move(origin, target, promotion_mark(rules.kinds[actor_of(position, action).kind].letter, letter))


@lru_cache(maxsize=20_000)
def plain_move(origin: str, target: str) -> Move:
    """One object for all games, which works out its hash once."""
    return Move(origin, target)


def _parts(position: Position, actions: Actions, with_choices: bool) -> tuple[list[Move], list[list[str]]]:
    """Each move of the turn, and for each the first victims of its captures."""
    parts, victims = list[Move](), list[list[str]]()
    for made, action in enumerate(actions):
        if made:
            position.make(actions[made - 1])
        name, phase = action_name(position, action), position.phase
        sort = outline_of(position.tables, action).sort
        if not made or (sort in ("move", "drop") and phase and isinstance(phase.sequel, ExtraMove)):
            parts.append(name)
            victims.append([])
        else:
            parts[-1] = _continued(parts[-1], name, position.tables, action)
        if (victim := first_victim(position.tables, action)) is not None:
            victims[-1].append(position.rules.geometry.name(victim))
            if with_choices and _has_rival(position, action):
                parts[-1] = replace(parts[-1], removed=(*parts[-1].removed, victims[-1][-1]))
    for _ in actions[1:]:
        position.unmake()
    return parts, victims


def _continued(last: Move, name: Move, tables: Tables, action: Action) -> Move:
    match sort := outline_of(tables, action).sort:
        case "stop" | "pass":
            return last
        case "removal":
            return replace(last, removed=(*last.removed, name.to_square))
        case "promotion":
            return replace(last, promotion=name.promotion)
        case "move" | "drop":
            promotion = name.promotion or last.promotion
            return replace(last, to_square=name.to_square, via=last.stops[1:], promotion=promotion)
    assert_never(sort)


def _has_rival(position: Position, action: Action) -> bool:
    """Whether a legal move between the same squares has another first victim, or none."""
    tables, origin, target = position.tables, origin_of(action), target_of(action)
    return any(
        first_victim(tables, other) != first_victim(tables, action)
        for other in reaching(position.legal_actions(), frozenset([target]))
        if other != action and origin_of(other) == origin and outline_of(tables, other).sort == "move"
    )


def _joined(parts: list[Move]) -> Move:
    return replace(parts[0], then=tuple(parts[1:])) if parts[1:] else parts[0]


def squares_named(move: Move) -> list[str]:
    return [square for part in (move, *move.then) for square in (*part.stops, *part.removed)]


def spells(typed: Move, move: Move, victims: Sequence[Sequence[str]] = ()) -> bool:
    """Whether `typed` is a way to write the move. An 'x' may mark a capture in a chain as well as a removal.

    For each move of the turn, `victims` has squares that may be written too, each after an 'x'.
    """
    if typed.from_square != move.from_square or typed.variant not in (0, move.variant):
        return False
    parts, others = (typed, *typed.then), (move, *move.then)
    return len(parts) == len(others) and all(
        _has_squares(part, other, optional) and part.drop == other.drop and part.promotion in ("", other.promotion)
        for part, other, optional in zip(parts, others, victims or [()] * len(others), strict=True)
    )


def _has_squares(typed: Move, move: Move, victims: Sequence[str]) -> bool:
    squares, left = (*typed.stops, *typed.removed), iter(victims)
    named = squares[len(move.stops) : len(squares) - len(move.removed)]
    if squares != (*move.stops, *named, *move.removed):
        return False
    return not named or (len(typed.stops) <= len(move.stops) and all(square in left for square in named))


def spells_turn(typed: Move, position: Position, actions: Actions) -> bool:
    """Like `spells`, whatever the suffix. A victim may be named where there is no choice, or left out."""
    parts, victims = _parts(position, actions, with_choices=False)
    return spells(replace(typed, variant=0), _joined(parts), victims)


def follow(
    position: Position, squares: list[str], begun: bool = False, victims: tuple[str, ...] = ()
) -> Iterator[tuple[Actions, bool]]:
    """Each sequence of legal actions that names just these squares, and whether it finishes the turn.

    The first victims of its captures may be among them. `victims` are those that have not been named yet.
    """
    name, phase = position.rules.geometry.name, position.phase
    if begun and not squares:
        yield (), phase is None
    if squares and squares[0] in victims:
        yield from follow(position, squares[1:], begun, victims[victims.index(squares[0]) + 1 :])
    for action in position.legal_actions() if phase or not begun else ():
        sort = outline_of(position.tables, action).sort
        opens = sort == "move" and (phase is None or isinstance(phase.sequel, ExtraMove))
        is_silent = sort in ("stop", "promotion", "pass")
        named = [] if is_silent else [name(origin_of(action))] * opens + [name(target_of(action))]
        if squares[: len(named)] == named:
            victim = first_victim(position.tables, action)
            unnamed = victims if victim is None else (*victims, name(victim))
            with position.after(action):
                found = list(follow(position, squares[len(named) :], True, unnamed))
            yield from (((action, *rest), done) for rest, done in found)
