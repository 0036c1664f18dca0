"""Standard algebraic notation, and moves as people type them. This is the one place where text is matched to moves."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from interpreter.core.actions import Action, origin_of, outline_of, target_of
from interpreter.core.agreed_moves import Wanted
from interpreter.core.described_moves import Description
from interpreter.core.details import actor_of
from interpreter.core.position import Position
from interpreter.rules.model.geometry import Side
from interpreter.rules.model.meanings import Drop, Movement
from interpreter.rules.model.rules import PROMOTED, Rules, rules_of
from interpreter.spelling.legal_moves import LegalMoves
from interpreter.spelling.move import InvalidMoveError, Move
from interpreter.spelling.names import first_victim

UNWRITTEN_LETTER = "P"
_PASS = "--"
_COMMENT = re.compile(r"\s*(e\.p\.)?[+#!?]*$")
SAN_SHAPE = re.compile(
    r"(?P<letter>\+?[A-Z])?(?P<file>[a-p])?(?P<rank>[0-9]{1,2})?x?(?P<target>[a-p][0-9]{1,2})"
    r"(?P<promotion>\+?[A-Z])?(~[0-9]+)?|(?P<together>OOO?)"
)
_COMMON = re.compile(
    r"(?P<letter>[A-Z])?(?P<file>[a-p])?(?P<rank>[1-9][0-9]?)?(?P<sign>[-x])?(?P<target>[a-p][1-9][0-9]?)[+#]?"
)
_BARE_DROP = re.compile(
    r"(?i)(?P<letter>\+?[a-z])?(?P<sign>[@*]\s*)?(?P<square>[a-p][0-9]{1,2})(?P<rest>\s*[x×:,~+#!?].*)?"
)
_LONGEST = 2000


def make_san(moves: LegalMoves, move: Move) -> str:
    """For one of the moves."""
    if move.is_null:
        return _PASS
    position, text = moves.position, _bare_san(moves, move)
    with position.after(*moves.actions_of(move)):
        if not position.is_in_check(position.turn):
            return text
        replies, verdict = position.actions_and_verdict()
    marked = text + _check_mark(moves.rules, position.turn, not replies, verdict is not None)
    # After a long turn the '+' is left out where it would be read as a promotion.
    return marked if move.is_simple or marked == text or read_san(moves, marked)[0] == [move] else text


def described_san(rules: Rules, move: Description) -> str:
    """What `make_san` gives for a plain move."""
    letter, origin = rules.kinds[move.piece.kind].letter, rules.geometry.name(move.origin)
    head = _head(letter, origin, move.takes, move.has_rival, move.rival_on_file, move.rival_on_rank)
    mark = _check_mark(rules, move.piece.side, move.leaves_no_move, move.ends_game) if move.checks else ""
    return f"{head}{rules.geometry.name(move.target)}{mark}"


def _check_mark(rules: Rules, mover: Side, leaves_no_move: bool, ends_game: bool) -> str:
    if ends_game and all(safety.unless_all_do for safety in rules.safeties(1 - mover)):
        return ""  # a check that binds nobody means nothing once the game is over
    return "#" if leaves_no_move else "+"


def _head(letter: str, origin: str, takes: bool, has_rival: bool, rival_on_file: bool, rival_on_rank: bool) -> str:
    """All that stands before the target."""
    unwritten = letter == UNWRITTEN_LETTER
    if not rival_on_file:
        origin = origin[0] if has_rival or (unwritten and takes) else ""
    elif not (unwritten or rival_on_rank):
        origin = origin[1:]
    return f"{'' if unwritten else letter}{origin}{'x' * takes}"


def read_san(moves: LegalMoves, text: str) -> tuple[list[Move], Move | str]:
    """Like `read_typed`, but text that could be SAN or two squares is SAN."""
    found = exact_san(moves, text)
    return (found, text) if found else read_typed(moves, text)


def exact_san(moves: LegalMoves, text: str) -> list[Move]:
    """The moves that the text fits as SAN, in the case in which it stands."""
    return _as_marked(moves, text, _matching_capitals(moves, plain_san(text)))


def wanted_by(rules: Rules, text: str) -> Wanted | None:
    """For the commonest texts, which name a target and no promotion: what they ask of a move, in any position.

    If just one legal move of a single action has all that, and no other has its squares, the text means that move.
    """
    match, geometry = _COMMON.fullmatch(text), rules.geometry
    if not match or (target := geometry.parse(match["target"])) is None:
        return None
    letter, file, rank, sign = match.group("letter", "file", "rank", "sign")
    is_squares = file and rank and not letter  # and so of any piece
    piece = rules.piece(letter or UNWRITTEN_LETTER)
    if not (is_squares or piece) or (is_squares and rules.hands) or (not letter and not file and (rank or sign)):
        return None
    if sign == "-" and not (file and rank):
        return None
    return Wanted(
        target,
        piece.kind if piece and not is_squares else None,
        ord(file) - ord("a") if file else None,
        int(rank) - 1 if rank else None,
        True if sign == "x" else None if letter or file else False,
    )


def read_typed(moves: LegalMoves, text: str, *, any_case: bool = True) -> tuple[list[Move], Move | str]:
    """The moves that the text fits, and what it asks for: squares or SAN. Raises InvalidMoveError if it is neither."""
    text = text.strip()
    if (typed := by_squares(text)) is None:
        plain = plain_san(text)
        found = exact_san(moves, text)
        if not found and any_case:
            found = _as_marked(moves, text, _matching(moves, plain, str.lower))
        if not found and (drop := _bare_drop(moves, text)):
            return moves.fitting(drop), drop
        found = found or _chains_by_their_ends(moves, plain)
        if not found and not SAN_SHAPE.fullmatch(plain) and not SAN_SHAPE.fullmatch(plain.capitalize()):
            _require_move(moves, text)
        return found, text
    # "B3d5" is a piece B from rank 3, but "b3d5", "B3D5" and "B3 d5" are two squares.
    if re.match(r"[A-Z][0-9]+x?[a-p]", text) and (found := _matching_capitals(moves, plain_san(text))):
        return _as_marked(moves, text, found), text
    typed = _bare_drop(moves, text) or typed
    return moves.fitting(typed), typed


def _require_move(moves: LegalMoves, text: str) -> None:
    """Raises InvalidMoveError unless the text has a move's form. It tells a player with a hand how to drop too."""
    try:
        Move.from_uci(text)
    except InvalidMoveError as error:
        if drop := min((move for move in moves.turns if move.drop), default=None):
            raise InvalidMoveError(f"{error} For a piece from the hand, write as in {drop}.") from None
        raise


