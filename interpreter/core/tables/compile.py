"""Resolved rules to tables."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import assert_never

import numpy as np
from numpy.typing import NDArray

from interpreter import limits
from interpreter.core.kernel import layout as at
from interpreter.core.tables.effects import Effect, Outline, Phase, outline
from interpreter.core.tables.nodes import NodeWriter
from interpreter.core.tables.piece_rules import PieceRules
from interpreter.core.tables.position_rules import write_position_rules
from interpreter.core.tables.programs import Programs
from interpreter.core.tables.routes import Budget, TooLarge
from interpreter.core.tables.shapes import Skeletons, shapes_of
from interpreter.core.tables.threats import write_threat_trees
from interpreter.core.tables.trees import PieceTrees, RuleTooLarge, piece_trees
from interpreter.core.tables.words import Words, kinds_mask, memory_bits, piece_code
from interpreter.problems import Place, refusal
from interpreter.rules.model import facts
from interpreter.rules.model.conditions import Condition, facts_in
from interpreter.rules.model.facts import Piece
from interpreter.rules.model.geometry import SIDES, Side, Square
from interpreter.rules.model.meanings import (
    AsUsual,
    Ban,
    CheckBan,
    Continuation,
    Drop,
    HandRule,
    MustCapture,
    Pass,
    PositionBan,
    Restriction,
    Safety,
    ToHand,
    TurnRule,
    VictimsStay,
)
from interpreter.rules.model.rules import Rule, Rules

_TOO_LARGE_HINT = "Each slide that may turn freely multiplies the paths. Shorten a leg, or limit its directions."


@dataclass(frozen=True, eq=False)
class Tables:
    rules: Rules
    words: NDArray[np.int64]
    trees: Mapping[Piece, PieceTrees]  # the same paths as in `words`, with their rules
    outlines: Mapping[int, Outline]  # of each effect, by address
    addresses: Mapping[tuple[Side, Effect], int]
    phases: Mapping[tuple[Side, int], Phase]  # by bit
    programs: Programs
    rights: tuple[tuple[Square, Square], ...]  # by bit: the squares of a piece and its partner

    @cached_property
    def has_long_turns(self) -> bool:
        """Whether a turn can have several actions."""
        return bool(self.words[at.LONG_TURNS])

    @cached_property
    def numbers(self) -> Mapping[Piece, int]:
        """From 1 to 127: what stands for each piece in `Position.numbers`, and in a network."""
        return {piece: piece_code(piece) for piece in self.trees}

    @property
    def timers(self) -> tuple[facts.Lasts, ...]:
        return tuple(self.programs.timers)

    @property
    def compels_captures(self) -> bool:
        return bool(self.words[at.CAPTURES_DUE : at.BOUND_CAPTURES_DUE + len(SIDES)].any())

    @property
    def counts_checks(self) -> bool:
        return bool(self.words[at.COUNTS_CHECKS])


@contextmanager
def without_collecting() -> Iterator[None]:
    """Tables are many small tuples without cycles, which the garbage collector would scan again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@without_collecting()
def compile_rules(rules: Rules) -> Tables:
    """Raises RuleError past the limits."""
    trees, words = _trees(rules), Words()
    programs = Programs(words, rules, _rights(rules, trees))
    for side in SIDES:
        for rule, _, condition in rules.conditions(side):
            with _limits_at(rule.place):
                for fact in facts_in(condition):
                    programs.prepare(fact)
                    _note_fact(words, fact)
        for each in (*rules.hands, *rules.turns, *rules.restrictions):
            _note_rule(words, side, each.meaning[side])
    with _limits_at(rules.document.table("pieces").place):
        skeletons: Skeletons = {}
        writers = [_write_side(rules, side, trees, programs, skeletons) for side in SIDES]
        write_position_rules(rules, programs)
    addresses = {(writer.side, effect): address for writer in writers for effect, address in writer.effects.items()}
    outlines = {address: outline(effect) for (_, effect), address in addresses.items()}
    phases = {(writer.side, bit): phase for writer in writers for phase, bit in writer.phases.items()}
    words[at.LONG_TURNS] = bool(phases)
    words[at.HAS_RIVALS] = any(shapes_of(paths).has_rivals for paths in trees.values())
    write_threat_trees(words, rules, trees)
    _write_head(rules, programs, list(outlines.values()))
    programs.write_tallies()
    programs.close()
    array = np.array(words, np.int64)
    array.flags.writeable = False
    return Tables(rules, array, trees, outlines, addresses, phases, programs, tuple(programs.rights))


