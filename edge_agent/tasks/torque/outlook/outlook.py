"""The outlook as the torque task steps it: samples in, the values of its outputs out."""

from collections.abc import Mapping
from math import exp, inf, isfinite, log
from typing import Any

import numpy as np

from edge_agent.core import units
from edge_agent.core.outputs import Value
from edge_agent.core.sample import Sample
from edge_agent.core.site import Site
from edge_agent.core.tbm import BORING_SIGNALS
from edge_agent.models.model import Model
from edge_agent.tasks.torque.outlook.advice import DEADBAND, SteadyAdvice
from edge_agent.tasks.torque.outlook.examples import EVERY_S, OpenExamples
from edge_agent.tasks.torque.outlook.features import features
from edge_agent.tasks.torque.outlook.outputs import RATE_FACTORS
from edge_agent.tasks.torque.outlook.predictor import MISS_RATE, Prediction, Predictor
from edge_agent.tasks.torque.outlook.recent_minutes import (
    ADVANCE,
    RPM,
    THRUST,
    TORQUE,
    RecentMinutes,
)
from edge_agent.tasks.torque.settings import TorqueSettings

BEYOND_EXPERIENCE = 1.2
"""Advice goes at most this far beyond the deepest penetration that the machine has held."""

EXPERIENCE_FADES_S = 24 * 3600.0
"""In time spent boring, since the cutters wear and the ground moves on."""

_MOVES = [log(factor) for factor in RATE_FACTORS]
_LOGIT_OF_BOUND = log(1 / MISS_RATE - 1)

_LOGIT_OFFSET = 0.9
"""Most minutes peak below their mean. Without this, the chance was about twice the share of
overloads that followed, on the training recordings of both real machines."""


class Outlook:
    def __init__(self, site: Site) -> None:
        self._settings = site.settings(TorqueSettings)
        self._recent, self._renewal_s = RecentMinutes(site), max(EVERY_S, site.period_s)
        to_mm_min = units.factor(site.signals["advance_rate"].unit, "mm/min")
        self._to_mm_rev = to_mm_min / units.factor(site.signals["rpm"].unit, "rpm")
        self.use(None)

    def use(self, part: Model | None) -> None:
        """Serve a torque bundle's outlook. The window carries over, and learning restarts."""
        self._predictor = Predictor(part, self._settings.learn) if part else None
        self._examples = OpenExamples[Prediction]()
        self._advice: SteadyAdvice | None = None
        self._deepest_mm = 0.0
        self._values: dict[str, Value] = {}

    def update(
        self, sample: Sample, limit: float, ground_changed: bool = False
    ) -> Mapping[str, Value]:
        """Take every sample, with the torque limit in force. A model's error is raised."""
        recent = self._recent
        changed = recent.update(sample)
        if self._predictor is None:
            return {}
        if not all(isfinite(sample.values[name]) for name in BORING_SIGNALS):
            self._advice = None
            return {"Advice.WithheldBy": "input"}
        if changed:
            self._learn(self._predictor)
            if self._examples.due(recent):
                self._values = {}  # A model that raises must leave no old values behind.
                self._predict(self._predictor, limit)
        if not (recent.ready and self._values):
            self._advice = None
            return {"Advice.WithheldBy": "not_boring"}
        if ground_changed or not self._predictor.proven:
            self._advice = None
            others = {k: value for k, value in self._values.items() if not k.startswith("Advice.")}
            return others | {"Advice.WithheldBy": "ground" if ground_changed else "unproven"}
        return self._values

    def _learn(self, predictor: Predictor) -> None:
        for said, outcome in self._examples.finished(self._recent):
            predictor.learn(said, outcome)
            present = self._recent.present
            penetration = present[ADVANCE] / present[RPM] * self._to_mm_rev
            faded = self._deepest_mm * (1 - self._renewal_s / EXPERIENCE_FADES_S)
            self._deepest_mm = max(faded, penetration)

    def _predict(self, predictor: Predictor, limit: float) -> None:
        recent = self._recent
        said = predictor.predict(features(recent))
        self._examples.keep(recent, said)
        torque, rate = recent.present[TORQUE], recent.present[ADVANCE]
        means = [torque * exp(said.torque.at(move)) for move in _MOVES]
        bounds = [torque * exp(said.peak.bound(move)) for move in _MOVES]
        self._values = {
            "Minute.Peak": torque * exp(said.minute_peak),
            "Minute.Peak.Lower": torque * exp(said.minute_lower),
            "Minute.Peak.Upper": torque * exp(said.minute_upper),
            "Minute.OverloadProbability": _chance_of_reaching(log(limit / torque), said),
            "Response.AdvanceRate": np.multiply(RATE_FACTORS, rate),
            "Response.Torque": np.array(means),
            "Response.Peak": np.maximum(bounds, means),
            "PresentAdvanceRate": rate,
            **self._advise(said, limit),
        }

    def _advise(self, said: Prediction, limit: float) -> dict[str, Value]:
        present, settings = self._recent.present, self._settings
        rate = present[ADVANCE]
        deepest = max(self._deepest_mm / self._to_mm_rev * present[RPM], rate)
        caps = {
            "machine": settings.max_advance_rate or inf,
            "experience": min(BEYOND_EXPERIENCE * deepest, RATE_FACTORS[-1] * rate),
        }
        moves = {"torque": said.peak.move_within(log(limit / present[TORQUE]))}
        if settings.thrust_limit:
            room = log(settings.thrust_limit / present[THRUST])
            moves["thrust"] = said.thrust_peak.move_within(room)
        # Beyond its ends the curve is unknown.
        highest = {name: rate * exp(min(max(move, _MOVES[0]), 1.0)) for name, move in moves.items()}
        highest |= caps
        binding = min(highest, key=highest.__getitem__)
        self._advice = self._advice or SteadyAdvice(highest[binding])
        # The cap of experience moves with the present rate, and must not make the advice flicker.
        cap = min(caps["machine"], caps["experience"] * (1 + DEADBAND))
        self._advice.update(highest[binding], cap, rate, self._renewal_s)
        return {
            "Advice.AdvanceRate": self._advice.rate,
            "Advice.Action": self._advice.action,
            "Advice.LimitedBy": binding,
            "Advice.WithheldBy": "",
        }

    def state(self) -> dict[str, Any]:
        if self._predictor is None:
            return {}
        own = {"model": self._predictor.model.name, "deepest_mm": self._deepest_mm}
        return own | self._predictor.state()

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Start afresh, unless `saved` was learnt on top of the model that serves now."""
        if self._predictor is None:
            return
        predictor = Predictor(self._predictor.model, self._settings.learn)
        fits = saved.get("model") == predictor.model.name
        if fits:
            predictor.restore(saved)
        self._predictor, self._deepest_mm = predictor, float(saved["deepest_mm"]) if fits else 0.0


def _chance_of_reaching(limit: float, said: Prediction) -> float:
    """Taking the peak's error as logistic, with the calibrated bounds as its percentiles."""
    end = said.minute_upper if limit > said.minute_peak else said.minute_lower
    logit = _LOGIT_OF_BOUND * (limit - said.minute_peak) / abs(end - said.minute_peak)
    return 1 / (1 + exp(min(logit + _LOGIT_OFFSET, 50.0)))
