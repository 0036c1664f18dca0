"""Facts about the actions made so far, read from the undo log."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import effect_of, origin_of, target_of
from interpreter.core.kernel.jit import Words, inlined, kernel


@inlined
def stood_before(position: Words, frame: int) -> int:
    """The latest frame before this one that has the present position, or 0."""
    now = position[at.FRAME]
    while True:
        frame = position[frame + at.ALIKE] >> at.ALIKE_SHIFT
        if frame < position[now + at.EARLIEST]:
            return 0
        if position[frame + at.FRAME_KEY] == position[now + at.FRAME_KEY]:
            return frame


@inlined
def occurrences(position: Words) -> int:
    """How often this position has stood."""
    frame, count = position[at.FRAME], 0
    while frame:
        frame, count = stood_before(position, frame), count + 1
    return count


@kernel
def stood_on(tables: Words, position: Words, origin: int, square: int, only_last: int) -> bool:
    """Whether the piece on `origin` left the square earlier in this turn."""
    frame, owed = position[at.FRAME], position[at.OWED]
    while owed:
        frame = position[frame + at.PREVIOUS]
        action, owed = position[frame + at.ACTION], position[frame + at.OLD_OWED]
        flags = tables[effect_of(action) + at.EFFECT_FLAGS]
        travels = flags & at.FROM_HAND == 0 and tables[effect_of(action) + at.LANDS_ON] == at.TARGET
        if travels and target_of(action) == origin:
            origin = origin_of(action)
            if origin == square:
                return True
        if only_last and flags & at.IN_PLACE == 0:
            break
    return False


@kernel
def have_passed(tables: Words, position: Words, times: int) -> bool:
    frame = position[at.FRAME]
    for _ in range(times):
        frame = position[frame + at.PREVIOUS]
        if frame == at.NO_FRAME or position[at.OWED] | position[frame + at.OLD_OWED]:
            return False
        if tables[effect_of(position[frame + at.ACTION]) + at.EFFECT_FLAGS] & at.PASSES == 0:
            return False
    return True
