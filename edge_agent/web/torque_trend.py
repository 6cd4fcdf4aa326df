"""The last minutes of torque for the live chart, kept as the samples pass."""

import math
from collections import deque
from typing import Any

from edge_agent.core.outputs import Result
from edge_agent.core.sample import Sample
from edge_agent.sinks.catalogue import SHOWS_VALUES

SHORTEST_TREND_S, FEWEST_POINTS, MOST_POINTS = 120.0, 40, 1200
EARLIER_PERIODS = 5
"""The chart shows what was forecast this long before each moment."""


class TorqueTrend:
    """Measured torque, and what was forecast from each sample."""

    def __init__(self, period_s: float) -> None:
        wanted = math.ceil(SHORTEST_TREND_S / period_s)
        self._periods = min(max(wanted, FEWEST_POINTS), MOST_POINTS)
        self._points = deque[tuple[int, float, float]](maxlen=self._periods + EARLIER_PERIODS + 1)
        self._period = 0

    def update(self, sample: Sample, result: Result) -> None:
        self._period += sample.periods
        values: Any = result.values
        forecast = math.nan
        if result.status in SHOWS_VALUES and "Forecast" in values:
            forecast = float(values["Forecast"][EARLIER_PERIODS - 1])
        self._points.append((self._period, float(values.get("Measured", math.nan)), forecast))

    def shown(self) -> dict[str, Any]:
        return {"periods": self._periods, "earlier": EARLIER_PERIODS, "points": tuple(self._points)}