def _as_marked(moves: LegalMoves, text: str, found: list[Move]) -> list[Move]:
    """A '+' after SAN that gives no check stands for the promotion, where there is one to a '+' form."""
    if len(found) != 1 or found[0].promotion or not text.rstrip("!? ").endswith("+"):
        return found
    promoting = replace(found[0], promotion=PROMOTED)
    return [promoting] if promoting in moves.turns and make_san(moves, found[0])[-1] not in "+#" else found


def _bare_drop(moves: LegalMoves, text: str) -> Move | None:
    """'d2', '@d2' or 'd2xb4' as a drop, if only one kind of piece is ever dropped and the player holds one."""
    position, rules = moves.position, moves.rules
    if not rules.hands or not (match := _BARE_DROP.fullmatch(text[:_LONGEST])):
        return None
    kinds = {kind for rule in rules_of(Drop, rules.hands) for kind in rule.meaning[position.turn].kinds}
    if len(kinds) != 1 or (min(kinds), position.turn) not in position.hands():
        return None
    letter, square = rules.kinds[min(kinds)].letter, rules.geometry.parse(match["square"])
    is_move = not match["sign"] and square in position.placement() and re.search("[0-9]", match["rest"] or "")
    if is_move or (match["letter"] or letter).upper() != letter:
        return None
    return by_squares(f"{letter}@{match['square']}{match['rest'] or ''}")


def _chains_by_their_ends(moves: LegalMoves, plain: str) -> list[Move]:
    """The chains that fit SAN like 'Mxe7' or 'Ma3xe7', which leaves out the stops on the way."""
    chains = (move for move, _ in moves.chains() if not move.drop)
    return [
        move
        for move in chains
        if f"x{move.to_square}" in plain
        and _spelt(move, _letter(moves.position, moves.turns[move][0]), True, plain, str)
    ]


@lru_cache(maxsize=20_000)
def by_squares(text: str) -> Move | None:
    """The move that the text gives square by square. The SAN of a drop or of a long turn does, after its letter."""
    text = re.sub(r"^[@*]", f"{UNWRITTEN_LETTER}@", text.strip()[:_LONGEST])
    lettered = re.sub(r"^\+?[A-Za-z](?=[a-p][0-9])", "", text)
    for attempt in dict.fromkeys((text, lettered)):
        try:
            typed = Move.from_uci(attempt)
        except InvalidMoveError:
            continue
        if attempt is text or not (typed.is_simple or typed.is_null):
            return typed
    return None


@lru_cache(maxsize=20_000)
def is_move(text: str) -> bool:
    """Whether the text could be a move in some game and position."""
    return bool(re.fullmatch(SAN_SHAPE.pattern, plain_san(text), re.IGNORECASE) or by_squares(text))


def plain_san(text: str) -> str:
    """Without the marks that carry no information."""
    if text.isalnum() and text[0] not in "0oO":  # most are plain already
        return text[:_LONGEST]
    plain = re.sub(r"[\s\-–=()/]", "", _COMMENT.sub("", text[:_LONGEST].rstrip())).replace("×", "x").replace(":", "x")
    return "O" * len(plain) if re.fullmatch("[0oO]{2,3}", plain) else plain


