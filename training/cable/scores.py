"""The paper's four scores, with each output scaled from its lowest to its highest true value."""

from dataclasses import dataclass

import numpy as np

from training.cable.data import Array

HEADERS = ("R²", "scaled MSE", "scaled RMSE", "scaled MAE")


def spans(values: Array) -> Array:
    """Each column's range, or 1 for one that never moves."""
    span = np.ptp(values, axis=0)
    return np.where(span > 0, span, 1.0)


@dataclass(frozen=True)
class Scores:
    estimates: Array
    truth: Array
    """Both as (rows, outputs)."""

    @property
    def r2(self) -> Array:
        """Of each output; NaN for one that never moves."""
        variance = self.truth.var(axis=0)
        squared = np.mean((self.estimates - self.truth) ** 2, axis=0)
        return np.asarray(1 - squared / np.where(variance > 0, variance, np.nan))

    @property
    def largest(self) -> Array:
        """Each output's largest error, in its own unit."""
        return np.asarray(np.abs(self.estimates - self.truth).max(axis=0))

    @property
    def mse(self) -> float:
        return float(np.mean(self._scaled**2))

    @property
    def _scaled(self) -> Array:
        return (self.estimates - self.truth) / spans(self.truth)

    def row(self) -> tuple[float, float, float, float]:
        """The means over the outputs, in the order of HEADERS."""
        return float(self.r2.mean()), self.mse, self.mse**0.5, float(np.abs(self._scaled).mean())
