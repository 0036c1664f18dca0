"""The names of the turns that a game has seen. Naming them afresh would dominate a replay."""

from collections.abc import Sequence
from operator import itemgetter
from weakref import WeakKeyDictionary

from interpreter.core.actions import Action, Actions
from interpreter.core.position import Position
from interpreter.core.tables.compile import Tables
from interpreter.core.tables.effects import outline
from interpreter.core.tables.shapes import shapes_of
from interpreter.rules.model.meanings import ExtraMove
from interpreter.spelling.move import Move, promotion_mark
from interpreter.spelling.names import action_name, has_promoted_forms, name_of, names_victims

Turn = Action | Actions  # a bare action in a game where no turn has several

_MOST = 50_000


class KnownNames:
    def __init__(self, tables: Tables) -> None:
        self._names: dict[Turn, Move] = {}
        self._turns: dict[Move, tuple[Move, list[Turn]]] = {}  # with the one object that stands for that name
        has_extra_moves = any(isinstance(phase.sequel, ExtraMove) for phase in tables.phases.values())
        self._all_vary = tables.has_long_turns and (has_extra_moves or names_victims(tables))
        self._marks_vary = has_promoted_forms(tables.rules) and _marks_vary(tables)

    def name(self, position: Position, turn: Turn) -> Move:
        if (move := self._names.get(turn)) is not None:
            return move
        move = name_of(position, turn) if isinstance(turn, tuple) else action_name(position, turn)
        if not (self._all_vary or (self._marks_vary and move.promotion) or len(self._names) >= _MOST):
            move, alike = self._turns.setdefault(move, (move, []))
            alike.append(turn)
            self._names[turn] = move  # last, since other threads take it to mean that all this is done
        return move

    def all_of(self, turns: Sequence[Turn]) -> tuple[Move, ...] | None:
        """If all are known. Equal names are one object."""
        try:
            return itemgetter(*turns)(self._names) if len(turns) > 1 else tuple(self._names[turn] for turn in turns)
        except KeyError:
            return None

    def turns_called(self, move: Move) -> Sequence[Turn]:
        return self._turns.get(move, (move, ()))[1]


def _marks_vary(tables: Tables) -> bool:
    """Whether the same promotion could be written '+' for one piece, and in full for another."""
    if tables.has_long_turns:
        return True
    letters = [kind.letter for kind in tables.rules.kinds]
    marks = {
        (new, promotion_mark(letters[piece.kind], letters[new]))
        for piece, trees in tables.trees.items()
        for ends in shapes_of(trees).ends.values()
        for new in {outline(end.effect).becomes for end in ends}
        if new is not None
    }
    return len(marks) > len(dict(marks))


_KNOWN: WeakKeyDictionary[Tables, KnownNames] = WeakKeyDictionary()


def known_names(tables: Tables) -> KnownNames:
    return _KNOWN.get(tables) or _KNOWN.setdefault(tables, KnownNames(tables))
