"""Samples in; torque forecasts, intervals and warnings out."""

from bisect import bisect_left
from math import isfinite, nan
from typing import Any

from edge_agent.core import units
from edge_agent.core.errors import Refusal
from edge_agent.core.geology import Geology
from edge_agent.core.outputs import Result, Status, Text, Value
from edge_agent.core.sample import Sample
from edge_agent.core.site import Site
from edge_agent.core.tbm import ADVANCING_MM_MIN, BORING_SIGNALS
from edge_agent.models.model import Model
from edge_agent.signal.savgol import smoothed_newest
from edge_agent.tasks.task import NO_MODEL, State, bad_input, model_failed
from edge_agent.tasks.torque import saved_learning, wording
from edge_agent.tasks.torque.alarms import Alarms
from edge_agent.tasks.torque.features import FIRST_FORECAST, Array
from edge_agent.tasks.torque.intervals import chances_of_reaching
from edge_agent.tasks.torque.outlook.outlook import Outlook
from edge_agent.tasks.torque.outlook.predictor import PART
from edge_agent.tasks.torque.outputs import NONE, declare
from edge_agent.tasks.torque.predictor import Predictor
from edge_agent.tasks.torque.preprocessing import model_for
from edge_agent.tasks.torque.recent_signals import HORIZON, RecentSignals
from edge_agent.tasks.torque.settings import TorqueSettings

OUT_OF_REACH = 3
"""A limit that is so many half intervals away has a chance below 0.1%, which is given as 0."""


