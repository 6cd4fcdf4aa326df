"""The exports' time columns, and the period that suits them all."""

from collections.abc import Sequence

from edge_agent.core.errors import Refusal
from edge_agent.recordings.survey import Survey

_JITTER = 0.01
"""A period this close to a rounder number is that number."""

_LONGEST_PERIOD_S = 300
"""Beyond this a stroke has only a few rows."""


def time_headers(tables: Sequence[Survey]) -> tuple[str, ...]:
    found = (header for table in tables if table.timing for header in table.timing.headers)
    return tuple(dict.fromkeys(filter(None, found)))


def shared_period(tables: Sequence[Survey]) -> tuple[float, list[str]]:
    """The slowest table's period, since rows can be dropped but not made up. Also what to do."""
    periods, problems = set(), []
    for table in tables:
        if not table.timing:
            raise Refusal(
                f"{table.name}: no time column. Name it under recordings.time, or set "
                "`recordings.time: none` and period_s if the rows are one period apart. If "
                "the signals lie in rows, transpose the table first"
            )
        if period := table.timing.period_s:
            periods.add(_rounded(period))
        else:
            problems.append(table.timing.problem)
    # A file may only be too short to show its period. If it is unreadable, the reader says so.
    if not periods:
        raise Refusal(problems[0])
    slowest, todo = max(periods), []
    if slowest > _LONGEST_PERIOD_S:
        raise Refusal(
            f"rows are about {slowest:g} s apart, which is too slow for a forecast. If each is "
            "one boring cycle, set recordings.row_per_cycle to true"
        )
    if len(periods) > 1:
        todo.append(
            f"the exports have rows from {min(periods):g} to {slowest:g} s apart, so all are read "
            f"at {slowest:g} s; for a faster model, leave out the slower ones"
        )
    if any(table.long for table in tables):
        todo.append(f"check period_s: {slowest:g} s is only the usual time between logged changes")
    return slowest, todo


def _rounded(period_s: float) -> float:
    roundings = (float(f"{period_s:.{digits}g}") for digits in (1, 2, 3))
    return next(value for value in roundings if abs(value - period_s) <= _JITTER * period_s)