@contextmanager
def _limits_at(place: Place) -> Iterator[None]:
    try:
        yield
    except TooLarge as limit:
        raise refusal(place, f"With this rule, the game passes the limit of {limit}.") from None


def _trees(rules: Rules) -> dict[Piece, PieceTrees]:
    budget = Budget()
    trees: dict[Piece, PieceTrees] = {}
    for kind, described in enumerate(rules.kinds):
        alike: dict[PieceRules, PieceTrees] = {}
        for piece in (Piece(kind, side) for side in SIDES):
            own = PieceRules.of(rules, piece)
            try:
                trees[piece] = alike[own] = alike.get(own) or piece_trees(own, budget)
            except RuleTooLarge as large:
                sections: dict[str, tuple[Rule[object], ...]] = {
                    "moves": described.moves,
                    "hands": rules.hands,
                    "turns": rules.turns,
                }
                rule = sections[large.section][large.rule]
                message = f"With '{rule.name}', the move tables pass the limit of {large.limit}."
                raise refusal(rule.place, message, _TOO_LARGE_HINT if large.section == "moves" else "") from None
    return trees


def _write_side(
    rules: Rules, side: Side, trees: Mapping[Piece, PieceTrees], programs: Programs, skeletons: Skeletons
) -> NodeWriter:
    writer = NodeWriter(rules, side, programs, cache(partial(_can_happen, _trails(trees, 1 - side), programs.rights)))
    words, by_origin, drops = programs.words, [0] * at.SQUARES, 0
    for piece in (piece for piece in trees if piece.side == side):
        for origin, count in writer.write_trees(piece, shapes_of(trees[piece]), skeletons).items():
            by_origin[origin] = max(by_origin[origin], count)
        words[at.DROP_TREES + piece_code(piece)], count = writer.write_flat_tree(trees[piece].drops)
        drops += count
    # One more is for a stop, and one for the action that the generator writes before it knows whether to keep it.
    most = sum(by_origin) + drops + writer.write_phases(trees) + writer.write_passes() + 2
    words[at.MOST_ACTIONS] = max(words[at.MOST_ACTIONS], most)
    return writer


def _rights(rules: Rules, trees: Mapping[Piece, PieceTrees]) -> list[tuple[Square, Square]]:
    """The pairs that stand ready in the set-up. No other can ever be unmoved."""
    pairs = {
        (square, partner.start)
        for square, piece in rules.setup.items()
        if any(rule.meaning[piece.side].partner for rule in rules.kinds[piece.kind].moves)
        for path in trees[piece].paths.get(square, ())
        for end in path.ends
        for partner in outline(end.effect).partners
        if rules.setup.get(partner.start) == partner.piece
        if any(isinstance(fact, facts.BothUnmoved) for fact in facts_in(end.guard))
    }
    if len(pairs) > limits.PARTNER_PAIRS:
        message = f"This set-up passes the limit of {limits.PARTNER_PAIRS} pairs of pieces that can move together."
        raise refusal(rules.document.table("setup").place, message)
    return sorted(pairs, key=lambda pair: (rules.setup[pair[0]].side, pair[0], -pair[1]))


def _trails(trees: Mapping[Piece, PieceTrees], side: Side) -> set[Square]:
    own = (shapes_of(paths).ends for piece, paths in trees.items() if piece.side == side)
    return {square for table in own for ends in table.values() for end in ends for square in outline(end.effect).trail}


def _can_happen(enemy_trails: set[Square], rights: list[tuple[Square, Square]], guard: Condition) -> bool:
    """Ends that wait for something impossible are left out, so that their nodes stay plain."""
    for fact in facts_in(guard):
        if isinstance(fact, facts.JustPassed) and fact.square not in enemy_trails:
            return False
        if isinstance(fact, facts.BothUnmoved) and (fact.square, fact.partner) not in rights:
            return False
    return True