class TorqueTask:
    warnings = wording.WARNINGS
    log_columns: tuple[str, ...] = ()

    def __init__(self, site: Site, model: Model | None, geology: Geology | None = None) -> None:
        if geology and "chainage" not in site.signals:
            raise Refusal("geology is looked up by chainage; add chainage under signals")
        self._settings, self._period_s = site.settings(TorqueSettings), site.period_s
        self._has_geology = geology is not None
        self.outputs = declare(site, self._has_geology)
        self._recent, self._outlook = RecentSignals(site, geology), Outlook(site)
        self._alarms = Alarms(site)
        self._site = site
        advance_unit = site.signals["advance_rate"].unit
        self._least_advance = ADVANCING_MM_MIN * units.factor("mm/min", advance_unit)
        self._last = Result("waiting", {}, reason=wording.STARTING)
        self._predictor: Predictor | None = None
        self.use(model)

    def step(self, sample: Sample) -> Result:
        largest, latest = sample.largest("torque"), abs(sample.values["torque"])
        rpm = abs(sample.values["rpm"]) * self._recent.to_rpm
        limit, alarms = self._settings.limit_at(rpm), self._alarms
        alarms.overload(largest, latest, limit, sample.periods)
        alarms.stall(largest, rpm)

        values: dict[str, Value] = {"Measured": sample.values["torque"], "Limit": limit}
        new_row = self._recent.update(sample)
        if new_row:
            alarms.ground.update(sample, self._recent)
        failure = None
        try:
            values |= self._outlook.update(sample, limit, alarms.ground.just_changed)
        except Exception as error:  # ONNX Runtime's errors share no base class.
            failure = model_failed(error)
        if not new_row:
            return self._without_row(sample, values, limit)

        torque = sample.values["torque"]
        self._describe(values, rpm)
        loss = self._predictor.observe(self._recent, torque) if self._predictor else None
        status, reason = self._predict(values, torque, rpm, limit)
        alarms.ahead(values, limit, stopped=rpm <= self._settings.stopped_rpm)
        self._heed_warnings(values)
        if failure:
            status, reason = "failed", failure
        self._last = Result(status, values, alarms.active, reason, loss)
        return self._last

    def _without_row(self, sample: Sample, values: dict[str, Value], limit: float) -> Result:
        if bad := [name for name in BORING_SIGNALS if not isfinite(sample.values[name])]:
            self._alarms.ahead({}, limit, stopped=False)
            return Result("bad", values, self._alarms.active, bad_input(bad))
        self._heed_warnings(values)
        last = self._last  # A repeated timestamp: what was forecast for it stands.
        return Result(last.status, {**last.values, **values}, self._alarms.active, last.reason)

    def _heed_warnings(self, values: dict[str, Value]) -> None:
        """One glance must not give both a warning of overload and leave to go faster."""
        if values.get("Advice.Action") == "room" and self._alarms.warns_of_overload:
            values["Advice.Action"] = "hold"

    def _describe(self, values: dict[str, Value], rpm: float) -> None:
        """The outputs that need no model."""
        recent = self._recent
        values["Smoothed"] = smoothed_newest(recent.column("torque"))
        # An advance with no turning has no penetration to divide by.
        if rpm > self._settings.stopped_rpm or recent.row.advance_rate < self._least_advance:
            values["Fpi"], values["Tpi"] = recent.indices.fpi, recent.indices.tpi
        if self._has_geology:
            ground = recent.ground
            values["Ground.Place"] = ground.place
            for name, value in (
                ("Ground.SoftHardRatio", ground.soft_hard_ratio),
                ("Ground.Strength", ground.strength_mpa),
                ("Ground.Integrity", ground.integrity),
            ):
                values[name] = value if isfinite(value) else NONE

    def _predict(
        self, values: dict[str, Value], torque: float, rpm: float, limit: float
    ) -> tuple[Status, Text | None]:
        recent, predictor, settings = self._recent, self._predictor, self._settings
        still = rpm <= settings.stopped_rpm
        if still and abs(torque) < settings.stall_fraction * settings.limit:
            return "idle", wording.STOPPED
        if predictor is None:
            return "waiting", NO_MODEL
        if recent.window.count < FIRST_FORECAST:
            return "waiting", wording.STARTING
        # Models have only ever seen boring.
        hold = still or recent.paused
        try:
            forecast, bounds = predictor.forecast(recent, torque, hold)
        except Exception as error:  # ONNX Runtime's errors share no base class.
            return "failed", model_failed(error)
        self._publish(values, forecast, bounds, torque, limit)
        skill = values["Skill"] = predictor.skill
        values["Coverage"] = predictor.intervals.coverage
        values["Source"] = "persistence" if hold or predictor.fallen_back else "model"
        counts = recent.boring_rows and predictor.judged
        self._alarms.skill(skill if counts else nan, predictor.fallen_back)
        if still:
            return "uncertain", wording.STALLED
        if recent.filled < 1:
            return "uncertain", wording.FILLING
        if hold:
            return "uncertain", wording.NOT_BORING
        if 0 < recent.row.advance_rate < self._least_advance:
            return "uncertain", wording.CREEPING
        if predictor.fallen_back:
            return "uncertain", wording.FALLEN_BACK
        if self._has_geology and (reason := wording.OFF_THE_TABLE.get(recent.ground.place)):
            return ("uncertain" if predictor.preprocessing.geology else "good"), reason
        return "good", None

    def _publish(
        self, values: dict[str, Value], forecast: Array, bounds: Array, torque: float, limit: float
    ) -> None:
        values["Forecast"], values["Lower"], values["Upper"] = forecast, bounds[0], bounds[1]
        # A cutterhead that turns backwards may report its torque as negative.
        sizes, outer = (forecast, bounds[1]) if torque >= 0 else (-forecast, -bounds[0])
        ahead, furthest = sizes.tolist(), outer.tolist()
        peak = values["Peak"] = max(max(ahead), -min(ahead))
        values["PercentOfLimit"] = 100 * peak / limit
        chance, seconds = 0.0, NONE
        if abs(torque) >= limit:
            chance, seconds = 1.0, 0.0
        elif limit - peak < OUT_OF_REACH * (max(furthest) - min(ahead)):
            chances = chances_of_reaching(limit, ahead, furthest)
            chance, steps = chances[-1], bisect_left(chances, self._settings.overload_probability)
            seconds = (steps + 1) * self._period_s if steps < HORIZON else NONE
        values["OverloadProbability"], values["SecondsToLimit"] = chance, seconds

    def finish(self) -> None:
        return None

    def use(self, model: Model | None) -> None:
        predictor = None
        if model:
            predictor = Predictor(model_for(model, self._period_s), self._settings.learn)
        if predictor and predictor.preprocessing.geology and not self._has_geology:
            raise Refusal(
                "the model was trained with geology, and this site has no table; "
                "add one under geology, or train without"
            )
        self._outlook.use(model.part(PART) if model else None)
        if predictor:
            self._recent.pattern.calibrate(predictor.preprocessing.rpm_gain)
        self._predictor = predictor

    def state(self) -> State:
        learning: dict[str, Any] = {}
        if self._predictor:
            learning = saved_learning.state(self._site, self._predictor, self._recent.pattern)
            learning["outlook"] = self._outlook.state()
        return {"learning": learning, "warnings": self._alarms.state()}

    def restore(self, state: State) -> None:
        if "learning" in state and self._predictor:
            learning = state["learning"]
            fresh = Predictor(self._predictor.model, self._settings.learn)
            saved_learning.restore(learning, self._site, fresh, self._recent.pattern)
            self._outlook.restore(learning.get("outlook", {}))
            self._predictor = fresh
        if "warnings" in state:
            self._alarms.restore(state["warnings"])
