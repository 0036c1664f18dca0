"""Threat trees: for a piece on a square, every path that captures it there, backwards."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from interpreter.core.kernel import layout as at
from interpreter.core.tables.shapes import shapes_of
from interpreter.core.tables.trees import PieceTrees, Tree, node_word, route_keys
from interpreter.core.tables.words import Words, kinds_mask, piece_code
from interpreter.rules.model.facts import Kind, Kinds, Piece
from interpreter.rules.model.geometry import SIDES, Side, Square
from interpreter.rules.model.rules import Rules

_MOST_PATHS = 150_000  # that capture; past this, generating the enemy's moves is slower but takes no memory


def write_threat_trees(words: Words, rules: Rules, trees: Mapping[Piece, PieceTrees]) -> None:
    """Only for pieces whose safety decides what is legal, and only where they are captured by landing on them."""
    room = _MOST_PATHS
    for side in SIDES if not words[at.LONG_TURNS] else ():
        wanted = {kind for safety in rules.safeties(side) for kind in safety.kinds}
        wanted |= {kind for kind, movement in rules.movements(side) if movement.avoids_attack}
        attackers = {piece.kind: paths for piece, paths in trees.items() if piece.side != side}
        written: dict[frozenset[int], dict[Square, int]] = {}  # most royal pieces are taken in the same ways
        for kind in sorted(wanted):
            beside = (rule.meaning[1 - side] for rule in rules.captures)
            taken_aside = any(kind in capture.victims and capture.kinds for capture in beside)
            taken_aside |= any(movement.takes_row for _, movement in rules.movements(1 - side))
            ends = (item for paths in attackers.values() for item in shapes_of(paths).ends.items())
            captures = [(key, end) for key, shared in ends for end in shared if kind in (end.victims or ())]
            if taken_aside or any(end.prey != "target" for _, end in captures):
                continue
            if (keys := frozenset(key for key, _ in captures)) not in written:
                if room < 0:
                    continue
                room -= sum(id(path.ends) in keys for paths in attackers.values() for path in paths)
                written[keys] = _write_reversed(words, attackers, keys, 1 - side, rules.geometry.size)
            if not words[at.THREAT_TREES]:
                words[at.THREAT_TREES] = words.add_block([0] * (at.PIECE_CODES * at.SQUARES))
            code = piece_code(Piece(kind, side))
            words[at.TRACED_PIECES] |= 1 << code
            words[at.DOUBTFUL_PIECES] |= any(end.guard is not True for _, end in captures) << code
            for square, index in written[keys].items():
                words[words[at.THREAT_TREES] + (code << 8 | square)] = index


def _write_reversed(
    words: Words, attackers: Mapping[Kind, PieceTrees], ends: frozenset[int], side: Side, squares: int
) -> dict[Square, int]:
    """That side's paths with these keys of `Shapes.ends`. Returns the index of each square's tree."""
    roots: dict[Square, Tree[Kind]] = defaultdict(Tree)
    for kind, paths in attackers.items():
        for route, _, shared in paths:
            if id(shared) in ends:
                roots[route.squares[-1]].loads(route_keys(route)[-2::-1]).append(kind)
    return {square: _write_tree(words, root, side, squares) for square, root in roots.items()}


@lru_cache(maxsize=1024)
def _payload(kinds: Kinds) -> int:
    return sum(1 << kind for kind in kinds) << at.PAYLOAD_SHIFT


def _write_tree(words: Words, root: Tree[Kind], side: Side, squares: int) -> int:
    index, branch, next_branch = [0] * (squares * at.INDEX_SIZE), 0, len(words)
    root.sort_branches()
    for key, size, loads in root.preorder():
        if len(words) == next_branch:
            branch, next_branch = next_branch, next_branch + size
        words.append(node_word(key, size))
        if loads:
            entry, kinds = key * at.INDEX_SIZE, frozenset(loads)
            words[-1] |= _payload(kinds)
            index[entry + at.INDEX_PIECES] |= kinds_mask(kinds, side)
            index[entry + at.INDEX_PART] = (index[entry + at.INDEX_PART] & at.TREE_BITS or branch) | len(words) << 32
    attacking = sum(1 << square for square, pieces in enumerate(index[at.INDEX_PIECES :: at.INDEX_SIZE]) if pieces)
    words.add_block(np.frombuffer(attacking.to_bytes(at.SQUARES // 8, "little"), "<i8").tolist())
    return words.add_block(index)
