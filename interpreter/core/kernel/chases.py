"""Whether a player has chased one piece with every move. It is asked seldom, and so it takes the moves back to see."""

from interpreter.core.kernel import layout as at
from interpreter.core.kernel.cells import effect_of, is_among, origin_of, square_at, target_of
from interpreter.core.kernel.generation import generate_openers
from interpreter.core.kernel.jit import Words, inlined, kernel, lowest_bit
from interpreter.core.kernel.last_actions import stood_before
from interpreter.core.kernel.making import find_victims, make, unmake
from interpreter.core.kernel.ranking import needed_rules, rank_of


@kernel
def _captures(tables: Words, position: Words, actions: Words, start: int, square: int, legal: bool) -> int:
    """List the moves that could take the piece on the square, were its enemy to move. Returns their end."""
    side = 1 - (position[at.BOARD + square] & 1)
    turn, position[at.TURN] = position[at.TURN], side
    kept, end = start, generate_openers(tables, position, actions, start, side)
    for index in range(start, end):
        takes = False
        for victim in range(find_victims(tables, position, actions[index])):
            takes |= position[at.TAKEN + victim] == square
        if takes and (not legal or rank_of(tables, position, actions, end, actions[index], needed_rules(tables)) >= 0):
            actions[kept] = actions[index]
            kept += 1
    position[at.TURN] = turn
    return kept


@kernel
def _can_take(tables: Words, position: Words, actions: Words, free: int, origin: int, square: int, legal: bool) -> bool:
    found = False
    for index in range(free, _captures(tables, position, actions, free, square, legal)):
        found |= origin_of(actions[index]) == origin
    return found


@kernel
def _is_chase(tables: Words, position: Words, actions: Words, free: int, chase: int, capture: int, square: int) -> bool:
    """Whether the threat of this capture chases the piece on the square, be the threat new or old."""
    chaser = position[at.BOARD + origin_of(capture)] & at.PIECE_BITS
    quarry = position[at.BOARD + square] & at.PIECE_BITS
    if not is_among(chaser, tables[chase + at.CHASERS]) or not tables[tables[chase + at.QUARRY + quarry] + square]:
        return False
    if tables[chase + at.CHASE_WORTH + quarry] > tables[chase + at.CHASE_WORTH + chaser]:
        return True
    if chaser ^ quarry == 1 and _can_take(tables, position, actions, free, square, origin_of(capture), True):
        return False
    turn, position[at.TURN] = position[at.TURN], chaser & 1
    make(tables, position, capture)
    owed, position[at.OWED] = position[at.OWED], 0
    avenged = _captures(tables, position, actions, free, position[at.SO_FAR] & at.SQUARE_BITS, True) > free
    position[at.OWED] = owed
    unmake(tables, position)
    position[at.TURN] = turn
    return not avenged


@inlined
def _square_before(tables: Words, position: Words, action: int, square: int) -> int:
    """Where the piece stood that the action has left on the square; -1 if in hand."""
    effect = effect_of(action)
    partners = tables[effect + at.PARTNERS]
    for index in range(tables[partners]):
        partner = partners + 1 + index * at.PARTNER_SIZE
        if square == square_at(position, action, tables[partner + at.PARTNER_TO]):
            return square_at(position, action, tables[partner + at.PARTNER_FROM])
    if tables[effect + at.LANDS_ON] != at.TARGET or square != target_of(action):
        return square
    return -1 if tables[effect + at.EFFECT_FLAGS] & at.FROM_HAND else origin_of(action)


@kernel
def _has_drawn_back(tables: Words, position: Words, actions: Words, free: int, action: int, square: int) -> bool:
    """Whether the threat on the square by the piece that has just moved passes over the square that it left."""
    left = at.BOARD + origin_of(action)
    if position[left]:
        return False
    position[left] = at.MARKER + (position[at.BOARD + target_of(action)] & 1)
    is_cut = not _can_take(tables, position, actions, free, target_of(action), square, False)
    position[left] = 0
    return is_cut


@kernel
def _chased_since(
    tables: Words, position: Words, actions: Words, free: int, chase: int, square: int, first: int
) -> bool:
    """For the piece on the square, back to the frame `first`. The position is left as it was."""
    frame, side = position[at.FRAME], 1 - (position[at.BOARD + square] & 1)
    before = position[frame + at.PREVIOUS]
    action = position[before + at.ACTION]
    earlier = _square_before(tables, position, action, square)
    if position[before + at.OLD_OWED] or earlier < 0:
        return False
    # From `free` to `kept`: where each chaser stood before, or -1 if its threat is new in any case.
    is_chaser, kept = position[at.TURN] != side, free
    end = _captures(tables, position, actions, free, square, False) if is_chaser else free
    for index in range(free, end):
        if _is_chase(tables, position, actions, end, chase, actions[index], square):
            chaser = origin_of(actions[index])
            is_anew = chaser == target_of(action) and _has_drawn_back(tables, position, actions, end, action, square)
            actions[kept] = -1 if is_anew else _square_before(tables, position, action, chaser)
            kept += 1
    key, in_check = position[frame + at.FRAME_KEY], position[frame + at.FRAME_IN_CHECK]
    unmake(tables, position)
    found = not is_chaser
    for index in range(free, kept):
        start = actions[index]
        found = found or start < 0 or not _can_take(tables, position, actions, kept, start, earlier, False)
    if found and before != first:
        found = _chased_since(tables, position, actions, free, chase, earlier, first)
    make(tables, position, action)
    position[frame + at.FRAME_KEY], position[frame + at.FRAME_IN_CHECK] = key, in_check
    return found


@kernel
def chases_throughout(tables: Words, position: Words, actions: Words, free: int, side: int, chase: int) -> bool:
    now = frame = first = position[at.FRAME]
    while frame:
        first, frame = frame, stood_before(position, frame)
    for word in range(tables[at.OCCUPANCY_WORDS] if first != now else 0):
        pieces = position[at.OCCUPIED + (1 - side) * 4 + word]
        while pieces:
            if _chased_since(tables, position, actions, free, chase, word << 6 | lowest_bit(pieces), first):
                return True
            pieces &= pieces - 1
    return False
