"""A linear forecast from a signal's own recent rhythms, whatever their cause."""

import numpy as np
from numpy.typing import NDArray

from edge_agent.signal.window import Window

ORDER, MEMORY, REFIT_EVERY = 64, 200, 32
_FITTED_ROWS = 512
_NOISE = 0.05
"""White noise that is added to the covariance, as a share of the variance."""


class Autoregression:
    """An autoregressive forecast, by the Yule-Walker equations of a window that fades with age."""

    def __init__(self, horizon: int) -> None:
        self._deviations, self._scaled = Window(ORDER, 1), Window(_FITTED_ROWS, 1)
        self._deviations.update(0.0)
        self._scaled.update(0.0)
        self._fading = np.exp(np.arange(-_FITTED_ROWS, 0) / (2 * MEMORY))
        lags = np.arange(ORDER)
        self._lags_between_inputs = np.abs(lags[:, None] - lags)
        self._lags_to_targets = lags[::-1, None] + np.arange(1, horizon + 1)
        self._padded = np.zeros(_FITTED_ROWS + ORDER + horizon - 1)
        self._weights = np.zeros((ORDER, horizon))

    def update(self, deviation: float, scale: float) -> None:
        """Take a deviation from the trend. The scale keeps a rough spell from ruling the fit."""
        self._deviations.update(deviation)
        self._scaled.update(deviation / scale)
        if self._scaled.count % REFIT_EVERY == 0:
            faded = np.multiply(
                self._scaled.rows[:, 0], self._fading, out=self._padded[:_FITTED_ROWS]
            )
            covariance = np.correlate(self._padded, faded)
            covariance[0] += _NOISE * covariance[0] + 1e-3
            self._weights = np.linalg.solve(
                covariance.take(self._lags_between_inputs), covariance.take(self._lags_to_targets)
            )

    def ahead(self) -> NDArray[np.float64]:
        """The deviations of the coming samples."""
        forecast: NDArray[np.float64] = self._deviations.rows[:, 0].dot(self._weights)
        return forecast
