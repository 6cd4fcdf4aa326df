"""What a cable model is shown, for the agent and for training alike."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from edge_agent.core.sample import too_long_to_bridge
from edge_agent.signal.memory import Memory
from edge_agent.signal.window import Window
from edge_agent.tasks.cable.preprocessing import InputForm

RECALL_PERIOD_S = 0.1
"""Lags catch up from rows this far apart, so a change of model is quick at any rate."""


class Features:
    def __init__(self, form: InputForm, period_s: float) -> None:
        self._form, self._period_s = form, period_s
        self._spans = np.array(form.spans)
        self._memory = Memory(form.lags_s, form.slacks, period_s)
        self._window = Window(form.rows, len(form.spans))
        self._last = np.zeros(len(form.spans))

    def update(self, inputs: ArrayLike, periods: int = 1) -> NDArray[np.float32]:
        """The graph's input for one sample, as (steps, inputs) or (features,)."""
        if too_long_to_bridge(periods):
            self._memory.restart()
            self._window.restart()
        else:
            for _ in range(periods - 1):
                self._take(self._last)
        self._last = np.divide(inputs, self._spans)
        return self._take(self._last).astype(np.float32)

    def _take(self, scaled: NDArray[np.float64]) -> NDArray[np.float64]:
        if not self._form.steps:
            return self._memory.update(scaled).ravel()
        self._window.update(scaled)
        return self._window.rows[:: self._form.stride]

    def recall(self, recent: NDArray[np.float64], turns: Sequence[Sequence[float]]) -> None:
        """Catch up with the latest rows of inputs, and with each input's open reversals.

        Closed cycles leave no trace in a slider, so the reversals put each where it belongs.
        """
        scaled = recent / self._spans
        self._window.restart()
        for row in scaled[-self._form.rows :]:
            self._window.update(row)
            self._last = row
        stride = max(round(RECALL_PERIOD_S / self._period_s), 1)
        lags = Memory(self._form.lags_s, (), self._period_s * stride)
        for row in scaled[::-stride][::-1]:
            lags.update(row)
        self._memory.take_lags(lags)
        sliders = []
        for points, span in zip(turns, self._spans, strict=True):
            memory = Memory((), self._form.slacks, self._period_s)
            for point in points:
                memory.update(point / span)
            sliders.append(memory.sliders)
        self._memory.sliders = np.array(sliders)

    def unload(self) -> None:
        """Start again with a cable that has never been bent."""
        self._memory.sliders = np.zeros(len(self._form.slacks))
