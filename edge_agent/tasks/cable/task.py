"""Conductor stress from the fibre, and the fatigue that it adds up to."""

import math
from collections.abc import Sequence

import msgspec

from edge_agent.core.geology import Geology
from edge_agent.core.outputs import Result, Status, Text, Value
from edge_agent.core.sample import RESTART, Sample, too_long_to_bridge
from edge_agent.core.site import Site
from edge_agent.models.model import Model
from edge_agent.signal.latch import Latch
from edge_agent.signal.window import Window
from edge_agent.tasks.cable import outputs, wording
from edge_agent.tasks.cable.alarms import LimitAlarm
from edge_agent.tasks.cable.channel import Fault
from edge_agent.tasks.cable.predictor import RANGE_MARGIN, WILD_MARGIN, Predictor
from edge_agent.tasks.cable.sensors import Reading, Sensors, settings_of
from edge_agent.tasks.cable.wear import Saved, Wear, bend_range
from edge_agent.tasks.task import NO_MODEL, State, bad_input, model_failed

RECENT_S = 150.0
"""How much of the past a new model is shown: five times the longest lag."""

OVERSTRESS_DELAYS_S = (0.2, 10.0)

_OF_CONDUCTOR = ("Stress", "Stress.Lower", "Stress.Upper", "Damage")


class _Alarms(msgspec.Struct):
    overstress: Text | None
    fibre: tuple[str, Fault] | None


