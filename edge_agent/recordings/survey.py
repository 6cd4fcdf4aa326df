"""What exports hold, found with no config, so that one can be written for them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from edge_agent.core.errors import Refusal
from edge_agent.core.recording_settings import RecordingSettings
from edge_agent.core.site import Site
from edge_agent.recordings import headers, layouts, periods, times
from edge_agent.recordings.findings import Findings, Tell, silent
from edge_agent.recordings.numerals import Numbers
from edge_agent.recordings.sources import find_tables, refuse_other_layout
from edge_agent.recordings.table import Table
from edge_agent.recordings.timed import timed_batches

SAMPLE_ROWS = 20_000
"""Shared among all tables, though each gets at least FEWEST_SAMPLE_ROWS."""
FEWEST_SAMPLE_ROWS = 50


@dataclass(frozen=True)
class SampledColumn:
    header: str
    """Or the tag, in a long layout."""

    unit: str
    """As written in the header or below it, and perhaps no known unit. Empty if there is none."""

    sample: NDArray[np.float64]
    """Spread evenly over the table; NaN for no value. A wide table's columns share their rows."""


@dataclass(frozen=True)
class Clock:
    headers: tuple[str, ...]
    """What `recordings.time` would be."""

    period_s: float | None
    problem: str | None = None
    """Why there is no period, with the fix."""


@dataclass(frozen=True)
class Survey:
    name: str
    headers: list[str]
    clocks: list[Clock]
    """Those with a period come first, and of those the one that the reader would take."""

    columns: list[SampledColumn]
    """Those with numbers, apart from the clocks."""

    long: bool


def survey(
    paths: Sequence[Path],
    settings: RecordingSettings | None = None,
    names: Collection[str] = (),
    tell: Tell = silent,
) -> list[Survey]:
    """Each table with rows. `names` are headers to expect, which help to find the header row."""
    site = Site({}, {}, recordings=settings or RecordingSettings())
    findings = Findings(tell)
    tables = [table for table, _ in find_tables(paths, site, names, findings)]
    findings.close()
    most = max(SAMPLE_ROWS // max(len(tables), 1), FEWEST_SAMPLE_ROWS)
    dated = [
        times.Times(table, columns, site, ())
        for table in tables
        if (columns := times.time_columns(table, site, ()))
    ]
    surveys = []
    for table in tables:
        if (found := _survey(table, site, most, dated)).columns:
            if not (found.long or any(clock.period_s for clock in found.clocks)):
                refuse_other_layout(table, list(names))
            surveys.append(found)
    return surveys


def _survey(table: Table, site: Site, most: int, others: list[times.Times]) -> Survey:
    long = layouts.Log(table, site.recordings).found
    usual = times.time_columns(table, site, ())
    candidates = list(dict.fromkeys(filter(None, [usual, *times.likely_columns(table)])))
    clocks = [_clock(table, columns, site, others, long) for columns in candidates]
    clocks.sort(key=lambda clock: clock.period_s is None)
    timed = {index for columns in candidates for index in columns}
    columns = _tags(table, site, most) if long else _columns(table, site, most, timed)
    numeric = [column for column in columns if np.isfinite(column.sample).any()]
    return Survey(table.name, table.headers, clocks, numeric, long)


def _clock(
    table: Table, columns: tuple[int, ...], site: Site, others: list[times.Times], long: bool
) -> Clock:
    names = tuple(table.headers[index] for index in columns)
    try:
        batches = timed_batches(times.Times(table, columns, site, others), (), Findings(silent))
        instants = np.concatenate([np.empty(0, np.int64), *(b["wall"][:1000] for b in batches)])
        period = periods.usual_period(table.name, np.unique(instants) if long else instants)
    except Refusal as refusal:
        return Clock(names, None, str(refusal))
    return Clock(names, period, None if period else f"{table.name}: too few times for a period")


def _columns(table: Table, site: Site, most: int, timed: set[int]) -> Iterator[SampledColumn]:
    indexes = [i for i, header in enumerate(table.headers) if header and i not in timed]
    rows = _thinned(table.batches(indexes, Findings(silent)), most)
    numbers = Numbers(table, site.recordings.decimal)
    for index in indexes if len(rows) else ():
        values = numbers.parse(rows, index, Findings(silent))
        yield _sampled(table.headers[index], table.units[index], values, site)


def _tags(table: Table, site: Site, most: int) -> Iterator[SampledColumn]:
    log = layouts.Log(table, site.recordings)
    kept: dict[tuple[str, str], list[pl.DataFrame]] = {}
    for batch in table.batches(log.used, Findings(silent)):
        batch = log.labelled(batch)
        values = np.where(log.bad(batch), np.nan, log.values(batch, Findings(silent)))
        for (tag, unit), rows in batch.with_columns(value=values).group_by("tag", "unit"):
            kept.setdefault((tag, unit), []).append(_thinned(iter([rows.select("value")]), most))
    for (tag, unit), parts in sorted(kept.items()):
        if not tag.startswith("$RT_"):
            yield _sampled(tag, unit, _thinned(iter(parts), most)["value"], site)


def _sampled(header: str, unit: str, values: pl.Series, site: Site) -> SampledColumn:
    sample = values.to_numpy()
    sound = np.isfinite(sample) & ~np.isin(sample, site.recordings.sentinels)
    return SampledColumn(
        header, unit or headers.stated_unit(header), np.where(sound, sample, np.nan)
    )


def _thinned(batches: Iterator[pl.DataFrame], most: int) -> pl.DataFrame:
    """At most so many rows, evenly spaced, however many there turn out to be."""
    kept, stride, seen = pl.DataFrame(), 1, 0
    for batch in batches:
        kept = pl.concat([kept, batch.gather_every(stride, -seen % stride)], rechunk=True)
        seen += len(batch)
        while len(kept) > most:
            kept, stride = kept.gather_every(2), stride * 2
    return kept
