"""What the live screen shows of the last minutes, kept as the samples pass."""

import math
from collections import deque
from typing import Any

from edge_agent.core.outputs import Result
from edge_agent.core.sample import Sample
from edge_agent.signal.stroke import CORE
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


class StrokeSoFar:
    """The means of the stable phase under way, which are what the cycle task has predicted."""

    def __init__(self, period_s: float) -> None:
        self._period_s = period_s
        self._count_and_sums: tuple[int, tuple[float, ...]] = 0, (0.0,) * len(CORE)
        """One value, so that the page's thread never reads a half-made update."""

    def update(self, sample: Sample, result: Result) -> None:
        phase, values = result.values.get("Phase"), [sample.values[name] for name in CORE]
        if phase in ("idle", "rising"):
            self._count_and_sums = 0, (0.0,) * len(CORE)
        elif phase == "stable" and math.isfinite(sum(values)):
            count, sums = self._count_and_sums
            self._count_and_sums = count + 1, tuple(map(sum, zip(sums, values, strict=True)))

    def shown(self) -> dict[str, Any]:
        count, sums = self._count_and_sums
        means = {name: total / count for name, total in zip(CORE, sums, strict=True) if count}
        return {"seconds": count * self._period_s, "means": means}


RECENT: dict[str, type[TorqueTrend | StrokeSoFar]] = {"torque": TorqueTrend, "cycle": StrokeSoFar}
"""By the task whose results each follows."""
