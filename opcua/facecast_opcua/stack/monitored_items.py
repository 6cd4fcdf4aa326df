"""Monitored items: what one client watches, filtered and queued."""

from collections import deque
from collections.abc import Callable
from typing import Any

from asyncua import ua
from asyncua.server.index_range import read_index_range
from asyncua.ua import uaprotocol_auto
from asyncua.ua.ua_binary import struct_to_binary

from facecast_opcua.stack.address_space import AddressSpace
from facecast_opcua.stack.events import Event, EventFilter
from facecast_opcua.stack.variable import BAD, decode

_Codes = ua.StatusCodes
_Wake = Callable[["MonitoredItem"], None]
"""Tells the subscription that an item has a notification queued."""


class MonitoredItem:
    longest_queue = 1_000
    default_queue = 1

    def __init__(self, address_space: AddressSpace, target: ua.ReadValueId, wake: _Wake):
        self.handle = b""
        self.queue: deque[bytes] = deque()
        self._address_space, self._target, self._wake = address_space, target, wake
        self._reporting = False
        self._watchers: list[Any] = []
        self._keep_oldest = False

    def configure(self, parameters: ua.MonitoringParameters) -> int:
        """Take on a client's parameters, or raise their status code. Gives the queue's size."""
        self._set_filter(parameters.Filter)
        asked = parameters.QueueSize
        size = min(asked, self.longest_queue) if asked > 1 else self.default_queue
        self.queue = deque(self.queue, maxlen=size)
        self.handle = parameters.ClientHandle.to_bytes(4, "little")
        self._keep_oldest = not parameters.DiscardOldest
        return size

    def report(self, on: bool) -> None:
        if on and not self._reporting:
            self._reporting = True
            self._watchers.append(self._take)
            self._begin()
        elif self._reporting and not on:
            self._reporting = False
            self.stop_watching()
            self.queue.clear()

    def stop_watching(self) -> None:
        if self._take in self._watchers:
            self._watchers.remove(self._take)

    def poll(self) -> None:
        """Sample an attribute that has no Variable to report its changes."""

    def _push(self, encoded: bytes) -> None:
        if self._keep_oldest and len(self.queue) == self.queue.maxlen:
            self.queue.pop()
        self.queue.append(encoded)
        self._wake(self)

    def _set_filter(self, request: object) -> None:
        raise NotImplementedError

    def _begin(self) -> None:
        pass

    _take: Callable[..., None]


class DataChangeItem(MonitoredItem):
    def __init__(self, address_space: AddressSpace, target: ua.ReadValueId, wake: _Wake):
        super().__init__(address_space, target, wake)
        is_value = target.AttributeId == ua.AttributeIds.Value
        self.variable = address_space.variables.get(target.NodeId) if is_value else None
        if self.variable:
            self._watchers = self.variable.watchers
        elif (status := self._read().StatusCode) and status.value in (
            _Codes.BadNodeIdUnknown,
            _Codes.BadAttributeIdInvalid,
        ):
            status.check()
        self._deadband = 0.0
        self._status_only = False
        self._filtered = False
        self._last: tuple[Any, int] | None = None

    def _read(self) -> ua.DataValue:
        return self._address_space.read(self._target.NodeId, self._target.AttributeId)

    def _set_filter(self, request: object) -> None:
        self._deadband, self._status_only = 0.0, False
        if isinstance(request, uaprotocol_auto.DataChangeFilter):
            self._status_only = request.Trigger == ua.DataChangeTrigger.Status
            if request.DeadbandType == ua.DeadbandType.Absolute:
                self._deadband = request.DeadbandValue
            elif request.DeadbandType == ua.DeadbandType.Percent:
                if not (self.variable and self.variable.span):
                    raise ua.UaStatusCodeError(_Codes.BadDeadbandFilterInvalid)
                self._deadband = request.DeadbandValue / 100 * self.variable.span
        elif not isinstance(request, ua.ExtensionObject | None):
            raise ua.UaStatusCodeError(_Codes.BadMonitoredItemFilterUnsupported)
        self._filtered = bool(
            self._deadband or self._status_only or self._target.IndexRange or not self.variable
        )

    def _begin(self) -> None:
        self._last = None
        if self.variable:
            self._take(self.variable.value, self.variable.status, self.variable.encoded)
        self.poll()

    def poll(self) -> None:
        if self._reporting and not self.variable:
            data = self._read()
            status = data.StatusCode.value if data.StatusCode else 0
            self._take(data.to_python(), status, struct_to_binary(data))

    def _take(self, value: Any, status: int, encoded: bytes) -> None:
        if self._filtered:
            if self._target.IndexRange and not status & BAD:
                part = read_index_range(decode(encoded), self._target.IndexRange)
                value, encoded = part.to_python(), struct_to_binary(part)
            # A change of status passes every deadband.
            if self._last and status == self._last[1] and not self._moved(self._last[0], value):
                return
            self._last = value, status
        self._push(encoded)

    def _moved(self, old: Any, new: Any) -> bool:
        if self._status_only:
            return False
        if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
            return any(map(self._moved, old, new))
        if type(old) is type(new) and type(new) in (int, float):
            return bool(abs(new - old) > self._deadband)
        return bool(old != new)


class EventItem(MonitoredItem):
    default_queue = 100

    def __init__(self, address_space: AddressSpace, target: ua.ReadValueId, wake: _Wake):
        super().__init__(address_space, target, wake)
        if not address_space.read(target.NodeId, ua.AttributeIds.EventNotifier).to_python():
            raise ua.UaStatusCodeError(_Codes.BadNotReadable)
        self._watchers = address_space.event_watchers

    def configure(self, parameters: ua.MonitoringParameters) -> int:
        # A refresh sends every alarm at once, so a shorter queue would drop some.
        parameters.QueueSize = max(parameters.QueueSize, self.default_queue)
        return super().configure(parameters)

    def _set_filter(self, request: object) -> None:
        if not isinstance(request, ua.EventFilter):
            raise ua.UaStatusCodeError(_Codes.BadEventFilterInvalid)
        self._filter = EventFilter(request, self._address_space.asyncua_space)

    def _take(self, event: Event) -> None:
        if self._filter.passes(event):
            self._push(self._filter.encode(event))

    def refresh(self, start: Event, retained: list[Event], end: Event) -> None:
        if self._reporting:
            for event in (start, *filter(self._filter.passes, retained), end):
                self._push(self._filter.encode(event))
