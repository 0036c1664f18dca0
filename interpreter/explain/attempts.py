"""Following each of the piece's rules to the target, and noting what stops it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from interpreter.core.actions import outline_of, target_of
from interpreter.core.details import phase_rule
from interpreter.core.tables.effects import Promote, outline
from interpreter.core.tables.routes import Route
from interpreter.core.tables.scene import Scene
from interpreter.explain.case import Case, Fault, RouteSquares, quoted
from interpreter.explain.explanation import Cause, Explanation
from interpreter.explain.grounds import Grounds
from interpreter.explain.near_misses import routes_from
from interpreter.explain.out_of_reach import line_fault, only_side_rules_lead_there, out_of_reach, own_piece_clause
from interpreter.explain.partners import partner_fault, partner_square
from interpreter.problems import listed
from interpreter.rules.model import facts
from interpreter.rules.model.conditions import when_taking
from interpreter.rules.model.geometry import Square
from interpreter.rules.model.meanings import Chain, Movement, VictimsStay
from interpreter.rules.model.rules import Rule, rules_of
from interpreter.wording.names import a_kind, square_noun

_OTHERS_TOLD = 2


@dataclass(frozen=True)
class RouteTried:
    rule: Rule[Movement]
    path: RouteSquares
    faults: tuple[Fault, ...]
    suits: bool  # the rule is for this sort of move: a capture of such a piece, or a quiet move
    obstacles: tuple[int, ...]  # indexes into the path

    @property
    def distance(self) -> tuple[int, ...]:
        """From being legal."""
        first = self.obstacles[0] if self.obstacles else 0
        return not self.suits, len(self.obstacles), len(self.faults), -first, len(self.path)


def failed_move(case: Case) -> Explanation:
    """For a move that the kernel does not generate."""
    if case.origin == case.target:
        return case.refused(
            Fault(Cause.SHAPE, "it stands there already" + ", and a player may not pass" * (not case.played))
        )
    tried = _attempts(case)
    if tried and not case.is_own(case.target) and only_side_rules_lead_there(case, [each.rule for each in tried]):
        explanation = out_of_reach(case, f"Another rule leads there, but {tried[0].faults[0].clause}.")
    else:
        explanation = _failure(case, tried) if tried else out_of_reach(case)
    if _in_chain(case) and _awaits_promotion(case):
        return replace(explanation, reason=f"{explanation.reason} It is not promoted until its chain has ended.")
    return explanation


def _in_chain(case: Case) -> bool:
    phase = case.position.phase
    return phase is not None and isinstance(phase.sequel, Chain)


def _awaits_promotion(case: Case) -> bool:
    phases = outline_of(case.position.tables, case.last_move.action).phases
    return any(isinstance(each.phase.sequel, Promote) for each in phases)


def _attempts(case: Case) -> list[RouteTried]:
    """One for each rule and path that would lead to the target on an empty board, the most promising first."""
    best: dict[tuple[int, RouteSquares], RouteTried] = {}
    for number, route in routes_from(case.rules, case.piece, case.origin).get(case.target, ()):
        attempt = _attempt(case, case.kind.moves[number], route)
        rival = best.setdefault((number, route.squares), attempt)
        best[number, route.squares] = min(rival, attempt, key=lambda each: each.distance)
    return sorted(best.values(), key=lambda attempt: attempt.distance)


def _failure(case: Case, failed: list[RouteTried]) -> Explanation:
    """What stops the most promising attempt, and then the others, since any one of them would have done."""
    first, *others = failed
    fault = first.faults[0]
    on_the_lines = first.rule.meaning[case.side].legs[0].along_lines
    if fault.cause is Cause.CONDITION and not (on_the_lines or _in_chain(case)) and (off_the_lines := line_fault(case)):
        fault, others = replace(off_the_lines, cause=Cause.CONDITION), failed
    told = {_gist(fault): fault}
    for other in others if fault.cause is not Cause.OWN_PIECE else ():
        is_stopped_alike = _gist(fault) in map(_gist, other.faults)
        if not is_stopped_alike and (other.suits or (fault.cause is Cause.BLOCKED and not other.obstacles)):
            told.setdefault(_gist(other.faults[0]), other.faults[0])
    more: list[str] = []
    for further in list(told.values())[1 : 1 + _OTHERS_TOLD]:
        lead = f"It has {'a third' if more else 'another'} route there"
        if further.cause is Cause.BLOCKED:
            more.append(
                f"{lead}, {case.along(further.paths[0])}, but {case.owned(min(further.highlighted))} blocks it."
            )
        else:
            more.append(f"{lead}, but {further.clause}.")
        paths = tuple(dict.fromkeys(fault.paths + further.paths))
        fault = replace(fault, paths=paths, highlighted=fault.highlighted | further.highlighted)
    if len(told) > 1 + _OTHERS_TOLD:
        more.append("Every other route there fails too.")
    if fault.cause in (Cause.CONDITION, Cause.PARTNER) and not others and first.rule.meaning[case.side].partner:
        more.append(f"No other move of the {case.kind.name} leads there.")
    return case.refused(fault, *more)


def _gist(fault: Fault) -> object:
    """One piece may block several paths, and need be named only once."""
    return fault.highlighted if fault.cause is Cause.BLOCKED else fault.clause


def _attempt(case: Case, rule: Rule[Movement], route: Route) -> RouteTried:
    path, movement, obstacles = route.squares, rule.meaning[case.side], tuple(case.position.obstacles(route))
    scene = _scene(case, movement, route)
    faults, victim = list(_faults(case, rule, route, obstacles, Grounds(case, scene, case.origin))), scene.victim
    if not faults:  # the piece could make this move at the start of a turn
        due = phase_rule(case.position)
        faults = [Fault(Cause.CONDITION, f"the rules say {quoted(due)}, and this move captures nothing", due)]
    suits = when_taking(movement.requires, victim) is not False
    if movement.capture in ("hopped", "passing"):
        suits = case.target not in case.placement and (suits or bool(_passers(case, movement)))
    return RouteTried(rule, path, tuple(replace(fault, paths=(path,)) for fault in faults), suits, obstacles)


def _scene(case: Case, movement: Movement, route: Route) -> Scene:
    scene = Scene(case.rules.geometry, case.piece, route.squares, stays=movement.capture == "afar")
    if movement.partner and (partner := partner_square(case, movement.partner, route.squares)) is not None:
        scene = replace(scene, brought={partner: None, route.squares[-2]: case.placement[partner].kind})
    if (prey := _prey(case, movement, route)) is None or not case.is_enemy(prey):
        return scene
    square = case.target if movement.capture == "passing" else prey
    return replace(scene, victim=case.placement[prey].kind, victim_square=square)


def _prey(case: Case, movement: Movement, route: Route) -> Square | None:
    """Where the piece would stand that this move captures."""
    if movement.capture == "hopped":
        return route.squares[route.hopped[0]]
    if movement.capture == "passing":
        enemies = frozenset(facts.Piece(kind, 1 - case.side) for kind in range(len(case.rules.kinds)))
        passed = case.position.holds(facts.JustPassed(case.target, enemies))
        return target_of(case.position.last_move or 0) if passed else None
    return case.target


def _faults(
    case: Case, rule: Rule[Movement], route: Route, obstacles: tuple[int, ...], grounds: Grounds
) -> Iterator[Fault]:
    movement, target = rule.meaning[case.side], frozenset({case.target})
    if case.is_own(case.target):
        yield Fault(Cause.OWN_PIECE, own_piece_clause(case), rule, highlighted=target)
    hopped = _prey(case, movement, route) if movement.capture == "hopped" else None
    if (taken := case.target if case.target in case.marked else hopped) in case.captured:
        assert taken is not None
        clause = f"{case.standing(taken)} has already been captured in this turn"
        stay = rules_of(VictimsStay, case.rules.turns)
        clause += ", and is in the way until it ends" if taken == case.target else ""
        yield Fault(Cause.CAPTURED, clause, stay[0] if stay else rule, highlighted=frozenset({taken}))
    if obstacles:
        yield _obstacle(case, rule, route, obstacles[0])
    if movement.capture in ("hopped", "passing") and case.target in case.placement:
        clause = f'"{rule.name}" must land on an empty {square_noun(case.rules.geometry)}'
        yield Fault(Cause.CONDITION, f"{clause}, and {case.owned(case.target)} is in the way", rule, highlighted=target)
    if not grounds.is_true(movement.requires):
        yield _unmet(case, rule, route, grounds)
    yield from grounds.bans()
    if movement.partner and (fault := partner_fault(case, rule, movement.partner, route.squares)):
        yield fault


def _obstacle(case: Case, rule: Rule[Movement], route: Route, index: int) -> Fault:
    path, hopped = route
    square = path[index]
    if index in hopped:
        between = path[1:-1] if {*case.placement, *case.marked}.isdisjoint(path[1:-1]) else (square,)
        where = (
            f"on {case.name(square)}"
            if len(between) == 1
            else f"between {case.name(path[0])} and {case.name(path[-1])}"
        )
        clause = f'"{rule.name}" needs a piece to hop over, and there is none {where}'
        return Fault(Cause.NO_SCREEN, clause, rule, highlighted=frozenset(between))
    clause = f"{f'the path {case.along(path)}' if case.bends(path) else 'the way'} is blocked by {case.owned(square)}"
    if hopped and hopped[0] < index:
        clause = f"after the hop over {case.name(path[hopped[0]])}, {clause}"
    return Fault(Cause.BLOCKED, clause, rule, highlighted=frozenset({square}))


def _unmet(case: Case, rule: Rule[Movement], route: Route, grounds: Grounds) -> Fault:
    """For a move whose own sentence asks for something that is not so."""
    movement, name, victim = rule.meaning[case.side], f'"{rule.name}"', grounds.scene.victim
    prey = case.prey_of(movement)
    if when_taking(movement.requires, victim) is not False:
        return grounds.fault(Cause.CONDITION, f"{name} says", rule, movement.requires)
    wanted = "" if len(prey) == len(case.rules.kinds) else f" {a_kind(case.rules, prey)}"
    squares = frozenset[Square]()
    if not prey and any(other.name == rule.name for other in case.capturing_rules):
        clause = f"{name} lets it go like this only without capturing"
    elif not prey and case.capturing_rules:
        ways = listed(dict.fromkeys(f'"{other.name}"' for other in case.capturing_rules))
        clause = f"{name} does not capture. The {case.kind.name} captures only by {ways}"
    elif not prey:
        noun = square_noun(case.rules.geometry)
        clause = f"{name} must end on an empty {noun}, and {case.owned(case.target)} is in the way"
    elif victim is not None:
        clause = f"{name} can capture only{wanted}"
    elif movement.capture == "passing":
        squares = _passers(case, movement)
        clause = (
            f"{name} captures only{wanted or ' a piece'} that passed over {case.name(case.target)} on the last move"
        )
    elif movement.capture == "hopped":
        squares = frozenset({route.squares[route.hopped[0]]})
        clause = f"{name} must capture the piece that it hops over, and no enemy stands on {case.name(min(squares))}"
    else:
        clause = f"{name} is only for capturing{wanted}, and {case.name(case.target)} is empty"
    return Fault(Cause.CONDITION, clause, rule, highlighted=squares)


def _passers(case: Case, movement: Movement) -> frozenset[Square]:
    """Enemy pieces that may have passed over the target at some time, and could have been taken for it."""
    if movement.capture != "passing":
        return frozenset()
    pieces = [facts.Piece(kind, 1 - case.side) for kind in case.prey_of(movement)]
    return frozenset(
        path.route.squares[-1]
        for piece in pieces
        for path in case.position.tables.trees[piece]
        if case.placement.get(path.route.squares[-1]) == piece
        if any(case.target in outline(end.effect).trail for end in path.ends)
    )
