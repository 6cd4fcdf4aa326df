"""The rows of a table that have a time, and the shape in which all layouts hand rows on."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

import polars as pl

from edge_agent.core.errors import Refusal
from edge_agent.recordings.findings import Findings, quote
from edge_agent.recordings.times import Times

Rows = pl.DataFrame
"""`wall` and `instant` in microseconds, `run`, `row`, and `=<name>` for each signal.

Rows of different runs do not follow one another, whatever their times.
"""

VALUE, PEAK = "=", "^"
"""In front of a signal's name: its value, and its largest size since the row before, if known."""

FAST = "fast"
"""A column that is true for rows still to be reduced to the site's period. Others may lack it."""


@dataclass(frozen=True)
class Source:
    name: str
    first: int
    """Its earliest instant."""

    count: int
    """It has at most this many rows."""

    rows: Callable[[], Iterator[Rows]]
    """In order of instant."""

    elapsed: bool = False

    true_clock: bool = False
    """Whether the agent counted the periods itself, so that no gap is a logger's slip."""

    simulated: bool = False

    faster_s: float | None = None
    """The seconds between its rows, if those are FAST. `count` is of the rows once reduced."""


def marked_fast(rows: Rows) -> Rows:
    return rows.with_columns(pl.lit(True).alias(FAST))


def timed_batches(
    times: Times, columns: Collection[int], findings: Findings
) -> Iterator[pl.DataFrame]:
    """Batches with `wall` and `offset`. A few rows may lack a time, but not one in fifty."""
    table = times.table
    for batch in table.batches({*times.columns, *columns}, findings):
        batch = batch.hstack(times.parse(batch, findings))
        if batch["wall"].has_nulls():
            lost = batch.filter(pl.col("wall").is_null())
            table.check_same_units(lost.drop(map(str, times.columns)))
            cells = lost[str(times.text_columns[-1])].cast(pl.String).fill_null("")
            dated = cells.str.contains(r"^\s*\d")
            if dated.sum() > 2 + len(batch) // 50 or (len(lost) == len(batch) and dated.any()):
                raise Refusal(
                    f"{table.name}, row {lost['row'].filter(dated)[0]}: "
                    f"{quote(cells.filter(dated)[0])} is not a time in the form of the others, "
                    "or not a possible one. Export times as 2024-01-31 13:05:00, or check "
                    "recordings.time and recordings.date_order"
                )
            place = f"{table.name}, row {lost['row'][0]}: {quote(cells[0])}"
            findings.count("Left out: no readable time", "row", len(lost), place)
            batch = batch.drop_nulls("wall")
        if len(batch):
            yield batch
