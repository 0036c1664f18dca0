"""What the search remembers: positions that it has valued, positions that have stood, and its best lines."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import effect_of, mix
from interpreter.core.kernel.counting import checks_given, plies_left
from interpreter.core.kernel.jit import Words, inlined, kernel
from interpreter.core.kernel.last_actions import stood_before
from interpreter.core.kernel.search import layout as sa

# A slot of the table is two words: the key with depth, age and bounds in its low bits, and the score above a move.
AT_LEAST, AT_MOST = 1, 2
_AGE_SHIFT, _AGE_BITS, _DEPTH_SHIFT = 2, 15, 6
_NOTE_BITS = (1 << 12) - 1
_SHALLOWER = 3  # plies; a result that falls further short of the slot's does not replace it

_HORIZON = 24  # plies; a timer with more left is beyond the reach of a search


@inlined
def key_of(tables: Words, position: Words, work: Words) -> int:
    key = position[position[at.FRAME] + at.FRAME_KEY]
    if tables[effect_of(position[at.LAST_MOVE]) + at.EFFECT_FLAGS] & at.PASSES:  # another pass may end the game
        key = mix(key)
    if tables[at.KEEPS_COUNTS]:
        key = mix(key ^ checks_given(position, position[at.FRAME], position[at.TURN]) * tables[at.COUNTS_CHECKS])
        for timer in range(tables[tables[at.TIMERS]]):
            key = mix(key ^ min(plies_left(position, timer), _HORIZON))
    return key ^ mix(position[at.CLOCK] << 32) if position[at.CLOCK] >= work[sa.LATE_CLOCK] else key


@inlined
def slot_of(work: Words, key: int) -> int:
    return work[sa.TABLE] + 2 * (key & work[sa.TABLE_MASK])


@inlined
def is_known(work: Words, slot: int, key: int) -> bool:
    return (work[slot] ^ key) & ~_NOTE_BITS == 0


@inlined
def depth_of(work: Words, slot: int) -> int:
    return (work[slot] & _NOTE_BITS) >> _DEPTH_SHIFT


@inlined
def shifted_score(score: int, plies: int) -> int:
    """A decided score moved by so many plies.

    The table counts the plies to a decision from the position itself, not from the root.
    """
    return score + plies if score >= sa.DECIDED else score - plies if score <= -sa.DECIDED else score


@inlined
def store(work: Words, key: int, depth: int, bounds: int, score: int, move: int) -> None:
    slot, age, depth = slot_of(work, key), work[sa.ROOT_PLY] & _AGE_BITS, min(max(depth, 0), sa.MAX_DEPTH)
    if is_known(work, slot, key):
        replaces = depth_of(work, slot) <= (depth + _SHALLOWER if depth else 0)
    else:
        replaces = depth_of(work, slot) <= depth + _SHALLOWER or work[slot] >> _AGE_SHIFT & _AGE_BITS != age
    if replaces:
        work[slot] = key & ~_NOTE_BITS | depth << _DEPTH_SHIFT | age << _AGE_SHIFT | bounds
        work[slot + 1] = score << sa.MOVE_SHIFT | move


@inlined
def is_repeated(position: Words, work: Words) -> bool:
    """Whether this position has stood once before in the search, or twice before in the game."""
    frame = stood_before(position, position[at.FRAME])
    return frame != 0 and (frame >= work[sa.ROOT_FRAME] or stood_before(position, frame) != 0)


@kernel
def extend_line(work: Words, line: int, move: int) -> None:
    """The line becomes this action and then the next level's line."""
    length = work[line + sa.LINE_SIZE]
    work[line] = length + 1
    work[line + 1] = move
    for index in range(1, length + 1):
        work[line + 1 + index] = work[line + sa.LINE_SIZE + index]
