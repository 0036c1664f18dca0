"""Running the kernel's search: its work area is sized and filled here, and its results are read."""

from collections.abc import Callable
from copy import copy
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from interpreter import limits
from interpreter.core.actions import Action, Actions
from interpreter.core.evaluation import Evaluation, evaluation_words
from interpreter.core.kernel import layout as at
from interpreter.core.kernel.search import layout as sa
from interpreter.core.kernel.state import Array
from interpreter.core.network import Network
from interpreter.core.position import Position
from interpreter.core.tables.compile import Tables
from interpreter.core.terms import Values, packed

MAX_EXACT_MOVES = sa.MAX_EXACT_MOVES
MAX_NODES = 10**15

_MAX_SLOTS = 1 << 21  # 32 MB
_MIN_SLOTS = 1 << 9
_HISTORY_SLOTS = 1 << 11, 1 << 17  # the fewest and the most
_REMEMBERED = 8  # a memory has room for so many searches
_MOST_TERMS = at.SQUARES * (at.SQUARES + 32)  # in one estimate
LISTS = 2 * MAX_EXACT_MOVES + 2  # each as long as a list can be, so real ones go much deeper
_BRIEF_NODES = 10_000  # over before anybody could wish to stop it, and not worth a thread
_USUAL_ACTIONS = 3_000  # as MOST_ACTIONS reckons them; in a larger game each node takes longer


class Undecided(Exception):
    """A question that needs an exact answer was not settled within the nodes allowed."""


class SearchResult(NamedTuple):
    line: tuple[Actions, ...]  # whole turns; empty if it was stopped before it had valued one
    points: int  # for the side to move
    plies_to_end: int | None  # if it sees the game decided
    proved: bool
    depth: int
    nodes: int


class Trace(NamedTuple):
    """An estimate, and what it is made of."""

    points: int  # for the side to move
    terms: Values  # by their numbers
    armies: tuple[float, ...]  # by side: the share of its force that is left


class Memory:
    """What one player's searches keep from move to move. It serves one search at a time."""

    def __init__(self) -> None:
        self.area: SearchArea | None = None
        self.work: Array = np.empty(0, np.int64)
        self.nodes = 0  # that it has room for


