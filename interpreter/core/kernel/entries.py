"""The calls behind `Position`."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import derive, effect_of, lets_pass, lift, origin_of, put, target_of
from interpreter.core.kernel.conditions import position_passes
from interpreter.core.kernel.counting import checks_given, run_timers
from interpreter.core.kernel.endings import game_passes, judge
from interpreter.core.kernel.generation import generate, generate_candidates, generate_openers
from interpreter.core.kernel.jit import Words, entry, kernel
from interpreter.core.kernel.last_actions import occurrences
from interpreter.core.kernel.legality import legal_actions, note_check, outcome_key
from interpreter.core.kernel.making import find_victims, make, unmake
from interpreter.core.kernel.one_action import brief_verdict, is_legal
from interpreter.core.kernel.ranking import (
    ALL_BUT_MATE,
    first_ranked,
    needed_rules,
    rank_of,
    square_under_attack,
)
from interpreter.core.kernel.threats import can_be_taken, is_in_check, pieces_in_role
from interpreter.core.kernel.turns import has_long_turns, list_turns, next_turn


@entry
def set_up(tables: Words, position: Words, actions: Words, work: Words, _: int) -> int:
    derive(tables, position)
    run_timers(tables, position, 0)
    return 0


@entry
def shift_piece(tables: Words, position: Words, actions: Words, work: Words, squares: int) -> int:
    put(tables, position, target_of(squares), lift(tables, position, origin_of(squares)))
    return 0


@entry
def list_legal(tables: Words, position: Words, actions: Words, work: Words, _: int) -> int:
    end = legal_actions(tables, position, actions, 0)
    position[at.VERDICT], position[at.SAME_SQUARES] = judge(tables, position, actions, 0, end), 0
    for index in range(end):  # one piece's actions lie together, so none hides another's stamp
        seen, stamp = at.SEEN + target_of(actions[index]), position[at.STAMP] + 1 + origin_of(actions[index])
        position[at.SAME_SQUARES] |= position[seen] == stamp
        position[seen] = stamp
    position[at.STAMP] += at.SQUARES
    return end


@entry
def list_whole_turns(tables: Words, position: Words, actions: Words, work: Words, _: int) -> int:
    """Where the list of turns starts, or 0 if each legal action is a turn."""
    end = legal_actions(tables, position, actions, 0)
    if not has_long_turns(tables, position, actions, 0, end):
        return 0
    list_turns(tables, position, actions, 0, end)
    return end


@entry
def list_generated(tables: Words, position: Words, actions: Words, work: Words, side: int) -> int:
    if side == position[at.TURN]:
        return generate(tables, position, actions, 0)
    return generate_openers(tables, position, actions, 0, side)


@entry
def list_candidates(tables: Words, position: Words, actions: Words, work: Words, _: int) -> int:
    return generate_candidates(tables, position, actions, 0)


@entry
def list_victims(tables: Words, position: Words, actions: Words, work: Words, action: int) -> int:
    return find_victims(tables, position, action)


@entry
def list_obstacles(tables: Words, position: Words, actions: Words, work: Words, nodes: int) -> int:
    """The indexes of those nodes in `work` at which a path would stop."""
    count = 0
    for index in range(nodes):
        actions[count] = index
        count += not lets_pass(work[index], position[at.BOARD + (work[index] & at.SQUARE_BITS)])
    return count


@entry
def make_action(tables: Words, position: Words, actions: Words, work: Words, action: int) -> int:
    make(tables, position, action)
    return 0


@entry
def unmake_action(tables: Words, position: Words, actions: Words, work: Words, _: int) -> int:
    unmake(tables, position)
    return 0


@entry
def rank_action(tables: Words, position: Words, actions: Words, work: Words, action: int) -> int:
    return rank_of(tables, position, actions, 0, action, needed_rules(tables))


@entry
def find_ranked(tables: Words, position: Words, actions: Words, work: Words, least: int) -> int:
    return first_ranked(tables, position, actions, 0, least)


@entry
def test_legal(tables: Words, position: Words, actions: Words, work: Words, candidate: int) -> int:
    return is_legal(tables, position, actions, 0, candidate)


@entry
def judge_briefly(tables: Words, position: Words, actions: Words, work: Words, legal: int) -> int:
    return brief_verdict(tables, position, actions, legal)


@entry
def find_attacked_square(tables: Words, position: Words, actions: Words, work: Words, action: int) -> int:
    if tables[effect_of(action) + at.SAFE_SQUARES] == 0:
        return -1
    return square_under_attack(tables, position, actions, 0, action)


@entry
def find_threat(tables: Words, position: Words, actions: Words, work: Words, side: int) -> int:
    """`work` holds a mask of the side's pieces, and a square or -1."""
    return can_be_taken(tables, position, actions, 0, side, work[0], work[1])


