"""Changes of single tags, held until the next and sampled once a period."""

from collections.abc import Iterable, Iterator

import numpy as np
import polars as pl
from numpy.typing import NDArray

from edge_agent.core.errors import Refusal
from edge_agent.core.site import Site
from edge_agent.recordings import signals
from edge_agent.recordings.findings import Findings
from edge_agent.recordings.periods import next_period, too_slow
from edge_agent.recordings.resampling import resample
from edge_agent.recordings.rows import BATCH_ROWS, Rows, Source, marked_fast

STOP, OTHER = -1, -2
"""In place of a signal's index: the logger stopped, or it logged some other tag."""

_LONG_HOLD_S = 600
_MANY_CHANGES, _EVENLY_SPACED_CHANGES = 100, 10

Integers = NDArray[np.int64]


class HeldChanges:
    """A row at each whole period while the logger ran, with what was known by then.

    `changes` are in order of `instant`, and have `wall`, `row`, `signal` and `value`.
    """

    def __init__(self, name: str, changes: pl.DataFrame, site: Site, findings: Findings) -> None:
        self._name, self._changes, self._site, self._findings = name, changes, site, findings
        self._period = round(site.period_s * 1e6)
        self._instants, kinds = changes["instant"].to_numpy(), changes["signal"].to_numpy()
        self._stops = np.append(-1, np.flatnonzero(kinds == STOP))
        self._changed_at = np.unique(self._instants[kinds >= 0])
        indexes = {signal: np.flatnonzero(kinds == i) for i, signal in enumerate(site.signals)}
        self._indexes = {signal: own for signal, own in indexes.items() if len(own)}
        logged = [self._instants[own] for own in self._indexes.values()]
        _check_not_slower(name, logged, site.period_s)

    def source(self) -> Source:
        firsts, lasts, last_changes = self._stretches()
        counts = np.maximum(lasts - firsts + 1, 0)
        if not counts.any():
            raise Refusal(f"{self._name}: the logger never ran for a whole period")
        rows_by_end = np.cumsum(counts)
        total = int(rows_by_end[-1])

        def rows() -> Iterator[Rows]:
            for start in range(0, total, BATCH_ROWS):
                numbers = np.arange(start, min(start + BATCH_ROWS, total))
                stretch = np.searchsorted(rows_by_end, numbers, "right")
                periods = lasts[stretch] + 1 + numbers - rows_by_end[stretch]
                yield from self._samples(periods, last_changes[stretch])

        return Source(self._name, int(firsts[0]) * self._period, total, rows)

    def _stretches(self) -> tuple[Integers, Integers, Integers]:
        """The first period, the last period and the last change of each stretch without a gap."""
        instants, period, hold_s = self._instants, self._period, self._site.recordings.hold_s
        silent = np.diff(instants) > max(hold_s * 1e6, 2 * period)
        running, row = (self._changes["signal"] != STOP).to_numpy(), self._changes["row"]
        why = f"A gap: nothing was logged for more than hold_s, {hold_s:g} s"
        self._findings.rows(why, self._name, row[1:].filter(silent & running[:-1]), "time")
        self._findings.rows("A gap: the logger stopped", self._name, row.filter(~running), "time")
        starts = np.flatnonzero(running & np.append(True, silent | ~running[:-1]))
        ends = np.flatnonzero(running & np.append(silent | ~running[1:], True))
        firsts, lasts = next_period(instants[starts], period), next_period(instants[ends], period)
        # Values hold right up to a stop, and no further.
        stopped = np.append(~running[1:] & ~silent, False)[ends]
        before_stop = (instants[np.minimum(ends + 1, len(instants) - 1)] - 1) // period
        lasts = np.where(stopped, np.maximum(before_stop, instants[ends] // period), lasts)
        # Two stretches must not share a period.
        firsts[1:] = np.maximum(firsts[1:], np.maximum.accumulate(lasts)[:-1] + 1)
        return firsts, lasts, ends

    def _samples(self, periods: Integers, last_changes: Integers) -> Iterable[Rows]:
        """The changes between two samples are read too, since they give the peaks."""
        due = periods * self._period
        between = self._changed_at[np.isin(next_period(self._changed_at, self._period), periods)]
        times = np.union1d(due, between)
        latest = np.searchsorted(self._instants, times, "right") - 1
        rows = self._known_by(times, np.minimum(latest, last_changes[np.searchsorted(due, times)]))
        if len(times) == len(due):
            return [rows]
        return resample([marked_fast(rows)], self._site.period_s)

    def _known_by(self, times: Integers, latest: Integers) -> Rows:
        """`latest` is the last change of any tag that counts at each of these times."""
        values, walls = self._changes["value"].to_numpy(), self._changes["wall"].to_numpy()
        last_stop, held = self._stops[np.searchsorted(self._stops, latest) - 1], {}
        for signal, own in self._indexes.items():
            change = np.append(-1, own)[np.searchsorted(own, latest, "right")]
            held[signal] = np.where(change > last_stop, values[change], np.nan)
            old = (change > last_stop) & (times - self._instants[change] > _LONG_HOLD_S * 1e6)
            why = f"Held: {signal} was not logged for more than {_LONG_HOLD_S} s"
            self._findings.count(why, "row", int(old[times % self._period == 0].sum()), self._name)
        row = self._changes["row"].gather(latest)
        wall = times + walls[latest] - self._instants[latest]
        columns = signals.columns(held, row, self._name, self._site, self._findings)
        frame = pl.DataFrame({"wall": wall, "instant": times, "row": row})
        return frame.with_columns(*columns, run=pl.lit(0, pl.Int64))


def _check_not_slower(name: str, logged: list[Integers], period_s: float) -> None:
    """Changes may be rare. A log is slow if they are many or evenly spaced, yet never close."""
    steps = np.concatenate([[], *(np.diff(np.unique(times)) for times in logged)]) / 1e6
    most = max(map(len, logged), default=0)
    if len(steps) and steps.min() > 1.5 * period_s:
        even = most >= _EVENLY_SPACED_CHANGES and steps.max() < 1.2 * steps.min()
        if even or most > _MANY_CHANGES:
            raise too_slow(name, float(np.quantile(steps, 0.1)), period_s)