class CableTask:
    log_columns: tuple[str, ...] = ()

    def __init__(self, site: Site, model: Model | None, geology: Geology | None = None) -> None:
        self._site = site
        self._settings = settings = settings_of(site)
        self.outputs = outputs.declare(site, counts_bends=bool(bend_range(site)))
        self._sensors, self._wear = Sensors(site), Wear(site)
        self._recent = Window(max(round(RECENT_S / site.period_s), 64), len(settings.inputs))
        units = {name: site.signals[name].unit for name in settings.outputs}
        limits = {name: settings.limits.get(name, settings.limit or math.inf) for name in units}
        on_delay_s, off_delay_s = OVERSTRESS_DELAYS_S
        # Where one sample outlasts the delay, waiting for a second would miss whole overloads.
        latch = Latch(on_delay_s if site.period_s < on_delay_s else 0.0, off_delay_s)
        self._overstress = LimitAlarm(wording.OVERSTRESS, limits, units, latch)
        warn_at = settings.fatigue.warn_at if settings.fatigue else math.inf
        self._worn = LimitAlarm(wording.FATIGUE, dict.fromkeys(units, warn_at), units, Latch())
        self.warnings = (
            *([wording.OVERSTRESS] if settings.limit or settings.limits else []),
            *([wording.FATIGUE] if settings.fatigue else []),
            wording.FIBRE_FAULT,
        )
        self._nodes = [
            tuple(f"{outputs.node(name)}.{end}" for end in _OF_CONDUCTOR)
            for name in settings.outputs
        ]
        self._after_gap = False
        self._counts: dict[str, Value] = {}
        self._counts_age_s = math.inf
        self._predictor: Predictor | None = None
        self.use(model)

    def step(self, sample: Sample) -> Result:
        reading = self._sensors.update(sample)
        estimates = failure = None
        try:
            estimates = self._estimate(reading)
        except Exception as error:  # ONNX Runtime's errors share no base class.
            failure = model_failed(error)
        trusted = estimates if reading.trusted else None
        self._wear.update(sample, reading.inputs if reading.trusted else None, trusted)
        values = self._lifetime_counts(sample)
        loss = None
        if estimates and self._predictor:
            for nodes, x, margin in zip(
                self._nodes, estimates, self._predictor.margins, strict=True
            ):
                values[nodes[0]], values[nodes[1]], values[nodes[2]] = x, x - margin, x + margin
        if trusted and self._predictor:
            values["MostLoaded"] = outputs.node(
                self._overstress.update(trusted, self._site.period_s)
            )
            if self._settings.fatigue and self._predictor.model.manifest.simulated:
                self._wear.simulated = True
            loss = _squared_error(trusted, reading.truth)
        status, why = self._status(reading, failure)
        return Result(status, values, self._active(), self._reason(why), loss)

    def _estimate(self, reading: Reading) -> list[float] | None:
        if reading.inputs is None:
            return None
        if too_long_to_bridge(reading.periods):
            self._recent.restart()
        predictor = self._predictor
        if predictor and reading.new_run:
            predictor.features.unload()
        if predictor and predictor.outside(reading.inputs, WILD_MARGIN):
            return None
        periods = reading.periods
        if not self._recent.count:
            periods = RESTART
            self._after_gap = not reading.new_run and any(self._wear.bends.turns())
        self._recent.update(reading.inputs)
        return predictor.update(reading.inputs, periods) if predictor else None

    def _lifetime_counts(self, sample: Sample) -> dict[str, Value]:
        # Adding up the open reversals costs more than the rest of a step, so once a second will do.
        self._counts_age_s += max(sample.periods, 1) * self._site.period_s
        if self._counts_age_s >= 1 - 1e-9:
            self._counts_age_s = 0.0
            self._counts["BendCycles"] = self._wear.bends.count()
            if indices := self._wear.fatigue.indices():
                self._worn.update(indices, 1.0)
                self._counts |= {n[3]: x for n, x in zip(self._nodes, indices, strict=True)}
        values = self._counts | {"UnobservedHours": self._wear.unobserved_s / 3600}
        for name in self._settings.inputs:
            if (channel := self._sensors.channels[name]).wavelength:
                values[f"{outputs.node(name)}.Zero"] = channel.zero
        return values

    def _status(self, reading: Reading, failure: Text | None) -> tuple[Status, Text | None]:
        if reading.inputs is None:
            bad = [n for n in self._settings.inputs if self._sensors.channels[n].fault]
            return "bad", bad_input(bad)
        if self._predictor is None:
            return "waiting", NO_MODEL
        if failure:
            return "failed", failure
        if name := self._predictor.outside(reading.inputs, RANGE_MARGIN):
            wild = self._predictor.outside(reading.inputs, WILD_MARGIN)
            return "bad" if wild else "uncertain", wording.UNFAMILIAR.format(
                {"names": wild or name}
            )
        if not reading.trusted:
            return "uncertain", wording.SUSPECT
        if self._recent.count < self._predictor.rows_to_settle(self._after_gap):
            return "uncertain", wording.SETTLING
        return "good", None

    def _reason(self, why: Text | None) -> Text | None:
        parts = [why] if why else []
        if self._predictor and self._predictor.model.manifest.simulated:
            parts.append(wording.SIMULATED)
        elif self._wear.simulated:
            parts.append(wording.SIMULATED_DAMAGE)
        parts += self._wear.notes
        if not parts:
            return None
        return Text(" ".join(part.en for part in parts), "".join(part.zh for part in parts))

    def _active(self) -> dict[str, Text]:
        active = {a.kind.name: a.message for a in (self._overstress, self._worn) if a.message}
        if self._sensors.alarm.active:
            name, fault = self._sensors.fault
            message = wording.FIBRE_FAULT.message.format(
                {"name": name, "fault": wording.FAULTS[fault]}
            )
            active[wording.FIBRE_FAULT.name] = message
        return active

    def finish(self) -> None:
        return None

    def use(self, model: Model | None) -> None:
        predictor = Predictor(model, self._site) if model else None
        self._catch_up(predictor)
        self._predictor = predictor

    def _catch_up(self, predictor: Predictor | None) -> None:
        if predictor:
            recent = self._recent.rows[max(self._recent.length - self._recent.count, 0) :]
            predictor.recall(recent, self._wear.bends.turns())

    def state(self) -> State:
        sensors = self._sensors
        alarms = _Alarms(self._overstress.message, sensors.fault if sensors.alarm.active else None)
        return {
            "cable": msgspec.to_builtins(self._wear.saved(sensors.datums())),
            "warnings": msgspec.to_builtins(alarms),
        }

    def restore(self, state: State) -> None:
        if "cable" in state:
            saved = msgspec.convert(state["cable"], Saved)
            self._wear.restore(saved)
            self._sensors.restore(saved.datums)
            channels = (self._sensors.channels[name] for name in self._settings.inputs)
            unzeroed = [channel.name for channel in channels if math.isnan(channel.zero)]
            if unzeroed and any(count.residue for count in saved.bends.values()):
                self._wear.notes.append(wording.NEW_ZERO.format({"names": ", ".join(unzeroed)}))
            self._worn.restore(None)  # It follows from the damage, at the next step.
            self._counts_age_s = math.inf
            self._recent.restart()
            self._catch_up(self._predictor)
        if "warnings" in state:
            alarms = msgspec.convert(state["warnings"], _Alarms)
            self._overstress.restore(
                alarms.overstress if wording.OVERSTRESS in self.warnings else None
            )
            self._sensors.alarm.active = alarms.fibre is not None
            self._sensors.fault = alarms.fibre or self._sensors.fault


def _squared_error(estimates: Sequence[float], truth: Sequence[float]) -> float | None:
    errors = [(x - y) * (x - y) for x, y in zip(estimates, truth, strict=True) if y == y]
    return sum(errors) / len(errors) if errors else None
