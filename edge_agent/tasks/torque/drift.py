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
        period_s = self.period_s
        if boring_s < SETTLE_S or indices.torque <= 0 or indices.thrust <= 0:
            return
        torque, thrust, bite = log(indices.torque), log(indices.thrust), log(indices.penetration)
        # A disc's rolling force is its normal force times the root of its penetration.
        now = (torque - bite, thrust - bite, torque - thrust - bite / 2, bite)
        self.steady_s += period_s
        quick = min(period_s / min(self.steady_s, RECENT_S), 1.0)
        slow = min(period_s / min(self.steady_s, USUAL_S), 1.0)
        recent = self.recent = [r + quick * (n - r) for r, n in zip(self.recent, now, strict=True)]
        usual = self.usual = [u + slow * (n - u) for u, n in zip(self.usual, now, strict=True)]
        if abs(bite - recent[3]) < STEADY_PENETRATION:
            self.tpi, self.fpi = exp(recent[0] - usual[0]), exp(recent[1] - usual[1])
            self.balance = exp(recent[2] - usual[2])
