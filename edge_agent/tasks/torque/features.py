"""The features that a model and its online correction read. None of them has a unit.

Each group has its names here, and a function below that gives its values in the same order.
Bundles record the names, so a feature that is computed in another way needs another name.
"""

from dataclasses import dataclass
from itertools import pairwise, product
from math import log, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge_agent.signal import rotation, savgol
from edge_agent.tasks.torque.recent_signals import (
    HORIZON,
    LEVEL_MEMORY,
    PATTERN_AGES,
    PATTERN_SIGNALS,
    WINDOW,
    RecentSignals,
)

Array = NDArray[np.float64]

FIRST_FORECAST = 15
"""The row, after a start or a gap, from which there are forecasts."""

LARGEST = 8.0
"""Features are cut off here, so that no start or fault drives a model far beyond what it knows."""

_LARGEST_LEVEL_IN_SCALES = 15.0
_LOADING_S = 90
"""Thrust and advance first rise against friction, which says nothing of torque."""

_LONGEST_CLEAR_STEP_TURNS = 0.25
"""Rows that are further apart confuse the harmonics of a revolution, so its pattern fades out."""

_BLOCK_EDGES = {
    "torque": (*range(17), 20, 25, 30, 45, 60),
    "thrust": (0, 1, 2, 3, 5, 8, 12, 20, 30, 60),
    "advance_rate": (0, 1, 2, 3, 4, 6, 8, 11, 15, 20, 30, 60),
    "advance_setpoint": (0, 3, 10, 20),
}
"""Ages in rows. The mean of a signal between each two is a feature."""


class _Trends(NamedTuple):
    excess_of_4_rows: float
    excess_of_8_rows: float
    slow_level: float
    slowest_level: float


class _Roughness(NamedTuple):
    share_of_torque: float
    quick: float
    slow: float
    window_unfilled: float


class _Geology(NamedTuple):
    soft_hard_ratio: float
    strength: float
    integrity: float
    strength_step: float


_LINEAR_NAMES = (
    *(f"{s}.mean_{a}_to_{b}" for s, edges in _BLOCK_EDGES.items() for a, b in pairwise(edges)),
    *(f"rotation.{signal}_{age}_ago" for age, signal in product(PATTERN_AGES, PATTERN_SIGNALS)),
    *(f"torque.{name}" for name in _Trends._fields),
    "constant",
)
_SHARED_NAMES = (
    *_LINEAR_NAMES,
    *(f"roughness.{name}" for name in _Roughness._fields),
    *(f"geology.{name}" for name in _Geology._fields),
)
_AHEAD_NAMES = (
    *(f"rotation.torque_{view}" for view in rotation.VIEW_NAMES),
    "rotation.thrust",
    "rotation.advance_rate",
    "rhythm.torque",
)
_NAMES_BY_HORIZON = [[f"{name}_h{h}" for name in _AHEAD_NAMES] for h in range(1, HORIZON + 1)]

NAMES = (*_SHARED_NAMES, *(name for names in _NAMES_BY_HORIZON for name in names))
"""Every feature in order, as `topic.detail`."""

FEATURES = len(NAMES)

LINEAR = len(_LINEAR_NAMES)
"""The first so many features move with torque. The next only say what the conditions are like."""

BY_HORIZON = np.array([[*range(LINEAR), *map(NAMES.index, own)] for own in _NAMES_BY_HORIZON])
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
    """Computes the features in the order of NAMES."""

    def __init__(self, smoothing: Smoothing, in_seconds: bool = True) -> None:
        """Without `in_seconds`, each row is taken as a second, whatever the period."""
        self._in_seconds = in_seconds
        self._averaging = {signal: _averaging(signal, smoothing) for signal in _BLOCK_EDGES}

    def __call__(self, recent: RecentSignals) -> Array:
        if self._in_seconds:
            loaded_s, filled = recent.loaded_s, recent.filled
        else:
            loaded_s, filled = recent.loaded_rows, min(recent.window.count / WINDOW, 1.0)
        level = _loaded_level(recent, loaded_s)
        gains = _gains(recent, level)
        means = {name: rows.dot(recent.column(name)) for name, rows in self._averaging.items()}
        means["torque"] -= recent.level

        views, patterns = recent.pattern.read()
        turns = abs(recent.row.rpm) * recent.period_s / 60
        if self._in_seconds and turns > _LONGEST_CLEAR_STEP_TURNS:
            clarity = (_LONGEST_CLEAR_STEP_TURNS / turns) ** 2
            views, patterns = views * clarity, patterns * clarity
        # Torque's pattern is kept as a share of its size, and the others in their own units.
        size = recent.size / recent.scale
        patterns = patterns * (size, gains["thrust"], gains["advance_rate"])
        views_ahead, others_ahead = views[:HORIZON] * size, patterns[:HORIZON, 1:]
        patterns_behind = patterns[HORIZON:]
        # The rhythm is forecast about the slow level.
        rhythm = (recent.rhythm.ahead() + (recent.slow_level - recent.level)) / recent.scale
        ahead = np.concatenate([views_ahead, others_ahead, rhythm[:, None]], axis=1)

        groups = (
            *(means[signal] * gains[signal] for signal in _BLOCK_EDGES),
            patterns_behind.ravel(),
            (*_trends(recent), 1.0, *_roughness(recent, filled), *_geology(recent, level)),
            ahead.ravel(),
        )
        features: Array = np.concatenate(groups).clip(-LARGEST, LARGEST)
        return features


