"""The online correction: the only part of a forecast that learns on the machine."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from edge_agent.signal.online_ridge import OnlineRidge
from edge_agent.tasks.torque.features import BY_HORIZON, FEATURES, LINEAR, NAMES, Array
from edge_agent.tasks.torque.recent_signals import HORIZON

REFIT_EVERY = 80

LARGEST_RESIDUAL = LARGEST_CORRECTION = 3.0
"""In scales of torque, so that one wild error neither rules the fit nor moves a forecast far."""

WEIGHT_WHILE_FILLING = 0.15
_WINDOW_UNFILLED = NAMES.index("roughness.window_unfilled")


class OnlineCorrection:
    """A ridge regression for each horizon, on the model's residuals."""

    def __init__(self, memory: float, penalty: float) -> None:
        self.ridge = OnlineRidge(HORIZON, BY_HORIZON.shape[1], memory, penalty)
        self._features = np.zeros((REFIT_EVERY, FEATURES))
        self._residuals = np.zeros((REFIT_EVERY, HORIZON))
        self._count = 0

    def predict(self, features: Array) -> Array:
        correction: Array = np.vecdot(self.ridge.weights, features.take(BY_HORIZON))
        return correction.clip(-LARGEST_CORRECTION, LARGEST_CORRECTION)

    def learn(self, features: Array, residuals: Array) -> None:
        """Take a forecast whose every horizon has come true, with its residuals in scales."""
        self._features[self._count], self._residuals[self._count] = features, residuals
        self._count = (self._count + 1) % REFIT_EVERY
        if self._count == 0:
            inputs = self._features.T[BY_HORIZON]
            targets = self._residuals.T.clip(-LARGEST_RESIDUAL, LARGEST_RESIDUAL)
            examples = np.concatenate([inputs, targets[:, None]], axis=1)
            self.ridge.update(examples * np.sqrt(steadiness(self._features)))

    def state(self) -> dict[str, NDArray[np.float32]]:
        """What all horizons share is saved once, since checkpoints wear a flash drive."""
        moments = self.ridge.moments
        return {
            "moments": moments[0, :LINEAR, :LINEAR].astype(np.float32),
            "horizon_moments": moments[..., LINEAR:].astype(np.float32),
        }

    def restore(self, saved: Mapping[str, Array]) -> None:
        moments = self.ridge.moments
        moments[:, :LINEAR, :LINEAR] = saved["moments"]
        moments[..., LINEAR:] = saved["horizon_moments"]
        moments[:, LINEAR:, :LINEAR] = moments[:, :LINEAR, LINEAR:-1].transpose(0, 2, 1)
        self.ridge.solve()


def steadiness(features: NDArray[np.floating]) -> Array:
    """Weights for rows of features. Starts and stops have far larger features than steady boring,
    and would otherwise rule a fit; and what holds for half a window is wrong for a whole one."""
    linear = features[:, :LINEAR]
    mean_square = np.vecdot(linear, linear) / LINEAR
    weights = np.where(features[:, _WINDOW_UNFILLED] > 0, WEIGHT_WHILE_FILLING, 1.0)
    return np.asarray(weights / np.maximum(mean_square, 1))
