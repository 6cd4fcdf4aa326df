"""How well an index of weak ground agrees with the grades. `weak` is 1, 0 or NaN for each cycle."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge_agent.tasks.cycle.weak_ground import WARNS_FROM
from training.metrics import Array

WITHIN = 5
"""A zone is caught if the warning is on within this many of its first cycles."""

NEAR = 10
"""Geologists place a boundary only roughly, so a warning this many cycles from one is not false."""


def zone_starts(weak: Array, before: int = NEAR, length: int = NEAR) -> list[int]:
    """Where `length` weak cycles follow `before` sound ones."""
    pattern = [0] * before + [1] * length
    starts = range(before, len(weak) - length + 1)
    return [at for at in starts if weak[at - before : at + length].tolist() == pattern]


def far_from_weak(weak: Array) -> NDArray[np.bool_]:
    nearby = np.convolve(weak == 1, np.ones(2 * NEAR + 1))[NEAR:-NEAR]
    return np.asarray((weak == 0) & (nearby == 0))


class GroundScores(NamedTuple):
    auc: float
    """The chance that a weak cycle has a higher index than a sound one."""

    zones: int
    zones_caught: float

    false_share: float
    """Of the sound cycles far from weak ones, the share with the warning on."""

    @classmethod
    def of(cls, index: Array, weak: Array) -> "GroundScores":
        """A cycle with no index counts as 0.5, and as no warning."""
        warned, index = index >= WARNS_FROM, np.nan_to_num(index, nan=0.5)
        sound, of_weak = np.sort(index[weak == 0]), index[weak == 1]
        beaten = (sound.searchsorted(of_weak, "left") + sound.searchsorted(of_weak, "right")) / 2
        caught = np.array([warned[at : at + WITHIN].any() for at in zone_starts(weak)])
        false = warned[far_from_weak(weak)]
        shares = (float(some.mean()) if len(some) else math.nan for some in (caught, false))
        return cls(float(beaten.mean() / len(sound)), len(caught), *shares)
