"""The outlook's model, with its online correction and the calibration of its bounds."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import isfinite
from typing import Any

import numpy as np

from edge_agent.core.errors import Refusal
from edge_agent.core.outputs import COVERAGE
from edge_agent.models.model import Model
from edge_agent.signal.conformal import QuantileTracker
from edge_agent.signal.online_ridge import OnlineRidge
from edge_agent.tasks.torque.outlook import features
from edge_agent.tasks.torque.outlook.examples import Outcome
from edge_agent.tasks.torque.outlook.features import (
    HELD_PEAK,
    HELD_THRUST_PEAK,
    HELD_TORQUE,
    LARGEST_MOVE,
    MINUTE_PEAK,
    TARGETS,
)
from edge_agent.tasks.torque.outlook.recent_minutes import Array

PART = "outlook"
"""Its name among a bundle's parts."""

MISS_RATE = (1 - COVERAGE) / 2
"""Of each bound: both ends of the interval, and the 95% bounds on the response."""

FIRST_MARGIN = 2.3
"""A bound's distance from the prediction before any calibration, in the model's spreads."""

WIDENING = 3.0
"""A bound's distance grows by this share for each unit of move, since the slope is unsure too."""

FEWEST_OUTCOMES, LEAST_HELD, HELD_MEMORY = 12, 0.75, 200
"""The curve is proven by a dozen outcomes, for as long as its bound has mostly held lately."""

_BOUNDS = [MINUTE_PEAK, MINUTE_PEAK, HELD_PEAK, HELD_THRUST_PEAK]
_SIDES = np.array([-1.0, 1.0, 1.0, 1.0])
_MARGIN_STEP, _MARGIN_RANGE = 0.012, (0.5, 8.0)
_LEAST_SLOPES = [0.0, 0.1, 0.1, 0.01]

# The online correction reads the features, a constant, and the move. The gain on the move
# loosens its penalty, so that the machine's own law is learnt first. Counts are in examples.
_MEMORY, _PENALTY, _REFIT_EVERY = 7000, 160.0, 10
_CONSTANT, _MOVE_GAIN = 0.2, 6.0
_LARGEST_RESIDUAL, _USUAL_SQUARED_FEATURE = 0.2, 0.05
_READS = np.ones((len(TARGETS), features.COUNT + 2))
_READS[MINUTE_PEAK, -1] = 0  # Nobody knows yet what the driver will do in the next minute.


@dataclass(frozen=True, slots=True)
class Response:
    """One target as a function of the move. All values are logs of ratios to the present."""

    centre: float
    slope: float
    margin: float

    def at(self, move: float) -> float:
        return self.centre + self.slope * move

    def bound(self, move: float) -> float:
        return self.centre + self.margin + self._bound_slope(faster=move > 0) * move

    def move_within(self, limit: float) -> float:
        """The largest move whose bound stays within `limit`."""
        room = limit - self.bound(0.0)
        return room / self._bound_slope(faster=room > 0)

    def _bound_slope(self, faster: bool) -> float:
        widening = WIDENING * self.margin
        return self.slope + widening if faster else max(self.slope - widening, self.slope / 2)


@dataclass(frozen=True, slots=True)
class Prediction:
    minute_lower: float
    minute_peak: float
    minute_upper: float
    torque: Response
    peak: Response
    thrust_peak: Response

    inputs: Array
    modelled: Array
    """What the model read, and what it said: each target's centre, slope and spread."""


