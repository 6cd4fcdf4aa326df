"""Holds the prediction for the stroke under way against what the machine is doing."""

from collections.abc import Sequence

import numpy as np

from edge_agent.tasks.cycle.predictor import Forecast
from edge_agent.tasks.cycle.summary import TARGETS

AVERAGE_S = 120.0

MARGIN = 0.15
"""The intervals are for a whole stroke's mean, so the recent mean may pass them by this share of
the predicted value."""

DISPROVED_AFTER_S = 300.0
"""As long as a slow ramp may go on once it has seemed to settle."""

SHOWN_EVERY_S = 10.0


class LiveCheck:
    def __init__(self, period_s: float) -> None:
        self._period_s = period_s
        self.restart()

    def restart(self) -> None:
        self.recent = [0.0] * len(TARGETS)
        """The mean of each of TARGETS over the last minutes of stable boring."""
        self.stable_s = self._checked_s = 0.0
        self._outside_s = [0.0] * len(TARGETS)

    def update(self, values: Sequence[float], forecast: Forecast | None) -> bool:
        """Take the TARGETS of a sample of stable boring. True when there is more to show."""
        self.stable_s += self._period_s
        share = min(self._period_s / min(self.stable_s, AVERAGE_S), 1.0)
        self.recent = [m + share * (v - m) for m, v in zip(self.recent, values, strict=True)]
        passed_s = self.stable_s - self._checked_s
        if passed_s < SHOWN_EVERY_S:
            return False
        self._checked_s = self.stable_s
        if forecast:
            allowed = forecast.half_width + MARGIN * forecast.value
            outside = abs(self.recent - forecast.value) > allowed
            self._outside_s = np.where(outside, np.add(self._outside_s, passed_s), 0.0).tolist()
        return True

    @property
    def disproved(self) -> list[str]:
        """Those of TARGETS that have long been far from their prediction."""
        spans = zip(TARGETS, self._outside_s, strict=True)
        return [target for target, seconds in spans if seconds >= DISPROVED_AFTER_S]
