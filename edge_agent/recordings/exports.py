"""A site's wide export as a source: surveyed first, so that most refusals come before any row."""

from collections.abc import Iterator

import numpy as np
import polars as pl
from numpy.typing import NDArray

from edge_agent.core.sample import LONGEST_HELD_GAP
from edge_agent.core.site import Site
from edge_agent.recordings import limits, own_format
from edge_agent.recordings.findings import Findings, silent
from edge_agent.recordings.overlaps import check_single_pass
from edge_agent.recordings.periods import check_period
from edge_agent.recordings.timed import Rows, Source, timed_batches
from edge_agent.recordings.times import Times
from edge_agent.recordings.wide import Wide
from edge_agent.recordings.zones import Zone

_RUNS_IN_A_FILE = 1 << 32
_EARLY_CHECK = 16


class Export:
    def __init__(
        self, wide: Wide, times: Times | None, number: int, site: Site, findings: Findings
    ) -> None:
        self._wide, self._times, self._site, self._findings = wide, times, site, findings
        self._name = wide.table.name
        self.simulated = own_format.SIMULATED in wide.table.headers
        self._period = site.period_s * 1e6
        self._elapsed = times is None or times.elapsed
        apart = self._elapsed or site.recordings.file_per_run
        self._run = number * _RUNS_IN_A_FILE if apart else 0

    def source(self) -> Source:
        """Read the times alone, to learn where the file starts and whether it is in order."""
        zone, glimpses = self._zone(), []
        count = trend = first = last = 0
        ordered = True
        for batch in self._batches(set(), Findings(silent)):
            instants = zone.place(batch)["instant"].to_numpy()
            glimpses.append(instants[:1000].copy())
            # A wrong period is the deeper cause, so it is named before a missing column.
            if len(glimpses) == _EARLY_CHECK or not self._wide.complete:
                self._check_period(glimpses)
            if not self._wide.complete:
                break
            signs = np.sign(np.diff(instants, prepend=last if count else instants[0]))
            ordered, trend = ordered and signs.min() >= 0, trend + int(signs.sum())
            first = int(min(first, instants.min()) if count else instants.min())
            count, last = count + len(batch), int(instants[-1])
        self._wide.check(self._findings, self._times.columns if self._times else ())
        if count == 0:
            self._findings.count("Left out: no row can be used", "table", 1, self._name)
        else:
            self._check_period(glimpses)
        if self._elapsed:
            return Source(self._name, 0, count, lambda: self._runs(count, trend < 0), elapsed=True)
        if ordered:
            return Source(self._name, first, count, lambda: self._in_order(count))
        limits.check_memory(self._name, count, len(self._site.signals))
        # Surveyed newest first, the repeated hour could seem to start an hour late.
        first -= 3600 * 10**6 if self._site.recordings.timezone else 0
        return Source(self._name, first, count, lambda: self._sorted(count, trend < 0))

    def _check_period(self, glimpses: list[NDArray[np.int64]]) -> None:
        instants = np.concatenate(glimpses)
        if self._elapsed:
            instants = np.cumsum(np.abs(np.diff(instants, prepend=0)))
        if not self._site.recordings.row_per_cycle:
            check_period(self._name, instants, self._site.period_s)

    def _zone(self) -> Zone:
        name = None if self._elapsed else self._site.recordings.timezone
        return Zone(name, min(LONGEST_HELD_GAP * self._period, 60e6))

    def _batches(self, columns: set[int], findings: Findings) -> Iterator[pl.DataFrame]:
        if self._times:
            return timed_batches(self._times, columns, findings)
        return self._untimed(findings)

    def _untimed(self, findings: Findings) -> Iterator[pl.DataFrame]:
        """With no time to go by, a row is data if a signal's cell has a digit."""
        cells = pl.col(str(index) for index in self._wide.taken).cast(pl.String)
        data = pl.any_horizontal(False, cells.str.contains(r"\d")).fill_null(False)
        zero = pl.lit(0, pl.Int64)
        for batch in self._wide.table.batches(self._wide.used, findings):
            findings.rows("Left out: no numbers", self._name, batch.filter(~data)["row"])
            if len(batch := batch.filter(data)):
                yield batch.with_columns(wall=zero, offset=zero)

    def _parsed(self, count: int) -> Iterator[pl.DataFrame]:
        for whole in self._batches(self._wide.used, self._findings):
            # A logger may have added rows since the survey.
            batch, count = whole.head(count), max(count - len(whole), 0)
            values = self._wide.values(batch, self._findings)
            if len(batch):
                yield batch.select(
                    "wall", "offset", "row", *values, run=pl.lit(self._run, pl.Int64)
                )

    def _in_order(self, count: int) -> Iterator[Rows]:
        return map(self._zone().place, self._parsed(count))

    def _runs(self, count: int, newest_first: bool) -> Iterator[Rows]:
        """Elapsed time that goes back starts another run."""
        run, last = self._run, -np.inf
        batches = self._in_order(count)
        if newest_first:
            batches = iter([pl.concat(batches).reverse()])
        for rows in batches:
            instants = rows["instant"].to_numpy()
            back = np.diff(instants, prepend=last) < -self._period / 2
            self._findings.rows("Time goes back: a new run", self._name, rows["row"].filter(back))
            runs = run + np.cumsum(back)
            run, last = runs[-1], instants[-1]
            yield rows.with_columns(run=runs)

    def _sorted(self, count: int, newest_first: bool) -> Iterator[Rows]:
        rows = pl.concat(self._parsed(count))
        rows = self._zone().place(rows.reverse() if newest_first else rows)
        self._findings.count("Sorted: rows are not in time order", "file", 1, self._name)
        # Equal rows in different rising stretches were exported twice; in one, they were logged so.
        rows = rows.with_columns(stretch=(pl.col("instant").diff() < 0).fill_null(False).cum_sum())
        shared = rows.filter(pl.col("instant").is_duplicated())
        copies = shared.filter(
            pl.col("stretch") != pl.first("stretch").over(pl.struct("instant", "^=.*$"))
        )
        self._findings.rows("Left out: repeats an earlier row", self._name, copies["row"])
        rows = rows.filter(~pl.col("row").is_in(copies["row"].implode())).drop("stretch")
        check_single_pass(self._name, rows)
        yield from rows.sort("instant", maintain_order=True).iter_slices(100_000)
