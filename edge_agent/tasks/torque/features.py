"""What models and the online head read of the history. None of it has a unit."""

from dataclasses import dataclass
from itertools import pairwise
from math import log, sqrt

import numpy as np
from numpy.typing import NDArray

from edge_agent.signal import rotation, savgol
from edge_agent.tasks.torque.recent_signals import BEHIND, COLUMNS, HORIZON, WINDOW, RecentSignals

Array = NDArray[np.float64]

FIRST_FORECAST = 15
"""The period, after a start or a gap, from which there are forecasts."""

LARGEST = 8.0
"""Features are cut off here, so that no start or fault drives a model far beyond what it knows."""

_LARGEST_GAIN = 15.0
_LOADING_ROWS = 90
"""Thrust and advance first rise against friction, which says nothing of torque."""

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

_SCALARS = len(_AGES) + 5 + len(_TRENDS) + len(RECENT) - LINEAR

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
        self._means, self._layout = means[:, -_REACH:].copy(), _layout(signals.tolist())
        self._bounds = np.full(FEATURES, -LARGEST), np.full(FEATURES, LARGEST)

    def __call__(self, history: RecentSignals) -> Array:
        level, scale, row, rows = history.level, history.scale, history.row, history.window.rows
        per_level = min(max(level / scale, -_LARGEST_GAIN), _LARGEST_GAIN)
        if history.loaded < _LOADING_ROWS:
            per_level *= (history.loaded / _LOADING_ROWS) ** 2
        quick, _, slow = history.jitter
        latest = rows[-8:, 0].tolist()
        scalars = (
            # The gains. A signal that changes by some share counts as torque changing by that
            # share. Thrust is mostly friction and face pressure, so its changes count for more.
            1 / scale,
            2 * per_level / max(abs(history.thrust_level), abs(row[1]), 1e-9),
            per_level / max(abs(history.advance_level), abs(row[2]), 1e-9),
            per_level / max(abs(rows.item(-20, 3)), abs(row[3]), 1e-9),
            (abs(level) + scale) / scale,
            1.0,
            # The offsets.
            *(0.0, level, level - history.slow_level),
            # The trends. Torque that has left its usual range is on the move, and won't swing back.
            2 * _beyond((sum(latest[4:]) / 4 - level) / scale, 1.5),
            2 * _beyond((sum(latest) / 8 - level) / scale, 0.8),
            (history.slow_level - level) / scale,
            (history.slowest_level - level) / scale,
            1.0,
            # The conditions.
            log(scale / (abs(level) + scale)) + 2.5,
            log(sqrt(quick) / scale + 0.1),
            log(sqrt(slow) / scale + 0.1),
            2 - 2 * min(history.periods / WINDOW, 1),
            *row[-3:],
            _strength_step(row[-2], rows.item(-30, -2)) * per_level,
        )
        parts = (
            np.fromiter(scalars, float, _SCALARS),
            self._means.dot(rows[-_REACH:, : len(_AGES)]).ravel(),
            history.pattern.read().ravel(),
            history.rhythm.ahead(),
        )
        taken = np.concatenate(parts).take(self._layout)
        features: Array = taken[0] - taken[1]
        features *= taken[2]
        np.maximum(features, self._bounds[0], out=features)
        np.minimum(features, self._bounds[1], out=features)
        return features


def _layout(signals: list[int]) -> NDArray[np.intp]:
    """Where in the joined parts each feature finds its value, its offset and its gain.

    One gather costs a step far less than an operation for each kind of feature would.
    """
    sizes = [_SCALARS, len(signals) * len(_AGES), (HORIZON + len(BEHIND)) * (rotation.VIEWS + 3)]
    scalars, means, patterns, rhythm = np.split(np.arange(sum(sizes) + HORIZON), np.cumsum(sizes))
    means, patterns = means.reshape(len(signals), -1), patterns.reshape(HORIZON + len(BEHIND), -1)
    size, one, zero, level, lag, *as_they_are = scalars[len(_AGES) :]
    layout = [(at[s], zero if s else level, s) for at, s in zip(means, signals, strict=True)]
    for behind in patterns[HORIZON:, rotation.VIEWS :]:
        layout += [(at, zero, signal or size) for signal, at in enumerate(behind)]
    layout += [(at, zero, one) for at in as_they_are]
    for ahead, rhythm_at in zip(patterns[:HORIZON], rhythm, strict=True):
        layout += [(at, zero, size) for at in ahead[: rotation.VIEWS]]
        layout += [(ahead[-2], zero, 1), (ahead[-1], zero, 2), (rhythm_at, lag, 0)]
    return np.array(layout).T.copy()


def _beyond(value: float, bound: float) -> float:
    return value - bound if value > bound else value + bound if value < -bound else 0.0


def _strength_step(now: float, before: float) -> float:
    """Entering or leaving unknown ground is no change of ground."""
    return now - before if now and before else 0.0