class SearchArea:
    """Each search has its own copy of the area, so threads may share it.

    A search works on the position that it is given, and leaves it as it was. It may raise TurnTooLarge.
    """

    def __init__(self, tables: Tables, evaluation: Evaluation) -> None:
        self.words = evaluation_words(tables, evaluation)
        self._long = tables.has_long_turns
        self._levels = sa.MAX_ACTIONS if self._long else sa.MAX_PLY
        self._most_actions: int = tables.words.item(at.MOST_ACTIONS)
        self._map_size: int = tables.words.item(at.OCCUPANCY_WORDS) << 6

    def with_added(self, weights: Values) -> "SearchArea":
        """With these added to the weights of its terms."""
        area = copy(self)
        area.words = self.words.copy()
        area.words[sa.WEIGHTS : sa.WEIGHTS + len(weights)] += packed(weights)
        area.words[sa.LEARNED] = 1
        return area

    def with_network(self, network: Network) -> "SearchArea":
        """This area must have none."""
        area = copy(self)
        area.words = np.concatenate([self.words, network.words()])
        area.words[sa.NETWORK] = len(self.words)
        return area

    def find_best(
        self,
        position: Position,
        choices: int,
        nodes: int,
        noise: int = 0,
        seed: int = 0,
        until: Callable[[], bool] | None = None,
        timed: bool = False,
        memory: Memory | None = None,
        depth: int | None = None,
    ) -> SearchResult:
        """From a position between turns that has so many legal moves. Each is valued, however few the nodes.

        `until` is asked now and then whether to stop, except in a brief search that is not `timed`.
        """
        work = self._prepared(position, nodes, memory)
        work[sa.NODE_LIMIT] = max(work[sa.NODE_LIMIT], 2 * choices + 3)
        work[sa.NOISE], work[sa.SEED] = noise, seed % 2**63
        self._run(position, "find_best", min(depth or 0, sa.MAX_DEPTH), work, until, timed)
        points, proved, depth, searched = (int(work[index]) for index in (sa.SCORE, sa.PROVED, sa.DEPTH, sa.NODES))
        line = self._whole_turns(position, work[sa.BEST_LINE + 1 : sa.BEST_LINE + 1 + work[sa.BEST_LINE]].tolist())
        plies = sa.WIN - abs(points) if abs(points) >= sa.DECIDED else None
        return SearchResult(line, points, plies, bool(proved), depth, searched)

    def find_win(self, position: Position, moves: int, nodes: int) -> int | None:
        """The fewest moves of its own, up to `moves`, in which the side to move wins by force. Raises Undecided."""
        work = self._prepared(position, nodes)
        fewest = self._run(position, "find_win", moves, work)
        if work[sa.HALTED]:
            too_few = work[sa.NODES] >= work[sa.NODE_LIMIT]
            raise Undecided(
                f"{nodes:,} positions were too few to tell." if too_few else "The turns are too long to tell."
            )
        return fewest or None

    def trace(self, position: Position, memory: Memory) -> Trace | None:
        """Of a position between turns. None where a vital piece is attacked, or the estimate is not a plain sum."""
        work = self._prepared(position, 1, memory)
        points, listed = position.call("trace_estimate", 0, work), work[work[sa.TRACE] :]
        if work[sa.THREATENED] or work[sa.SQUEEZED]:
            return None
        armies = tuple((work[sa.ARMIES : sa.ARMIES + 2] / sa.WHOLE).tolist())
        return Trace(points, (listed[1 : listed[0] + 1] - sa.WEIGHTS).astype(np.int32), armies)

    def plan(self, nodes: int) -> tuple[int, dict[int, int]]:
        """The size of the area for a search, and what is set in it, by index, once `words` have been copied there.

        The table starts empty and is sized by the budget alone: a small search is cheap, and any is repeatable.
        """
        slots = min(max(1 << nodes.bit_length(), _MIN_SLOTS), _MAX_SLOTS)
        histories = min(max(4 * slots, _HISTORY_SLOTS[0]), _HISTORY_SLOTS[1])
        sizes = len(self.words), 2 * slots, histories, (self._levels + 1) * sa.LINE_SIZE, sa.MAX_PLY * self._map_size
        *starts, end = accumulate(sizes)
        return end, dict(zip((sa.TABLE, sa.HISTORIES, sa.LINES, sa.MAPS), starts, strict=True)) | {
            sa.TABLE_MASK: slots - 1,
            sa.HISTORY_MASK: histories - 1,
            sa.LAST_LEVEL: self._levels - (limits.TURN_ACTIONS if self._long else 1),
            sa.NODE_LIMIT: min(nodes, MAX_NODES),
            sa.ROOM: (LISTS - 2) * self._most_actions,
        }

    def _prepared(self, position: Position, nodes: int, memory: Memory | None = None) -> Array:
        position.reserve(self._levels, LISTS)
        if memory and memory.area is self and min(nodes, _MAX_SLOTS) <= memory.nodes:
            work = memory.work
            work[sa.ROOT_PLY : sa.FULL_FORCE] = work[sa.FORCES : sa.FIXED] = work[sa.NOISE] = 0
        else:
            room = nodes * (_REMEMBERED if memory else 1)
            size, settings = self.plan(room)
            work = np.zeros(size + _MOST_TERMS * bool(memory), np.int64)
            work[: len(self.words)] = self.words
            work[[*settings, sa.TRACE]] = *settings.values(), size
            if memory:
                memory.area, memory.work, memory.nodes = self, work, room
        work[sa.NODE_LIMIT], work[sa.ROOT_PLY] = min(nodes, MAX_NODES), position.state[at.PLY]
        return work

    def _run(
        self,
        position: Position,
        entry: str,
        number: int,
        work: Array,
        until: Callable[[], bool] | None = None,
        timed: bool = False,
    ) -> int:
        # Where turns are long, a single node may have to look through very many of them. Where there are very many
        # moves, it may have to look through the replies to each.
        size = max(self._most_actions / _USUAL_ACTIONS, 1) ** 2
        if work[sa.NODE_LIMIT] * size <= _BRIEF_NODES and not (timed or self._long):
            return position.call(entry, number, work)
        return position.call_interruptibly(entry, number, work, until or (lambda: False))

    def _whole_turns(self, position: Position, actions: list[Action]) -> tuple[Actions, ...]:
        """A line can end within a turn whose score came from the table. That turn is left out."""
        if not self._long:
            return tuple(zip(actions))
        position, turns, start = position.copy(), [], 0
        for end, action in enumerate(actions, 1):
            position.make(action)
            if position.phase is None:
                turns.append(tuple(actions[start:end]))
                start = end
        return tuple(turns)
