"""After a gap, a fibre may be back on a wrong peak that looks just like a bent cable.

Only one level is the same in every bend, that of the straight cable. So a fibre that does not
come back where it left off must reach that level before it is believed again.
"""

import math

import msgspec

from edge_agent.core.sample import too_long_to_bridge

STRETCH_S = 60.0
STRETCHES_KEPT = 10

SAME_LEVEL = 0.2
"""Of the smallest bend: 40 µε by default, which is more than the fibre moves in a sample."""

NEARLY_STRAIGHT = 0.5
"""Of the smallest bend. Friction and drag leave each return a little different."""


class Levels(msgspec.Struct):
    """Readings less their zero, in units of the smallest bend."""

    last: float = math.nan
    furthest: float = 0.0
    """Its sign tells which way the cable bends."""

    straightest: list[float] = []
    """The least bent level of each recent minute in which the cable moved."""

    unproven: bool = False


class Continuity:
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
