"""The `tasks.cycle` section of the config."""

from typing import Annotated, Literal

import msgspec

from edge_agent.core.settings import NonNegative, Positive, TaskSettings

Seconds = Annotated[float, msgspec.Meta(gt=0, le=20_000)]


class CycleSettings(TaskSettings, frozen=True):
    shortest_s: Seconds = 500
    longest_s: Seconds = 5000
    """Strokes outside these lengths are logged, but feed no model."""

    pause_s: Seconds = 180
    """A stroke ends after this long without boring, or without input."""

    stop_s: Positive = 10
    """It also ends once the cutterhead has stood still for this long."""

    idle: dict[Literal["advance_rate", "thrust", "torque", "rpm"], NonNegative] = msgspec.field(
        default_factory=dict
    )
    """Readings up to these count as zero, each in its signal's unit."""

    weak_from: float | None = None
    """The `rock_class`, or the geology table's grade, from which ground is weak."""

    def __post_init__(self) -> None:
        if not self.shortest_s < self.longest_s:
            raise ValueError("shortest_s must be below longest_s")

    @property
    def needs(self) -> tuple[str, ...]:
        """The signals that the site must declare."""
        return ("advance_rate", "thrust", "torque", "rpm")
