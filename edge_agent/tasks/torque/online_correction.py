"""The online head: the only part of a model that learns on the machine."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from edge_agent.signal.online_ridge import OnlineRidge
from edge_agent.tasks.torque.features import BY_HORIZON, FEATURES, FILLING, LINEAR, Array
from edge_agent.tasks.torque.recent_signals import HORIZON

REFIT_EVERY = 80
FILLING_WORTH = 0.15

LARGEST_LESSON = LARGEST_CORRECTION = 3.0
"""In scales of torque. One wild error teaches no more, and no lesson moves a forecast further."""

_COLUMNS = np.column_stack([BY_HORIZON, FEATURES + np.arange(HORIZON)])
_MOMENTS = BY_HORIZON[:, :, None] * (FEATURES + HORIZON) + _COLUMNS[:, None, :]
"""Where each horizon finds its moments among the products of all features and errors."""


class OnlineCorrection:
    """A ridge regression for each horizon, on what the model gets wrong."""

    def __init__(self, memory: float, penalty: float) -> None:
        self.ridge = OnlineRidge(HORIZON, BY_HORIZON.shape[1], memory, penalty)
        self._weights = np.zeros((HORIZON, FEATURES))
        self._lessons = np.zeros((REFIT_EVERY, FEATURES + HORIZON))
        self._count = 0

    def correction(self, features: Array) -> Array:
        correction: Array = self._weights.dot(features)
        if correction.dot(correction) > LARGEST_CORRECTION**2:
            return correction.clip(-LARGEST_CORRECTION, LARGEST_CORRECTION)
        return correction

    def learn(self, features: Array, errors: Array) -> None:
        """Take a forecast whose every horizon has come true, with its errors in scales."""
        lessons = self._lessons
        lessons[self._count, :FEATURES], lessons[self._count, FEATURES:] = features, errors
        self._count = (self._count + 1) % REFIT_EVERY
        if self._count == 0:
            lessons[:, FEATURES:] = lessons[:, FEATURES:].clip(-LARGEST_LESSON, LARGEST_LESSON)
            lessons *= np.sqrt(steadiness(lessons))[:, None]
            self.ridge.add(lessons.T.dot(lessons).take(_MOMENTS), REFIT_EVERY)
            self._lay_out()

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
        self._lay_out()

    def _lay_out(self) -> None:
        np.put_along_axis(self._weights, BY_HORIZON, self.ridge.weights, axis=1)


def steadiness(features: NDArray[np.floating]) -> Array:
    """Weights for rows of features. Starts and stops have far larger features than steady boring,
    and would otherwise rule a fit; and what holds for half a window is wrong for a whole one."""
    linear = features[:, :LINEAR]
    worth = np.where(features[:, FILLING] > 0, FILLING_WORTH, 1.0)
    return np.asarray(worth / np.maximum(np.vecdot(linear, linear) / LINEAR, 1))
