"""The online head: the only part of a model that learns on the machine."""

import numpy as np

from edge_agent.signal.online_ridge import OnlineRidge
from edge_agent.tasks.torque.features import BY_HORIZON, FEATURES, FILLING, LINEAR, Array
from edge_agent.tasks.torque.history import HORIZON

REFIT_EVERY = 80
FILLING_WORTH = 0.15

LARGEST_LESSON = LARGEST_CORRECTION = 3.0
"""In scales of torque. One wild error teaches no more, and no lesson moves a forecast further."""


class Head:
    """A ridge regression for each horizon, on what the model gets wrong."""

    def __init__(self, memory: float, penalty: float) -> None:
        self.ridge = OnlineRidge(*BY_HORIZON.shape, memory, penalty)
        self._weights = np.zeros((HORIZON, FEATURES))
        self._lessons = np.zeros((REFIT_EVERY, FEATURES + HORIZON))
        self._taken = np.column_stack([BY_HORIZON, FEATURES + np.arange(HORIZON)])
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
            self.ridge.update(np.ascontiguousarray(lessons.T)[self._taken])
            self._lay_out()

    def restore(self, moments: Array) -> None:
        self.ridge.moments = moments
        self.ridge.solve()
        self._lay_out()

    def _lay_out(self) -> None:
        np.put_along_axis(self._weights, BY_HORIZON, self.ridge.weights, axis=1)


def steadiness(features: np.typing.NDArray[np.floating]) -> Array:
    """Weights for rows of features. Starts and stops have far larger features than steady boring,
    and would otherwise rule a fit; and what holds for half a window is wrong for a whole one."""
    linear = features[:, :LINEAR]
    worth = np.where(features[:, FILLING] > 0, FILLING_WORTH, 1.0)
    return np.asarray(worth / np.maximum(np.vecdot(linear, linear) / LINEAR, 1))
