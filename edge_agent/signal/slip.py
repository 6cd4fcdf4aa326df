"""Tells the slips of a slow logger from samples that were really lost.

A logger that is meant to sample once a second but takes 1.014 s skips one second's timestamp in
every 72. Nothing is missing there, and holding a value would put a kink into every rhythm.
"""

import math
from collections import deque

SHORTEST_BEAT, LONGEST_BEAT = 20, 400
BEATS_TO_FORGET = 4

SLACK = 2.0
"""By how many periods a slip may miss its beat."""


class ClockSlip:
    def __init__(self) -> None:
        self.beat = math.inf
        """Periods from one slip to the next. Infinite on a true clock."""
        self._wait = math.inf
        self._now = 0
        self._gaps: deque[int] = deque(maxlen=24)

    @property
    def stretch(self) -> float:
        """The real time between two samples, in periods."""
        return 1 / (1 - 1 / self.beat) if self._wait > -SLACK else 1.0

    @property
    def due(self) -> float:
        """Periods until the next skipped timestamp. Infinite if none is expected."""
        return self._wait if self._wait > 0.5 - SLACK else math.inf

    def update(self, periods: int) -> int:
        """Take the periods since the last sample; return how many samples were really lost."""
        if periods > LONGEST_BEAT:  # The logger may have been off, so its phase is unknown.
            self._gaps.clear()
            self._wait = math.inf if self.beat == math.inf else -SLACK
            return periods - 1
        self._now += periods
        self._wait -= periods
        if periods == 2:
            self._gaps.append(self._now)
            found = self._find_beat()
            # A beat that is known gives way only to one that it is a multiple of.
            if found < 0.6 * self.beat:
                self.beat, self._wait = found, -1.0
            elif abs(found - self.beat) < 1:
                self.beat += 0.1 * (found - self.beat)
                self._wait = -1.0 if self._wait > SLACK else self._wait
        if periods > 1 and self._wait < SLACK - 1:
            # An overdue slip is taken at the first gap, and the beat starts again from there.
            on_beat = self._wait > -periods - SLACK
            self._wait += self.beat + (0.3 * (periods == 2) if on_beat else 1) * (-1 - self._wait)
            return periods - 2
        if self._wait < -BEATS_TO_FORGET * self.beat:
            self.beat = self._wait = math.inf
        return periods - 1

    def _find_beat(self) -> float:
        """The shortest spacing at which the newest gap continues a row of three earlier ones."""
        ages = [self._now - gap for gap in reversed(self._gaps)]
        known = set(ages)
        for age in ages:
            beat = age / 3
            if (
                SHORTEST_BEAT <= beat <= LONGEST_BEAT
                and not known.isdisjoint((math.floor(beat), math.ceil(beat)))
                and not known.isdisjoint((math.floor(2 * beat), math.ceil(2 * beat)))
            ):
                return beat
        return math.inf
