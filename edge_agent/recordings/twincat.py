"""A TwinCAT Scope export: rows of properties under the header, and a time before each channel."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from edge_agent.core.errors import Refusal
from edge_agent.core.site import Site
from edge_agent.recordings import headers, signals
from edge_agent.recordings.findings import Findings, quote
from edge_agent.recordings.table import Grid, Table, TopRows

_TIME = "Name"
_PROPERTIES = {"SymbolComment", "Data-Type", "SampleTime[ms]", "SymbolName", "Unit"}
_UNSCALED = {"ScaleFactor": "1", "Offset": "0", "Unit ScaleFactor": "1", "Unit Offset": "0"}
_FULL_TIMESTAMP_DIGITS = 18
"""With `Full Timestamp`, times are Windows file times, which count steps of 100 ns."""


def scope_table(grid: Grid, top_rows: TopRows, site: Site, findings: Findings) -> Table | None:
    """The channels as a wide table on the times of the fastest in use, if this is such a file."""
    labels = [row[0].strip() if row else "" for row in top_rows]
    at = next((i for i, label in enumerate(labels[1:]) if label in _PROPERTIES), None)
    data = next((i for i, label in enumerate(labels) if re.match(r"-?\d", label)), None)
    if at is None or data is None or labels[at] != _TIME:
        return None
    names = [cell.strip() for cell in top_rows[at]]
    rows = [[cell.strip() for cell in row] + [""] * len(names) for row in top_rows]
    properties = {row[0]: row for row in rows[at + 1 : data]}
    channels = [i for i, name in enumerate(names) if name not in ("", _TIME)]
    if not channels:
        return None
    if len(top_rows[data]) <= channels[-1]:
        raise Refusal(
            f"{grid.name}, row {data + 1}: fewer cells than headers; export with `Timelines: All`"
        )
    clocks = [max(i for i in range(channel) if names[i] == _TIME) for channel in channels]
    wanted = [name for signal in site.signals for name in signals.names_of(site, signal)]
    used = [i for i in headers.find(names, wanted) if i in channels] or channels
    for label, plain in _UNSCALED.items():
        for i in (i for i in used if properties.get(label) and properties[label][i] != plain):
            what = f"{quote(names[i])} has the {label} {quote(properties[label][i])}"
            findings.table(f"Taken as exported with `Scale values`: {what}", grid.name)
    steps = properties.get("SampleTime[ms]", [""] * len(names))
    fastest = pl.select(_number(pl.lit(pl.Series([steps[i] for i in used]))).arg_min()).item()
    base = clocks[channels.index(used[fastest or 0])]
    period = site.period_s * (1e7 if len(labels[data]) == _FULL_TIMESTAMP_DIGITS else 1e3)
    aligned = _Aligned(grid, data, len(names), base, clocks, channels, period)
    stated = properties.get("Unit", [""] * len(names))
    # A unit is followed by its quantity, as in `kN (Force)`, and no unit is `(None)`.
    units = [re.sub(r"\s*\(.*\)$", "", stated[i]) for i in channels]
    samples = [[row[i] for i in (base, *channels)] for row in rows[data:] if row[base] != "EOF"]
    return Table.of(aligned, ["time", *(names[i] for i in channels)], ["ms", *units], samples, data)


def _number(cells: pl.Expr) -> pl.Expr:
    text = cells.cast(pl.String).str.strip_chars()
    return text.str.replace(",", ".").cast(pl.Float64, strict=False)


@dataclass(frozen=True)
class _Aligned:
    """Column 0 is the time. A slower channel keeps its value for less than one period."""

    grid: Grid
    skip: int
    width: int
    base: int
    clocks: list[int]
    channels: list[int]
    period: float
    """In the unit of the file's times."""

    @property
    def name(self) -> str:
        return self.grid.name

    @property
    def separator(self) -> str:
        return self.grid.separator

    def frames(
        self, skip: int, width: int, columns: Sequence[int], findings: Findings
    ) -> Iterator[pl.DataFrame]:
        pairs = {i: (self.clocks[i - 1], self.channels[i - 1]) for i in columns if 0 < i < width}
        needed = sorted({self.base, *(index for pair in pairs.values() for index in pair)})
        cells = pl.concat(self.grid.frames(self.skip, self.width, needed, findings))
        times = {clock: _number(pl.col(str(clock))).alias("0") for clock in self.clocks}
        rows = cells.select(times[self.base]).drop_nulls()
        for column, (clock, channel) in pairs.items():
            own = cells.select(times[clock], pl.col(str(channel)).alias(str(column)))
            own = own.drop_nulls("0")
            rows = rows.join_asof(
                own, on="0", tolerance=0.999 * self.period, check_sortedness=False
            )
        yield rows
