"""What the outlook's model reads and predicts. All of it is relative to the present, so none of it
has a unit."""

from itertools import pairwise
from math import ceil, exp, log

import numpy as np

from edge_agent.tasks.torque.outlook.recent_minutes import (
    ADVANCE,
    MINUTE_S,
    PEAK,
    PRESENT_S,
    RPM,
    SETPOINT,
    THRUST,
    TORQUE,
    WINDOW_S,
    Array,
    RecentMinutes,
)

HELD_S = 90
"""The response is that of the minute which ends HELD_S from now, when the lever has taken hold."""

TARGETS = MINUTE_PEAK, HELD_TORQUE, HELD_PEAK, HELD_THRUST_PEAK = range(4)
"""Each is the log of a ratio to the present torque, or thrust."""

LARGEST_MOVE = 0.7
"""A move is the log of a held advance rate over the present one. Larger ones are not learnt."""

LAYOUT = 1
"""Bundles record it. It changes with any change to `features`."""

_AGES_S = (0, 3, 6, 10, 20, 30, 45, 60, 90, 120, 180, 240)
_BLOCKS = np.zeros((len(_AGES_S) - 1, WINDOW_S))
"""Each row averages the seconds between two of those ages."""
for _block, (_young, _old) in zip(_BLOCKS, pairwise(_AGES_S), strict=True):
    _block[_young:_old] = 1 / (_old - _young)

# Signals that move slowly need only some of the blocks.
_THRUST_BLOCKS = np.array([0, 2, 3, 5, 7, 9, 10])
_RPM_BLOCKS = np.array([0, 2, 6, 9])
_SETPOINT_BLOCKS = np.array([0, 2, 3, 5, 7])
_LONG_BLOCKS = slice(3, None)

_PEAK_AGES_S = np.array([0, 10, 20, 30, 60, 90, 120, 180])
_USUAL_SLOPE, _SLOPE_PENALTY = 0.7, 0.02
_SURE_OF_USUAL_S = 1000.0

_SAME_ANGLE_SPANS_S = (4, 12)
_SHORTEST_LAG_S, _LONGEST_TURN_S = 15, 100

COUNT = 84


def features(recent: RecentMinutes) -> Array:
    """Most are logs of ratios. The factors bring the others to the same size, about 0.1."""
    ratios = recent.rows[::-1] / recent.present
    means = _logs(_BLOCKS.dot(ratios)).T
    has_setpoint = recent.present[SETPOINT] > 1e-6
    highest = recent.rows[::-1, PEAK] / recent.present[TORQUE]
    peaks = _logs(np.maximum.reduceat(highest, _PEAK_AGES_S))
    highest_since = np.maximum.accumulate(peaks).tolist()
    return np.concatenate(
        [
            means[TORQUE],
            2 * means[THRUST].take(_THRUST_BLOCKS),
            means[ADVANCE],
            means[RPM].take(_RPM_BLOCKS),
            means[SETPOINT].take(_SETPOINT_BLOCKS) * has_setpoint,
            peaks,
            _since_same_angle(ratios, recent.turn_s),
            np.minimum(_crests(highest, ratios[:, TORQUE]), 1.0),
            [
                *(highest_since[at] for at in (2, 3, 5, 7)),
                *(2 * min(roughness, 1.0) for roughness in _roughness(ratios)),
                *(0.3 * slope for slope in _slopes(means[:, _LONG_BLOCKS])),
                0.3 * exp(-recent.boring_s / 100),
                0.2 * exp(-recent.boring_s / 500),
                0.1 * log(recent.period_s),
                *_from_usual(recent),
            ],
        ]
    )


def _logs(ratios: Array) -> Array:
    """Cut off, so that no start or stop drives the model far beyond what it knows."""
    return np.log(np.minimum(np.maximum(ratios, 0.1), 7.0))


