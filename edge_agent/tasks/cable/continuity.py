"""After a gap, an input may be back with an offset that looks just like a real load.

Each input has one level that is the same in every bend: that of the straight cable for a fibre,
and 0 for the speed. An input that does not come back where it left off is unproven until it has
shown that level.
"""

import math

import msgspec

from edge_agent.core.sample import too_long_to_bridge
from edge_agent.tasks.cable.plausibility import TRAVELLING_M_PER_MIN

STRETCH_S = 60.0
STRETCHES_KEPT = 10

SAME_LEVEL = 0.2
"""Of the smallest bend: 40 µε by default, which is more than the fibre moves in a sample."""

NEARLY_STRAIGHT = 0.5
"""Of the smallest bend. Friction and drag leave each return a little different."""

SAME_SPEED_M_PER_MIN = 2.0
"""A smaller offset matters little: one of 5 m/min made the simulated damage 17% too high."""

STANDING_M_PER_MIN = TRAVELLING_M_PER_MIN / 2
"""A standstill starts below this and ends at travelling speed, so noise cannot break it up."""

SHORTEST_STANDSTILL_S = 1.0
"""A speed with an offset passes through 0 sooner."""

SURE_STANDSTILL_S = 15.0
"""A longer standstill counts before it ends. Simulated travel bends the fibre within 10 s."""


class Levels(msgspec.Struct):
    """Readings less their zero, in smallest bends. A speed's are in m/min, and it does not bend."""

    last: float = math.nan
    furthest: float = 0.0
    """Its sign tells which way the cable bends."""

    straightest: list[float] = []
    """The least bent level of each recent minute in which the cable moved."""

    unproven: bool = False


class FibreContinuity:
    def __init__(self, period_s: float, levels: Levels | None = None) -> None:
        self._period_s, self.levels = period_s, levels or Levels()
        self._low, self._high, self._stretch_s = math.inf, -math.inf, 0.0

    def update(self, level: float, periods: int) -> None:
        """Take a reading that has no other fault, `periods` after the last such."""
        levels = self.levels
        allowed = SAME_LEVEL * (1 if too_long_to_bridge(periods) else periods)
        if periods > 1 and abs(level - levels.last) > allowed:
            levels.unproven = True
        levels.last = level
        if levels.unproven:
            levels.unproven = not self._is_straight(level)
        else:
            self._learn(level)

    def _is_straight(self, level: float) -> bool:
        levels = self.levels
        if abs(levels.furthest) < 1:  # It has never bent, so it could bend either way.
            return abs(level) <= NEARLY_STRAIGHT
        way = math.copysign(1, levels.furthest)
        straight = min((way * x for x in levels.straightest + self._this_stretch()), default=0.0)
        return way * level <= straight + NEARLY_STRAIGHT

    def _this_stretch(self) -> list[float]:
        if self._high - self._low < 1:
            return []
        return [self._low if self.levels.furthest > 0 else self._high]

    def _learn(self, level: float) -> None:
        levels = self.levels
        levels.furthest = max(levels.furthest, level, key=abs)
        self._low, self._high = min(self._low, level), max(self._high, level)
        self._stretch_s += self._period_s
        if self._stretch_s >= STRETCH_S:
            levels.straightest = (levels.straightest + self._this_stretch())[-STRETCHES_KEPT:]
            self._low, self._high, self._stretch_s = math.inf, -math.inf, 0.0


class SpeedContinuity:
    def __init__(self, period_s: float, levels: Levels | None = None) -> None:
        self._period_s, self.levels = period_s, levels or Levels()
        self._start_again()

    def _start_again(self) -> None:
        self._stood_s, self._fibre_at_stop, self._fibre_moved = 0.0, math.nan, False

    def update(self, m_per_min: float, periods: int, fibre_bends: float) -> None:
        """Take a reading that has no other fault, `periods` after the last such."""
        levels = self.levels
        if too_long_to_bridge(periods):
            levels.unproven |= abs(m_per_min - levels.last) > SAME_SPEED_M_PER_MIN
            self._start_again()
        levels.last = m_per_min
        if levels.unproven:
            levels.unproven = not self._has_stood(abs(m_per_min), fibre_bends)

    def _has_stood(self, speed: float, fibre_bends: float) -> bool:
        """Travel that cancels an offset reads 0 too, so the fibre must have kept still."""
        if speed >= TRAVELLING_M_PER_MIN:
            stood = self._stood_s >= SHORTEST_STANDSTILL_S and not self._fibre_moved
            self._start_again()
            return stood
        if self._stood_s or speed < STANDING_M_PER_MIN:
            self._stood_s += self._period_s
            if math.isnan(self._fibre_at_stop):
                self._fibre_at_stop = fibre_bends
            self._fibre_moved |= abs(fibre_bends - self._fibre_at_stop) > NEARLY_STRAIGHT
        return self._stood_s >= SURE_STANDSTILL_S and not self._fibre_moved
