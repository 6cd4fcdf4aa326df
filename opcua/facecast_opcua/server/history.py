"""Recent values of every node, kept as they were sent, for raw HistoryRead."""

import struct
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from asyncua import ua
from asyncua.common.utils import Buffer

from facecast_opcua.stack.variable import decode

MAX_NODES = 20
_PAGE = 100
_MAX_PER_REQUEST = 2_000
"""Decoding holds up the agent's steps, so a longer answer comes in parts."""

_Codes = ua.StatusCodes
_POINT = struct.Struct("<q")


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

    def __init__(self, size: int) -> None:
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

    def between(
        self, low: int, high: int, backwards: bool, resume: int | None
    ) -> Iterator[tuple[int, ua.DataValue]]:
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


def read_raw(
    histories: dict[ua.NodeId, NodeHistory], asked: ua.HistoryReadParameters
) -> list[ua.HistoryReadResult]:
    details = asked.HistoryReadDetails
    nodes = asked.NodesToRead or []
    if len(nodes) > MAX_NODES:
        raise ua.UaStatusCodeError(_Codes.BadTooManyOperations)

    def read(node: ua.HistoryReadValueId) -> ua.HistoryReadResult:
        raw = isinstance(details, ua.ReadRawModifiedDetails) and not details.IsReadModified
        if not raw or node.NodeId not in histories:
            return ua.HistoryReadResult(ua.StatusCode(_Codes.BadHistoryOperationUnsupported))
        if asked.ReleaseContinuationPoints:
            return ua.HistoryReadResult()
        point = node.ContinuationPoint
        if point and len(point) != _POINT.size:
            return ua.HistoryReadResult(ua.StatusCode(_Codes.BadContinuationPointInvalid))
        room = _MAX_PER_REQUEST // len(nodes)
        room = min(details.NumValuesPerNode or room, room)
        resume = _POINT.unpack(point)[0] if point else None
        result, values = ua.HistoryReadResult(), list[ua.DataValue]()
        for number, value in histories[node.NodeId].between(*_span(details), resume):
            if len(values) == room:
                result.ContinuationPoint = _POINT.pack(number)
                break
            values.append(value)
        result.StatusCode = ua.StatusCode(_Codes.Good if values else _Codes.GoodNoData)
        result.HistoryData = ua.HistoryData(values)
        return result

    return [read(node) for node in nodes]


def _span(details: ua.ReadRawModifiedDetails) -> tuple[int, int, bool]:
    """Lowest time, highest time and direction. The start is included and the end is not."""
    start, end = _ticks(details.StartTime), _ticks(details.EndTime)
    if not start:
        return 0, end or 2**63, True
    if not end or start <= end:
        return start, max(end - 1, start) if end else 2**63, False
    return end + 1, start, True
