"""The weights that best foretell the samples' targets, held near to those that training began with."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from interpreter.core.terms import Values, sides_of
from interpreter.search.features import Features
from interpreter.search.learned import MOST_POINTS
from interpreter.training.selfplay import SCALE, Sample

Weights = Mapping[str, tuple[float, float]]

_MOST_ENTRIES = 20_000_000  # terms in all the samples that are kept: 80 MB
_ALIKE = 4  # so many samples at least, being of one game, tell no more than one
_STAGES = 4  # and a long game tells no more than so many
_STEPS = 25
_PROBES = 6
_PHASES = np.array([[1, 1], [0.6, -0.6]])  # a weight is a part for the whole game, and one that changes with the armies


class _Batch(NamedTuple):
    terms: sparse.csr_array  # a row for each side of each sample
    shares: Values  # by row: what the two parts of a weight count for side 0
    fixed: Values  # by sample: the estimate with the first weights, for side 0
    targets: Values

    def estimates(self, added: Values) -> Values:
        found: Values = ((self.terms @ added) * self.shares).reshape(-1, 4).sum(axis=1)
        return found

    def pulls(self, errors: Values) -> Values:
        found: Values = self.terms.T @ (np.repeat(errors, 2)[:, None].astype(np.float32) * self.shares)
        return found


class Fit:
    def __init__(self, features: Features, first: Weights) -> None:
        self._names, self._first = features.names, np.array([first.get(name, (0, 0)) for name in features.names])
        shape = features.term_count, len(features.names)
        self._spreads = features.spreads[:, None]
        self._groups = sparse.csr_array((features.spreads[features.owners], (features.terms, features.owners)), shape)
        self._parts = np.zeros((len(features.names), 2))  # in spreads
        self._batches: deque[_Batch] = deque()
        self._ones, self._alike = np.ones(0, np.float32), float(_ALIKE)

    @property
    def weights(self) -> dict[str, tuple[float, float]]:
        values = np.clip(self._first + self._spreads * self._parts @ _PHASES, -MOST_POINTS, MOST_POINTS).round(1)
        return {name: (a, b) for name, (a, b) in zip(self._names, values.tolist(), strict=True) if a or b}

    def add(self, samples: Sequence[Sample], games: int) -> None:
        """They must have been traced with the present weights."""
        if not samples:
            return
        self._alike = max(len(samples) / (games * _STAGES), _ALIKE)
        matrix = self._matrix([trace.terms for trace, *_ in samples])
        armies = np.array([trace.armies[::-1] for trace, *_ in samples]).reshape(-1, 1)
        shares = (np.hstack([armies, 1 - armies]) * np.tile([[1], [-1]], (len(samples), 1))).astype(np.float32)
        points = np.array([trace.points * (1 - 2 * turn) for trace, turn, _ in samples])
        batch = _Batch(matrix, shares, points, np.array([sample.target for sample in samples]))
        self._batches.append(batch._replace(fixed=points - batch.estimates(self._added(self._parts))))

    def _matrix(self, traces: Sequence[Values]) -> sparse.csr_array:
        """The oldest batches make room for it. All share one array of ones, since that is as large as their terms."""
        size = sum(map(len, traces))
        while self._batches and size + sum(each.terms.nnz for each in self._batches) > _MOST_ENTRIES:
            self._batches.popleft()
        if len(self._ones) < size:
            self._ones = np.ones(size, np.float32)
        terms, starts = np.empty(size, np.int32), [0]
        for row in (trace[sides_of(trace) == side] for trace in traces for side in (0, 1)):
            starts.append(starts[-1] + len(row))
            terms[starts[-2] : starts[-1]] = row
        shape = len(starts) - 1, self._groups.shape[0]
        matrix = sparse.csr_array((self._ones[:size], terms, np.array(starts, np.int32)), shape)
        for each in (matrix, *(batch.terms for batch in self._batches)):
            each.data = self._ones[: each.nnz]
        return matrix

    def improve(self, check: Callable[[], None]) -> None:
        """`check` is called at each step, and may raise Stopped."""
        if not self._batches:
            return
        added, dice = self._added(self._parts), np.random.default_rng(0)
        hopes = [expit((batch.fixed + batch.estimates(added)) / SCALE) for batch in self._batches]
        errors = np.concatenate([hope - batch.targets for hope, batch in zip(hopes, self._batches, strict=True)])
        noise = self._alike * max(float(np.mean(errors**2)), 1e-4)
        # Common features are far better known than rare ones. Random errors measure that, to give each its own step.
        slopes = [hope * (1 - hope) / SCALE for hope in hopes]
        probes = (self._pulls([dice.normal(size=len(slope)) * slope for slope in slopes]) for _ in range(_PROBES))
        steps = 1 / np.sqrt(1 + sum(probe**2 for probe in probes) / (_PROBES * noise))

        def loss(flat: Values) -> tuple[float, Values]:
            check()
            parts = flat.reshape(-1, 2) * steps
            added, total, pulls = self._added(parts), 0.0, []
            for batch in self._batches:
                hope = expit((batch.fixed + batch.estimates(added)) / SCALE)
                total += np.sum((hope - batch.targets) ** 2)
                pulls.append((hope - batch.targets) * hope * (1 - hope) / SCALE)
            return (total / noise + np.sum(parts**2)) / 2, ((self._pulls(pulls) / noise + parts) * steps).ravel()

        options = {"maxiter": _STEPS, "maxfun": 2 * _STEPS}
        found = minimize(loss, (self._parts / steps).ravel(), jac=True, method="L-BFGS-B", options=options)
        self._parts = found.x.reshape(-1, 2) * steps

    def _added(self, parts: Values) -> Values:
        added: Values = (self._groups @ (parts @ _PHASES)).astype(np.float32)
        return added

    def _pulls(self, errors: Sequence[Values]) -> Values:
        by_term = sum(batch.pulls(each) for batch, each in zip(self._batches, errors, strict=True))
        found: Values = self._groups.T @ by_term @ _PHASES.T
        return found
