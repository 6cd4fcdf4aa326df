"""What the live loop hands to its sinks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from edge_agent.core.outputs import Text
from edge_agent.runtime.agent import Frame
from edge_agent.runtime.health import Health


@dataclass(frozen=True, slots=True)
class Activation:
    """A warning from when it came on. Times are on the site's wall clock."""

    name: str
    message: Text
    start: float


@dataclass(frozen=True, slots=True)
class View:
    """All that the agent shows at one moment. It never changes, so any thread may read it."""

    frame: Frame
    health: Health
    active: Mapping[str, Activation]

    stepped: bool
    """Whether the frame comes from a new sample."""


class Sink(Protocol):
    def publish(self, view: View) -> None:
        """Take a view without blocking: slow work belongs in the sink's own task or thread."""
