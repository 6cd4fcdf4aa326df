"""How fast damage has been growing lately."""

import math
from collections.abc import Mapping

import msgspec

DAY_S = 86_400.0

RECENT_S = 7 * DAY_S
"""The past fades with this time constant, so that a week's pattern of shifts is averaged."""

SHORTEST_S = 600.0
"""Less counted time than this holds too few bends to give a rate."""


class DamageRate(msgspec.Struct):
    """Fading sums of damage and of counted time. Time that was not observed is in neither."""

    counted_s: float = 0.0
    added: dict[str, float] = {}
    totals: dict[str, float] = {}
    """Each conductor's damage at the last update."""

    def update(self, totals: Mapping[str, float], seconds: float) -> None:
        kept = math.exp(-seconds / RECENT_S)
        self.counted_s = self.counted_s * kept + seconds
        for name, total in totals.items():
            growth = total - self.totals.get(name, total)
            self.added[name] = self.added.get(name, 0.0) * kept + growth
            self.totals[name] = total

    def days_to_add(self, name: str, damage: float) -> float:
        """At the recent rate. Infinite where there is no rate to go by."""
        if damage <= 0:
            return 0.0
        added = self.added.get(name, 0.0)
        if self.counted_s < SHORTEST_S or added <= 0:
            return math.inf
        return damage / added * self.counted_s / DAY_S

    def copy(self) -> "DamageRate":
        return DamageRate(self.counted_s, dict(self.added), dict(self.totals))
