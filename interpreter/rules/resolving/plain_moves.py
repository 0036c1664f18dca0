"""Whether a move may capture, where its sentence only says that the piece 'moves'."""

from collections.abc import Mapping
from dataclasses import replace

from interpreter.problems import RuleError
from interpreter.rules.model.conditions import all_of, facts_in, negated, when_taking
from interpreter.rules.model.facts import Kinds, Takes
from interpreter.rules.model.meanings import Continuation, Movement, Removal
from interpreter.rules.model.rules import PieceKind, Rule, Rules, rules_of
from interpreter.rules.resolving.resolver import Resolver

OpenMoves = Mapping[Rule[Movement], RuleError]  # such moves, each with the refusal that offers both readings


def settle_captures(resolver: Resolver, rules: Rules, questions: OpenMoves) -> Rules:
    """They are quiet in a game that captures only in other ways, and open to doubt for a piece like a pawn."""
    if not questions:
        return rules
    everyone = frozenset(range(len(rules.kinds)))
    told = [meaning for kind in rules.kinds for rule in kind.moves if rule not in questions for meaning in rule.meaning]
    sequels = (rule.meaning[0].sequel for rule in rules_of(Continuation, rules.turns))
    ways = {move.capture for move in told if any(when_taking(move.requires, kind) is not False for kind in everyone)}
    if "landing" not in ways and (ways or rules.captures or any(isinstance(each, Removal) for each in sequels)):
        return replace(rules, kinds=tuple(_quietened(kind, questions, everyone) for kind in rules.kinds))
    for kind in rules.kinds:
        if any(_only_captures(meaning, everyone) for rule in kind.moves for meaning in rule.meaning):
            for question in filter(None, map(questions.get, kind.moves)):
                with resolver.collecting():
                    raise question
    return rules


def _only_captures(movement: Movement, everyone: Kinds) -> bool:
    return when_taking(movement.requires, None) is False and Takes(everyone) in facts_in(movement.requires)


def _quietened(kind: PieceKind, questions: OpenMoves, everyone: Kinds) -> PieceKind:
    def quiet(rule: Rule[Movement]) -> Rule[Movement]:
        condition = negated(Takes(everyone, text="without capturing"))
        first, second = (replace(move, requires=all_of(move.requires, condition)) for move in rule.meaning)
        return replace(rule, meaning=(first, second))

    return replace(kind, moves=tuple(quiet(rule) if rule in questions else rule for rule in kind.moves))