class Predictor:
    def __init__(self, model: Model, learns: bool) -> None:
        if model.manifest.preprocessing.get("layout") != features.LAYOUT:
            raise Refusal("its outlook reads other features than this Facecast's; train it again")
        self.model, self._learns = model, learns
        self._ridge = OnlineRidge(*_READS.shape, _MEMORY, _PENALTY)
        self._margins = QuantileTracker([FIRST_MARGIN] * len(_BOUNDS), MISS_RATE, _MARGIN_STEP)
        self._waiting: list[Array] = []
        self._outcomes, self._held = 0, 1 - MISS_RATE

    @property
    def proven(self) -> bool:
        return self._outcomes >= FEWEST_OUTCOMES and self._held >= LEAST_HELD

    def predict(self, inputs: Array) -> Prediction:
        modelled = self.model.run({"features": inputs.astype(np.float32)[None]})[0][0]
        weights = self._ridge.weights
        centres = (modelled[0] + weights[:, :-2].dot(inputs) + _CONSTANT * weights[:, -2]).tolist()
        slopes = np.maximum(modelled[1] + _MOVE_GAIN * weights[:, -1], _LEAST_SLOPES).tolist()
        below, above, peak, thrust = (self._margins.bounds * modelled[2].take(_BOUNDS)).tolist()
        if not isfinite(sum(centres) + sum(slopes) + below + peak + thrust):
            raise ValueError("its outlook is not finite")
        minute = centres[MINUTE_PEAK]
        return Prediction(
            minute - below,
            minute,
            minute + above,
            Response(centres[HELD_TORQUE], slopes[HELD_TORQUE], 0.0),
            Response(centres[HELD_PEAK], slopes[HELD_PEAK], peak),
            Response(centres[HELD_THRUST_PEAK], slopes[HELD_THRUST_PEAK], thrust),
            inputs,
            modelled,
        )

    def learn(self, said: Prediction, outcome: Outcome) -> None:
        move, targets = outcome
        if abs(move) > LARGEST_MOVE:
            return
        bounds = said.minute_lower, said.minute_upper, said.peak.bound(move)
        excess = _SIDES * (targets.take(_BOUNDS) - (*bounds, said.thrust_peak.bound(move)))
        # Each bound is judged as it was published, although its margin has moved on since.
        missed = self._margins.update(self._margins.bounds + excess)
        self._margins.bounds = self._margins.bounds.clip(*_MARGIN_RANGE)
        self._outcomes += 1
        self._held += (1 - missed[_BOUNDS.index(HELD_PEAK)] - self._held) / HELD_MEMORY
        if self._learns:
            self._correct(said, outcome)

    def _correct(self, said: Prediction, outcome: Outcome) -> None:
        centres, slopes, _ = said.modelled
        residuals = outcome.targets - centres - slopes * outcome.move
        inputs = _READS * np.append(said.inputs, (_CONSTANT, _MOVE_GAIN * outcome.move))
        example = np.column_stack([inputs, residuals.clip(-_LARGEST_RESIDUAL, _LARGEST_RESIDUAL)])
        # The start of a stroke has far larger features than the rest, and must not rule the fit.
        size = said.inputs.dot(said.inputs) / features.COUNT / _USUAL_SQUARED_FEATURE
        self._waiting.append(example / max(size, 1.0) ** 0.5)
        if len(self._waiting) == _REFIT_EVERY:
            self._ridge.update(np.stack(self._waiting, axis=-1))
            self._waiting = []

    def state(self) -> dict[str, Any]:
        """The fits share their inputs' products, which are saved once to spare a flash drive."""
        moments = self._ridge.moments.astype(np.float32)
        return {
            "products": moments[HELD_TORQUE, :, :-1],
            "residuals": moments[:, :, -1],
            "margins": self._margins.bounds.copy(),
            "outcomes": self._outcomes,
            "held": float(self._held),
        }

    def restore(self, saved: Mapping[str, Any]) -> None:
        if self._learns:
            moments = self._ridge.moments
            moments[:, :, :-1] = saved["products"] * _READS[:, :, None] * _READS[:, None, :]
            moments[:, :, -1] = saved["residuals"]
            self._ridge.solve()
        self._margins.bounds = np.array(saved["margins"], dtype=float).reshape(len(_BOUNDS))
        self._outcomes, self._held = int(saved["outcomes"]), float(saved["held"])
