"""The online head: the only part that learns on the machine."""

import numpy as np

from edge_agent.signal.online_ridge import OnlineRidge
from edge_agent.tasks.torque.features import AHEAD, LINEAR, RECENT, Array
from edge_agent.tasks.torque.history import HORIZON

INPUTS = LINEAR + len(AHEAD) + 2
REFIT_EVERY, MEMORY, PENALTY = 64, 1000.0, 500.0

LARGEST_LESSON = LARGEST_CORRECTION = 3.0
"""In scales of torque. One wild error teaches no more, and no lesson moves a forecast further."""


class Head:
    """A ridge regression for each horizon on what the model gets wrong."""

    def __init__(self) -> None:
        self.ridge = OnlineRidge(HORIZON, INPUTS, MEMORY, PENALTY)
        self._lessons = np.zeros((HORIZON, REFIT_EVERY, INPUTS + 1))
        self._count = 0

    @staticmethod
    def inputs(features: Array, forecast: Array) -> Array:
        inputs = np.empty((HORIZON, INPUTS))
        inputs[:, :LINEAR] = features[:LINEAR]
        inputs[:, LINEAR:-2] = features[len(RECENT) :].reshape(HORIZON, -1)
        inputs[:, -2] = 1
        inputs[:, -1] = forecast
        return inputs

    def corrected(self, inputs: Array) -> Array:
        correction: Array = np.vecdot(inputs, self.ridge.weights)
        correction = np.minimum(np.maximum(correction, -LARGEST_CORRECTION), LARGEST_CORRECTION)
        return correction + inputs[:, -1]

    def learn(self, inputs: Array, truth: Array) -> None:
        """Take the inputs of a forecast whose every horizon has come true."""
        lessons = self._lessons
        lessons[:, self._count, :-1] = inputs
        lessons[:, self._count, -1] = truth
        self._count = (self._count + 1) % REFIT_EVERY
        if self._count == 0:
            errors = lessons[..., -1] - lessons[..., -2]
            lessons[..., -1] = errors.clip(-LARGEST_LESSON, LARGEST_LESSON)
            # Starts and stops have far larger inputs than steady boring, and would rule the fit.
            size = np.vecdot(lessons[0], lessons[0]) / INPUTS
            lessons /= np.sqrt(np.maximum(size, 1))[:, None]
            self.ridge.update(lessons)
