"""From the highest rate within the limits to advice that is steady enough to follow."""

from math import exp, log
from typing import Literal

Action = Literal["ease", "hold", "room"]

FALL_S, RISE_S = 12.0, 30.0
"""The time constants with which advice follows. It is quick to ease and slow to find room."""

SUDDEN_FALL = 0.25
"""A fall by more than this share is no noise, and is followed at once."""

DEADBAND = 0.07
"""The advice stays as it is until it is wrong by more than this share."""

EASE_FROM, ROOM_FROM, HYSTERESIS = -0.03, 0.08, 0.03
"""How far the advice lies from the present rate, as a share, when the action changes."""


class SteadyAdvice:
    def __init__(self, highest: float) -> None:
        self.rate = highest
        self.action: Action = "hold"
        self._smoothed = log(highest)

    def update(self, highest: float, cap: float, present: float, seconds: float) -> None:
        """Follow `highest`. Where the advice would be above `cap`, it follows at once."""
        gap = log(highest) - self._smoothed
        self._smoothed += gap * (1 - exp(-seconds / (RISE_S if gap > 0 else FALL_S)))
        smoothed = exp(self._smoothed)
        if abs(smoothed / self.rate - 1) > DEADBAND:
            self.rate = smoothed
        if self.rate > cap or highest < (1 - SUDDEN_FALL) * self.rate:
            self.rate, self._smoothed = highest, log(highest)

        room = self.rate / present - 1
        if room < EASE_FROM + HYSTERESIS * (self.action == "ease"):
            self.action = "ease"
        elif room > ROOM_FROM - HYSTERESIS * (self.action == "room"):
            self.action = "room"
        else:
            self.action = "hold"
