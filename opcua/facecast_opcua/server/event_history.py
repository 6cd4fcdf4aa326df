"""HistoryRead of events: when each alarm in the archive came on, was acknowledged and cleared."""

import asyncio
import struct
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from asyncua import ua

from facecast_opcua.server.alarm_events import alarm_event
from facecast_opcua.server.declarations import Alarm, AlarmState, Archive, PastAlarm
from facecast_opcua.server.history import span, unix_range
from facecast_opcua.stack.event_filter import EventFilter
from facecast_opcua.stack.events import Event
from facecast_opcua.stack.variable import to_ticks, to_unix_time

MAX_EVENTS = 100
"""Building events holds up the agent's steps, so a longer answer comes in parts."""

_CAME_ON, _ACKNOWLEDGED, _CLEARED = range(3)
_DAY_TICKS = 86_400 * 10**7
_Codes = ua.StatusCodes
_POINT = struct.Struct("<qI")
"""The time to go on at, and how many changes of that very time have been sent."""


class _Change(NamedTuple):
    ticks: int
    kind: int
    past: PastAlarm


def _changes(past: PastAlarm) -> Iterator[_Change]:
    times = {_CAME_ON: past.start, _ACKNOWLEDGED: past.acknowledged, _CLEARED: past.end}
    for kind, time in times.items():
        if time is not None:
            yield _Change(to_ticks(time), kind, past)


class EventHistory:
    def __init__(self, archive: Archive, folder: ua.NodeId, alarms: Mapping[str, Alarm]) -> None:
        self._archive, self._folder, self._alarms = archive, folder, alarms

    async def read(
        self, details: ua.ReadEventDetails, chosen: EventFilter, point: bytes | None
    ) -> ua.HistoryReadResult:
        low, high, backwards = span(details)
        sent = 0
        if point:
            resume, sent = _POINT.unpack(point)
            low, high = (low, resume) if backwards else (resume, high)
        end = sent + min(details.NumValuesPerNode or MAX_EVENTS, MAX_EVENTS)
        changes = await asyncio.to_thread(self._at_least, end + 1, low, high, backwards)
        events = filter(chosen.passes, map(self._event, changes[sent:end]))
        rows = [ua.HistoryEventFieldList(chosen.selected(event)) for event in events]
        result = ua.HistoryReadResult(HistoryData=ua.HistoryEvent(rows))
        if end < len(changes):
            resume = changes[end].ticks
            sent = sum(change.ticks == resume for change in changes[:end])
            result.ContinuationPoint = _POINT.pack(resume, sent)
        elif not rows:
            result.StatusCode = ua.StatusCode(_Codes.GoodNoData)
        return result

    def _at_least(self, count: int, low: int, high: int, backwards: bool) -> list[_Change]:
        """The first changes of a range. It looks no further than it must: a range may be years."""
        width = _DAY_TICKS
        while True:
            part = (max(low, high - width), high) if backwards else (low, min(high, low + width))
            changes = self._between(*part, backwards)
            if len(changes) >= count or part == (low, high):
                return changes
            width *= 8

    def _between(self, low: int, high: int, backwards: bool) -> list[_Change]:
        changes = [
            change
            for past in self._archive.alarms(*unix_range(low, high))
            if past.name in self._alarms
            for change in _changes(past)
            if low <= change.ticks <= high
        ]
        return sorted(changes, key=lambda c: (c.ticks, c.kind, c.past.name), reverse=backwards)

    def _event(self, change: _Change) -> Event:
        ticks, kind, past = change

        def happened(time: float | None, other: int) -> bool:
            return time is not None and (to_ticks(time), other) <= (ticks, kind)

        cleared = happened(past.end, _CLEARED)
        acknowledged = happened(past.acknowledged, _ACKNOWLEDGED)
        state = AlarmState(not cleared, past.start, acknowledged, message=past.message)
        if acknowledged and past.acknowledged:
            state = replace(
                state, user=past.user, comment=past.comment, commented=past.acknowledged
            )
        return alarm_event(
            self._folder,
            self._alarms[past.name],
            state,
            at=to_unix_time(ticks),
            switched=past.end if cleared and past.end else past.start,
            serial=kind.to_bytes(8),
        )
