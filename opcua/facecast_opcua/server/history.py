"""Raw HistoryRead: each node's newest values as they were sent, and older ones from the archive."""

import asyncio
import itertools
import struct
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from asyncua import ua
from asyncua.common.utils import Buffer

from facecast_opcua.server.declarations import Archive, PastValue
from facecast_opcua.stack.variable import decode, ticks_now, to_ticks, to_unix_time

MAX_NODES = 20
_PAGE = 100
_MAX_PER_REQUEST = 2_000
"""Decoding holds up the agent's steps, so a longer answer comes in parts."""

_FAR_FUTURE = 2.0**33
"""The year 2242, which stands for an open end."""

_Codes = ua.StatusCodes
_POINT = struct.Struct("<q")
"""Where to go on: a recent value's running number, or an archived value's time with a minus."""

_CASTS: dict[ua.VariantType, Callable[[float], Any]] = {
    ua.VariantType.Double: float,
    ua.VariantType.Boolean: bool,
}

_Row = tuple[int, ua.DataValue]


@dataclass(slots=True)
class _Page:
    first: int
    """The running number of its first value."""
    earliest: int
    latest: int
    count: int = 0
    data: bytearray = field(default_factory=bytearray)


class NodeHistory:
    """At least the last `size` values of one node, as binary DataValues (30 bytes a Double)."""

    def __init__(self, size: int, kind: ua.VariantType) -> None:
        self.kind = kind
        self._pages: deque[_Page] = deque(maxlen=-(-size // _PAGE) + 1)

    def record(self, _value: Any, _status: int, encoded: bytes) -> None:
        pages, ticks = self._pages, int.from_bytes(encoded[-8:], "little")
        if not pages or pages[-1].count == _PAGE:
            pages.append(_Page(pages[-1].first + _PAGE if pages else 0, ticks, ticks))
        page = pages[-1]
        page.data += encoded
        page.count += 1
        if ticks > page.latest:
            page.latest = ticks
        elif ticks < page.earliest:
            page.earliest = ticks

    @property
    def earliest(self) -> int:
        return self._pages[0].earliest if self._pages else ticks_now()

    def between(self, low: int, high: int, backwards: bool, resume: int | None) -> Iterator[_Row]:
        """The values within two times, each with its running number, from `resume` on."""

        def is_ahead(number: int) -> bool:
            return resume is None or (number <= resume if backwards else number >= resume)

        for page in reversed(self._pages) if backwards else self._pages:
            ahead = is_ahead(page.first) or is_ahead(page.first + page.count - 1)
            if ahead and page.latest >= low and page.earliest <= high:
                data, rows = Buffer(bytes(page.data)), []
                for number in range(page.first, page.first + page.count):
                    value = decode(data)
                    if is_ahead(number) and low <= _ticks(value.SourceTimestamp) <= high:
                        rows.append((number, value))
                yield from reversed(rows) if backwards else rows


def _ticks(time: datetime | None) -> int:
    return int(ua.datetime_to_win_epoch(time)) if time else 0


async def read_values(
    recent: NodeHistory,
    archive: Archive | None,
    node: ua.HistoryReadValueId,
    details: ua.ReadRawModifiedDetails,
    nodes_asked: int,
) -> ua.HistoryReadResult:
    point = node.ContinuationPoint
    if point and len(point) != _POINT.size:
        raise ua.UaStatusCodeError(_Codes.BadContinuationPointInvalid)
    resume = _POINT.unpack(point)[0] if point else None
    room = _MAX_PER_REQUEST // nodes_asked
    room = min(details.NumValuesPerNode or room, room)
    low, high, backwards = span(details)
    in_archive, in_recent = resume is not None and resume < 0, resume is not None and resume >= 0

    def newer(limit: int) -> list[_Row]:
        values = recent.between(low, high, backwards, resume if in_recent else None)
        return list(itertools.islice(values, limit))

    async def older(limit: int) -> list[_Row]:
        first, last = low, min(high, recent.earliest - 1)
        if resume is not None and in_archive:
            first, last = (first, min(last, -resume)) if backwards else (-resume, last)
        if archive is None or first > last or not limit:
            return []
        name = str(node.NodeId.Identifier)
        between = unix_range(first, last)
        values = await asyncio.to_thread(archive.values, name, *between, backwards, limit)
        return [_archived(past, recent.kind) for past in values]

    # One row more than there is room for shows where to go on.
    if backwards:
        rows = [] if in_archive else newer(room + 1)
        rows += await older(room + 1 - len(rows))
    else:
        rows = [] if in_recent else await older(room + 1)
        rows += newer(room + 1 - len(rows))
    return ua.HistoryReadResult(
        ua.StatusCode(_Codes.Good if rows else _Codes.GoodNoData),
        _POINT.pack(rows[room][0]) if len(rows) > room else None,
        ua.HistoryData([value for _, value in rows[:room]]),
    )


def unix_range(low: int, high: int) -> tuple[float, float]:
    """The archive's times that round to a microsecond within these ticks."""
    first, last = (low + 9) // 10 * 10 - 5, high // 10 * 10 + 5
    return max(to_unix_time(first), 0.0), min(to_unix_time(last), _FAR_FUTURE)


def _archived(past: PastValue, kind: ua.VariantType) -> _Row:
    variant, code = ua.Variant(), _Codes.BadNoData
    if past.value is not None:
        variant = ua.Variant(_CASTS.get(kind, round)(past.value), kind)
        code = _Codes.Good if past.good else _Codes.Uncertain
    ticks = to_ticks(past.time)
    time = ua.win_epoch_to_datetime(ticks)
    data = ua.DataValue(variant, ua.StatusCode(code), SourceTimestamp=time, ServerTimestamp=time)
    return -ticks, data


def span(details: ua.ReadRawModifiedDetails | ua.ReadEventDetails) -> tuple[int, int, bool]:
    """Lowest time, highest time and direction. The start is included and the end is not."""
    start, end = _ticks(details.StartTime), _ticks(details.EndTime)
    if not start:
        return 0, end or 2**63, True
    if not end or start <= end:
        return start, max(end - 1, start) if end else 2**63, False
    return end + 1, start, True
