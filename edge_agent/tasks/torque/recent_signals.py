"""The cleaned past of the machine. It depends on no model, so it outlasts a change of model."""

from math import ceil, isfinite, log, nan, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge_agent.core import units
from edge_agent.core.geology import Geology, Ground
from edge_agent.core.sample import Sample, too_long_to_bridge
from edge_agent.core.site import Site
from edge_agent.core.tbm import BORING_SIGNALS
from edge_agent.signal.autoregression import Autoregression
from edge_agent.signal.outliers import OutlierCleaner
from edge_agent.signal.rotation import RotationPattern
from edge_agent.signal.window import Window
from edge_agent.tasks.torque.indices import Indices
from edge_agent.tasks.torque.settings import TorqueSettings

WINDOW, HORIZON = 200, 10

WARM_UP_S = 200.0
"""Forecasts are Good after so long without a gap, or after a whole window if that is sooner."""

QUICK_MEMORY, LEVEL_MEMORY, SLOW_MEMORY, LONG_MEMORY = 8, 30, 60, 300
"""Of the moving averages. They are in rows, as the horizon that they serve is."""

PATTERN_SIGNALS = ("torque", "thrust", "advance_rate")
PATTERN_AGES = (0, 1, 3, 7)
"""Past rows at which the patterns are read too, so that models can tell news from what recurs."""

LONGEST_DROPOUT_ROWS, LONGEST_DROPOUT_S = 2, 2.0
"""Up to the longer of these without advance or thrust is a flicker of the gauge, and no pause."""

LEAST_ROUGHNESS = 0.02
"""As a share of the level, so that a smooth spell does not magnify what follows it."""

FURTHEST_FROM_LEVEL = 3.0
"""In scales. On a ramp the scale grows, so that torque stays within what models know."""

MIDDLE_STRENGTH_MPA, MIDDLE_ROCK_CLASS = 30, 3


class Row(NamedTuple):
    """One period of cleaned signals. The ground is coded about 0, which also means unknown."""

    torque: float = 0.0
    thrust: float = 0.0
    advance_rate: float = 0.0
    advance_setpoint: float = 0.0
    rpm: float = 0.0
    penetration: float = 0.0
    power: float = 0.0
    fpi: float = 0.0
    tpi: float = 0.0
    soft_hard_ratio: float = 0.0
    strength: float = 0.0
    integrity: float = 0.0


COLUMNS = Row._fields
_INDEX_OF = {name: index for index, name in enumerate(COLUMNS)}


def warm_up_rows(period_s: float) -> int:
    return min(ceil(WARM_UP_S / period_s), WINDOW)


