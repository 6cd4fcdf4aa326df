"""Penetration, and the thrust and torque that it takes: FPI and TPI."""

from collections.abc import Mapping
from math import isfinite

from edge_agent.core import units
from edge_agent.core.site import Site

AVERAGE_S = 10.0
LEAST_PENETRATION_MM = 0.1
"""The indices divide by no less, so they stay finite at standstill."""

MEAN_RADIUS_IN_DIAMETERS = 0.3
"""Where the cutters sit on the head, by the usual rule: torque = 0.3 · D · N · rolling force."""


def index_units(site: Site) -> tuple[str, str]:
    """Of FPI and TPI."""
    rolling = site.signals["torque"].unit
    if site.machine.cutters and site.machine.diameter_m:
        rolling = rolling[:-2] if rolling.endswith("·m") else f"{rolling}/m"
    return f"{site.signals['thrust'].unit}/(mm/rev)", f"{rolling}/(mm/rev)"


class Indices:
    """Per cutter where the site gives the cutterhead's geometry, and else for the whole of it."""

    def __init__(self, site: Site) -> None:
        signals, machine = site.signals, site.machine
        self.penetration = self.thrust = self.torque = 0.0
        """Short averages, with penetration in mm/rev."""
        self._to_mm_min = units.factor(signals["advance_rate"].unit, "mm/min")
        tagged = signals.get("penetration")
        self._to_mm_rev = units.factor(tagged.unit, "mm/rev") if tagged else 1.0
        self._share, self._count = min(site.period_s / AVERAGE_S, 1.0), 0
        self._cutters, self._lever_m = machine.cutters or 1, 1.0
        if machine.cutters and machine.diameter_m:
            self._lever_m = MEAN_RADIUS_IN_DIAMETERS * machine.cutters * machine.diameter_m

    def update(self, torque: float, thrust: float, penetration: float) -> None:
        self._count += 1
        share = max(self._share, 1 / self._count)
        self.torque += share * (abs(torque) - self.torque)
        self.thrust += share * (thrust - self.thrust)
        self.penetration += share * (max(penetration, LEAST_PENETRATION_MM) - self.penetration)

    def restart(self) -> None:
        self._count = 0

    def penetration_of(self, values: Mapping[str, float], advance_rate: float, rpm: float) -> float:
        """In mm/rev, from its own signal if that is good. 0 while the cutterhead stands still."""
        if not rpm:
            return 0.0
        tagged = values.get("penetration")
        if tagged is not None and isfinite(tagged):
            return tagged * self._to_mm_rev
        return advance_rate * self._to_mm_min / abs(rpm)

    @property
    def fpi(self) -> float:
        return self.thrust / self._cutters / self.penetration

    @property
    def tpi(self) -> float:
        return self.torque / self._lever_m / self.penetration
