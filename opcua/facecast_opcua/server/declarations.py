"""What the server needs to know of an output, of a warning and of their past."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

NAMESPACE = "urn:facecast"

Status = Literal["good", "uncertain", "waiting", "idle", "bad", "held", "lost", "failed"]


class Node(Protocol):
    @property
    def id(self) -> str:
        """Dotted, such as `Torque.Forecast.H1`. The dots give the browse tree."""

    @property
    def description(self) -> str: ...

    @property
    def kind(self) -> type:
        """float, int, bool or str. An int is Int32 if its range fits that, and otherwise Int64."""

    @property
    def unit(self) -> str: ...

    @property
    def range(self) -> tuple[float, float] | None: ...

    @property
    def length(self) -> int:
        """Above 0 for an array of floats."""


class Alarm(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def description(self) -> str: ...

    @property
    def severity(self) -> int: ...


@dataclass(frozen=True, slots=True)
class AlarmState:
    """What an alarm keeps over a restart. Times are seconds since 1970 in UTC."""

    active: bool = False
    since: float = 0.0
    """When it last came on. This tells one activation from another."""

    acknowledged: bool = True
    user: str = ""
    comment: str = ""
    commented: float = 0.0
    shelved_until: float = 0.0
    """0 while it is not shelved."""

    message: str = field(default="", compare=False)
    """It follows the values, which makes no new state."""