def _spelt(move: Move, letter: str, takes: bool, text: str, case: Callable[[str], str]) -> int:
    """2 if the text, in that case, spells the move out in full; 1 if it lacks a promotion or a suffix; otherwise 0."""
    head, _, tail = text.rpartition(move.to_square)
    promotion, suffix = case(_new_letter(move, letter)), f"~{move.variant}" if move.variant else ""
    # A bare square is a quiet move, as in chess: "d5" never means exd5.
    if tail not in (promotion + suffix, promotion, suffix, "") or (takes and not head):
        return 0
    head, square = head.removesuffix("x") if takes else head, move.from_square
    for written in (case(letter), "") if letter == UNWRITTEN_LETTER else (case(letter),):
        if head.startswith(written) and head[len(written) :] in ("", square[0], square[1:], square):
            return 2 if tail == promotion + suffix else 1
    return 0


def _is_short(move: Move) -> bool:
    """Whether SAN writes it as in chess. Other moves are written square by square."""
    return move.is_simple and not move.drop


def _matching_capitals(moves: LegalMoves, plain: str) -> list[Move]:
    """A capital that is no piece's letter may be the initial of one's name, as other programs write it."""
    if (found := _matching(moves, plain, str)) or not plain[:1].isupper() or moves.rules.piece(plain[0]):
        return found
    letters = (kind.letter for kind in moves.rules.kinds if kind.name.upper().startswith(plain[0]))
    return [move for letter in letters for move in _matching(moves, letter + plain[1:], str)]


def _matching(moves: LegalMoves, plain: str, case: Callable[[str], str]) -> list[Move]:
    """The moves that the text spells out in full or, failing that, those that it starts to."""
    position, text = moves.position, case(plain)
    if plain.upper() in ("OO", "OOO"):
        short = (pair for pair in moves.turns.items() if _is_short(pair[0]))
        return [move for move, actions in short if case(_together(position, actions[0]).replace("-", "")) == text]
    fitting: tuple[list[Move], ...] = ([], [], [])  # by how well
    for move in [move for move in moves.names() if move.to_square in text]:
        letter = _letter(position, moves.actions_of(move)[0])
        if (letter == UNWRITTEN_LETTER or text.startswith(case(letter))) and _is_short(move):
            fitting[_spelt(move, letter, moves.is_capture(move), text, case)].append(move)
    return fitting[2] or fitting[1]


def _letter(position: Position, action: Action) -> str:
    return position.rules.kinds[actor_of(position, action).kind].letter


def _new_letter(move: Move, letter: str) -> str:
    return PROMOTED + letter if move.promotion == PROMOTED else move.promotion.upper()


def _together(position: Position, action: Action) -> str:
    """O-O or O-O-O for a move with a partner to the east or the west."""
    if not outline_of(position.tables, action).partners:
        return ""
    return "O-O" if position.rules.geometry.vector(origin_of(action), target_of(action))[0] > 0 else "O-O-O"


def _bare_san(moves: LegalMoves, move: Move) -> str:
    position, action = moves.position, moves.actions_of(move)[0]
    letter = _letter(position, action)
    if not _is_short(move):
        return _long_san(moves, move, letter)
    if together := _together(position, action):
        alike = [
            each
            for each in moves.names()
            if _is_short(each) and _together(position, moves.actions_of(each)[0]) == together
        ]
        if len(alike) == 1:
            return together
    takes = moves.is_capture(move)
    rivals = {
        other.from_square
        for other in moves.names()
        if other.to_square == move.to_square and other.from_square != move.from_square
        if _is_short(other) or (not other.via and first_victim(position.tables, moves.actions_of(other)[0]) is not None)
        if _letter(position, moves.actions_of(other)[0]) == letter and not _gives_its_square(moves, other, letter)
    }
    origin = move.from_square
    on_file = any(rival[0] == origin[0] for rival in rivals) or _gives_its_square(moves, move, letter)
    head = _head(letter, origin, takes, bool(rivals), on_file, any(rival[1:] == origin[1:] for rival in rivals))
    promotion = f"={_new_letter(move, letter)}" if move.promotion else ""
    variant = f"~{move.variant}" if move.variant else ""
    return f"{head}{move.to_square}{promotion}{variant}"


def _gives_its_square(moves: LegalMoves, move: Move, letter: str) -> bool:
    """Whether a piece without a letter leaves its square by a move that exists to change it, as in 'e5d6=F'."""
    if letter != UNWRITTEN_LETTER or not move.promotion or move.from_square == move.to_square:
        return False
    movement = moves.details(move).rule.meaning[moves.position.turn]
    return isinstance(movement, Movement) and movement.becomes is not None


def _long_san(moves: LegalMoves, move: Move, letter: str) -> str:
    """Its letter and every square, with an x before each capture. A drop, and what cannot be told so, is as in UCI."""
    if move.drop or move.then or (move.via and move.removed):
        return move.uci()
    position, action = moves.position, moves.actions_of(move)[0]
    is_named = move.removed and first_victim(position.tables, action) is not None
    first = "x" if position.victims(action) and not is_named else "-"
    promotion = f"={_new_letter(move, letter)}" if move.promotion else ""
    text = f"{letter}{move.from_square}{first}{'x'.join(move.stops[1:])}{promotion}"
    text += "".join(f"x{square}" for square in move.removed) + (f"~{move.variant}" if move.variant else "")
    typed = by_squares(text)
    return text if typed and moves.fitting(typed) == [move] else move.uci()
