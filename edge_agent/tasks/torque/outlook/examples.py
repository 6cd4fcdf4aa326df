"""Moments of boring, each kept until its outcome is known. The agent and training share this."""

from collections import deque
from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from edge_agent.tasks.torque.outlook.features import HELD_S, outcome
from edge_agent.tasks.torque.outlook.recent_minutes import PRESENT_S, Array, RecentMinutes

EVERY_S = 3
"""How often the outlook is renewed. Moments that lie closer together tell nothing new."""

Kept = TypeVar("Kept")


class Outcome(NamedTuple):
    move: float
    targets: Array


class OpenExamples(Generic[Kept]):
    def __init__(self) -> None:
        self._open: deque[tuple[int, list[float], Kept]] = deque()

    def due(self, recent: RecentMinutes) -> bool:
        """Whether this moment should be predicted from, and kept."""
        return recent.ready and (not self._open or recent.clock_s - self._open[-1][0] >= EVERY_S)

    def keep(self, recent: RecentMinutes, kept: Kept) -> None:
        self._open.append((recent.clock_s, recent.present, kept))

    def finished(self, recent: RecentMinutes) -> Iterator[tuple[Kept, Outcome]]:
        """Call it for each new row. A moment counts only if boring went on without a pause."""
        while self._open and (age_s := recent.clock_s - self._open[0][0]) >= HELD_S:
            _, present, kept = self._open.popleft()
            if recent.boring_s >= age_s + PRESENT_S - 1:
                yield kept, Outcome(*outcome(recent, age_s, present))