class RecentSignals:
    def __init__(self, site: Site, geology: Geology | None) -> None:
        self.window, self.row = Window(WINDOW, len(COLUMNS)), Row()
        offsets = (*range(1, HORIZON + 1), *(-age for age in PATTERN_AGES))
        self.pattern = RotationPattern(offsets, companions=len(PATTERN_SIGNALS) - 1)
        self.rhythm = Autoregression(HORIZON)
        self.indices = Indices(site)
        self.to_rpm = units.factor(site.signals["rpm"].unit, "rpm")
        self.ground = Ground(place="outside")

        self.total_rows = 0
        """Rows that have ever entered the window."""
        self.boring_rows = self.paused_rows = 0
        """For how many rows on end the machine was measured boring, or was not boring."""
        self.loaded_s = 0.0
        """The time since it last paused for more than a dropout."""
        self.loaded_rows = 0
        """The same for bundles that count in rows, whatever the period."""

        self.level, self.scale = 0.0, 1.0
        """Torque's trend and its roughness. Models work in scales above the level."""
        self.slow_level = self.slowest_level = self.thrust_level = self.advance_level = 0.0
        self.quick_jitter = self.jitter = self.slow_jitter = 0.0
        """Moving averages of torque's squared change from row to row."""

        self._geology, self.period_s = geology, site.period_s
        self._warm_up_rows = warm_up_rows(site.period_s)
        self._longest_dropout = max(LONGEST_DROPOUT_ROWS, round(LONGEST_DROPOUT_S / site.period_s))
        self._stopped_rpm = site.settings(TorqueSettings).stopped_rpm
        self._cleaners = {name: OutlierCleaner() for name in BORING_SIGNALS}
        self._steps_since_row = 0

    @property
    def size(self) -> float:
        """The size of torque, which is never 0."""
        return abs(self.level) + self.scale

    @property
    def filled(self) -> float:
        """The share of the warm-up that has passed since the window restarted."""
        return min(self.window.count / self._warm_up_rows, 1.0)

    @property
    def paused(self) -> bool:
        return self.paused_rows > self._longest_dropout

    def column(self, name: str) -> NDArray[np.float64]:
        """One signal's window, oldest first."""
        return self.window.rows[:, _INDEX_OF[name]]

    def update(self, sample: Sample) -> bool:
        """Take a sample, and say whether it became a row. A bad one counts as missing."""
        values = sample.values
        torque, thrust = values["torque"], values["thrust"]
        rpm, advance = values["rpm"] * self.to_rpm, values["advance_rate"]
        self._steps_since_row += sample.steps
        repeated = self.total_rows and not self._steps_since_row
        if repeated or not isfinite(torque + thrust + rpm + advance):
            return False
        if too_long_to_bridge(self._steps_since_row):
            self._restart()
        elif self.total_rows:
            for _ in range(self._steps_since_row - 1):
                self._hold()
        self._steps_since_row = 0

        turning = abs(rpm) > self._stopped_rpm
        boring = turning and advance > 0 and thrust > 0
        self.boring_rows = self.boring_rows + 1 if boring else 0
        self.paused_rows = 0 if boring else self.paused_rows + 1
        self.loaded_rows = 0 if self.paused_rows > LONGEST_DROPOUT_ROWS else self.loaded_rows + 1
        self.loaded_s = 0.0 if self.paused else self.loaded_s + self.period_s

        if thrust <= 0 < advance and turning and self.window.count and not self.paused:
            thrust = self.row.thrust  # Nothing advances without thrust: the gauge has dropped out.
        torque = self._cleaners["torque"].update(torque)
        thrust = self._cleaners["thrust"].update(thrust)
        rpm = self._cleaners["rpm"].update(rpm if turning else 0.0)
        advance = self._cleaners["advance_rate"].update(advance)
        penetration = self.indices.penetration_of(values, advance, rpm)
        self.indices.update(torque, thrust, penetration)
        setpoint = values.get("advance_setpoint", nan)
        if not isfinite(setpoint):
            setpoint = self.row.advance_setpoint
        derived = (penetration, torque * rpm, self.indices.fpi, self.indices.tpi)
        ground = self._locate(values.get("chainage", nan))
        row = Row(torque, thrust, advance, setpoint, rpm, *derived, *ground)
        self._append(row, turns=rpm * (self.period_s / 60) * sample.step_length)
        return True

    def _restart(self) -> None:
        self.window.restart()
        self.pattern.restart()
        self.indices.restart()
        self._cleaners = {name: OutlierCleaner() for name in BORING_SIGNALS}
        self.boring_rows = self.loaded_rows = 0
        self.loaded_s = 0.0

    def _locate(self, chainage: float) -> list[float]:
        """Look the ground up, and return its columns of a Row."""
        if self._geology is None:
            return []
        ground = self.ground = self._geology.at(chainage)
        ratio = 2 * ground.soft_hard_ratio - 1
        strength = log(max(ground.strength_mpa, 0.1) / MIDDLE_STRENGTH_MPA)
        integrity = (ground.integrity - MIDDLE_ROCK_CLASS) / 2
        return [code if isfinite(code) else 0.0 for code in (ratio, strength, integrity)]

    def _hold(self) -> None:
        """Bridge a lost sample. The window holds its value, and the rhythms run on."""
        self.window.update(self.row)
        self.total_rows += 1
        self.boring_rows = 0
        self.pattern.skip()
        self.rhythm.update(float(self.rhythm.ahead()[0]), self.scale)

    def _append(self, row: Row, turns: float) -> None:
        squared_change = (row.torque - self.row.torque) ** 2 if self.window.count else 0.0
        self.window.update(row)
        self.row = row
        self.total_rows += 1
        self.level = self._average(self.level, row.torque, LEVEL_MEMORY)
        self.slow_level = self._average(self.slow_level, row.torque, SLOW_MEMORY)
        self.slowest_level = self._average(self.slowest_level, row.torque, WINDOW)
        self.thrust_level = self._average(self.thrust_level, row.thrust, LEVEL_MEMORY)
        self.advance_level = self._average(self.advance_level, row.advance_rate, LEVEL_MEMORY)
        self.quick_jitter = self._average(self.quick_jitter, squared_change, QUICK_MEMORY)
        self.jitter = self._average(self.jitter, squared_change, SLOW_MEMORY)
        self.slow_jitter = self._average(self.slow_jitter, squared_change, LONG_MEMORY)
        roughness = sqrt(self.jitter) + LEAST_ROUGHNESS * abs(self.level) + 1e-9
        self.scale = max(roughness, abs(row.torque - self.level) / FURTHEST_FROM_LEVEL)
        # The face loads the cutterhead in proportion, so torque's pattern is a share of torque.
        swing = (row.torque - self.level) / self.size
        deviations = swing, row.thrust - self.thrust_level, row.advance_rate - self.advance_level
        self.pattern.update(deviations, turns)
        self.rhythm.update(row.torque - self.slow_level, self.scale)

    def _average(self, average: float, value: float, memory: int) -> float:
        """One step of a moving average, which is a plain mean until it has had its full memory."""
        return average + (value - average) / min(self.window.count, memory)
