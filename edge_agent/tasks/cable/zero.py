"""Checks a zero that was taken from a grating's first reading, which may itself be wrong."""

import math

from edge_agent.tasks.cable.steps import READINGS_TO_SET_A_LEVEL


class ZeroTrial:
    """The zero stands once the cable has bent away from it. Until then a steady rival that
    outlasts it takes its place, if the reading jumped there or the zero was only a glimpse."""

    def __init__(self, steady: float, restored: bool = False) -> None:
        """Readings within `steady` of each other are one level."""
        self._steady = steady
        # The cable may have been bent while the agent was away, so only a jump contests that zero.
        self._votes = READINGS_TO_SET_A_LEVEL if restored else 0
        self._rival_votes = 0
        self._rival = math.nan
        self.open = True

    @property
    def contested(self) -> bool:
        return self.open and self._rival_votes > 0

    def update(self, zero: float, reading: float, jumped: bool) -> float:
        """The zero to go on with."""
        if math.isnan(zero) or abs(reading - zero) <= self._steady:
            self._votes, self._rival_votes = self._votes + 1, 0
            return reading if math.isnan(zero) else zero
        if self._rival_votes and abs(reading - self._rival) <= self._steady:
            self._rival_votes += 1
        elif jumped or (self._votes < READINGS_TO_SET_A_LEVEL and not self._rival_votes):
            self._rival, self._rival_votes = reading, 1
        else:
            self.open = False
        if self._rival_votes > max(self._votes, READINGS_TO_SET_A_LEVEL - 1):
            self._votes, self._rival_votes = self._rival_votes, 0
            return self._rival
        return zero
