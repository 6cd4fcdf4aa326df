"""The recorder's files as sources. They are ordered by run and period, never by the wall clock."""

import functools
import re
from collections.abc import Iterator, Sequence

import polars as pl
from msgspec.structs import replace

from edge_agent.core.errors import Refusal
from edge_agent.core.recording_settings import RecordingSettings
from edge_agent.core.site import Site
from edge_agent.recordings import headers, own_format
from edge_agent.recordings.findings import Findings, silent
from edge_agent.recordings.periods import too_slow
from edge_agent.recordings.table import Table
from edge_agent.recordings.timed import Rows, Source, marked_fast, timed_batches
from edge_agent.recordings.times import Times
from edge_agent.recordings.wide import Wide
from edge_agent.recordings.zones import Zone

_TIME, _RUN, _TICK = 0, 1, 2


def is_own(table: Table, site: Site) -> bool:
    """Whether the recorder wrote this table. Refuses one that this site cannot replay."""
    version = next(filter(None, map(own_format.ANY_RUN.fullmatch, table.headers)), None)
    if version is None:
        return False
    if int(version[1]) != own_format.VERSION:
        raise Refusal(
            f"{table.name}: recording format {version[1]}, but this Facecast reads format "
            f"{own_format.VERSION}; upgrade Facecast"
        )
    tick, period = headers.split([*table.headers, "", ""][_TICK])
    intact = tick.strip() == own_format.TICK and re.fullmatch(r"(?=.*[1-9])\d+\.\d+ s", period)
    if not intact or table.headers[_RUN] != own_format.RUN:
        raise Refusal(
            f"{table.name}: the recorder's first three columns were changed; restore them"
        )
    if _period_s(table) > site.period_s:
        raise too_slow(table.name, _period_s(table), site.period_s)
    return True


def _period_s(table: Table) -> float:
    return float(headers.split(table.headers[_TICK])[1].removesuffix(" s"))


def own_sources(tables: Sequence[Table], site: Site, findings: Findings) -> list[Source]:
    """Each run starts at its first wall time, or after the run before if the clock went back."""
    # What the config says of the site's exports does not hold for these files.
    site = replace(
        site,
        signals={name: replace(signal, columns=()) for name, signal in site.signals.items()},
        recordings=RecordingSettings(decimal=".", sentinels=(), timezone=site.recordings.timezone),
    )
    surveys = []
    for table in tables:
        wide = Wide(table, site)
        wide.check(findings, (_TIME,))
        spans = [
            Zone(site.recordings.timezone, 0)
            .place(batch)
            .group_by("run")
            .agg(pl.first("instant"), low=pl.min("since"), high=pl.max("since"), count=pl.len())
            for batch in _batches(wide, site, set(), Findings(silent))
        ]
        if spans:
            surveys.append((wide, pl.concat(spans)))
    if not surveys:
        return []
    runs = pl.concat(spans for _, spans in surveys).sort("run", "low")
    runs = runs.group_by("run", maintain_order=True).agg(pl.first("instant", "low"), pl.max("high"))
    origins, end = {}, 0
    for run, instant, low, high in runs.iter_rows():
        origins[run] = max(instant, end) - low
        end = origins[run] + high + round(site.period_s * 1e6)
    return [
        Source(
            wide.table.name,
            min(origins[run] + low for run, low in spans["run", "low"].iter_rows()),
            count := int(spans["count"].sum()),
            functools.partial(_rows, wide, site, origins, count, findings),
            true_clock=True,
            faster_s=step if (step := _period_s(wide.table)) < site.period_s else None,
        )
        for wide, spans in surveys
    ]


def _batches(
    wide: Wide, site: Site, columns: set[int], findings: Findings
) -> Iterator[pl.DataFrame]:
    times = Times(wide.table, (_TIME,), site, ())
    for batch in timed_batches(times, {_RUN, _TICK, *columns}, findings):
        batch = batch.with_columns(
            run=pl.col(str(_RUN)).cast(pl.Int64, strict=False),
            tick=pl.col(str(_TICK)).cast(pl.Int64, strict=False),
        )
        same_run = pl.col("run").diff() == 0
        wrong = pl.any_horizontal(pl.col("run", "tick").is_null(), pl.col("run").diff() < 0)
        if len(damaged := batch.filter(wrong | (same_run & (pl.col("tick").diff() < 0)))):
            raise Refusal(
                f"{wide.table.name}, row {damaged['row'][0]}: the run or the count of periods is "
                "damaged or out of order; use the file as the recorder wrote it"
            )
        since = pl.col("tick") * (_period_s(wide.table) * 1e6)
        yield batch.with_columns(since=since.round().cast(pl.Int64))


def _rows(
    wide: Wide, site: Site, origins: dict[int, int], count: int, findings: Findings
) -> Iterator[Rows]:
    instant = pl.col("run").replace_strict(origins, return_dtype=pl.Int64) + pl.col("since")
    for whole in _batches(wide, site, wide.used, findings):
        batch, count = whole.head(count), max(count - len(whole), 0)
        if len(batch):
            rows = batch.select(
                "wall", "row", *wide.values(batch, findings), "run", instant=instant
            )
            yield marked_fast(rows) if _period_s(wide.table) < site.period_s else rows
