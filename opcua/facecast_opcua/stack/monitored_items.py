"""Monitored items: what one client watches, and its queue. Here also those that watch events."""

from collections import deque
from collections.abc import Callable
from typing import Any

from asyncua import ua

from facecast_opcua.stack import attributes
from facecast_opcua.stack.address_space import AddressSpace
from facecast_opcua.stack.event_filter import EventFilter
from facecast_opcua.stack.events import Event

_Codes, _Mode = ua.StatusCodes, ua.MonitoringMode
REPORTING = _Mode.Reporting
Wake = Callable[["MonitoredItem"], None]
"""Tells the subscription that an item has a notification to report."""


class MonitoredItem:
    longest_queue = 1_000
    shortest_queue = 1

    def __init__(self, address_space: AddressSpace, target: ua.ReadValueId, wake: Wake):
        self.handle = b""
        self.queue: deque[bytes] = deque()
        self.mode = _Mode.Disabled
        self.sampling_ms = 0.0
        self.filter_result: Any = ua.ExtensionObject()
        self._part = attributes.check(address_space, target, target.AttributeId)
        self._address_space, self._target, self._wake = address_space, target, wake
        self._watchers: list[Any] = []
        self._keep_oldest = False

    def configure(self, asked: ua.MonitoringParameters, timestamps: ua.TimestampsToReturn) -> None:
        """Take on a client's parameters, or raise their status code and stay as before."""
        self._set_filter(asked.Filter)
        self.handle = asked.ClientHandle.to_bytes(4, "little")
        self._keep_oldest = not asked.DiscardOldest
        size = min(max(asked.QueueSize, self.shortest_queue), self.longest_queue)
        queued, self.queue = self.queue, deque(maxlen=size)
        for encoded in queued:
            self._push(encoded)

    def set_mode(self, mode: ua.MonitoringMode) -> None:
        """An item that is Sampling fills its queue, and reports it once it is Reporting."""
        was_on, self.mode = self.mode != _Mode.Disabled, mode
        if mode == _Mode.Disabled:
            self.stop_watching()
            self.queue.clear()
        elif not was_on:
            self._watchers.append(self._take)
            self._begin()
        elif self.queue and mode is REPORTING:
            self._wake(self)

    def stop_watching(self) -> None:
        if self._take in self._watchers:
            self._watchers.remove(self._take)

    def sample_now(self) -> None:
        """Queue a change that is waiting for the end of a sampling interval."""

    def _push(self, encoded: bytes) -> None:
        queue = self.queue
        if len(queue) != queue.maxlen or len(queue) == 1:
            queue.append(encoded)
        elif self._keep_oldest:
            queue[-1] = self._overflowed(encoded)
        else:
            queue.append(encoded)
            queue[0] = self._overflowed(queue[0])
        if self.mode is REPORTING:
            self._wake(self)

    def _overflowed(self, encoded: bytes) -> bytes:
        """What takes the place of the notification next to those that were lost."""
        raise NotImplementedError

    def _set_filter(self, request: object) -> None:
        raise NotImplementedError

    def _begin(self) -> None:
        pass

    _take: Callable[..., None]


class EventItem(MonitoredItem):
    shortest_queue = 100
    """A refresh sends every alarm at once, so a shorter queue would drop some."""

    def __init__(self, address_space: AddressSpace, target: ua.ReadValueId, wake: Wake):
        super().__init__(address_space, target, wake)
        if not address_space.read(target.NodeId, ua.AttributeIds.EventNotifier).to_python():
            raise ua.UaStatusCodeError(_Codes.BadNotReadable)
        if self._part:
            raise ua.UaStatusCodeError(_Codes.BadIndexRangeNoData)
        self._watchers = address_space.event_watchers

    def _set_filter(self, request: object) -> None:
        if not isinstance(request, ua.EventFilter):
            missing = isinstance(request, ua.ExtensionObject | None)
            raise ua.UaStatusCodeError(
                _Codes.BadMonitoredItemFilterInvalid if missing else _Codes.BadFilterNotAllowed
            )
        self._filter = EventFilter(request, self._address_space)
        self.filter_result = self._filter.result

    def _take(self, event: Event) -> None:
        if self._filter.passes(event):
            self._push(self._filter.encode(event))

    def _overflowed(self, encoded: bytes) -> bytes:
        lost = Event.of_server((ua.ObjectIds.EventQueueOverflowEventType,), "Events were lost")
        return self._filter.encode(lost)

    def refresh(self, start: Event, retained: list[Event], end: Event) -> None:
        if self.mode != _Mode.Disabled:
            for event in (start, *filter(self._filter.passes, retained), end):
                self._push(self._filter.encode(event))
