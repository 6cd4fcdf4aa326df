"""A site's wide export as a source: surveyed first, so that most refusals come before any row."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from edge_agent.recordings import limits
from edge_agent.recordings.account import Account, silent
from edge_agent.recordings.overlaps import check_single_pass
from edge_agent.recordings.periods import check_period
from edge_agent.recordings.timed import Rows, Source, timed_batches
from edge_agent.recordings.times import Times
from edge_agent.recordings.wide import Wide
from edge_agent.recordings.zones import Zone
from edge_agent.sample import LONGEST_HELD_GAP
from edge_agent.site import Site

_RUNS_IN_A_FILE = 1 << 32


class Export:
    def __init__(self, wide: Wide, times: Times | None, site: Site, account: Account) -> None:
        self._wide, self._times, self._site, self._account = wide, times, site, account
        self._name = wide.table.name
        self._period = site.period_s * 1e6

    def source(self, number: int) -> Source:
        """Read the times alone, to learn where the file starts and whether it is in order."""
        quiet, zone = Account(silent), self._zone()
        count, first, last, ordered = 0, np.iinfo(np.int64).max, np.iinfo(np.int64).min, True
        for batch in self._batches(set(), quiet):
            instants = zone.place(batch)["instant"].to_numpy()
            if self._times and not self._site.recordings.row_per_cycle:
                self._check_period(instants, later=count > 0)
            if count == 0:
                self._wide.check(self._account)
            ordered = ordered and instants[0] >= last and bool(np.all(np.diff(instants) >= 0))
            count, first, last = count + len(batch), min(first, instants.min()), instants[-1]
        if count == 0:
            self._account.count("Left out: no row with a readable time", "table", 1, self._name)
        if self._times is None or self._times.elapsed:
            return Source(self._name, 0, count, lambda: self._runs(number, count), elapsed=True)
        if not ordered:
            limits.check_memory(self._name, count, len(self._site.signals))
        rows = self._in_order if ordered else self._sorted
        # Read newest first, the repeated hour could seem to start an hour late.
        start = int(first) - (3600 * 10**6 if self._site.recordings.timezone and not ordered else 0)
        return Source(self._name, start, count, lambda: rows(count))

    def _check_period(self, instants: np.ndarray, later: bool) -> None:
        if self._times and self._times.elapsed:
            instants = np.cumsum(np.abs(np.diff(instants, prepend=instants[0]))) + instants[0]
        if not later or len(instants) > 1000:
            check_period(self._name, instants, self._site.period_s)

    def _zone(self) -> Zone:
        dated = self._times and not self._times.elapsed
        name = self._site.recordings.timezone if dated else None
        return Zone(name, min(LONGEST_HELD_GAP * self._period, 60e6))

    def _batches(self, columns: set[int], account: Account) -> Iterator[pl.DataFrame]:
        if self._times:
            return timed_batches(self._times, columns, account)
        batches = self._wide.table.batches(self._wide.used, account)
        return (
            b.with_columns(wall=pl.lit(0, pl.Int64), offset=pl.lit(0, pl.Int64)) for b in batches
        )

    def _parsed(self, count: int) -> Iterator[pl.DataFrame]:
        for whole in self._batches(self._wide.used, self._account):
            # A logger may have added rows since the survey.
            batch, count = whole.head(count), max(count - len(whole), 0)
            values = self._wide.values(batch, self._account, self._site.recordings.sentinels)
            if len(batch):
                yield batch.select("wall", "offset", "row", *values, run=pl.lit(0, pl.Int64))

    def _in_order(self, count: int) -> Iterator[Rows]:
        return map(self._zone().place, self._parsed(count))

    def _runs(self, number: int, count: int) -> Iterator[Rows]:
        """Elapsed time that goes back starts another run."""
        run, last = number * _RUNS_IN_A_FILE, -np.inf
        for rows in self._in_order(count):
            instants = rows["instant"].to_numpy()
            back = np.diff(instants, prepend=last) < -self._period / 2
            self._account.rows("Time goes back: a new run", self._name, rows["row"].filter(back))
            runs = run + np.cumsum(back)
            run, last = runs[-1], instants[-1]
            yield rows.with_columns(run=runs)

    def _sorted(self, count: int) -> Iterator[Rows]:
        rows = pl.concat(self._parsed(count))
        steps = rows["wall"].diff()
        if (steps < 0).sum() > (steps > 0).sum():
            rows = rows.reverse()
        rows = self._zone().place(rows)
        self._account.count("Sorted: rows are not in time order", "file", 1, self._name)
        # Equal rows in different rising stretches were exported twice; in one, they were logged so.
        rows = rows.with_columns(stretch=(pl.col("instant").diff() < 0).fill_null(False).cum_sum())
        shared = rows.filter(pl.col("instant").is_duplicated())
        copies = shared.filter(pl.col("stretch") != pl.first("stretch").over("instant", "^=.*$"))
        self._account.rows("Left out: repeats an earlier row", self._name, copies["row"])
        rows = rows.filter(~pl.col("row").is_in(copies["row"].implode())).drop("stretch")
        check_single_pass(self._name, rows)
        yield from rows.sort("instant", maintain_order=True).iter_slices(100_000)
