"""The last four minutes of unbroken boring, one row a second whatever the sample period."""

from math import isfinite, log

import numpy as np
from numpy.typing import NDArray

from edge_agent.core import units
from edge_agent.core.sample import Sample, too_long_to_bridge
from edge_agent.core.site import Site
from edge_agent.core.tbm import ADVANCING_MM_MIN
from edge_agent.signal.window import Window
from edge_agent.tasks.torque.recent_signals import LONGEST_DROPOUT_S
from edge_agent.tasks.torque.settings import TorqueSettings

Array = NDArray[np.float64]

WINDOW_S = 240
TORQUE, THRUST, ADVANCE, RPM, SETPOINT, PEAK = range(6)
"""The columns: each signal's mean size over a second, and the second's highest torque."""

PRESENT_S = 30
"""A signal's present value is its mean over this long, which is a turn of a slow cutterhead."""

MINUTE_S = 60

USUAL_MEMORIES_S = (400.0, 2500.0)
"""Of the usual values, in time spent boring: a part of a stroke, and about a whole one."""

FORGET_AFTER_S = 12 * 3600
"""After so long without input, what was usual says nothing of the ground."""


class RecentMinutes:
    def __init__(self, site: Site) -> None:
        self._window = Window(WINDOW_S, PEAK + 1)
        self.period_s = site.period_s
        self._to_rpm = units.factor(site.signals["rpm"].unit, "rpm")
        self._stopped = site.settings(TorqueSettings).stopped_rpm / self._to_rpm
        to_mm_min = units.factor(site.signals["advance_rate"].unit, "mm/min")
        self._least_advance = ADVANCING_MM_MIN / to_mm_min
        self._unseen_periods, self._paused_s = 0, 0.0
        self._open_second: list[tuple[float, ...]] = []
        self._open_s = 0.0

        self.clock_s = 0
        """Rows that have ever entered the window."""
        self.boring_s = 0.0
        """Since the last pause or long gap."""
        self.present = [0.0] * (PEAK + 1)
        """Each column's mean over PRESENT_S. It is kept up only while `ready`."""
        self.usual = [[0.0] * 3 for _ in USUAL_MEMORIES_S]
        """For each memory, the logs of torque, advance rate and the minute's highest torque."""
        self.usual_s = 0.0
        """The boring time behind them."""

    @property
    def rows(self) -> Array:
        """As (WINDOW_S, columns), oldest first."""
        return self._window.rows

    @property
    def ready(self) -> bool:
        """Whether the machine has been boring for all of the present."""
        return self.boring_s >= PRESENT_S

    @property
    def turn_s(self) -> float:
        return 60 / (self.present[RPM] * self._to_rpm)

    def update(self, sample: Sample) -> bool:
        """Take a sample, and say whether anything has changed. A bad one counts as missing."""
        values = sample.values
        torque, thrust = abs(values["torque"]), values["thrust"]
        advance, rpm = values["advance_rate"], abs(values["rpm"])
        self._unseen_periods += sample.periods
        if not isfinite(torque + thrust + advance + rpm):
            return False
        periods, self._unseen_periods = self._unseen_periods, 0
        if too_long_to_bridge(periods):
            self._restart(periods * self.period_s)
            periods = 1
        seconds = periods * self.period_s

        boring = rpm > self._stopped and advance > self._least_advance and thrust > 0 and torque > 0
        self._paused_s = 0.0 if boring else self._paused_s + seconds
        if self._paused_s > LONGEST_DROPOUT_S:
            # A pause may be a dead gauge, so its rows must not be read once boring goes on.
            self._restart(0.0)
            return True
        self.boring_s += seconds

        setpoint = values.get("advance_setpoint", 0.0)
        setpoint = setpoint if isfinite(setpoint) else self.rows.item(-1, SETPOINT)
        self._open_second.append((torque, thrust, advance, rpm, setpoint, torque))
        self._open_s += seconds
        whole_seconds = int(self._open_s + 1e-6)
        if whole_seconds:
            self._close(whole_seconds)
        return whole_seconds > 0

    def _restart(self, gap_s: float) -> None:
        self._window.restart()
        self._open_second, self._open_s, self.boring_s = [], 0.0, 0.0
        if gap_s > FORGET_AFTER_S:
            self.usual_s = 0.0

    def _close(self, seconds: int) -> None:
        """A sample that stands for several seconds fills them all."""
        row = self._open_second[0]
        if len(self._open_second) > 1:
            *signals, peaks = zip(*self._open_second, strict=True)
            row = *(sum(column) / len(column) for column in signals), max(peaks)
        for _ in range(seconds):
            self._window.update(row)
        self.clock_s += seconds
        self._open_second, self._open_s = [], self._open_s - seconds
        if self.ready:
            totals = self.rows[-PRESENT_S:].sum(axis=0).tolist()
            self.present = [max(total / PRESENT_S, 1e-9) for total in totals]
            self._update_usual(seconds)

    def _update_usual(self, seconds: int) -> None:
        peak = max(self.rows[-MINUTE_S:, PEAK].max(), 1e-9)
        now = log(self.present[TORQUE]), log(self.present[ADVANCE]), log(peak)
        self.usual_s += seconds
        for usual, memory_s in zip(self.usual, USUAL_MEMORIES_S, strict=True):
            share = seconds / min(self.usual_s, memory_s)
            usual[:] = [old + share * (new - old) for old, new in zip(usual, now, strict=True)]
