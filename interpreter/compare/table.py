"""Three or more rule sets: who differs from whom, and on what."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

from interpreter.compare.comparing import compare, labels_of
from interpreter.compare.openings import boards_match
from interpreter.compare.pairing import paired
from interpreter.compare.results import Comparison, Difference, Json
from interpreter.play.board import Board
from interpreter.play.game import Game
from interpreter.play.move import Move, MoveError


@dataclass(frozen=True)
class Point:
    """Something that is so under some of the rule sets."""

    claim: str
    answers: tuple[bool | None, ...]  # for each; None where the witness cannot be put to it
    comparison: Comparison  # the first pair that showed it
    difference: Difference


@dataclass(frozen=True)
class Table:
    labels: tuple[str, ...]
    pairs: dict[tuple[int, int], Comparison]  # by two indexes, the lower first
    points: tuple[Point, ...]

    def cell(self, row: int, column: int) -> str:
        """The verdict on two of them, or the numbers of the points on which they differ."""
        if row == column:
            return ""
        comparison = self.pairs[min(row, column), max(row, column)]
        claims = {difference.claim for difference in comparison.differences}
        numbers = (
            str(number)
            for number, point in enumerate(self.points, 1)
            if point.claim in claims or {point.answers[row], point.answers[column]} == {True, False}
        )
        return " ".join(numbers) if claims else comparison.verdict.replace("-", " ")

    def as_json(self) -> Json:
        verdicts = {comparison.verdict for comparison in self.pairs.values()}
        return {
            "rules": list(self.labels),
            "verdict": next(verdict for verdict in ("different", "none-found", "same") if verdict in verdicts),
            "differences": [
                point.difference.as_json(point.comparison.labels)
                | {"claim": point.claim, "so_under": dict(zip(self.labels, point.answers, strict=True))}
                for point in self.points
            ],
            "pairs": [comparison.as_json() for comparison in self.pairs.values()],
        }


def compare_all(rule_sets: Sequence[Game], *, games: int = 0, seed: int = 0, done: Callable[[], object] = tuple) -> Table:
    """`done` is called after each pair."""
    labels, pairs = labels_of(rule_sets), {}
    for a, b in combinations(range(len(rule_sets)), 2):
        pairs[a, b] = compare(rule_sets[a], rule_sets[b], games=games, seed=seed, labels=(labels[a], labels[b]))
        done()
    firsts: dict[str, tuple[Comparison, Difference]] = {}
    known: dict[tuple[str, int], bool] = {}
    for indexes, comparison in pairs.items():
        for difference in comparison.differences:
            firsts.setdefault(difference.claim, (comparison, difference))
            known[difference.claim, indexes[difference.holder]] = True
            known.setdefault((difference.claim, indexes[1 - difference.holder]), False)
    points = (
        Point(
            claim,
            tuple(known[claim, n] if (claim, n) in known else _agrees(game, shown) for n, game in enumerate(rule_sets)),
            comparison,
            shown,
        )
        for claim, (comparison, shown) in firsts.items()
    )
    return Table(tuple(labels), pairs, tuple(points))


def _agrees(game: Game, difference: Difference) -> bool | None:
    """Whether a third game treats the witness as the holder does."""
    witness, view = difference.witness, difference.witness.views[difference.holder]
    pair = paired(view.game, game)
    first, second = pair.rules
    if difference.sort in ("board", "start"):
        return first.geometry == second.geometry if difference.sort == "board" else first.first == second.first
    if difference.sort == "setup":
        return first.setup == second.setup if boards_match(pair) else None
    start = view.board(0).setup()
    if not boards_match(pair) or any(s not in pair.squares or p.kind not in pair.shared_kinds for s, p in start.placement.items()):
        return None
    mine, theirs = view.board(), game.board(pair.in_own_terms(1, start))
    try:
        for move in mine.move_stack:
            theirs.push_ignoring_endings(move)
    except MoveError:
        return None
    if witness.move is None:
        return mine.result() == theirs.result()
    move = Move.from_uci(witness.move)
    return _taken(mine, move) == _taken(theirs, move)


def _taken(board: Board, move: Move) -> set[int] | None:
    """The witness has only the pieces that the first two games need in order to go on, so endings are ignored."""
    return set(board.details(move).captured) if move in board.available_moves() else None
