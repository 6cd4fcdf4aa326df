"""Scores of what the task served, against repeating the last cycle."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edge_agent.models.model import Model
from edge_agent.signal.phases import Array
from edge_agent.tasks.cycle.summary import TARGETS
from edge_agent.tasks.cycle.task import CycleTask
from training.cycle.dataset import Cycles


def rmse(predicted: Array, actual: Array) -> Array:
    return np.asarray(np.sqrt(np.mean((predicted - actual) ** 2, axis=0)))


def r_squared(predicted: Array, actual: Array) -> Array:
    return np.asarray(1 - rmse(predicted, actual) ** 2 / np.maximum(actual.var(axis=0), 1e-30))


def mape(predicted: Array, actual: Array) -> Array:
    return np.asarray(100 * np.mean(np.abs(predicted - actual) / actual, axis=0))


@dataclass(frozen=True)
class Served:
    """Columns of the log, for each whole cycle that has a cycle before it."""

    columns: Mapping[str, Array]
    """By suffix, such as `_actual` or `_refined_lo`, each as (cycles, TARGETS)."""

    last: Array
    learning: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, log: Iterable[Mapping[str, Any]], learning: Mapping[str, Any]) -> "Served":
        rows = list(log)

        def column(suffix: str) -> Array:
            cells = [[row.get(f"{t}{suffix}", np.nan) for t in TARGETS] for row in rows]
            return np.array(cells, dtype=np.float64)

        whole = np.flatnonzero((column("_actual") > 0).all(axis=1))
        suffixes = ("_actual", "", "_lo", "_hi", "_refined", "_refined_lo", "_refined_hi")
        return cls(
            {s: column(s)[whole[1:]] for s in suffixes}, column("_actual")[whole[:-1]], learning
        )

    def __getitem__(self, rows: NDArray[np.bool_] | slice) -> "Served":
        return Served({name: c[rows] for name, c in self.columns.items()}, self.last[rows])

    def __len__(self) -> int:
        return len(self.last)

    @property
    def actual(self) -> Array:
        return self.columns["_actual"]

    @property
    def refined(self) -> "Served":
        """The cycles that had a refinement, with it in place of the first prediction."""
        swapped = {part: self.columns[f"_refined{part}"] for part in ("", "_lo", "_hi")}
        return Served({**self.columns, **swapped}, self.last)[np.isfinite(swapped[""][:, 0])]

    def ratios(self) -> Array:
        baseline = np.maximum(rmse(self.last, self.actual), 1e-9 * self.actual.mean(axis=0))
        return np.asarray(rmse(self.columns[""], self.actual) / baseline)

    def ratio(self, targets: Sequence[str] = TARGETS) -> float:
        return float(np.mean(self.ratios()[[TARGETS.index(target) for target in targets]]))

    def coverage(self) -> Array:
        inside = (self.columns["_lo"] <= self.actual) & (self.actual <= self.columns["_hi"])
        return np.asarray(inside.mean(axis=0))


def served(model: Model, cycles: Cycles) -> Served:
    task = CycleTask(cycles.site, model)
    log = [*(task.step(sample).record for sample in cycles.rows.samples()), task.finish()]
    return Served.of(filter(None, log), task.state()["learning"])
