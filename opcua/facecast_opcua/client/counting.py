"""What a sample counter says: how many periods passed, and which values belong to each step."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

_WRAPS = (2**8, 2**15, 2**16, 2**31, 2**32)


class Change(NamedTuple):
    value: float
    """NaN unless the tag is Good and a finite number."""

    time: datetime | None = None
    """By the PLC's clock. It only orders changes among themselves."""


def periods_between(old: int, new: int, by_clock: int) -> int:
    """Periods between two counter values, allowing for a wrap. After a reset, use the clock."""
    if new > old:
        return new - old
    plausible = range(1, max(2 * by_clock, 16) + 1)
    for wrap in _WRAPS:
        if old < wrap and (new - old) % wrap in plausible:
            return (new - old) % wrap
    return max(by_clock, new) if new in plausible else by_clock


def assign_to_steps(
    steps: Sequence[Change], before: datetime | None, changes: Mapping[str, Sequence[Change]]
) -> list[dict[str, float]]:
    """One row of changed values for each counter step of a response, and one for the next step.

    A response lists its changes tag by tag, so they are matched to steps by timestamp. The last
    row holds values whose step has not arrived yet. `before` is the time of the previous step.
    """
    rows: list[dict[str, float]] = [{} for _ in range(len(steps) + 1)]
    last = len(steps) - 1
    times = [step.time for step in steps if step.time]
    timed = len(times) == len(steps) and all(a < b for a, b in pairwise(times))
    # A PLC stamps the tags of one scan a little apart, and the counter not always last.
    ends = [a + (b - a) / 10 for a, b in pairwise(times)]
    before = times[-2] if len(times) > 1 else before
    for name, series in changes.items():
        for age, change in zip(range(len(series) - 1, -1, -1), series, strict=True):
            if not (timed and change.time):
                place = max(last - age, 0)
            elif before and (gap := times[-1] - before) / 2 < change.time - times[-1] < gap * 2:
                place = last + 1
            else:
                place = bisect_left(ends, change.time)
            rows[place][name] = change.value
    return rows
