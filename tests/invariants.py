"""What must be true of any game, checked along one seeded playout."""

import random
from collections import Counter

from interpreter import Move
from interpreter.core.actions import origin_of, outline_of, target_of
from interpreter.core.objections import objection
from interpreter.core.setup import Setup
from interpreter.rules.model.conditions import facts_in
from interpreter.rules.model.facts import Passed, Piece, Repeats
from interpreter.rules.model.meanings import PositionBan
from interpreter.rules.model.rules import MOVED, rules_of
from interpreter.spelling.fen import make_fen
from tests import walker


def result_after(board, move):
    """What the kernel says that the move leads to, in the form of `walker.result_of`."""
    position = board.position
    with position.after(*board.available_moves()[move]):
        memories, trail = position.memories(), outline_of(position.tables, position.last_move).trail
        return walker.Result(
            frozenset((s, piece, memories.get(s, frozenset())) for s, piece in position.placement().items()),
            frozenset(position.hands().items()),
            position.setup().rights if position.tables.rights else frozenset(),
            frozenset((square, target_of(position.last_move)) for square in trail),
        )


def scattered(rules, seed, share):
    """A position with pieces at random on that share of the squares: one of each royal kind, and any of the others."""
    dice = random.Random(seed)
    squares = dice.sample(sorted(rules.geometry.squares), round(share * len(rules.geometry.squares)))
    royal = [Piece(kind, side) for side in (0, 1) for kind in sorted(rules.royal_kinds(side))]
    army = sorted({*rules.setup.values(), *rules.in_hand})
    others = dice.choices([piece for piece in army if piece not in royal] or army, k=len(squares))
    pieces = dict(zip(squares, royal + others, strict=False))
    moved = {number: rule.meaning for number, rule in enumerate(rules.memories) if rule.name == MOVED}
    memories = {s: frozenset(n for n in moved if p.kind in moved[n][p.side].kinds) for s, p in pieces.items()}
    return walker.State(pieces, dice.randrange(2), memories=memories)


def in_lockstep(game, seed, plies, state=None):
    """Yields the board and the walk in each position of the walker's playout, having found that they agree."""
    board = game.board(state and Setup(state.pieces, state.turn, state.memories))
    for walk, turn in walker.playout(game.rules, seed, plies, state):
        found = {move: result_after(board, move) for move in board.available_moves()}
        results = [walker.result_of(game.rules, move.after) for move in walk.moves]
        expected, listed = Counter(results), Counter(found.values())
        missing = [move.actions for move, result in zip(walk.moves, results, strict=True) if result not in listed]
        assert not missing, f"missing in {board.fen()}"
        assert [move for move in found if found[move] not in expected] == [], f"not legal in {board.fen()}"
        assert listed == expected, f"listed too often or too seldom in {board.fen()}"

        outcome = board.outcome()
        assert (outcome and (outcome.termination, outcome.winning_side)) == walk.outcome, board.fen()
        assert (board.side, board.halfmove_clock) == (walk.state.turn, walk.state.clock), board.fen()
        counts = {game.tables.timers[number]: count for number, count in board.position.timers().items()}
        assert (board.position.checks(), counts) == (walk.checks, walk.counts), board.fen()
        assert board.position.is_in_check(board.side) == walk.is_check, board.fen()
        assert outcome or board.is_check() == walk.is_check, board.fen()
        yield board, walk
        if turn:
            result = walker.result_of(game.rules, turn.after)
            alike = [move for move in found if found[move] == result]
            board.push(max(alike, key=lambda move: begins_as(board, move, turn.actions[0])))


def begins_as(board, move, action):
    """A pass, a stay and a swap of like pieces may leave one position, and yet differ for the clock and as passes."""
    first = board.available_moves()[move][0]
    if move.uci() == "0000" or action.sort == "pass":
        return move.uci() == "0000" and action.sort == "pass"
    return (origin_of(first), target_of(first)) == (action.route[0], action.route[-1])


def assert_kernel_equals_walker(game, seed, plies, state=None):
    for _ in in_lockstep(game, seed, plies, state):
        pass


