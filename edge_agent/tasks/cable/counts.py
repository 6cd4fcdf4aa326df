"""A cable's lifetime counts as outputs. They need no sample, and no model."""

import math

from edge_agent.core.outputs import Text, Value
from edge_agent.core.sample import Sample
from edge_agent.core.site import Site
from edge_agent.tasks.cable import wording
from edge_agent.tasks.cable.outputs import node
from edge_agent.tasks.cable.sensors import Sensors, settings_of
from edge_agent.tasks.cable.wear import Wear

REFRESH_S = 1.0
"""Adding up the open reversals costs more than the rest of a step, so once a second will do."""


class Counts:
    def __init__(self, site: Site, wear: Wear, sensors: Sensors) -> None:
        self._settings, self._period_s, self._wear = settings_of(site), site.period_s, wear
        inputs = (sensors.channels[name] for name in self._settings.inputs)
        self._gratings = {f"{node(c.name)}.Zero": c for c in inputs if c.wavelength}
        self._nodes = {name: node(name) for name in self._settings.outputs}
        self.fatigue_message: Text | None = None
        self.restart()

    def restart(self) -> None:
        """Take up the counts as they stand now, and again at the next sample."""
        self._refresh()
        self._age_s = math.inf

    def update(self, sample: Sample) -> None:
        self._age_s += max(sample.periods, 1) * self._period_s
        if self._age_s >= REFRESH_S - 1e-9:
            self._age_s = 0.0
            self._refresh()

    def values(self) -> dict[str, Value]:
        zeros = {name: channel.zero for name, channel in self._gratings.items()}
        return self._values | zeros | {"UnobservedHours": self._wear.unobserved_s / 3600}

    def _refresh(self) -> None:
        self._values: dict[str, Value] = {"BendCycles": self._wear.bends.count()}
        if not self._settings.fatigue:
            return
        values, warn_at = self._values, self._settings.fatigue.warn_at
        damage = dict(zip(self._nodes, self._wear.fatigue.indices(), strict=True))
        for name, stem in self._nodes.items():
            values[f"{stem}.Damage"] = damage[name]
            values[f"{stem}.Damage.Used"] = 100 * damage[name]
        worst = max(damage, key=damage.__getitem__)
        used, limit = 100 * damage[worst], 100 * warn_at
        values["Fatigue.Conductor"] = self._nodes[worst] if used else ""
        values["Fatigue.Used"], values["Fatigue.Limit"] = used, limit
        days = min(self._wear.rate.days_to_add(n, warn_at - index) for n, index in damage.items())
        if math.isfinite(days):
            values["Fatigue.DaysToWarning"] = days
        facts: dict[str, float | str] = {"name": worst, "used": used, "limit": limit}
        self.fatigue_message = wording.FATIGUE.message.format(facts) if used >= limit else None
