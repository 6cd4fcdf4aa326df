"""Historians' long logs, with a row for each change of a tag, put on the site's period."""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from edge_agent.core.errors import Refusal
from edge_agent.core.site import Site
from edge_agent.recordings import headers, limits, signals
from edge_agent.recordings.findings import Findings
from edge_agent.recordings.held import OTHER, STOP, HeldChanges
from edge_agent.recordings.layouts import Log
from edge_agent.recordings.overlaps import check_single_pass, differ
from edge_agent.recordings.rows import Rows, Source, name_all
from edge_agent.recordings.times import Times
from edge_agent.recordings.zones import Zone

_STOPS = ("$RT_OFF$", "$RT_DIS$")
_VALUES_IN_A_CHANGE = 9  # With the copy that sorting takes.
_DISORDER_US = 5e6
"""A log may step back so far without that being the end of summer time."""


def log_source(logs: Sequence[Times], site: Site, findings: Findings) -> Source:
    """All logs as one source, since one file may hold one tag or carry on from another."""
    name = name_all([times.table.name for times in logs])
    tags: dict[str, int] = {}
    parts, count = [], 0
    for number, times in enumerate(logs):
        if times.elapsed:
            raise Refusal(f"{times.table.name}: a log of changes needs a date with each time")
        for part in _changes(times, site, tags, findings):
            count += len(part)
            limits.check_memory(name, count, _VALUES_IN_A_CHANGE)
            parts.append(part.with_columns(file=pl.lit(number, pl.UInt32)))
    found = {}
    for index, (signal, settings) in enumerate(site.signals.items()):
        for tag in (tag for tag in tags if tags[tag] == index):
            factor = signals.unit_factor(name, tag, "", _names(site, signal), settings.unit)
            found[signal] = tag, factor
    signals.check_found(name, site, found, list(tags), findings)
    changes = pl.concat(parts).sort("instant", maintain_order=True)
    _check_agreement(changes, logs, findings)
    return HeldChanges(name, changes, site, findings).source()


def _changes(times: Times, site: Site, tags: dict[str, int], findings: Findings) -> Iterator[Rows]:
    """One log's changes, if it has any. `tags` gains each new tag, with its signal's index."""
    table = times.table
    log, parts = Log(table, site.recordings), []
    table.tell_columns(times.columns, log.used, findings)
    for batch in map(log.labelled, times.batches(log.used, findings)):
        _match(batch["tag"].unique(maintain_order=True).to_list(), site, tags, table.name)
        batch = batch.with_columns(signal=pl.col("tag").replace_strict(tags, return_dtype=pl.Int16))
        others = batch.filter(pl.col("signal") < 0)
        unused = others.filter(pl.col("signal") == OTHER)["row"]
        findings.rows("Left out: a tag that is no signal", table.name, unused)
        # Other tags only show that the logger ran.
        found = [others.unique(["wall", "signal"]).with_columns(value=pl.lit(None, pl.Float64))]
        mine = batch.filter(pl.col("signal") >= 0)
        for (header, written, index), rows in mine.group_by("tag", "unit", "signal"):
            name = list(site.signals)[index]
            factor = signals.unit_factor(
                table.name, header, written, _names(site, name), site.signals[name].unit
            )
            value, bad = log.values(rows, findings), log.bad(rows)
            value = signals.usable(value, rows["row"], table.name, site, name, factor, findings)
            findings.rows(f"No value: {name} has bad quality", table.name, rows["row"].filter(bad))
            found.append(
                rows.with_columns(value=pl.Series(np.where(bad, np.nan, value), nan_to_null=True))
            )
        parts.append(
            pl.concat(found).select("wall", "offset", "row", "signal", "value").sort("row")
        )
    if parts:
        changes = pl.concat(parts)
        newest_first = changes.select(pl.col("wall").diff().over("signal").sign().sum() < 0).item()
        changes = changes.reverse() if newest_first else changes
        changes = Zone(site.recordings.timezone, _DISORDER_US).place(changes)
        for (index,), rows in changes.group_by("signal", maintain_order=True):
            if index >= 0 and not rows["instant"].is_sorted():
                check_single_pass(
                    table.name, rows.unique(["instant", "value"], maintain_order=True)
                )
        yield changes


def _names(site: Site, name: str) -> tuple[str, ...]:
    node = site.signals[name].node
    return (*signals.names_of(site, name), *([node, node.rpartition("=")[2]] if node else []))


def _match(found: list[str], site: Site, tags: dict[str, int], table: str) -> None:
    new = [tag for tag in found if tag not in tags]
    tags.update((tag, STOP if tag in _STOPS else OTHER) for tag in new)
    if len(tags) > limits.COLUMNS:
        raise Refusal(f"{table}: more than {limits.COLUMNS:,} tags; export fewer")
    for index, (name, signal) in enumerate(site.signals.items()):
        for at in headers.find(new, _names(site, name), signal.unit):
            tags[new[at]] = index


def _check_agreement(changes: pl.DataFrame, logs: Sequence[Times], findings: Findings) -> None:
    """A tag may change twice within one time, and the last counts. Files must agree on it."""
    moment = ("signal", "instant")
    shared = changes.filter(pl.col("signal") >= 0, pl.struct(moment).is_duplicated())
    finals = shared.group_by(*moment, "file", maintain_order=True).last()
    finals = finals.with_columns(pl.first("value", "file").over(moment).name.prefix("other_"))
    if len(clash := finals.filter(differ(pl.col("value"), pl.col("other_value")))):
        raise Refusal(
            f"{logs[clash['file'][0]].table.name}, row {clash['row'][0]}: "
            f"{logs[clash['other_file'][0]].table.name} has another value for this tag and time; "
            "use only one of the files"
        )
    if len(earlier := shared.filter(~pl.struct(moment).is_last_distinct())):
        table = logs[earlier["file"][0]].table.name
        findings.rows("Left out: the same tag and time come again", table, earlier["row"])
