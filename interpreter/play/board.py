"""A game that is ready to play, and a board on which it is played, with python-chess's names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from interpreter import limits
from interpreter.core.actions import Action, Actions
from interpreter.core.agreed_moves import AgreedMoves
from interpreter.core.described_moves import DescribedMoves
from interpreter.core.details import MoveDetails
from interpreter.core.position import Position, TurnTooLarge, result_of
from interpreter.core.setup import Setup, start_of
from interpreter.core.tables.compile import Tables, compile_rules
from interpreter.drawing.marks import last_move_marks
from interpreter.explain.asking import error_for, game_over, only_move, refusal, why
from interpreter.explain.explanation import Explanation, IllegalMoveError
from interpreter.explain.passes import lets_pass
from interpreter.rules.model.facts import Piece
from interpreter.rules.model.geometry import Side, Square
from interpreter.rules.model.meanings import Ending
from interpreter.rules.model.rules import Rule, Rules
from interpreter.spelling.fen import fen_of, parse_fen
from interpreter.spelling.legal_moves import LegalMoves
from interpreter.spelling.lines import has_plain_moves, plain_moves, plain_sans
from interpreter.spelling.move import Move, MoveError
from interpreter.spelling.partial_turn import PartialTurn
from interpreter.spelling.san import make_san, read_san, read_typed

WHITE, BLACK = True, False  # the player listed first, and the other


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    rules: Rules
    tables: Tables
    spec: str  # what it was loaded as, such as "gala+turn=forward"

    @classmethod
    def of(cls, rules: Rules, spec: str = "") -> "Game":
        """Compiles the rules. Raises RuleError past the limits."""
        return cls(rules, compile_rules(rules), spec or rules.name)

    @property
    def name(self) -> str:
        return self.rules.name

    @cached_property
    def start(self) -> Setup:
        return start_of(self.tables)

    def position(self, setup: Setup) -> Position:
        return self._opening.copy() if setup is self.start else Position.of(setup, self.tables)

    @cached_property
    def _opening(self) -> Position:
        return Position.of(self.start, self.tables)

    def board(self, fen: str | Setup | None = None) -> "Board":
        """A board at the start, or in the given position. Raises InputError for a faulty FEN."""
        if fen is None:
            return Board(self, self.start)
        return Board(self, fen if isinstance(fen, Setup) else parse_fen(fen, self.tables))

    def __repr__(self) -> str:
        return f"load({self.spec!r})"


@dataclass(frozen=True)
class PieceOnBoard:
    name: str
    color: bool
    letter: str  # as in FEN

    def symbol(self) -> str:
        return self.letter

    __str__ = symbol


@dataclass(frozen=True)
class Outcome:
    winner: bool | None  # WHITE, BLACK, or None for a draw
    ending: Rule[Ending]

    @property
    def termination(self) -> str:
        return self.ending.name

    @property
    def winning_side(self) -> Side | None:
        return None if self.winner is None else int(not self.winner)

    def result(self) -> str:
        return result_of(self.winning_side)

    def __repr__(self) -> str:
        return f"Outcome(termination={self.termination!r}, winner={self.winner})"


class Board:
    """Made by `Game.board`. It is always between turns, and serves one thread at a time; give another a `copy`."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self.game, self.rules = game, game.rules
        self.position = game.position(setup)
        self.moves = LegalMoves(self.position)
        self.move_stack: list[Move] = []
        self._start = setup
        self._before: LegalMoves | None = None  # the last position's, so that trying each move names them only once
        self._skipped: dict[int, Position] = {}  # the position before each null move, by the plies that led to it

    @property
    def side(self) -> Side:
        return self.position.turn

    @property
    def turn(self) -> bool:
        return self.side == 0

    @property
    def fullmove_number(self) -> int:
        return self._start.move_number + (self._start.turn + len(self.move_stack)) // 2

    @property
    def halfmove_clock(self) -> int:
        return self.position.clock

    def placement(self) -> dict[Square, Piece]:
        return self.position.placement()

    def hands(self) -> dict[Piece, int]:
        return self.position.hands()

    def hand(self, color: bool) -> dict[str, int]:
        """How many of each piece the player holds, by name."""
        return {self.rules.kinds[p.kind].name: count for p, count in self.hands().items() if (p.side == 0) == color}

    def piece_at(self, square: str | Square) -> PieceOnBoard | None:
        """By name, or by number as in python-chess: a1 is 0, b1 is 1, and so on."""
        index = self.rules.geometry.parse(square) if isinstance(square, str) else square
        if index is None or index not in self.rules.geometry.squares:
            raise ValueError(f"{square} is not on this board, which runs from {self.rules.geometry.extent}.")
        piece = self.position.piece_on(index)
        return piece and PieceOnBoard(self.rules.kinds[piece.kind].name, piece.side == 0, self.rules.letter(piece))

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Empty once the game is over."""
        return () if self.moves.verdict else self.moves.names()

    def available_moves(self) -> Mapping[Move, Actions]:
        """The moves that would be legal if no ending held, each with its actions.

        Diagrams, examples and lessons use these, since a position of two pieces has often ended already.
        """
        return self.moves.turns

    def begin_turn(self) -> PartialTurn:
        """For entering the next move a part at a time. The board stays as it is until that move is pushed."""
        return PartialTurn(self.position)

    def is_legal(self, move: Move) -> bool:
        return not self.moves.verdict and self.moves.listed(move) is not None

    def details(self, move: Move) -> MoveDetails:
        """The rule, the path and the effects of one of the available moves."""
        return self.moves.details(self._available(move))

    def is_capture(self, move: Move) -> bool:
        return self.moves.is_capture(self._available(move))

    def is_pass(self, move: Move) -> bool:
        """Whether it is a pass, or a piece that stays where it is and does nothing else."""
        return self.is_null(move) or self.moves.is_pass(self._available(move))

    def push(self, move: Move) -> None:
        """Raises IllegalMoveError, and changes nothing, unless the move is legal."""
        self.require_play()
        self.push_ignoring_endings(move)

    def push_ignoring_endings(self, move: Move) -> None:
        if (turn := self.moves.turn_of(move)) is None:
            turn = self.moves.actions_of(move := self._available(move))
        for action in turn:
            self.position.make(action)
        try:
            self._before, self.moves = self.moves, LegalMoves(self.position)
        except TurnTooLarge:
            self._take_back()
            raise
        self.move_stack.append(move)

    def push_agreed(self, agreed: AgreedMoves, words: Sequence[int]) -> int:
        """Plays on in a record of `wanted_words`, as far as the kernel can by itself. Returns the plies it played."""
        return self._catch_up(agreed.play(self.position, 1, words, len(self.move_stack), False))

    def push_line(self, turns: Sequence[Actions]) -> list[str]:
        """Plays turns that are known to be available, and returns them in SAN."""
        tables, sans = self.game.tables, list[str]()
        firsts = [turn[0] for turn in turns]
        described = DescribedMoves(firsts) if has_plain_moves(tables) else None
        while (step := len(sans)) < len(turns):
            if described and (words := described.play(self.position, step)):
                sans += plain_sans(tables, words)
                step += self._catch_up(firsts[step : len(sans)])
            if step < len(turns):
                sans.append(self.san(move := self.moves.move_of(turns[step])))
                self.push_ignoring_endings(move)
        return sans

    def _catch_up(self, made: Sequence[Action]) -> int:
        """With plain moves that the kernel has made."""
        if made:
            self.move_stack += plain_moves(self.game.tables, made)
            self._before, self.moves = None, LegalMoves(self.position)
        return len(made)

    def sans(self) -> list[str]:
        """The moves that have been played, in SAN."""
        replayed, sans = self.root(), []
        if not (self._skipped or self.game.tables.has_long_turns):
            return replayed.push_line(list(zip(self.position.history())))
        for move in self.move_stack:
            sans.append(replayed.san(move))
            replayed.push_recorded(move)
        return sans

    def is_null(self, move: Move) -> bool:
        """Whether it is a record's way to skip a turn in a game that has no pass."""
        return move == Move.null() and not lets_pass(self.rules)

    def push_recorded(self, move: Move) -> None:
        """Like `push`, with what records hold beyond the rules: null moves, and play that goes on after a draw."""
        if self.moves.verdict and (self.moves.verdict.winner is not None or not self.moves.turns):
            self.require_play()
        if not self.is_null(move):
            self.push_ignoring_endings(move)
            return
        if self.position.shows_check(is_over=True):
            raise MoveError("A player who is in check cannot skip a turn.")
        setup = replace(self.setup(), turn=1 - self.side, passed=(), passer=None, clock=self.halfmove_clock + 1)
        moves = LegalMoves(position := Position.of(setup, self.game.tables))
        self._skipped = self._skipped | {len(self.move_stack): self.position}
        self._before, self.position, self.moves = None, position, moves
        self.move_stack.append(move)

    def push_uci(self, text: str) -> Move:
        self.require_play()
        move = self.parse_uci(text)
        self.push(move)
        return move

    def push_san(self, text: str) -> Move:
        self.require_play()
        move = self.parse_san(text)
        self.push(move)
        return move

    def pop(self) -> Move:
        if not self.move_stack:
            raise IndexError("There is no move to take back.")
        if (ply := len(self.move_stack) - 1) in self._skipped:
            self._skipped = dict(self._skipped)  # copies of this board share it
            self._before, self.position = None, self._skipped.pop(ply).copy()
        else:
            self._take_back()
        self._before, self.moves = None, self._before or LegalMoves(self.position)
        return self.move_stack.pop()

    def _take_back(self) -> None:
        self.position.unmake()
        while self.position.phase:
            self.position.unmake()

    def peek(self) -> Move:
        return self.move_stack[-1]

    def require_play(self) -> None:
        """Raises IllegalMoveError, naming the ending, if the game is over."""
        if self.moves.verdict:
            raise error_for(game_over(self.rules, self.moves.verdict))

    def _available(self, move: Move) -> Move:
        if (listed := self.moves.listed(move)) is None:
            raise self.refusal(move)
        return listed

    def why(self, move: Move | str, ignore_endings: bool = False) -> Explanation:
        """Why the move is or is not legal. Raises MoveError for text that is no move, or could be several."""
        return why(self.moves, move, ignore_endings)

    def refusal(self, move: Move | str) -> IllegalMoveError:
        """The error for a move that is not available here, or for SAN that fits none."""
        return refusal(self.moves, move)

    def parse_uci(self, text: str) -> Move:
        typed = Move.from_uci(text)
        return only_move(self.moves, self.moves.fitting(typed), typed)

    def parse_san(self, text: str) -> Move:
        return only_move(self.moves, *read_san(self.moves, text))

    def parse_move(self, text: str) -> Move:
        """One of the available moves, as a person would type it: 'b3d5', 'b3-d5', 'B3 D5' or SAN."""
        return only_move(self.moves, *read_typed(self.moves, text))

    def san(self, move: Move) -> str:
        return "--" if self.is_null(move) else make_san(self.moves, self._available(move))

    def is_check(self) -> bool:
        """Whether the opponent could take a royal piece. Once the game is over, only a binding check still counts."""
        return self.position.shows_check(self.is_game_over())

    def outcome(self) -> Outcome | None:
        if (verdict := self.moves.verdict) is None:
            return None
        return Outcome(None if verdict.winner is None else verdict.winner == 0, verdict.ending)

    def result(self) -> str:
        return self.moves.verdict.result if self.moves.verdict else "*"

    def is_game_over(self) -> bool:
        return self.moves.verdict is not None

    def perft(self, depth: int, ignore_endings: bool = False) -> int:
        """How many ways there are to play so many plies from here."""
        if not 0 <= depth <= limits.PERFT_DEPTH:
            raise ValueError(f"The depth must be from 0 to {limits.PERFT_DEPTH}.")
        return self.position.copy().perft(depth, ignore_endings)

    def setup(self) -> Setup:
        return self.position.setup(self.fullmove_number, self.moves.actions)

    def fen(self) -> str:
        return fen_of(self.position, self.fullmove_number, self.moves.actions)

    def root_fen(self) -> str | None:
        """The position that it started from, unless that is the game's own start."""
        fen = None if self._start is self.game.start else self.root().fen()
        return fen if fen and fen != self.game.board().fen() else None

    def root(self) -> "Board":
        """A new board in the position that this one started from."""
        return Board(self.game, self._start)

    def copy(self) -> "Board":
        other, position = object.__new__(Board), self.position.copy()
        other.__dict__ = {**self.__dict__, "position": position, "move_stack": self.move_stack.copy()}
        other._before, other.moves = None, self.moves.on_copy(position)
        return other

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Board":
        return self.copy()

    def _repr_svg_(self) -> str:
        from interpreter.drawing.svg import board_svg  # only a notebook needs it

        return board_svg(self, last_move_marks(self))

    def __repr__(self) -> str:
        return f"{self.game!r}.board({self.fen()!r})"

    def __str__(self) -> str:
        geometry, letters = self.rules.geometry, {s: self.rules.letter(p) for s, p in self.placement().items()}
        rows = ([geometry.at(file, rank) for file in range(geometry.files)] for rank in reversed(range(geometry.ranks)))
        return "\n".join(" ".join("*" if s is None else letters.get(s, ".") for s in row) for row in rows)
