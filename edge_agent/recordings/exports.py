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
from edge_agent.recordings.periods import faster_period
from edge_agent.recordings.timed import Rows, Source, marked_fast, timed_batches
from edge_agent.recordings.times import Times
from edge_agent.recordings.wide import Wide
from edge_agent.recordings.zones import Zone

_RUNS_IN_A_FILE = 1 << 32
_GLIMPSE_ROWS, _GLIMPSES = 1000, 16
"""The period is taken from so many rows at the start of so many batches."""


class _Span:
    """What the times of a file show, batch by batch."""

    def __init__(self, period_us: int) -> None:
        self.count = self.periods = self.trend = self.first = self._last = 0
        self.ordered, self._period = True, period_us
        self.glimpses: list[NDArray[np.int64]] = []

    def update(self, instants: NDArray[np.int64]) -> None:
        if not self.count:
            self.first = self._last = int(instants[0])
        if len(self.glimpses) < _GLIMPSES:
            self.glimpses.append(instants[:_GLIMPSE_ROWS].copy())
        signs = np.sign(np.diff(instants, prepend=self._last))
        self.ordered &= bool(signs.min() >= 0)
        self.trend += int(signs.sum())
        self.periods += int(np.count_nonzero(np.diff(-instants // self._period))) + 1
        self.first, self._last = min(self.first, int(instants.min())), int(instants[-1])
        self.count += len(instants)


class Export:
    def __init__(
        self, wide: Wide, times: Times | None, number: int, site: Site, findings: Findings
    ) -> None:
        self._wide, self._times, self._site, self._findings = wide, times, site, findings
        self._name = wide.table.name
        self._period = round(site.period_s * 1e6)
        self._elapsed = times is None or times.elapsed
        apart = self._elapsed or site.recordings.file_per_run
        self._run = number * _RUNS_IN_A_FILE if apart else 0
        self._span, self._noted = _Span(self._period), Findings(silent)
        self._kept: list[pl.DataFrame] | None = None
        self._faster_s: float | None = None

    @property
    def size(self) -> int:
        """The values in its rows, once `source` has counted those."""
        return self._span.count * (len(self._site.signals) + 4)

    def source(self, room: int) -> Source:
        """Learn where the file starts and whether it is in order. Its rows are kept if they fit."""
        wide, span, zone = self._wide, self._span, self._zone()
        self._kept = [] if room > 0 and wide.complete else None
        for batch in self._batches(set() if self._kept is None else wide.used, self._noted):
            span.update(zone.instants(batch).to_numpy())
            if not wide.complete:
                break
            if self._kept is not None and self.size <= room:
                self._kept.append(self._with_values(batch, self._noted))
            else:
                self._kept = None
        # A wrong period is the deeper cause, so it is named before a missing column.
        if span.count and not self._site.recordings.row_per_cycle:
            self._find_period()
        wide.check(self._findings, self._times.columns if self._times else ())
        if span.count == 0:
            self._findings.count("Left out: no row can be used", "table", 1, self._name)
        first = span.first
        if not (span.ordered or self._elapsed):
            limits.check_memory(self._name, span.count, len(self._site.signals))
            # Surveyed newest first, the repeated hour could seem to start an hour late.
            first -= 3600 * 10**6 if self._site.recordings.timezone else 0
        return Source(
            self._name,
            first,
            span.periods if self._faster_s and span.ordered else span.count,
            self._rows,
            self._elapsed,
            simulated=own_format.SIMULATED in wide.table.headers,
            faster_s=self._faster_s,
        )

    def _find_period(self) -> None:
        instants = np.concatenate(self._span.glimpses)
        if self._elapsed:
            instants = np.cumsum(np.abs(np.diff(instants, prepend=0)))
        self._faster_s = faster_period(self._name, instants, self._site.period_s)

    def _zone(self) -> Zone:
        name = None if self._elapsed else self._site.recordings.timezone
        return Zone(name, min(LONGEST_HELD_GAP * self._period, 60e6))

    def _batches(self, columns: set[int], findings: Findings) -> Iterator[pl.DataFrame]:
        if self._times:
            return timed_batches(self._times, columns, findings)
        return self._untimed(findings)

    def _untimed(self, findings: Findings) -> Iterator[pl.DataFrame]:
        """With no time to go by, a row is data if a signal's cell has a digit, or says NaN."""
        cells = pl.col(str(index) for index in self._wide.taken).cast(pl.String)
        sign_of_data = r"\d" if self._site.recordings.row_per_cycle else r"\d|(?i)nan"
        data = pl.any_horizontal(False, cells.str.contains(sign_of_data)).fill_null(False)
        count = 0
        for batch in self._wide.table.batches(self._wide.used, findings):
            self._wide.table.check_same_units(words := batch.filter(~data))
            findings.rows("Left out: no numbers", self._name, words["row"])
            if len(batch := batch.filter(data)):
                wall = np.arange(count, count := count + len(batch)) * self._period
                yield batch.with_columns(wall=wall, offset=pl.lit(0, pl.Int64))

    def _with_values(self, batch: pl.DataFrame, findings: Findings) -> pl.DataFrame:
        run = pl.Series("run", np.full(len(batch), self._run))
        values = self._wide.values(batch, findings)
        return pl.DataFrame([batch["wall"], batch["offset"], batch["row"], run, *values])

    def _parsed(self) -> Iterator[pl.DataFrame]:
        kept, self._kept = self._kept, None
        if kept is not None:
            self._findings.add(self._noted)
            yield from kept
            return
        left = self._span.count
        for whole in self._batches(self._wide.used, self._findings):
            # A logger may have added rows since the survey.
            batch, left = whole.head(left), max(left - len(whole), 0)
            if len(batch):
                yield self._with_values(batch, self._findings)

    def _rows(self) -> Iterator[Rows]:
        batches: Iterator[Rows]
        if self._span.ordered:
            batches = map(self._zone().place, self._parsed())
        else:
            batches = self._runs() if self._elapsed else self._sorted()
        return map(marked_fast, batches) if self._faster_s else batches

    def _runs(self) -> Iterator[Rows]:
        """Elapsed time that goes back starts another run."""
        run, last = self._run, -np.inf
        half_step = (self._faster_s or self._site.period_s) * 1e6 / 2
        batches: Iterator[Rows] = map(self._zone().place, self._parsed())
        if self._span.trend < 0:
            batches = iter([pl.concat(batches).reverse()])
        for rows in batches:
            instants = rows["instant"].to_numpy()
            back = np.diff(instants, prepend=last) < -half_step
            self._findings.rows("Time goes back: a new run", self._name, rows["row"].filter(back))
            runs = run + np.cumsum(back)
            run, last = runs[-1], instants[-1]
            yield rows.with_columns(run=runs)

    def _sorted(self) -> Iterator[Rows]:
        rows = pl.concat(self._parsed())
        rows = self._zone().place(rows.reverse() if self._span.trend < 0 else rows)
        self._findings.table("Sorted: rows are not in time order", self._name)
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