def _averaging(signal: str, smoothing: Smoothing) -> Array:
    """The matrix that smooths a signal's window and takes its block means.

    Those of any signal but torque are less its mean over the last LEVEL_MEMORY rows.
    """
    blocks = list(pairwise(_BLOCK_EDGES[signal]))
    matrix = np.zeros((len(blocks), WINDOW))
    for weights, (young, old) in zip(matrix, blocks, strict=True):
        weights[WINDOW - old : WINDOW - young] = 1 / (old - young)
    if signal != "torque":
        matrix[:, -LEVEL_MEMORY:] -= 1 / LEVEL_MEMORY
    return matrix if signal == "torque" and smoothing.raw_torque else matrix @ smoothing.matrix


def _gains(recent: RecentSignals, level: float) -> dict[str, float]:
    """What turns a change in each signal into scales of torque.

    A signal that changes by some share counts as torque changing by that share. Thrust is mostly
    friction and face pressure, so its changes count twice.
    """
    row = recent.row
    earlier_setpoint = recent.column("advance_setpoint").item(-20)
    return {
        "torque": 1 / recent.scale,
        "thrust": 2 * level / max(abs(recent.thrust_level), abs(row.thrust), 1e-9),
        "advance_rate": level / max(abs(recent.advance_level), abs(row.advance_rate), 1e-9),
        "advance_setpoint": level / max(abs(earlier_setpoint), abs(row.advance_setpoint), 1e-9),
    }


def _loaded_level(recent: RecentSignals, loaded_s: float) -> float:
    """Torque's level in scales, faded in while the cutters take load."""
    level = _clip(recent.level / recent.scale, _LARGEST_LEVEL_IN_SCALES)
    return level * min(loaded_s / _LOADING_S, 1.0) ** 2


def _trends(recent: RecentSignals) -> _Trends:
    """Torque that has left its usual range is on the move, and will not swing back."""
    level, scale = recent.level, recent.scale
    latest = recent.column("torque")[-8:].tolist()
    of_4_rows = (sum(latest[-4:]) / 4 - level) / scale
    of_8_rows = (sum(latest) / 8 - level) / scale
    return _Trends(
        excess_of_4_rows=2 * (of_4_rows - _clip(of_4_rows, 1.5)),
        excess_of_8_rows=2 * (of_8_rows - _clip(of_8_rows, 0.8)),
        slow_level=(recent.slow_level - level) / scale,
        slowest_level=(recent.slowest_level - level) / scale,
    )


def _roughness(recent: RecentSignals, filled: float) -> _Roughness:
    """The constants keep each logarithm finite, and near 0 in ordinary boring."""
    return _Roughness(
        share_of_torque=log(recent.scale / recent.size) + 2.5,
        quick=log(sqrt(recent.quick_jitter) / recent.scale + 0.1),
        slow=log(sqrt(recent.slow_jitter) / recent.scale + 0.1),
        window_unfilled=2 * (1 - filled),
    )


def _geology(recent: RecentSignals, level: float) -> _Geology:
    row, earlier_strength = recent.row, recent.column("strength").item(-LEVEL_MEMORY)
    # Unknown ground is 0, and entering or leaving it is no change of ground.
    step = row.strength - earlier_strength if row.strength and earlier_strength else 0.0
    return _Geology(row.soft_hard_ratio, row.strength, row.integrity, step * level)


def _clip(value: float, bound: float) -> float:
    return min(max(value, -bound), bound)
