"""Writing the path trees, with their ends, effects and phases, as words."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import assert_never

import numpy as np
from numpy.typing import NDArray

from interpreter import limits
from interpreter.core.kernel import layout as at
from interpreter.core.tables.effects import PLAIN, STOP, Effect, End, Outline, PassTurn, Phase, Promote, Spot, outline
from interpreter.core.tables.programs import Programs
from interpreter.core.tables.routes import TooLarge
from interpreter.core.tables.shapes import Ends, Shape, Shapes, Skeletons
from interpreter.core.tables.trees import Path, PieceTrees, node_word
from interpreter.core.tables.words import ANY_PIECE, kinds_mask, memory_bits, piece_code, pieces_mask
from interpreter.rules.model.conditions import Condition, any_of, facts_in, settled
from interpreter.rules.model.facts import Count, Fact, Piece
from interpreter.rules.model.geometry import Side, Square
from interpreter.rules.model.meanings import Chain, ExtraMove, Pass, Removal
from interpreter.rules.model.rules import Rules, rules_of

_SPOTS = {"origin": at.ORIGIN, "target": at.TARGET, "passer": at.PASSER}
_MOST_COUNTS = 2
_MOST_NODES = 20_000  # of a piece whose trees may be written several times


def _spot(spot: Spot) -> int:
    return _SPOTS[spot] if isinstance(spot, str) else spot


def _sums_before(counts: NDArray[np.int64 | np.bool_]) -> NDArray[np.int32]:
    return np.insert(counts.cumsum(dtype=np.int32), 0, 0)


def _deciding_counts(shape: Shape) -> list[Fact]:
    """Counts that many of a piece's moves depend on. They are tested once for the piece, and not for each move."""
    if len(shape.nodes) > _MOST_NODES:
        return []
    uses = Counter[Fact]()
    for ends, nodes in zip(shape.ends, np.bincount(shape.groups).tolist(), strict=True):
        uses.update({fact: nodes for end in ends for fact in facts_in(end.guard) if isinstance(fact, Count)})
    return [fact for fact, nodes in uses.most_common(_MOST_COUNTS) if nodes > len(shape.spans)]


