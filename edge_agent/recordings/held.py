"""Changes of single tags, held until the next and sampled once a period."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from edge_agent.core.errors import Refusal
from edge_agent.core.site import Site
from edge_agent.recordings.findings import Findings
from edge_agent.recordings.periods import check_period
from edge_agent.recordings.timed import Rows, Source

STOP, OTHER = -1, -2
"""In place of a signal's index: the logger stopped, or it logged some other tag."""

_CHUNK_ROWS = 100_000
_LONG_HOLD_S = 600


def held_source(name: str, changes: pl.DataFrame, site: Site, findings: Findings) -> Source:
    """A row at each whole period while the logger ran, with what was known by then.

    `changes` are in order of `instant`, and have `wall`, `row`, `signal` and `value`.
    """
    period = round(site.period_s * 1e6)
    instants, kinds = changes["instant"].to_numpy(), changes["signal"].to_numpy()
    moments = np.unique(instants[kinds != STOP])
    # Changes may be rare, but if none ever comes one period after another, the log is slower.
    if len(moments) > 100 and np.diff(moments).min() > 1.5 * period:
        check_period(name, moments, site.period_s)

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

    def rows() -> Iterator[Rows]:
        values, walls = changes["value"].to_numpy(), changes["wall"].to_numpy()
        logged = [np.flatnonzero(kinds == index) for index in range(len(site.signals))]
        for start in range(0, offsets[-1], _CHUNK_ROWS):
            numbers = np.arange(start, min(start + _CHUNK_ROWS, offsets[-1]))
            stretch = np.searchsorted(offsets, numbers, "right")
            grid = (lasts[stretch] + 1 + numbers - offsets[stretch]) * period
            latest = np.minimum(np.searchsorted(instants, grid, "right") - 1, ends[stretch])
            stops = np.append(-1, np.flatnonzero(~running))
            since = stops[np.searchsorted(stops, latest) - 1]
            frame = {"wall": grid + walls[latest] - instants[latest], "instant": grid}
            for signal, own in zip(site.signals, logged, strict=True):
                change = np.append(-1, own)[np.searchsorted(own, latest, "right")]
                frame[f"={signal}"] = np.where(change > since, values[change], np.nan)
                old = (change > since) & (grid - instants[change] > _LONG_HOLD_S * 1e6)
                why = f"Held: {signal} was not logged for more than {_LONG_HOLD_S} s"
                findings.count(why, "row", int(old.sum()), name)
            yield pl.DataFrame(frame, nan_to_null=True).with_columns(
                row=changes["row"].gather(latest), run=pl.lit(0, pl.Int64)
            )

    return Source(name, int(firsts[0]) * period, int(offsets[-1]), rows)
