"""Whole turns: the sequences of legal actions, each position that they lead to once."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import effect_of
from interpreter.core.kernel.generation import overflow
from interpreter.core.kernel.jit import Words, inlined, kernel
from interpreter.core.kernel.legality import legal_actions, outcome_key
from interpreter.core.kernel.making import find_victims, granted, make, unmake

_SHORT_SIZE = at.TURN_ACTIONS + 2  # of a turn of one action


@kernel
def _opens_long_turn(tables: Words, position: Words, action: int) -> bool:
    phases = tables[effect_of(action) + at.NEXT_PHASES]
    return phases != 0 and granted(tables, position, action, phases, find_victims(tables, position, action)) != 0


@inlined
def has_long_turns(tables: Words, position: Words, actions: Words, start: int, end: int) -> bool:
    """If not, the legal actions are the turns, and there is no need to list those."""
    for index in range(start, end if tables[at.LONG_TURNS] else start):
        if _opens_long_turn(tables, position, actions[index]):
            return True
    return False


@inlined
def _add_turn(tables: Words, position: Words, actions: Words, turns: int, length: int) -> int:
    """The address of a new turn with room for so many actions. Past the limit it is 0."""
    turn = actions[turns + at.TURNS_END]
    end = turn + at.TURN_ACTIONS + 1 + length
    if actions[turns + at.TURN_COUNT] == tables[at.MOST_TURNS] or end > turns + at.TURNS_SIZE:
        overflow(position, at.TOO_MANY_TURNS)
        return 0
    actions[turn + at.TURN_ACTIONS], actions[turns + at.TURNS_END] = length, end
    actions[turns + at.TURN_COUNT] += 1
    return turn


@kernel
def _note_turn(tables: Words, position: Words, actions: Words, turns: int) -> None:
    """Add the turn that has just ended. One of several actions is left out if an earlier turn came to the same."""
    key, length = outcome_key(tables, position), position[at.SO_FAR] >> at.PARTS_SHIFT & at.PARTS_BITS
    chain = turns + at.TURN_CHAINS + (key & (at.CHAIN_COUNT - 1))
    earlier = actions[chain] if length > 1 else 0
    while earlier:
        if actions[earlier + at.TURN_KEY] == key:
            return
        earlier = actions[earlier + at.TURN_NEXT]
    turn, frame = _add_turn(tables, position, actions, turns, length), position[at.FRAME]
    if turn == 0:
        return
    actions[turn + at.TURN_NEXT], actions[turn + at.TURN_KEY], actions[chain] = actions[chain], key, turn
    for back in range(length):
        frame = position[frame + at.PREVIOUS]
        actions[turn + at.TURN_ACTIONS + length - back] = position[frame + at.ACTION]
    captures = position[at.SO_FAR] >> at.CAPTURES_SHIFT & at.CAPTURES_BITS
    actions[turns + at.FEWEST_CAPTURES] = min(actions[turns + at.FEWEST_CAPTURES], captures)


@kernel
def _sort_by_squares(actions: Words, start: int, end: int) -> None:
    for index in range(start + 1, end):
        action, place = actions[index], index
        while place > start and actions[place - 1] & at.BOTH_SQUARES > action & at.BOTH_SQUARES:
            actions[place] = actions[place - 1]
            place -= 1
        actions[place] = action


@kernel
def _follow(tables: Words, position: Words, actions: Words, turns: int, free: int, action: int) -> None:
    make(tables, position, action)
    if position[at.OWED] == 0:
        _note_turn(tables, position, actions, turns)
    else:
        end = legal_actions(tables, position, actions, free)
        _sort_by_squares(actions, free, end)
        for index in range(free, end):
            _follow(tables, position, actions, turns, end, actions[index])
    unmake(tables, position)


@inlined
def _follow_all(tables: Words, position: Words, actions: Words, turns: int, start: int, end: int) -> None:
    for index in range(start, end):
        _follow(tables, position, actions, turns, turns + at.TURNS_SIZE, actions[index])


@inlined
def _clear(actions: Words, turns: int) -> None:
    for index in range(turns, turns + at.FIRST_TURN):
        actions[index] = 0
    actions[turns + at.TURNS_END], actions[turns + at.FEWEST_CAPTURES] = turns + at.FIRST_TURN, at.CAPTURES_BITS


@kernel
def list_turns(tables: Words, position: Words, actions: Words, start: int, end: int) -> None:
    """Given the legal actions between turns, write the list of turns at `end`.

    Short turns come first, and the rest in the order of their squares. So the one that stands for several is the
    same whatever the order of the rules in the file.
    """
    _clear(actions, end)
    long_end, most_captures = start, -1
    for index in range(start, end):
        action = actions[index]
        if _opens_long_turn(tables, position, action):
            actions[index], actions[long_end] = actions[long_end], action
            long_end += 1
        else:
            most_captures = max(most_captures, find_victims(tables, position, action))
            turn = _add_turn(tables, position, actions, end, 1)
            if turn:
                actions[turn + at.TURN_ACTIONS + 1] = action
    _sort_by_squares(actions, start, long_end)
    _follow_all(tables, position, actions, end, start, long_end)
    # The short turns have not been made. Only a long one that captures as little can come to the same as one of them.
    if actions[end + at.FEWEST_CAPTURES] <= most_captures and not position[at.OVERFLOW]:
        for index in range(end - long_end):
            actions[long_end + index] = actions[end + at.FIRST_TURN + index * _SHORT_SIZE + at.TURN_ACTIONS + 1]
        _clear(actions, end)
        _follow_all(tables, position, actions, end, long_end, end)
        _follow_all(tables, position, actions, end, start, long_end)


@inlined
def next_turn(actions: Words, turn: int) -> int:
    return turn + at.TURN_ACTIONS + 1 + actions[turn + at.TURN_ACTIONS]