class NodeWriter:
    """For one side."""

    def __init__(self, rules: Rules, side: Side, programs: Programs, can_happen: Callable[[Condition], bool]) -> None:
        self.rules, self.side, self.programs, self.words = rules, side, programs, programs.words
        self.can_happen = can_happen
        self.phases: dict[Phase, int] = {}  # the bit of each
        self.effects: dict[Effect, int] = {PLAIN: at.PLAIN, STOP: at.STOP_EFFECT}
        for effect, address in self.effects.items():
            self.words.add_at(address, self._effect_words(outline(effect)))
        self._enemies = kinds_mask(frozenset(range(len(rules.kinds))), 1 - side)
        self._by_ends: dict[tuple[End, ...], tuple[int, int]] = {}

    def write_trees(self, piece: Piece, shapes: Shapes, skeletons: Skeletons) -> dict[Square, int]:
        """Returns how many actions the piece can have at most, by origin."""
        dead = frozenset(key for key, ends in shapes.ends.items() if not self._merged(ends)[1])
        shape = shapes.without(dead, skeletons)
        payloads, moves = self._payloads(shape, shape.ends)
        if counts := _deciding_counts(shape):
            self.words[at.TREE_CHOICES + piece_code(piece)] = self._write_choices(shape, counts, {})
        else:
            self._write_nodes(shape, payloads, moves, at.TREES + (piece_code(piece) << 8))
        before = _sums_before(moves)
        return {origin: before.item(stop) - before.item(first) for origin, (first, stop) in shape.spans.items()}

    def _write_choices(self, shape: Shape, counts: Sequence[Fact], known: Mapping[Fact, Condition]) -> int:
        """Trees for each way in which the counts can come out, and the tests that choose among them."""
        if counts:
            yes, no = (self._write_choices(shape, counts[1:], {**known, counts[0]: holds}) for holds in (True, False))
            return self.programs.add(counts[0], yes, no)

        def left_of(ends: Ends) -> Ends:
            left = (end._replace(guard=settled(end.guard, lambda fact: known.get(fact, fact))) for end in ends)
            return tuple(end for end in left if end.guard is not False)

        block = self.words.add_block([0] * self.rules.geometry.size)
        payloads, moves = self._payloads(shape, map(left_of, shape.ends))
        self._write_nodes(shape, payloads, moves, block)
        return -block

    def _payloads(self, shape: Shape, groups: Iterable[Ends]) -> NDArray[np.int64]:
        """Two rows by node: what `_merged` gives."""
        return np.array([self._merged(ends) for ends in groups], np.int64).reshape(-1, 2)[shape.groups].T

    def _write_nodes(self, shape: Shape, payloads: NDArray[np.int64], moves: NDArray[np.int64], block: int) -> None:
        """Those that lead to an end, with each origin's tree in the block."""
        skips, ends_before = (shape.nodes >> at.SKIP_SHIFT).astype(np.int32), _sums_before(moves)
        after = np.arange(len(skips), dtype=np.int32) + skips
        kept = ends_before[after] > ends_before[:-1]
        places = _sums_before(kept)
        sizes = places[after] - places[:-1]
        nodes = shape.nodes & (1 << at.SKIP_SHIFT) - 1 | sizes.astype(np.int64) << at.SKIP_SHIFT | payloads
        odd_before = _sums_before(kept & ((nodes & (at.SCREEN | at.GUARDED | at.TWIN) != 0) | (sizes > 1)))
        start = self.words.add_block(nodes[kept].tolist())
        for origin, (first, stop) in shape.spans.items():
            flat = at.FLAT * (odd_before.item(first) == odd_before.item(stop))
            self.words[block + origin] = start + places.item(first) | flat | start + places.item(stop) << 32

    def write_flat_tree(self, paths: Iterable[Path]) -> tuple[int, int]:
        """For routes of one square. Returns the tree, and how many actions it can give at most."""
        by_square: dict[Square, tuple[End, ...]] = {}
        for path in paths:
            by_square[path.route.squares[0]] = by_square.get(path.route.squares[0], ()) + path.ends
        merged = {square: self._merged(ends) for square, ends in sorted(by_square.items())}
        start = self.words.add_block([node_word(square, 1) | payload for square, (payload, _) in merged.items()])
        return start | (start + len(merged)) << 32, sum(count for _, count in merged.values())

    def write_phases(self, trees: Mapping[Piece, PieceTrees]) -> int:
        """After all trees. Returns how many actions a removal or a promotion can have at most."""
        block, most = [0] * (at.PHASE_COUNT * at.PHASE_SIZE), 0
        for phase, bit in self.phases.items():
            choices = 0
            if isinstance(phase.sequel, Promote):
                choices = self.words.add_list([self._effect(choice) for choice in phase.sequel.choices])
                most = max(most, len(phase.sequel.choices))
            elif isinstance(phase.sequel, Removal):
                by_piece = [0] * at.PIECE_CODES
                for piece in (piece for piece in trees if piece.side == self.side):
                    tree, count = self.write_flat_tree(p for p in trees[piece].removals if p.rule == phase.rule)
                    by_piece[piece_code(piece)], most = tree, max(most, count)
                choices = self.words.add_block(by_piece)
            block[bit * at.PHASE_SIZE : (bit + 1) * at.PHASE_SIZE] = phase.optional, choices
        self.words[at.PHASES + self.side] = self.words.add_block(block) if self.phases else 0
        return most

    def write_passes(self) -> int:
        """Returns how many actions they can give at most."""
        passes = [rule.meaning[self.side] for rule in rules_of(Pass, self.rules.turns)]
        whens = {forced: any_of(*(each.when for each in passes if each.forced == forced)) for forced in (False, True)}
        records = [
            (self.programs.add(when), self._effect((PassTurn(forced),)))
            for forced, when in whens.items()
            if when is not False
        ]
        self.words[at.PASS_RULES + self.side] = self.words.add_records(records)
        return len(records)

    def _merged(self, ends: tuple[End, ...]) -> tuple[int, int]:
        """The flags and payload of a node with these ends, and how many there are."""
        if (merged := self._by_ends.get(ends)) is None:
            finds: dict[tuple[int, int, int], int] = {}
            for end in (end for end in ends if self.can_happen(end.guard)):
                key = (_spot(end.prey), self.programs.add(end.guard), self._effect(end.effect))
                found = (pieces_mask(end.meets) or 1) if end.victims is None else kinds_mask(end.victims, 1 - self.side)
                finds[key] = finds.get(key, 0) | found
            merged = self._by_ends[ends] = self._flags(finds) if finds else 0, len(finds)
        return merged

    def _flags(self, finds: dict[tuple[int, int, int], int]) -> int:
        if len(finds) == 1:
            ((looks_at, guard, effect), mask), *_ = finds.items()
            demands = self.words[effect + at.EFFECT_FLAGS] & at.DEMANDING  # the kernel notes these among guarded ends
            if (looks_at, guard) == (at.TARGET, at.YES) and mask & ~1 in (0, self._enemies) and not demands:
                return (at.QUIET if mask & 1 else 0) | (at.CAPTURE if mask & ~1 else 0) | effect << at.PAYLOAD_SHIFT
        return at.GUARDED | self.words.add_records([(mask, *key) for key, mask in finds.items()]) << at.PAYLOAD_SHIFT

    def _effect(self, effect: Effect) -> int:
        if (address := self.effects.get(effect)) is None:
            address = self.effects[effect] = self.words.add(self._effect_words(outline(effect)))
        return address

    def _effect_words(self, does: Outline) -> list[int]:
        words, add, enemy = self.words, self.programs.add, 1 - self.side
        record = [0] * at.EFFECT_SIZE
        record[at.EFFECT_FLAGS] = (
            at.FROM_HAND * (does.sort == "drop")
            | at.IN_PLACE * (does.sort not in ("move", "drop"))
            | at.TAKES_PASSER * does.takes_passer
            | at.FAR_REACHING * self._is_far_reaching(does)
            | at.DEMANDING * does.has_demands
            | {True: at.ONLY_IN_CHECK, False: at.NOT_IN_CHECK, None: 0}[does.needs_check]
            | at.PASSES * does.passes
            | at.LAST_RESORT * does.forced
        )
        record[at.REMOVALS] = words.add_records(
            [
                (_spot(r.spot), ANY_PIECE if r.kinds is None else kinds_mask(r.kinds, enemy), add(r.guard))
                for r in does.removals
            ]
        )
        record[at.LANDS_ON] = _spot(does.lands_on)
        record[at.BECOMES] = 0 if does.becomes is None else piece_code(Piece(does.becomes, self.side))
        record[at.MEMORIES] = memory_bits(does.memories)
        swapped = [(at.TARGET, at.ORIGIN, memory_bits(does.swap.memories))] if does.swap else []
        partners = [(p.start, p.end, memory_bits(p.memories)) for p in does.partners]
        record[at.PARTNERS] = words.add_records(partners + swapped)
        record[at.NEXT_PHASES] = words.add_records(
            [(1 << self._bit(p.phase), add(p.guard), kinds_mask(p.victims or frozenset(), enemy)) for p in does.phases]
        )
        record[at.TRAIL] = words.add_list(does.trail)
        record[at.SAFE_SQUARES] = words.add_list(does.safe_squares)
        record[at.CHECK_BANS] = words.add_records(
            [(at.NO_MATE if ban.mate else at.NO_CHECK, add(ban.guard), 0) for ban in does.check_bans]
        )
        return record

    def _is_far_reaching(self, does: Outline) -> bool:
        if does.lands_on != "target" and does.sort in ("move", "pass"):
            return True
        if does.partners or does.swap or any(removal.spot != "target" for removal in does.removals):
            return True
        royal = self.rules.royal_kinds(self.side)
        if does.becomes is None or does.becomes in royal or does.sort == "drop":
            return does.becomes in royal
        changing = {kind for kind, movement in self.rules.movements(self.side) if movement.becomes is not None}
        return not royal.isdisjoint(changing.union(*(rule.meaning[self.side].kinds for rule in self.rules.promotions)))

    def _bit(self, phase: Phase) -> int:
        if phase not in self.phases:
            self.phases[phase] = self._new_bit(phase)
        return self.phases[phase]

    def _new_bit(self, phase: Phase) -> int:
        match phase.sequel:
            case Chain():
                return at.CHAIN_PHASES + phase.rule
            case Removal():
                return at.REMOVAL_PHASES + phase.rule * limits.REMOVALS + phase.nth
            case ExtraMove():
                return at.EXTRA_MOVE_PHASES + phase.rule
            case Promote():
                bit = at.PROMOTION_PHASES + sum(isinstance(known.sequel, Promote) for known in self.phases)
                if bit == at.REMOVAL_PHASES:
                    raise TooLarge(f"{bit - at.PROMOTION_PHASES} different promotions at the end of a chain")
                return bit
        assert_never(phase.sequel)
