"""A table's time column, in microseconds."""

import re
from collections.abc import Callable, Collection, Iterable
from typing import Literal

import numpy as np
import polars as pl

from edge_agent.core.errors import Refusal
from edge_agent.core.site import Site
from edge_agent.recordings import dates, headers
from edge_agent.recordings.findings import Findings, quote, silent
from edge_agent.recordings.numerals import Numbers
from edge_agent.recordings.table import Table

USUAL_HEADERS = (
    *("timestamp", "datetime", "date/time", "TimeString", "t_stamp", "time_str", "time", "date"),
    *("运行时间-time", "运行时间", "时间", "日期", "时间戳", "日期时间", "采集时间", "记录时间"),
    *("Zeitstempel", "Zeit", "Uhrzeit", "Datum", "t", "ts", "start"),
    *("time_s", "time_ms", "elapsed", "elapsed_s", "elapsed time", "seconds"),
)
_SECONDS_IN = {"s": 1, "sec": 1, "ms": 1e-3, "us": 1e-6, "µs": 1e-6, "min": 60, "h": 3600}
_DAY = 86_400 * 10**6
_SPREADSHEET_EPOCH_DAYS = 25_569
_EARLIEST, _LATEST = 0, 7_258_118_400 * 10**6  # 1970 and 2200
# A workbook's cell that holds only a time of day comes with the spreadsheet's first day.
_NO_DAY = r"^1899-12-3\d "
_LIKELY_WITHIN = 50  # Columns. Exports put their times first.

Kind = Literal["stamp", "date", "clock", "number"]


def time_columns(table: Table, site: Site, taken: Collection[int]) -> tuple[int, ...]:
    """The time column, or the date and the time of day, or nothing."""
    if site.recordings.untimed:
        return ()
    given = headers.find(table.headers, site.recordings.time)
    usual = [i for i in headers.find(table.headers, USUAL_HEADERS) if i not in taken]
    # A number under `start` is as likely a chainage or a switch.
    starts = headers.find(table.headers, ["start"])
    usual = [i for i in usual if i not in starts or _kind(table, i) in ("stamp", "date")]
    if not usual and table.headers[0] == "" and _kind(table, 0) == "stamp":
        usual = [0]
    kinds = {i: _kind(table, i) for i in (*given, *usual)}
    day = next((i for i, kind in kinds.items() if kind == "date"), None)
    clock = next((i for i, kind in kinds.items() if kind == "clock"), None)
    usable = given or sorted(usual, key=lambda i: kinds[i] in ("date", "clock", None))
    if day is not None and clock is not None and usable[0] in (day, clock):
        return day, clock
    return tuple(usable[:1])


def likely_columns(table: Table) -> list[tuple[int, ...]]:
    """The columns whose cells look like times. A bare date goes with a time of day."""
    kinds = [_kind(table, index) for index in range(min(len(table.headers), _LIKELY_WITHIN))]
    stamps, days, clocks = (
        [(index,) for index, kind in enumerate(kinds) if kind == wanted]
        for wanted in ("stamp", "date", "clock")
    )
    if days and clocks:
        return [*stamps, *(day + clocks[0] for day in days)]
    return [*stamps, *days, *clocks]


def no_time_column(table: Table) -> Refusal:
    if likely := likely_columns(table):
        names = [quote(table.headers[index]) for index in likely[0]]
        advice = f"is it {' with '.join(names)}? Set recordings.time to [{', '.join(names)}]"
    else:
        advice = (
            f"{headers.suggest(table.headers, ['time'])} Name it under recordings.time, or set "
            "`recordings.time: none` if the rows are one period apart"
        )
    return Refusal(f"{table.name}: no time column; {advice}")


def _kind(table: Table, column: int) -> Kind | None:
    cells = [re.sub(_NO_DAY, "", cell) for cell in table.sample(column)]
    if not cells:
        return None
    if ":" in cells[0] and re.fullmatch(dates.TIME_OF_DAY, cells[0].lower()):
        return "clock"
    if stamps := list(filter(None, map(dates.match, cells))):
        timed = any(int(stamp[part] or 0) for stamp in stamps for part in ("h", "m", "s", "f"))
        return "stamp" if timed else "date"
    return "number" if any(re.fullmatch(r"[-+\d][\d.,eE+-]*", cell) for cell in cells) else None


