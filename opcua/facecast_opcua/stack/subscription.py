"""One subscription, driven by changes and not by a timer.

asyncua's own wakes at every publishing interval and holds a change until the next. This one sends
a change at once unless it has sent within the last interval, and sleeps in between.
"""

import asyncio
import math
from collections import deque
from collections.abc import Callable
from typing import Any

from asyncua import ua

from facecast_opcua.stack.monitored_items import EventItem, MonitoredItem

Reply = Callable[[ua.PublishResult | None], None]
"""Answers one waiting Publish request. None answers it with BadNoSubscription."""

_MAX_NOTIFICATIONS = 1_000
_KEPT_MESSAGES = 10
_DATA = ua.NodeId(ua.ObjectIds.DataChangeNotification_Encoding_DefaultBinary)
_EVENTS = ua.NodeId(ua.ObjectIds.EventNotificationList_Encoding_DefaultBinary)
_NO_DIAGNOSTICS = bytes(4)


class Subscription:
    def __init__(
        self, number: int, publish_requests: deque[Reply], expire: Callable[[int], object]
    ):
        self.number = number
        self.items: dict[int, MonitoredItem] = {}
        self.sent: dict[int, ua.NotificationMessage] = {}
        """Messages that the client has not acknowledged yet."""
        self.enabled = True
        self.interval_s = self._keep_alive_s = self._lifetime_s = 1.0
        self._limit = _MAX_NOTIFICATIONS
        self._publish_requests, self._expire = publish_requests, expire
        self._loop = asyncio.get_running_loop()
        self._changed: dict[MonitoredItem, None] = {}
        self._sequence = 1
        self._last_sent = self._next_data = -math.inf
        self._last_asked = self._loop.time()
        self._flush: asyncio.Handle | None = None
        self._timer: asyncio.Handle = self._loop.call_soon(self._on_timer)

    def configure(
        self, asked: Any, fastest_ms: float, max_keep_alive_s: float
    ) -> tuple[float, int, int]:
        """Gives the revised interval, lifetime count and keep-alive count."""
        requested_ms, slowest_ms = asked.RequestedPublishingInterval, max_keep_alive_s * 1e3
        interval_ms = min(requested_ms, slowest_ms) if requested_ms > fastest_ms else fastest_ms
        self.interval_s = interval_ms / 1e3
        keep_alive = min(asked.RequestedMaxKeepAliveCount, int(max_keep_alive_s / self.interval_s))
        keep_alive = max(keep_alive, math.ceil(0.1 / self.interval_s))
        lifetime = max(asked.RequestedLifetimeCount, 3 * keep_alive, int(10 / self.interval_s))
        self._keep_alive_s = keep_alive * self.interval_s
        self._lifetime_s = lifetime * self.interval_s
        self._limit = min(asked.MaxNotificationsPerPublish or self._limit, _MAX_NOTIFICATIONS)
        return interval_ms, lifetime, keep_alive

    def close(self) -> None:
        self._timer.cancel()
        if self._flush:
            self._flush.cancel()
        for item in self.items.values():
            item.report(False)

    def remove(self, number: int) -> None:
        item = self.items.pop(number)
        item.report(False)
        self._changed.pop(item, None)

    def wake(self, item: MonitoredItem) -> None:
        self._changed[item] = None
        if self._flush is None:
            self._schedule()

    def on_request(self) -> None:
        self._last_asked = self._loop.time()
        if self._changed and self._flush is None:
            self._schedule()
        self._send_keep_alive_if_due()

    def send_now(self) -> None:
        """Send what is queued without waiting for the interval."""
        self._next_data = -math.inf
        if self._flush:
            self._flush.cancel()
            self._flush = None
            self._schedule()

    def _schedule(self) -> None:
        if self._publish_requests and self.enabled:
            # Never at once: what changes in one turn of the loop travels in one message.
            self._flush = self._loop.call_at(max(self._next_data, 0), self._send_changes)

    def _on_timer(self) -> None:
        self._timer = self._loop.call_later(min(self._keep_alive_s / 2, 1), self._on_timer)
        if self._publish_requests:
            self._last_asked = self._loop.time()
        elif self._loop.time() - self._last_asked > self._lifetime_s:
            self._expire(self.number)
            return
        for item in self.items.values():
            item.poll()
        self._send_keep_alive_if_due()

    def _send_keep_alive_if_due(self) -> None:
        due = self._loop.time() - self._last_sent >= self._keep_alive_s / 2
        if due and self._publish_requests and self._flush is None:
            self._send([], more=False)

    def _send_changes(self) -> None:
        self._flush = None
        if not (self._publish_requests and self.enabled):
            return
        data: list[bytes] = []
        events: list[bytes] = []
        room = self._limit
        for item in list(self._changed):
            into, queue = events if isinstance(item, EventItem) else data, item.queue
            while queue and room:
                into.append(item.handle + queue.popleft())
                room -= 1
            if queue:
                break
            del self._changed[item]
        parts = [
            ua.ExtensionObject(kind, len(rows).to_bytes(4, "little") + b"".join(rows) + tail)
            for kind, rows, tail in ((_DATA, data, _NO_DIAGNOSTICS), (_EVENTS, events, b""))
            if rows
        ]
        self._send(parts, more=bool(self._changed))
        if self._changed:
            self._schedule()
        else:
            self._next_data = self._last_sent + self.interval_s

    def _send(self, parts: list[ua.ExtensionObject], more: bool) -> None:
        message = ua.NotificationMessage(self._sequence, NotificationData=parts)
        if parts:
            self.sent[self._sequence] = message
            self._sequence = self._sequence % 0xFFFF_FFFF + 1
            if len(self.sent) > _KEPT_MESSAGES:
                del self.sent[next(iter(self.sent))]
        self._last_sent = self._loop.time()
        reply = self._publish_requests.popleft()
        reply(ua.PublishResult(self.number, list(self.sent), more, message))
