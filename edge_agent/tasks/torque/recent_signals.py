"""The cleaned past of the machine. It depends on no model, so it outlasts a change of model."""

from math import isfinite, log, nan, sqrt

from edge_agent.core import units
from edge_agent.core.geology import Geology, Ground
from edge_agent.core.sample import LONGEST_HELD_GAP, Sample
from edge_agent.core.site import Site
from edge_agent.signal.autoregression import Autoregression
from edge_agent.signal.outliers import OutlierCleaner
from edge_agent.signal.rotation import RotationPattern
from edge_agent.signal.slip import ClockSlip
from edge_agent.signal.window import Window
from edge_agent.tasks.torque.indices import Indices
from edge_agent.tasks.torque.settings import BORING_SIGNALS, TorqueSettings

WINDOW, HORIZON = 200, 10

BEHIND = (0, -1, -3, -7)
"""Rows at which the patterns are read too, so that models can tell news from what recurs."""

COLUMNS = (
    *("torque", "thrust", "advance_rate", "advance_setpoint"),
    *("rpm", "penetration", "power", "fpi", "tpi", "soft_hard_ratio", "strength", "integrity"),
)

MOMENT = 2
"""So many rows without advance or thrust are a flicker of the gauge, and no pause."""

LEAST_ROUGHNESS = 0.02
"""As a share of the level, so that a smooth spell does not magnify what follows it."""

FURTHEST_FROM_LEVEL = 3.0
"""In scales. On a ramp the scale grows, so that torque stays within what models know."""

_UNKNOWN_GROUND = (0.0, 0.0, 0.0)


class RecentSignals:
    def __init__(self, site: Site, geology: Geology | None) -> None:
        self.window = Window(WINDOW, len(COLUMNS))
        self.pattern = RotationPattern((*range(1, HORIZON + 1), *BEHIND), companions=2)
        self.rhythm = Autoregression(HORIZON)
        self.slip, self.indices = ClockSlip(), Indices(site)
        self.to_rpm = units.factor(site.signals["rpm"].unit, "rpm")
        self.ground = Ground(place="outside")
        self.row = (0.0,) * len(COLUMNS)

        self.rows = 0
        """Rows that have ever entered the window."""
        self.periods = 0
        """Periods since the window restarted. With a slow logger they outnumber its rows."""
        self.boring = 0
        """For how many rows in a row the machine was measured, and boring."""
        self.paused = 0
        """For how many rows in a row it has not been boring."""
        self.loaded = 0
        """Rows since it last paused for more than a moment."""

        self.thrust_level = self.advance_level = 0.0
        self.slow_level = self.slowest_level = 0.0
        self.level, self.scale = 0.0, 1.0
        """Torque's trend and its roughness. Models work in scales above the level."""
        self.jitter = (0.0, 0.0, 0.0)
        """The mean squared change from row to row over 8, 60 and 300 rows."""

        self._geology, self._ground_code = geology, _UNKNOWN_GROUND
        self._stopped_rpm, self._minutes = (
            site.settings(TorqueSettings).stopped_rpm,
            site.period_s / 60,
        )
        self._cleaners = [OutlierCleaner() for _ in BORING_SIGNALS]
        self._unseen = 0

    def update(self, sample: Sample) -> bool:
        """Take a sample, and say whether it became a row. A bad one counts as missing."""
        values = sample.values
        torque, thrust = values["torque"], values["thrust"]
        rpm, advance = values["rpm"] * self.to_rpm, values["advance_rate"]
        self._unseen += sample.periods
        if not isfinite(torque + thrust + rpm + advance) or (self.rows and not self._unseen):
            return False
        periods, self._unseen = max(self._unseen, 1), 0
        lost = self.slip.update(periods)
        if periods - 1 > LONGEST_HELD_GAP:
            self._restart()
        elif self.rows:
            for _ in range(lost):
                self._hold()
        self.periods += periods if self.window.count else 1
        turning = abs(rpm) > self._stopped_rpm
        self.boring = self.boring + 1 if turning and advance > 0 and thrust > 0 else 0
        self.paused = 0 if self.boring else self.paused + 1
        self.loaded = 0 if self.paused > MOMENT else self.loaded + 1

        cleaners, indices = self._cleaners, self.indices
        torque, thrust = cleaners[0].update(torque), cleaners[1].update(thrust)
        rpm, advance = cleaners[2].update(rpm if turning else 0.0), cleaners[3].update(advance)
        penetration = indices.penetration_of(values, advance, rpm)
        indices.update(torque, thrust, penetration)
        setpoint = values.get("advance_setpoint", nan)
        if self._geology:
            self._locate(self._geology, values.get("chainage", nan))
        self._push(
            (
                *(torque, thrust, advance, setpoint if isfinite(setpoint) else self.row[3]),
                *(rpm, penetration, torque * rpm, indices.fpi, indices.tpi, *self._ground_code),
            )
        )
        return True

    def _restart(self) -> None:
        self.window.restart()
        self.pattern.restart()
        self.indices.restart()
        self._cleaners = [OutlierCleaner() for _ in BORING_SIGNALS]
        self.periods = self.boring = self.loaded = 0

    def _locate(self, geology: Geology, chainage: float) -> None:
        """Code the ground about 0, which also stands for what the table does not say."""
        ground = geology.at(chainage)
        if ground is not self.ground:
            self.ground = ground
            strength = log(max(ground.strength_mpa, 0.1) / 30)
            code = (2 * ground.soft_hard_ratio - 1, strength, (ground.integrity - 3) / 2)
            ratio, strength, integrity = (c if isfinite(c) else 0.0 for c in code)
            self._ground_code = (ratio, strength, integrity)

    def _hold(self) -> None:
        """Bridge a lost sample. The window holds its value, and the rhythms run on."""
        self.window.update(self.row)
        self.rows, self.boring = self.rows + 1, 0
        self.pattern.skip()
        self.rhythm.update(float(self.rhythm.ahead()[0]), self.scale)

    def _push(self, row: tuple[float, ...]) -> None:
        torque, thrust, advance = row[:3]
        change = (torque - self.row[0]) ** 2 if self.window.count else 0.0
        self.window.update(row)
        self.row, self.rows = row, self.rows + 1
        # Until an average has had its full memory, it is the plain mean of what there is.
        count = self.window.count
        share = 1 / min(count, 30)
        self.level += share * (torque - self.level)
        self.thrust_level += share * (thrust - self.thrust_level)
        self.advance_level += share * (advance - self.advance_level)
        self.slow_level += (torque - self.slow_level) / min(count, 60)
        self.slowest_level += (torque - self.slowest_level) / min(count, WINDOW)
        quick, middle, slow = self.jitter
        self.jitter = (
            quick + (change - quick) / min(count, 8),
            middle + (change - middle) / min(count, 60),
            slow + (change - slow) / min(count, 300),
        )
        roughness = sqrt(self.jitter[1]) + LEAST_ROUGHNESS * abs(self.level) + 1e-9
        self.scale = max(roughness, abs(torque - self.level) / FURTHEST_FROM_LEVEL)
        # The face loads the head in proportion, so the pattern is kept as a share of torque.
        swing = (torque - self.level) / (abs(self.level) + self.scale)
        deviations = swing, thrust - self.thrust_level, advance - self.advance_level
        self.pattern.update(deviations, row[4] * self._minutes * self.slip.stretch)
        self.rhythm.update(torque - self.slow_level, self.scale)
