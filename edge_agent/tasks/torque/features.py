"""What models and the online head read of the history. None of it has a unit."""

from dataclasses import dataclass
from itertools import pairwise
from math import log, sqrt

import numpy as np
from numpy.typing import NDArray

from edge_agent.signal import rotation, savgol
from edge_agent.tasks.torque.history import BEHIND, COLUMNS, HORIZON, WINDOW, History

Array = NDArray[np.float64]

FIRST_FORECAST = 15
"""The period, after a start or a gap, from which there are forecasts."""

LARGEST = 8.0
"""Features are cut off here, so that no start or fault drives a model far beyond what it knows."""

_LARGEST_GAIN = 15.0

# Each of these features is the mean of the rows between two ages.
_AGES = {
    "torque": (*range(17), 20, 25, 30, 45, 60),
    "thrust": (0, 1, 2, 3, 5, 8, 12, 20, 30, 60),
    "advance_rate": (0, 1, 2, 3, 4, 6, 8, 11, 15, 20, 30, 60),
    "advance_setpoint": (0, 3, 10, 20),
}
_BLOCKS = [(name, ages) for name, edges in _AGES.items() for ages in pairwise(edges)]

_REACH = 72
"""The rows that the blocks read, once smoothed."""

_TRENDS = (*["torque"] * 4, "constant")

LINEAR = len(_BLOCKS) + 3 * len(BEHIND) + len(_TRENDS)
"""The first so many features move with torque. The next only say what the conditions are like."""

RECENT = (
    *(name for name, _ in _BLOCKS),
    *["rotation"] * 3 * len(BEHIND),
    *_TRENDS,
    *["roughness"] * 4,
    *["geology"] * 4,
)
"""What each feature of the recent past is about."""

AHEAD = (*["rotation"] * (rotation.VIEWS + 2), "rhythm")
"""What each of the features that differ by horizon is about."""

FILLING = LINEAR + 3
"""The feature that falls to 0 as the window fills."""

FEATURES = len(RECENT) + HORIZON * len(AHEAD)

BY_HORIZON = np.array(
    [[*range(LINEAR), *own] for own in np.arange(len(RECENT), FEATURES).reshape(HORIZON, -1)]
)
"""For each horizon, the features that a linear forecast of it reads."""


@dataclass(frozen=True)
class Smoothing:
    points: int = savgol.POINTS
    order: int = savgol.ORDER

    raw_torque: bool = True
    """Whether the model reads unsmoothed torque, beside the smoothed signals."""

    def __post_init__(self) -> None:
        if not (self.points % 2 and 0 <= self.order < self.points <= 25):
            raise ValueError("a filter has an odd number of points, up to 25, and a lower order")

    @property
    def matrix(self) -> Array:
        return savgol.smoothing(WINDOW, self.points, self.order)


class Features:
    """The RECENT features, then the AHEAD features of each horizon in turn."""

    def __init__(self, smoothing: Smoothing) -> None:
        # Averaging, centring and smoothing are all linear, so one product does the three.
        signals = np.array([COLUMNS.index(name) for name, _ in _BLOCKS])
        means = np.zeros((len(_BLOCKS), WINDOW))
        for mean, (_, (young, old)) in zip(means, _BLOCKS, strict=True):
            mean[WINDOW - old : WINDOW - young] = 1 / (old - young)
        means[signals > 0, -30:] -= 1 / 30
        smoothed = signals > 0 if smoothing.raw_torque else signals >= 0
        means[smoothed] = means[smoothed] @ smoothing.matrix
        self._means, self._torques = means[:, -_REACH:].copy(), len(_AGES["torque"]) - 1

        # One gather then lays out the means, the patterns, the rhythm and the conditions.
        sizes = [len(means) * len(_AGES), (HORIZON + len(BEHIND)) * (rotation.VIEWS + 3), HORIZON]
        mean_at, pattern_at, rhythm_at, condition_at = np.split(
            np.arange(sum(sizes) + len(_TRENDS) + len(RECENT) - LINEAR), np.cumsum(sizes)
        )
        pattern_at = pattern_at.reshape(HORIZON + len(BEHIND), -1)
        ahead_at = np.delete(pattern_at[:HORIZON], rotation.VIEWS, axis=1)
        self._sources = np.concatenate(
            [
                mean_at.reshape(len(means), -1)[range(len(means)), signals],
                pattern_at[HORIZON:, rotation.VIEWS :].ravel(),
                condition_at,
                np.column_stack([ahead_at, rhythm_at]).ravel(),
            ]
        )
        conditions, ahead = [len(_AGES)] * len(condition_at), [*[0] * rotation.VIEWS, 1, 2, 0]
        self._gains = np.array([*signals, *[0, 1, 2] * len(BEHIND), *conditions, *ahead * HORIZON])

    def __call__(self, history: History) -> Array:
        level, scale, row, rows = history.level, history.scale, history.row, history.window.rows
        per_level = min(max(level / scale, -_LARGEST_GAIN), _LARGEST_GAIN)
        # Thrust and advance first rise against friction, which says nothing of torque.
        per_level *= min(history.loaded / 90, 1) ** 2
        quick, _, slow = history.jitter
        latest = rows[-8:, 0].tolist()
        conditions = (
            # Torque that has left its usual range is on the move, and will not swing back.
            2 * _beyond((sum(latest[4:]) / 4 - level) / scale, 1.5),
            2 * _beyond((sum(latest) / 8 - level) / scale, 0.8),
            (history.slow_level - level) / scale,
            (history.slowest_level - level) / scale,
            1.0,
            log(scale / (abs(level) + scale)) + 2.5,
            log(sqrt(quick) / scale + 0.1),
            log(sqrt(slow) / scale + 0.1),
            2 - 2 * min(history.periods / WINDOW, 1),
            *row[-3:],
            _strength_step(row[-2], rows.item(-30, -2)) * per_level,
        )
        parts = (
            self._means.dot(rows[-_REACH:, : len(_AGES)]).ravel(),
            history.pattern.read().ravel(),
            history.rhythm.ahead() + (history.slow_level - level),
            conditions,
        )
        features: Array = np.concatenate(parts).take(self._sources)
        features[: self._torques] -= level
        # A signal that changes by some share counts as torque changing by that share. Thrust is
        # mostly friction and face pressure, so its changes count for more.
        gains = (
            1 / scale,
            2 * per_level / max(abs(history.thrust_level), abs(row[1]), 1e-9),
            per_level / max(abs(history.advance_level), abs(row[2]), 1e-9),
            per_level / max(abs(rows.item(-20, 3)), abs(row[3]), 1e-9),
            1.0,
        )
        features *= np.array(gains).take(self._gains)
        np.maximum(features, -LARGEST, out=features)
        return np.minimum(features, LARGEST, out=features)


def _beyond(value: float, bound: float) -> float:
    return value - bound if value > bound else value + bound if value < -bound else 0.0


def _strength_step(now: float, before: float) -> float:
    """Entering or leaving unknown ground is no change of ground."""
    return now - before if now and before else 0.0
