"""A warning on whichever of several named values is nearest its own limit."""

from collections.abc import Mapping, Sequence

from edge_agent.core.outputs import Text, WarningKind
from edge_agent.signal.latch import Latch

DEADBAND = 0.05
"""Of the limit."""


class LimitAlarm:
    def __init__(
        self,
        kind: WarningKind,
        limits: Mapping[str, float],
        units: Mapping[str, str],
        latch: Latch,
    ) -> None:
        """`limits` has each value's, in order, and is infinite for one that has none."""
        self.kind, self._limits, self._units, self._latch = kind, dict(limits), dict(units), latch
        self._worst = 0.0
        self.message: Text | None = None
        """Set while the warning is active. It tells of the worst moment so far."""

    def update(self, values: Sequence[float], period_s: float) -> str:
        """The name of the value that is nearest its limit."""
        share, _, value, name = max(
            (abs(value) / limit, abs(value), value, name)
            for value, (name, limit) in zip(values, self._limits.items(), strict=True)
        )
        if not self._latch.update(share, 1.0, DEADBAND, period_s):
            self.message, self._worst = None, 0.0
        elif share >= max(self._worst, 1.0):
            limit, unit, self._worst = self._limits[name], self._units[name], share
            self.message = self.kind.message.format(
                {"name": name, "value": value, "limit": limit, "unit": unit}
            )
        return name

    def restore(self, message: Text | None) -> None:
        self.message, self._latch.active, self._worst = message, message is not None, 0.0
