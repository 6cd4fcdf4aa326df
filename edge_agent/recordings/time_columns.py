"""Which columns of a table hold its times."""

import re
from collections.abc import Collection
from typing import Literal

from edge_agent.core.errors import Refusal
from edge_agent.core.recording_settings import RecordingSettings
from edge_agent.recordings import dates, headers
from edge_agent.recordings.findings import quote
from edge_agent.recordings.table import Table

USUAL_HEADERS = (
    *("timestamp", "datetime", "date/time", "TimeString", "t_stamp", "time_str", "time", "date"),
    *("运行时间-time", "运行时间", "时间", "日期", "时间戳", "日期时间", "采集时间", "记录时间"),
    *("Zeitstempel", "Zeit", "Uhrzeit", "Datum", "t", "ts", "start"),
    *("time_s", "time_ms", "elapsed", "elapsed_s", "elapsed time", "seconds"),
)
# A workbook's cell that holds only a time of day comes with the spreadsheet's first day.
NO_DAY = r"^1899-12-3\d "
_LIKELY_WITHIN = 50  # Columns. Exports put their times first.
WINCC_TIME = re.compile(r"[3-7]\d{10}([.,]\d+)?")
"""A spreadsheet's day number, times a million."""

Kind = Literal["stamp", "date", "time of day", "number"]


def find(table: Table, settings: RecordingSettings, taken: Collection[int] = ()) -> tuple[int, ...]:
    """The time column, or the date and the time of day, or nothing."""
    if settings.untimed:
        return ()
    # WinCC's TimeString has whole seconds only. A spreadsheet leaves Time_ms even fewer digits.
    for index in headers.find(table.headers, ["Time_ms"]):
        if WINCC_TIME.fullmatch((*table.sample(index), "")[0]):
            return (index,)
    given = headers.find(table.headers, settings.time)
    usual = [i for i in headers.find(table.headers, USUAL_HEADERS) if i not in taken]
    # A number under `start` is as likely a chainage or a switch.
    starts = headers.find(table.headers, ["start"])
    usual = [i for i in usual if i not in starts or kind_of(table, i) in ("stamp", "date")]
    if not usual and table.headers[0] == "" and kind_of(table, 0) == "stamp":
        usual = [0]
    kinds = {i: kind_of(table, i) for i in (*given, *usual)}
    day = next((i for i, kind in kinds.items() if kind == "date"), None)
    clock = next((i for i, kind in kinds.items() if kind == "time of day"), None)
    usable = given or sorted(usual, key=lambda i: kinds[i] in ("date", "time of day", None))
    if day is not None and clock is not None and usable[0] in (day, clock):
        return day, clock
    return tuple(usable[:1])


def likely(table: Table) -> list[tuple[int, ...]]:
    """The columns whose cells look like times. A bare date goes with a time of day."""
    kinds = [kind_of(table, index) for index in range(min(len(table.headers), _LIKELY_WITHIN))]
    stamps, days, clocks = (
        [(index,) for index, kind in enumerate(kinds) if kind == wanted]
        for wanted in ("stamp", "date", "time of day")
    )
    if days and clocks:
        return [*stamps, *(day + clocks[0] for day in days)]
    return [*stamps, *days, *clocks]


def lacks_time_of_day(table: Table, columns: tuple[int, ...]) -> bool:
    """Whether this is a date alone, though the table has a time of day too."""
    dated = len(columns) == 1 and kind_of(table, columns[0]) == "date"
    return dated and any(len(found) == 2 for found in likely(table))


def none_found(table: Table) -> Refusal:
    if found := sorted(likely(table), key=len, reverse=True):
        names = [quote(table.headers[index]) for index in found[0]]
        advice = f"is it {' with '.join(names)}? Set recordings.time to [{', '.join(names)}]"
    else:
        advice = (
            f"{headers.suggest(table.headers, ['time'])} Name it under recordings.time, or set "
            "`recordings.time: none` if the rows are one period apart"
        )
    return Refusal(f"{table.name}: no time column; {advice}")


def kind_of(table: Table, column: int) -> Kind | None:
    cells = [re.sub(NO_DAY, "", cell) for cell in table.sample(column)]
    if not cells:
        return None
    if ":" in cells[0] and dates.match(cells[0], dates.TIME_OF_DAY):
        return "time of day"
    stamps = list(filter(None, (dates.match(cell, dates.STAMP) for cell in cells)))
    if 2 * len(stamps) >= len(cells):
        clocks = (field or "" for stamp in stamps for field in stamp.group("H", "M", "S", "f"))
        return "stamp" if any(field.strip("0.,:") for field in clocks) else "date"
    return "number" if any(re.fullmatch(r"[-+\d][\d.,eE+-]*", cell) for cell in cells) else None