def _note_fact(words: Words, fact: facts.Fact) -> None:
    """Some facts need the kernel to keep a record as the game goes on."""
    words[at.HAS_SWITCHES] |= isinstance(fact, facts.InForce)
    words[at.NOTES_CHECKS] |= isinstance(fact, facts.ChecksThroughout | facts.ChecksGiven)
    words[at.COUNTS_CHECKS] |= isinstance(fact, facts.ChecksGiven)
    words[at.KEEPS_COUNTS] |= isinstance(fact, facts.ChecksGiven | facts.Lasts)
    words[at.TRACKS_CHAINS] |= isinstance(fact, facts.Returns | facts.Veers)
    words[at.ASKS_FOR_CAPTURES] |= isinstance(fact, facts.CanCapture)
    if isinstance(fact, facts.Clock):
        words[at.CLOCK_DROPS] |= fact.drops
        words[at.CLOCK_PIECES] |= kinds_mask(fact.kinds, 0) | kinds_mask(fact.kinds, 1)


def _note_rule(words: Words, side: Side, meaning: HandRule | TurnRule | Restriction) -> None:
    match meaning:
        case Ban() | CheckBan() | Drop() | Continuation() | Pass() | PositionBan():
            pass  # these are written with the trees, or as conditions
        case Safety(kinds, unless_all_do):
            words[at.SHELTERED_PIECES if unless_all_do else at.PROTECTED_PIECES] |= kinds_mask(kinds, side)
        case MustCapture(up_to, kinds):
            due = side + (at.CAPTURES_DUE if kinds is None else at.BOUND_CAPTURES_DUE)
            words[due] = max(words[due], up_to if kinds != frozenset() else 0)
            words[at.BOUND_PIECES] |= kinds_mask(kinds or frozenset(), side)
        case AsUsual():
            pass
        case VictimsStay():
            words[at.VICTIMS_STAY] = 1
        case ToHand(becomes):
            words[at.VICTIMS_RETURN] = 1
            for victim, held in becomes:
                words[at.CAPTURED_AS + piece_code(Piece(victim, 1 - side))] = piece_code(Piece(held, side))
        case _:
            assert_never(meaning)


def _write_head(rules: Rules, programs: Programs, outlines: list[Outline]) -> None:
    words, geometry = programs.words, rules.geometry
    squares = range(geometry.files * geometry.ranks)
    words[at.OCCUPANCY_WORDS] = -(-len(squares) // 64)
    words[at.ROYAL_PIECES] = sum(kinds_mask(rules.royal_kinds(side), side) for side in SIDES)
    words[at.HAS_DEMANDS] = any(does.has_demands for does in outlines)
    filters = [at.PROTECTED_PIECES, at.SHELTERED_PIECES, at.HAS_DEMANDS, at.HAS_RIVALS]
    filters += [by + side for by in (at.POSITION_BANS, at.CAPTURES_DUE, at.BOUND_CAPTURES_DUE) for side in SIDES]
    words[at.HAS_LEGALITY] = any(words[address] for address in filters) or any(does.forced for does in outlines)
    words[at.FLEETING_MEMORIES] = memory_bits(i for i, rule in enumerate(rules.memories) if not rule.meaning[0].lasts)
    lost = [sum(1 << bit for bit, pair in enumerate(programs.rights) if square in pair) for square in squares]
    words[at.RIGHTS_LOST] = words.add_block(lost)
    # A victim is lifted, goes to a hand, and has its marker set and cleared. Any other piece is lifted and set down.
    changes = (
        4 * len({removal.spot for removal in does.removals}) + 2 * (1 + len(does.partners) + bool(does.swap))
        for does in outlines
    )
    words[at.LONGEST_FRAME] = at.FIRST_CHANGE + max(changes)
    words[at.MOST_PARTS], words[at.MOST_TURNS], words[at.MOST_WORK] = (
        limits.TURN_ACTIONS,
        limits.TURNS,
        limits.TURN_WORK,
    )
