"""What the server needs to know of an output and of a warning."""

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
