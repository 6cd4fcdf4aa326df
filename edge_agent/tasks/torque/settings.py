"""The `tasks.torque` section of the config."""

import math
from typing import Annotated

import msgspec

from edge_agent.core.settings import NonNegative, Positive, TaskSettings
from edge_agent.core.tbm import BORING_SIGNALS, TURNING_RPM


class TorqueSettings(TaskSettings, frozen=True):
    limit: Positive
    """The overload limit, in the unit of torque."""

    proposed_limit: Positive | None = None
    """What `facecast init` proposed. While `limit` equals it, that is not the machine's limit."""

    thrust_limit: Positive | None = None
    max_advance_rate: Positive | None = None
    """Further limits on the advice, each in its signal's unit."""

    base_rpm: Positive | None = None
    """Above this speed the drive gives constant power, so the limit falls in step with rpm."""

    stopped_rpm: NonNegative = TURNING_RPM
    """At or below this speed the cutterhead is not turning."""

    stall_fraction: Annotated[float, msgspec.Meta(gt=0, le=1)] = 0.3
    """A cutterhead that is not turning is stalled, not stopped, from this share of the limit."""

    overload_probability: Annotated[float, msgspec.Meta(gt=0, lt=1)] = 0.2
    """The chance of overload, in the next minute or in the forecast, that raises OverloadAhead."""

    off_delay_s: NonNegative = 120.0
    """How long the cause of a warning must stay away before the warning clears."""

    ground_change_ratio: Annotated[float, msgspec.Meta(gt=1)] = 1.5
    """The sustained rise or fall of torque or thrust, beyond what penetration explains, that
    raises GroundChange."""

    mismatch_ratio: Annotated[float, msgspec.Meta(gt=1)] = 1.4
    """How far torque may stray from what thrust and penetration explain."""

    learn: bool = True
    """Whether the online correction learns on the machine."""

    @property
    def needs(self) -> tuple[str, ...]:
        """The signals that the site must declare."""
        return BORING_SIGNALS

    @property
    def limit_is_proposed(self) -> bool:
        return self.limit == self.proposed_limit

    def limit_at(self, rpm: float) -> float:
        """The limit in force at a speed in rpm. An unknown speed gives the plain limit."""
        base_rpm = self.base_rpm or math.inf
        return self.limit * base_rpm / rpm if rpm > base_rpm else self.limit
