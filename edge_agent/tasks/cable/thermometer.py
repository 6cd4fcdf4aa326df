"""A fibre's temperature reference, which can only change as fast as a cable warms."""

import math

from edge_agent.tasks.cable.plausibility import DOUBT_S
from edge_agent.tasks.cable.repeats import Repeats

MICROSTRAIN_PER_KELVIN = 8.3
"""What a grating's 10 pm/K reads as."""

LARGEST_STEP_K = 1.5
"""Lets through a thermometer that reads whole degrees."""

FASTEST_K_PER_S = 0.02
"""How fast the allowed step grows while no reading is believed: 72 K an hour."""

ESTABLISHED_S = 10.0
"""A first level that lasts less long gives way to a second that outlasts it."""


class Thermometer:
    def __init__(self, kelvin: float, is_grating: bool, period_s: float) -> None:
        """`kelvin` is one kelvin in the reference's own unit."""
        self._kelvin, self._is_grating, self._period_s = kelvin, is_grating, period_s
        self._repeats = Repeats()
        self.restart()

    def restart(self) -> None:
        self._believed, self._age_s = math.nan, 0.0
        self._readings = self._refusals = 0
        self.changed_level = False
        """Whether the latest reading has shown that the first ones were wrong."""

    def update(self, reading: float, periods: int) -> float:
        """The reading, or NaN if it cannot be believed."""
        self._age_s += periods * self._period_s
        self.changed_level = False
        if not math.isfinite(reading) or (self._is_grating and reading <= 0):
            return math.nan
        self._repeats.update(reading)
        if self._repeats.frozen:
            return math.nan
        step_k = abs(reading - self._believed) / self._kelvin
        # A failed input card reads exactly 0, or sticks. Waiting makes neither more believable.
        looks_failed = reading == 0 or (self._refusals > 0 and self._repeats.count > 0)
        # Nor does a step that was seen to happen, for a long while.
        unseen_s = self._age_s - min(self._refusals * self._period_s, DOUBT_S)
        allowed_k = LARGEST_STEP_K + (0 if looks_failed else FASTEST_K_PER_S * unseen_s)
        if math.isnan(self._believed):
            if reading == 0:
                return math.nan
        elif step_k > allowed_k:
            self._refusals += 1
            established = self._readings * self._period_s >= ESTABLISHED_S
            if established or self._refusals <= self._readings or reading == 0:
                return math.nan
            self._readings, self.changed_level = 0, True
        self._believed, self._age_s, self._refusals = reading, 0.0, 0
        self._readings += 1
        return reading
