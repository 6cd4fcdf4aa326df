"""What models and the online head read of the history. None of it has a unit."""

from dataclasses import dataclass
from itertools import pairwise
from math import log, sqrt

import numpy as np
from numpy.typing import NDArray

from edge_agent.signal import rotation, savgol
from edge_agent.tasks.torque.history import COLUMNS, HORIZON, WINDOW, History

Array = NDArray[np.float64]

FIRST_FORECAST = 15
"""The period, after a start or a gap, from which there are forecasts."""

LARGEST = 8.0
"""Features are cut off here, so that no start or fault drives a model far beyond what it knows."""

# Each feature is the mean of the rows between two ages.
_AGES = {
    "torque": (*range(21), 25, 30, 45, 60, 90, 130, 200),
    "thrust": (0, 1, 2, 3, 5, 8, 12, 20, 30, 60),
    "advance_rate": (0, 1, 2, 3, 4, 6, 8, 11, 15, 20, 25, 30, 45, 60),
    "advance_setpoint": (0, 2, 5, 10, 20),
}
_BLOCKS = [(name, ages) for name, edges in _AGES.items() for ages in pairwise(edges)]

RECENT = (*(name for name, _ in _BLOCKS), *["roughness"] * 4, *["geology"] * 4)
"""What each feature of the recent past is about."""

LINEAR = len(_BLOCKS)
"""The first so many move with torque. The rest only say what the conditions are like."""

AHEAD = (*["rotation"] * rotation.VIEWS, "rhythm")
"""What each of the features that differ by horizon is about."""


@dataclass(frozen=True)
class Smoothing:
    points: int = savgol.POINTS
    order: int = savgol.ORDER

    raw_torque: bool = True
    """Whether the model reads unsmoothed torque, beside the smoothed signals."""

    @property
    def matrix(self) -> Array:
        return savgol.smoothing(WINDOW, self.points, self.order)


class Features:
    def __init__(self, smoothing: Smoothing) -> None:
        # Smoothing, averaging and centring are all linear, so one product does the three.
        means = np.zeros((len(_BLOCKS) + len(_AGES), WINDOW))
        for mean, (young, old) in zip(
            means, [*(ages for _, ages in _BLOCKS), *[(0, 30)] * len(_AGES)], strict=True
        ):
            mean[WINDOW - old : WINDOW - young] = 1 / (old - young)
        columns = np.array([COLUMNS.index(name) for name in (*RECENT[:LINEAR], *_AGES)])
        means[:LINEAR][columns[:LINEAR] > 0] -= means[-1]
        smoothed = columns > 0 if smoothing.raw_torque else columns >= 0
        means[smoothed] = means[smoothed] @ smoothing.matrix
        self._means, self._columns = means, columns[:LINEAR]
        self._picks = np.arange(len(means)) * len(_AGES) + columns
        self._torques = RECENT.count("torque")

    def __call__(self, history: History) -> Array:
        """The RECENT features, then the AHEAD features of each horizon in turn."""
        level, scale, rows = history.level, history.scale, history.window.rows
        features = np.empty(len(RECENT) + HORIZON * len(AHEAD))
        means = self._means.dot(rows[:, : len(_AGES)]).take(self._picks)
        means[: self._torques] -= level
        # A signal that changes by some share counts as torque changing by that share.
        per_level, typical = level / scale, means[LINEAR + 1 :].tolist()
        gains = np.array([1 / scale, *[per_level / (abs(t) + 1e-9) for t in typical]])
        np.multiply(means[:LINEAR], gains.take(self._columns), out=features[:LINEAR])
        quick, _, slow = history.jitter
        features[LINEAR : len(RECENT)] = (
            log(scale / (abs(level) + scale)) + 3,
            log(sqrt(quick) / scale + 0.1),
            log(sqrt(slow) / scale + 0.1),
            2 - 2 * min(history.periods / WINDOW, 1),
            *history.row[-3:],
            _strength_step(history.row[-2], rows[-30, -2]) * per_level,
        )
        ahead = features[len(RECENT) :].reshape(HORIZON, -1)
        ahead[:, :-1] = history.pattern.ahead()
        ahead[:, -1] = history.rhythm.ahead() + (history.slow_level - level)
        ahead /= scale
        return np.minimum(np.maximum(features, -LARGEST, out=features), LARGEST, out=features)


def _strength_step(now: float, before: float) -> float:
    """Entering or leaving unknown ground is no change of ground."""
    return now - before if now and before else 0.0
