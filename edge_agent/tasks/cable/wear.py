"""All that has been counted on one cable, which is the task's `cable` state section."""

import math
from collections.abc import Sequence

import msgspec

from edge_agent.core.outputs import Text
from edge_agent.core.sample import RESTART, Sample
from edge_agent.core.site import Site
from edge_agent.tasks.cable import wording
from edge_agent.tasks.cable.channel import Datum
from edge_agent.tasks.cable.damage_rate import DamageRate
from edge_agent.tasks.cable.fatigue import Bends, Fatigue, StoredCount
from edge_agent.tasks.cable.fibre_units import BEND_MICROSTRAIN, microstrain
from edge_agent.tasks.cable.sensors import settings_of
from edge_agent.tasks.cable.settings import Curve


class Saved(msgspec.Struct):
    damage: dict[str, StoredCount]
    curves: dict[str, Curve]
    bends: dict[str, StoredCount]
    datums: dict[str, Datum]
    unobserved_s: float
    last_time: float

    simulated: bool
    """Whether a model that knew only a simulated cable has added to the damage."""

    rate: DamageRate = msgspec.field(default_factory=DamageRate)


def bend_range(site: Site) -> float | None:
    settings = settings_of(site)
    size = microstrain(site.signals[settings.inputs[0]].unit)
    return settings.bend_range or (size and BEND_MICROSTRAIN * size)


class Wear:
    def __init__(self, site: Site) -> None:
        settings = settings_of(site)
        units = {name: site.signals[name].unit for name in settings.named}
        fatigue = settings.fatigue
        curves = {n: fatigue.curves.get(n, fatigue.curve) for n in settings.outputs if fatigue}
        self.fatigue = Fatigue(units, curves)
        self.bends = Bends({n: units[n] for n in settings.inputs}, bend_range(site) or math.inf)
        self.unobserved_s, self.simulated = 0.0, False
        self.rate = DamageRate()
        self.notes: list[Text] = []
        """What the operator should know of a count that was made under another config."""
        self._period_s = site.period_s
        self._last_time, self._resumed = math.nan, False

    def update(
        self, sample: Sample, inputs: Sequence[float] | None, stresses: Sequence[float] | None
    ) -> None:
        """Count a sample. Inputs and stresses that cannot be trusted are given as None."""
        if self._resumed or sample.periods >= RESTART:
            # Nothing but the wall clock knows how long the agent was away.
            away_s = sample.time - self._last_time - self._period_s
            self.unobserved_s += away_s if away_s > 0 else 0.0
        elif sample.restarts and not math.isnan(self._last_time):
            self.unobserved_s += sample.missed * self._period_s
        self._last_time, self._resumed = sample.time, False
        if inputs:
            self.bends.update(inputs)
        if stresses:
            self.fatigue.update(stresses)
            self.rate.update(self.fatigue.totals, self._period_s if sample.periods else 0.0)
        elif sample.periods:
            self.unobserved_s += self._period_s

    def saved(self, datums: dict[str, Datum]) -> Saved:
        return Saved(
            self.fatigue.counts(),
            self.fatigue.curves,
            self.bends.counts(),
            datums,
            self.unobserved_s,
            self._last_time,
            self.simulated,
            self.rate.copy(),
        )

    def restore(self, saved: Saved) -> None:
        self.fatigue.restore(saved.damage)
        self.bends.restore(saved.bends)
        self.unobserved_s, self.simulated = saved.unobserved_s, saved.simulated
        self._last_time, self._resumed = saved.last_time, True
        self.rate = saved.rate
        curves = self.fatigue.curves
        kept = [name for name, count in self.fatigue.unused.items() if count.total]
        changed = [n for n, curve in saved.curves.items() if curves.get(n, curve) != curve]
        self.notes = [
            note.format({"names": ", ".join(names)})
            for note, names in ((wording.NOT_COUNTED, kept), (wording.NEW_CURVE, changed))
            if names
        ]
