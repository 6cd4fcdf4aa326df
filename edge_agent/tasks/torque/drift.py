"""How far the ground and the cutters have moved from what they were some minutes ago."""

from math import exp, log, nan

from edge_agent.tasks.torque.indices import Indices

RECENT_S, USUAL_S = 60.0, 900.0
SETTLE_S = 180.0
"""Boring time before the indices mean anything: the cutters are still taking load until then."""

STEADY_PENETRATION = 0.25
"""The indices move with penetration too, so they count only while its log is this steady."""


class Drift:
    """Ratios of recent to usual values, which are NaN unless the machine is boring steadily."""

    def __init__(self, period_s: float) -> None:
        self.tpi = self.fpi = self.balance = nan
        self.recent, self.usual = [0.0] * 4, [0.0] * 4
        """Logs of TPI, FPI, the balance of torque with thrust, and penetration."""
        self.steady_s = 0.0
        self.period_s = period_s

    def update(self, indices: Indices, boring_s: float) -> None:
        """Take the indices, and for how long the machine has been boring."""
        self.tpi = self.fpi = self.balance = nan
        if boring_s < SETTLE_S or indices.torque <= 0 or indices.thrust <= 0:
            return
        torque, thrust = log(indices.torque), log(indices.thrust)
        penetration = log(indices.penetration)
        # A disc's rolling force is its normal force times the root of its penetration.
        balance = torque - thrust - penetration / 2
        now = (torque - penetration, thrust - penetration, balance, penetration)
        self.steady_s += self.period_s
        self.recent = self._averaged(self.recent, now, RECENT_S)
        self.usual = self._averaged(self.usual, now, USUAL_S)
        if abs(penetration - self.recent[-1]) < STEADY_PENETRATION:
            ratios = (exp(a - b) for a, b in zip(self.recent, self.usual, strict=True))
            self.tpi, self.fpi, self.balance, _ = ratios

    def _averaged(self, means: list[float], now: tuple[float, ...], memory_s: float) -> list[float]:
        share = min(self.period_s / min(self.steady_s, memory_s), 1.0)
        return [mean + share * (new - mean) for mean, new in zip(means, now, strict=True)]