@entry
def test_check(tables: Words, position: Words, actions: Words, work: Words, side: int) -> int:
    return is_in_check(tables, position, actions, 0, side)


@entry
def find_royal_pieces(tables: Words, position: Words, actions: Words, work: Words, side: int) -> int:
    return pieces_in_role(tables, position, side, at.ROYAL_PIECES)


@entry
def count_checks(tables: Words, position: Words, actions: Words, work: Words, _: int) -> int:
    note_check(tables, position, actions, 0)
    return checks_given(position, position[at.FRAME], position[at.TURN])


@entry
def test_replies(tables: Words, position: Words, actions: Words, work: Words, _: int) -> int:
    """Whether the player has a move, as the bans on leaving none understand it."""
    end, found = generate(tables, position, actions, 0), False
    for index in range(end):
        found = found or rank_of(tables, position, actions, end, actions[index], ALL_BUT_MATE) >= 0
    return found


@entry
def test_fact(tables: Words, position: Words, actions: Words, work: Words, origin: int) -> int:
    """`work` holds the test."""
    if work[at.TEST] < at.NO_MOVE:
        return position_passes(tables, position, work, 0, origin)
    return game_passes(tables, position, actions, 0, legal_actions(tables, position, actions, 0), work, 0)


@entry
def count_occurrences(tables: Words, position: Words, actions: Words, work: Words, _: int) -> int:
    return occurrences(position)


@entry
def find_outcome_key(tables: Words, position: Words, actions: Words, work: Words, _: int) -> int:
    return outcome_key(tables, position)


@kernel
def _count_leaves(tables: Words, position: Words, actions: Words, start: int, depth: int, endings: bool) -> int:
    """The last ply is counted, not played."""
    end = legal_actions(tables, position, actions, start)
    if position[at.STOP] | position[at.OVERFLOW] or (endings and judge(tables, position, actions, start, end)):
        return 0
    leaves = 0
    if has_long_turns(tables, position, actions, start, end):
        list_turns(tables, position, actions, start, end)
        if depth == 1:
            return actions[end + at.TURN_COUNT]
        turn, after = end + at.FIRST_TURN, actions[end + at.TURNS_END]
        while turn < after:
            first = turn + at.TURN_ACTIONS + 1
            turn = next_turn(actions, turn)
            for index in range(first, turn):
                make(tables, position, actions[index])
            leaves += _count_leaves(tables, position, actions, after, depth - 1, endings)
            for _ in range(first, turn):
                unmake(tables, position)
        return leaves
    if depth == 1:
        return end - start
    for index in range(start, end):
        make(tables, position, actions[index])
        leaves += _count_leaves(tables, position, actions, end, depth - 1, endings)
        unmake(tables, position)
    return leaves


@entry
def perft(tables: Words, position: Words, actions: Words, work: Words, depth: int) -> int:
    """`work` holds whether endings count."""
    return _count_leaves(tables, position, actions, 0, depth, work[0] != 0)
