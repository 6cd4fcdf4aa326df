"""Changes of single tags, held until the next and sampled once a period."""

from collections.abc import Iterator

import numpy as np
import polars as pl
from numpy.typing import NDArray

from edge_agent.core.errors import Refusal
from edge_agent.core.site import Site
from edge_agent.recordings import signals
from edge_agent.recordings.findings import Findings
from edge_agent.recordings.periods import too_slow
from edge_agent.recordings.resampling import resample
from edge_agent.recordings.timed import Rows, Source, marked_fast

STOP, OTHER = -1, -2
"""In place of a signal's index: the logger stopped, or it logged some other tag."""

_CHUNK_ROWS = 100_000
_LONG_HOLD_S = 600
_MANY_CHANGES, _CHANGES_ON_A_BEAT = 100, 10


def held_source(name: str, changes: pl.DataFrame, site: Site, findings: Findings) -> Source:
    """A row at each whole period while the logger ran, with what was known by then.

    `changes` are in order of `instant`, and have `wall`, `row`, `signal` and `value`.
    """
    period = round(site.period_s * 1e6)
    instants, kinds = changes["instant"].to_numpy(), changes["signal"].to_numpy()
    logged = {
        signal: own
        for index, signal in enumerate(site.signals)
        if len(own := np.flatnonzero(kinds == index))
    }
    _check_not_slower(name, [instants[own] for own in logged.values()], site.period_s)

    silent = np.diff(instants) > max(site.recordings.hold_s * 1e6, 2 * period)
    running = kinds != STOP
    why = f"A gap: nothing was logged for more than hold_s, {site.recordings.hold_s:g} s"
    findings.rows(why, name, changes["row"][1:].filter(silent & running[:-1]), "time")
    findings.rows("A gap: the logger stopped", name, changes["row"].filter(~running), "time")
    starts = np.flatnonzero(running & np.append(True, silent | ~running[:-1]))
    ends = np.flatnonzero(running & np.append(silent | ~running[1:], True))
    firsts, lasts = -(-instants[starts] // period), -(-instants[ends] // period)
    # Values hold right up to a stop, and no further.
    stopped = np.append(~running[1:], False)[ends]
    stop = instants[np.minimum(ends + 1, len(instants) - 1)]
    held_to = np.where(np.append(silent, True)[ends], lasts, (stop - 1) // period)
    lasts = np.where(stopped, np.maximum(held_to, instants[ends] // period), lasts)
    firsts[1:] = np.maximum(firsts[1:], np.maximum.accumulate(lasts)[:-1] + 1)
    counts = np.maximum(lasts - firsts + 1, 0)
    offsets = np.cumsum(counts)
    if not counts.any():
        raise Refusal(f"{name}: the logger never ran for a whole period")

    values, walls = changes["value"].to_numpy(), changes["wall"].to_numpy()
    stops, moments = np.append(-1, np.flatnonzero(~running)), np.unique(instants[kinds >= 0])

    def known_by(times: NDArray[np.int64], latest: NDArray[np.intp]) -> Rows:
        since, held = stops[np.searchsorted(stops, latest) - 1], {}
        for signal, own in logged.items():
            change = np.append(-1, own)[np.searchsorted(own, latest, "right")]
            held[signal] = np.where(change > since, values[change], np.nan)
            old = (change > since) & (times - instants[change] > _LONG_HOLD_S * 1e6)
            why = f"Held: {signal} was not logged for more than {_LONG_HOLD_S} s"
            findings.count(why, "row", int(old[times % period == 0].sum()), name)
        row = changes["row"].gather(latest)
        frame = {"wall": times + walls[latest] - instants[latest], "instant": times, "row": row}
        columns = signals.columns(held, row, name, site, findings)
        return pl.DataFrame(frame).with_columns(*columns, run=pl.lit(0, pl.Int64))

    def rows() -> Iterator[Rows]:
        for start in range(0, offsets[-1], _CHUNK_ROWS):
            numbers = np.arange(start, min(start + _CHUNK_ROWS, offsets[-1]))
            stretch = np.searchsorted(offsets, numbers, "right")
            grid = (lasts[stretch] + 1 + numbers - offsets[stretch]) * period
            # The changes between two samples give the peaks.
            times = np.union1d(grid, moments[np.isin(-(-moments // period) * period, grid)])
            last = ends[stretch][np.searchsorted(grid, times)]
            known = known_by(times, np.minimum(np.searchsorted(instants, times, "right") - 1, last))
            between = len(times) > len(grid)
            yield from resample([marked_fast(known)], site.period_s) if between else [known]

    return Source(name, int(firsts[0]) * period, int(offsets[-1]), rows)


def _check_not_slower(name: str, logged: list[NDArray[np.int64]], period_s: float) -> None:
    """Changes may be rare. But if many come, or all on one beat, and none soon, the log is slow."""
    steps = np.concatenate([[], *(np.diff(np.unique(times)) for times in logged)]) / 1e6
    most = max(map(len, logged), default=0)
    if len(steps) and steps.min() > 1.5 * period_s:
        on_a_beat = most >= _CHANGES_ON_A_BEAT and steps.max() < 1.2 * steps.min()
        if on_a_beat or most > _MANY_CHANGES:
            raise too_slow(name, float(np.quantile(steps, 0.1)), period_s)