def assert_all_holds(game, seed, plies, every):
    """Kernel against walker after each turn, and the slower checks after every so many and at the end."""
    for ply, (board, walk) in enumerate(in_lockstep(game, seed, plies)):
        if ply % every == every - 1 or walk.outcome or board.setup().passed:
            assert_parts_make_the_turns(board, walk)
            assert_objections_fit_the_legal_actions(board.position)
            assert_pop_undoes_push(board)
            assert_notations_round_trip(board)
    while board.move_stack:
        board.pop()
    assert board.fen() == game.board().fen()


def assert_perft_equals_walker(board, walk):
    replies = [walk.after(move) for move in walk.moves]
    assert board.perft(2, ignore_endings=True) == sum(len(reply.moves) for reply in replies), board.fen()
    going_on = [reply for reply in replies if not walk.outcome and not reply.outcome]
    assert board.perft(2) == sum(len(reply.moves) for reply in going_on), board.fen()


def assert_parts_make_the_turns(board, walk):
    """Entering a turn a part at a time allows just the walker's turns, and each comes to the move with its result."""
    entering, entered = board.begin_turn(), set()

    def follow():
        if entering.is_finished:
            parts = (part for part in entering.parts if part.sort not in ("stop", "promotion"))
            entered.add((tuple((part.sort, *ends(part.path)) for part in parts), entering.move))
            return
        assert entering.choices() or not entering.parts, f"{entering.written} leads nowhere in {board.fen()}"
        for choice in entering.choices():
            entering.take(choice)
            follow()
            assert entering.back()

    def squares(action):
        return action.sort, *ends((action.victim,) if action.sort == "removal" else action.route)

    def ends(route):
        return (route[0], route[-1]) if route else (None, None)

    follow()
    results = {move: result_after(board, move) for move in board.available_moves()}
    assert {move for _, move in entered} == set(results), board.fen()
    expected = {(tuple(map(squares, turn.actions)), walker.result_of(board.rules, turn.after)) for turn in walk.turns}
    assert {(parts, results[move]) for parts, move in entered} == expected, board.fen()


def assert_objections_fit_the_legal_actions(position):
    """The plain path, which judges one action and names a rule, against the fast one. Within turns too."""

    def outcomes(actions):
        found = set()
        for action in actions:
            with position.after(action):
                found.add(position.outcome_key())
        return found

    legal = position.legal_actions()
    unopposed = [action for action in position.generated_actions() if objection(position, action) is None]
    assert set(legal) <= set(unopposed)
    assert outcomes(set(unopposed) - set(legal)) <= outcomes(legal)  # of two with one effect, one is listed
    for action in legal:
        with position.after(action):
            if position.phase:
                assert_objections_fit_the_legal_actions(position)


def assert_pop_undoes_push(board):
    def snapshot():
        return board.fen(), board.legal_moves, board.result(), board.is_check(), board.position.key

    before = snapshot()
    for move in board.legal_moves:
        board.push(move)
        assert board.fen() != before[0]
        assert board.pop() == move
        assert snapshot() == before


def counts_written(position):
    """The checks and the running counts, but for those with a limit of 0 plies, which FEN leaves out."""
    return position.checks(), {number: count for number, count in position.timers().items() if count[1]}


def moves_depend_on_history(board):
    """FEN holds neither the passes just made nor the positions that have stood."""
    rules = board.rules
    banned = [fact for ban in rules_of(PositionBan, rules.restrictions) for fact in facts_in(ban.meaning[0].forbidden)]
    has_passed = any(isinstance(fact, Passed) for fact in rules.facts) and board.position.holds(Passed(1))
    return has_passed or any(isinstance(fact, Repeats) for fact in banned)


def assert_notations_round_trip(board):
    again = board.game.board(board.fen())
    assert again.fen() == board.fen() == make_fen(board.setup(), board.game.tables)
    assert counts_written(again.position) == counts_written(board.position), board.fen()
    assert moves_depend_on_history(board) or set(again.available_moves()) == set(board.available_moves()), board.fen()
    assert [(move, board.moves.turn_of(move)) for move in board.moves.names()] == [*board.available_moves().items()]
    written = {board.san(move): move for move in board.legal_moves}
    assert len(written) == len(board.legal_moves), board.fen()
    for san, move in written.items():
        assert board.parse_san(san) == board.parse_move(san) == move, board.fen()
        assert board.parse_uci(move.uci()) == Move.from_uci(move.uci()) == move, board.fen()
        assert board.parse_move(move.uci().upper()) == move, board.fen()