def _since_same_angle(ratios: Array, turn_s: float) -> Array:
    """Torque, thrust and advance against the last two times that the cutterhead stood as now.

    They all swing with its angle, so only this tells at once that the lever has moved.
    """
    turn_s = min(turn_s, _LONGEST_TURN_S)
    lag_s = turn_s * ceil(_SHORTEST_LAG_S / turn_s)
    starts = np.array([0, round(lag_s), round(2 * lag_s)])
    totals = np.zeros((WINDOW_S + 1, 3))
    np.cumsum(ratios[:, :RPM], axis=0, out=totals[1:])
    spans = np.array(_SAME_ANGLE_SPANS_S)[:, None]
    means = _logs((totals[starts + spans] - totals[starts]) / spans[..., None])
    return np.asarray((means[:, :1] - means[:, 1:]) * (1, 2, 1)).ravel()


def _crests(highest: Array, torque: Array) -> list[float]:
    """How far torque rises above its mean of each half minute. These are steadier than a peak."""
    means = np.maximum(torque.reshape(-1, PRESENT_S).sum(axis=1) / PRESENT_S, 0.1)
    above = np.maximum(highest.reshape(-1, PRESENT_S) / means[:, None] - 1, 0)
    cubes, crests = (above * above * above).sum(axis=1).tolist(), above.max(axis=1).tolist()
    top_tenth = np.sort(highest[:MINUTE_S])[-MINUTE_S // 10 :].tolist()
    return [
        2 * (sum(cubes[:2]) / MINUTE_S) ** (1 / 3),
        2 * (sum(cubes) / WINDOW_S) ** (1 / 3),
        sum(crests[:4]) / 4,
        sum(crests) / len(crests),
        sum(top_tenth) / len(top_tenth) - 1,
    ]


def _roughness(ratios: Array) -> list[float]:
    """The mean change from second to second, and torque's spread, over several spans."""
    changes = _BLOCKS[:, :-1].dot(np.abs(ratios[1:] - ratios[:-1])).T.tolist()
    torque, advance = changes[TORQUE], changes[ADVANCE]
    swings = ratios[:MINUTE_S, TORQUE] - 1
    newest = swings[:PRESENT_S]
    return [
        sum(torque[:4]) / 4,
        sum(torque[3:7]) / 4,
        sum(torque[7:]) / 4,
        sum(advance[3:7]) / 4,
        (float(newest.dot(newest)) / PRESENT_S) ** 0.5,
        (float(swings.dot(swings)) / MINUTE_S) ** 0.5,
    ]


def _slopes(means: Array) -> tuple[float, float]:
    """The powers of the advance rate that torque and thrust have followed in this window.

    Torque's is given as its departure from the usual. Both are 0 until the rate has moved.
    """
    moves = means[ADVANCE] - means[ADVANCE].sum() / means.shape[1]
    products = means.dot(moves).tolist()
    evidence = products[ADVANCE] + _SLOPE_PENALTY
    torque = products[TORQUE] - _USUAL_SLOPE * products[ADVANCE]
    return torque / evidence, products[THRUST] / evidence


def _from_usual(recent: RecentMinutes) -> list[float]:
    """Drivers and ground both tend back to what has been usual."""
    torque, advance = log(recent.present[TORQUE]), log(recent.present[ADVANCE])
    sure = min(recent.usual_s / _SURE_OF_USUAL_S, 1.0)
    return [
        sure * min(max(value - present, -0.7), 0.7)
        for usual in recent.usual
        for value, present in zip(usual, (torque, advance, torque), strict=True)
    ]


def outcome(recent: RecentMinutes, age_s: int, present: list[float]) -> tuple[float, Array]:
    """The move and the TARGETS that followed a moment `age_s` ago, which is at least HELD_S."""
    after = recent.rows[-age_s:]
    held = after[HELD_S - MINUTE_S : HELD_S]
    means, highest = held.mean(axis=0), held.max(axis=0)
    ratios = np.array(
        [
            means[ADVANCE] / present[ADVANCE],
            after[:MINUTE_S, PEAK].max() / present[TORQUE],
            means[TORQUE] / present[TORQUE],
            highest[PEAK] / present[TORQUE],
            highest[THRUST] / present[THRUST],
        ]
    )
    logs = np.log(np.maximum(ratios, 1e-3))
    return float(logs[0]), logs[1:]
