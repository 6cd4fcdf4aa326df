"""90% intervals around a forecast, and the chance that torque reaches a limit."""

import numpy as np

from edge_agent.signal.conformal import QuantileTracker
from edge_agent.tasks.torque.features import Array
from edge_agent.tasks.torque.history import HORIZON

COVERAGE = 0.9
SPREAD_MEMORY = 150
_SIDES = np.array([[-1.0], [1.0]])
_MISS_RATE = (1 - COVERAGE) / 2
_LOGIT = np.log(1 / _MISS_RATE - 1)


class Bands:
    """Each bound is torque's roughness, times that horizon's recent error in such scales, times a
    conformal quantile. The first two follow the ground, and the third keeps the coverage true."""

    def __init__(self) -> None:
        self.spread = np.linspace(0.6, 0.8, HORIZON)
        self.quantiles = QuantileTracker(np.full((2, HORIZON), 2.05), _MISS_RATE, step=0.03)
        self.coverage = COVERAGE

    def reaches(self, spread: Array) -> Array:
        """How far below and above the forecast the bounds lie, for a `spread` in torque's unit."""
        return np.maximum(self.quantiles.bounds, 0.5) * spread

    def update(self, error: Array, scale: float, spread: Array) -> None:
        """Take truth minus forecast, with the scale and spread that the forecast was made at."""
        missed = self.quantiles.update(error / spread * _SIDES)
        self.coverage += (1 - np.count_nonzero(missed) / HORIZON - self.coverage) / 600
        size = np.minimum(np.abs(error) / scale + 0.01, 4.0)
        self.spread = self.spread + (size - self.spread) / SPREAD_MEMORY


def chance_of_reaching(limit: float, forecast: Array, reach: Array) -> Array:
    """By each horizon, taking errors as logistic with `reach` as their 95th percentile.

    Neighbouring horizons err together, so they count as fewer separate chances than they are.
    """
    odds = np.exp(np.minimum((forecast - limit) * _LOGIT / reach, 30.0))
    hazard = np.log1p(odds)
    return -np.expm1(-0.5 * (np.maximum.accumulate(hazard) + hazard.cumsum()))