class Times:
    """Reads one table's times. `others` gives the tables that can settle its order of dates."""

    def __init__(
        self, table: Table, columns: tuple[int, ...], site: Site, others: Iterable["Times"]
    ) -> None:
        self.table, self.columns, self._others = table, columns, others
        self._order: str | None = site.recordings.date_order
        self._shown: set[str] | None = None
        self._numbers = Numbers(table, site.recordings.decimal)
        self._kind = _kind(table, columns[0])
        self.elapsed = self._kind == "clock"
        self._scale, self._shift, self._step = 1.0, 0, 1
        if self.elapsed and re.fullmatch(r"\d\d:\d\d\.\d", cell := table.sample(columns[0])[0]):
            raise Refusal(
                f"{table.name}: times such as {quote(cell)} have lost their date and hour, as "
                "happens when Excel saves a CSV file. Use the original export"
            )
        if self._kind == "number":
            self._choose_scale(site)

    def parse(self, batch: pl.DataFrame, findings: Findings) -> pl.DataFrame:
        """`wall`, which is null where unreadable, and `offset` where the time gives one."""
        cells = batch[str(self.columns[0])]
        offset = pl.lit(None, pl.Int64)
        if isinstance(cells.dtype, pl.Datetime) and self._kind != "clock" and not self.columns[1:]:
            wall = cells.dt.replace_time_zone(None).dt.epoch("us")
            zone = wall - cells.dt.epoch("us") if cells.dtype.time_zone else offset
            frame = pl.select(wall=wall, offset=zone)
        elif self._kind == "number":
            values = self._numbers.parse(batch, self.columns[0], findings) - self._shift
            steps = (values * (self._scale / self._step)).round().cast(pl.Int64, strict=False)
            wall = steps.clip(-_LATEST // self._step - 1, _LATEST // self._step + 1) * self._step
            frame = pl.select(wall=wall, offset=offset if self.elapsed or self._shift else 0)
        elif self._kind == "clock":
            frame = pl.select(wall=dates.times_of_day(self._text(batch)), offset=offset)
        else:
            frame = self._stamps(self._text(batch), batch["row"])
        plausible = pl.col("wall").is_between(-_LATEST if self.elapsed else _EARLIEST, _LATEST)
        offset = pl.col("offset").cast(pl.Int64)
        if "utc" in self.table.headers[self.columns[-1]].lower():
            offset = offset.fill_null(0)
        return frame.select(pl.when(plausible).then("wall"), offset)

    def _text(self, batch: pl.DataFrame) -> pl.Series:
        first, *second = (batch[str(column)].cast(pl.String) for column in self.columns)
        if second:
            day = first.str.replace(r"[ T]0?0:00(:00)?(\.0+)?$", "")
            return day + " " + second[0].str.replace(_NO_DAY, "")
        return first.str.replace(_NO_DAY, "") if self._kind == "clock" else first

    def _stamps(self, text: pl.Series, rows: pl.Series) -> pl.DataFrame:
        wall = pl.repeat(None, len(text), dtype=pl.Int64, eager=True)
        offset = wall.clone()
        # Most files start with the year, which polars parses many times faster.
        if iso := re.fullmatch(r"\d{4}([-/])\d+.\d+([ T])\d+:\d+:\d+(\.\d+)?", text[0] or ""):
            pattern = f"%Y{iso[1]}%m{iso[1]}%d{iso[2]}%H:%M:%S{'%.f' if iso[3] else ''}"
            stamps = text.str.to_datetime(pattern, time_unit="us", strict=False, cache=False)
            wall = stamps.dt.epoch("us")
        if len(odd := (wall.is_null() & text.is_not_null()).arg_true()):
            fields = dates.parts(text.gather(odd))
            open_ = fields["order"].is_null() & fields["a"].is_not_null()
            if open_.any():
                at = odd.filter(open_)[0]
                order = self._date_order(lambda: f"row {rows[at]}: {quote(text[at])}")
                fields = fields.with_columns(pl.col("order").fill_null(order))
            found = dates.assemble(fields)
            wall, offset = wall.scatter(odd, found["wall"]), offset.scatter(odd, found["offset"])
        return pl.DataFrame({"wall": wall, "offset": offset})

    def _date_order(self, place: Callable[[], str]) -> str:
        if self._order is None:
            shown = self._orders_shown() or {o for t in self._others for o in t._orders_shown()}
            if len(shown) != 1:
                raise Refusal(
                    f"{self.table.name}, {place()} does not show which part is the day; "
                    "set recordings.date_order to dmy, mdy or ymd"
                )
            self._order = min(shown)
        return self._order

    def _orders_shown(self) -> set[str]:
        if self._shown is None:
            self._shown = set()
            if self._kind in ("stamp", "date"):
                for batch in self.table.batches(self.columns, Findings(silent)):
                    fields = dates.parts(self._text(batch))
                    self._shown = dates.orders_shown(fields)
                    if self._shown or (fields["order"] == "ymd").any():
                        break
        return self._shown

    def _choose_scale(self, site: Site) -> None:
        """Tell epoch times, a spreadsheet's day numbers and elapsed time apart by their size."""
        column = self.columns[0]
        cells = pl.DataFrame({str(column): self.table.sample(column)}).with_row_index("row", 2)
        values = self._numbers.parse(cells, column, Findings(silent)).drop_nulls().to_numpy()
        size = float(np.median(values)) if len(values) else 0
        header = self.table.headers[column]
        unit = (self.table.units[column] or re.split("[_ ]", header)[-1]).lower()
        unit = unit if unit in _SECONDS_IN else headers.split(header)[1].lower()
        step = float(np.median(np.abs(np.diff(values)))) if len(values) > 1 else np.inf
        days = step < site.period_s / 1000 or site.recordings.row_per_cycle
        if size >= 3e8 * (1000 if unit in ("ms", "us", "µs") else 1):
            self._scale = next((s for s in (1e6, 1e3, 1.0) if size * s < _LATEST), 1e-3)
        elif 30_000 < size < 80_000 and days and unit not in _SECONDS_IN:
            self._scale, self._shift, self._step = _DAY, _SPREADSHEET_EPOCH_DAYS, 1000
        else:
            self._scale, self.elapsed = _SECONDS_IN.get(unit, 1) * 1e6, True
