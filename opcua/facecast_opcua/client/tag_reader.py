"""Reads the tags in one session, by subscription or else by polling, for the sampler."""

import asyncio
import logging
import math
from collections.abc import Callable, Mapping, Sequence

from asyncua import ua

from facecast_opcua.client.counting import Change
from facecast_opcua.client.readings import explain_invalid, is_unknown, number
from facecast_opcua.client.sampler import COUNTER, Sampler
from facecast_opcua.client.session import PlcSession
from facecast_opcua.errors import OpcUaError

log = logging.getLogger(__name__)
_QUEUE = 256
_MAX_PARTS = 20
_OUT_OF_ITEMS = (ua.StatusCodes.BadTooManyMonitoredItems, ua.StatusCodes.BadResourceUnavailable)


class SilentSubscriptionError(OpcUaError):
    """A tag has changed, and the subscription has not said so."""


class TagReader:
    def __init__(
        self,
        session: PlcSession,
        tags: Mapping[str, str],
        sampler: Sampler,
        on_units: Callable[[Mapping[str, str]], None],
    ) -> None:
        self._tag_problems: dict[str, str] = {}
        """Why a tag gives no number, by name."""
        self._notes: list[str] = []
        self._session, self._tags, self._sampler, self._on_units = session, tags, sampler, on_units
        # The counter comes last, so that nothing is missing by the time it moves.
        self._names = sorted(tags, key=lambda name: name == COUNTER)
        self._nodes: dict[str, ua.NodeId] = {}
        self._units: dict[str, str] = {}
        self._latest: dict[str, float] = {}
        self._quiet: set[str] = set()
        self._started = False
        self._subscription: int | None = None
        self._interval_s = min(session.settings.publish_ms / 1e3, sampler.period_s / 4)
        self._probe_s = min(sampler.limit_s / 3, 1.0)
        self._delivery_s = self._keep_alive_s = 0.0

    @property
    def problems(self) -> list[str]:
        """Tags that give no number, and a PLC that delivers too slowly."""
        problems = [f"{name}: {why}" for name, why in self._tag_problems.items()]
        # Waiting for a first value is normal until the first sample.
        if not self._sampler.has_sampled:
            problems = [text for text in problems if "BadWaitingForInitialData" not in text]
        return problems + self._notes

    async def start(self, poll: bool) -> None:
        if not poll:
            await self._subscribe()
        first = await self._find()
        self._started = True
        self._on_units(dict(self._units))
        self._sampler.absent = self._tag_problems
        self._sampler.connect(self._delivery_s)
        self._sampler.take(first)
        if self._delivery_s > self._sampler.period_s:
            self._notes.append(
                f"the PLC delivers only every {self._delivery_s * 1e3:g} ms, which is longer than "
                "a period; lower its shortest sampling and publishing intervals"
            )

    async def _subscribe(self) -> None:
        send = self._session.send
        keep_alives = max(int(self._probe_s / self._interval_s), 1)
        asked = ua.CreateSubscriptionParameters(
            self._interval_s * 1e3, 30 * keep_alives, keep_alives, 0, True
        )
        try:
            got = (await send(ua.CreateSubscriptionRequest(Parameters=asked))).Parameters
            self._subscription = got.SubscriptionId
            if (interval_s := got.RevisedPublishingInterval / 1e3) > self._interval_s:
                log.info("The PLC revised the publishing interval to %g ms", interval_s * 1e3)
                # Keep-alives are counted in intervals, so they have to be asked for anew.
                keep_alives = max(int(self._probe_s / interval_s), 1)
                again = ua.ModifySubscriptionParameters(
                    got.SubscriptionId, interval_s * 1e3, 30 * keep_alives, keep_alives
                )
                got = (await send(ua.ModifySubscriptionRequest(Parameters=again))).Parameters
        except ua.UaStatusCodeError as error:
            if self._subscription is None:
                log.info("The PLC refuses a subscription (%s), so it is polled", error)
                return
        self._delivery_s = got.RevisedPublishingInterval / 1e3
        self._keep_alive_s = self._delivery_s * got.RevisedMaxKeepAliveCount

    async def _find(self) -> dict[str, list[Change]]:
        """Look for the missing tags, monitor those found, and return their first values."""
        session = self._session
        wanted = {n: session.resolve(self._tags[n]) for n in self._names if n not in self._nodes}
        found = {}
        for name, data in zip(wanted, await session.read(list(wanted.values())), strict=True):
            if is_unknown(data):
                self._tag_problems[name] = session.explain_missing(self._tags[name])
            else:
                found[name] = data
        nodes = {name: wanted[name] for name in found}
        units = await session.units(list(nodes.values()))
        self._units |= {name: unit for name, unit in zip(nodes, units, strict=True) if unit}
        if self._started and any(units):
            self._on_units(dict(self._units))
        if self._subscription is not None:
            await self._monitor(self._subscription, nodes)
        self._nodes |= nodes
        # A tag that joins a running subscription gets its first value from there, in order.
        if self._subscription is not None and self._started:
            return {}
        return {name: [self._record_value(name, found[name])] for name in nodes}

    async def _monitor(self, subscription: int, nodes: dict[str, ua.NodeId]) -> None:
        """Create monitored items. Those that the PLC refuses are removed from `nodes`."""
        interval_ms = self._interval_s * 1e3
        items = [
            ua.MonitoredItemCreateRequest(
                ua.ReadValueId(node, ua.AttributeIds.Value),
                ua.MonitoringMode.Reporting,
                ua.MonitoringParameters(
                    self._names.index(name), interval_ms, QueueSize=_QUEUE, DiscardOldest=True
                ),
            )
            for name, node in nodes.items()
        ]
        try:
            results = await self._session.monitor(subscription, items)
        except ua.uaerrors.BadServiceUnsupported:
            results = [ua.MonitoredItemCreateResult(ua.StatusCode(_OUT_OF_ITEMS[0]))] * len(items)
        out_of_items = any(result.StatusCode.value in _OUT_OF_ITEMS for result in results)
        if out_of_items and not self._started:
            log.info("The PLC cannot monitor every tag, so it is polled")
            self._subscription, self._delivery_s = None, 0.0
            return
        revised = set()
        for name, result in zip(list(nodes), results, strict=True):
            if result.StatusCode.is_good():
                revised.add((result.RevisedSamplingInterval, result.RevisedQueueSize))
            else:
                refusal = ua.DataValue(StatusCode=result.StatusCode)
                self._tag_problems[name] = explain_invalid(refusal)
                del nodes[name]
        for sampling_ms, queue in revised:
            self._delivery_s = max(self._delivery_s, sampling_ms / 1e3)
            if sampling_ms > interval_ms or queue < _QUEUE:
                log.info("The PLC revised sampling to %g ms with a queue of %d", sampling_ms, queue)

    def _record_value(self, name: str, data: ua.DataValue) -> Change:
        value = self._latest[name] = number(data)
        self._quiet.discard(name)
        if not math.isnan(value):
            self._tag_problems.pop(name, None)
        elif is_unknown(data):
            raise OpcUaError(f"the tag {self._tags[name]} has gone from the PLC; looking again")
        else:
            self._tag_problems[name] = explain_invalid(data)
        return Change(value, data.SourceTimestamp or data.ServerTimestamp)

    async def deliver(self) -> None:
        await (self._poll() if self._subscription is None else self._listen())

    async def _listen(self) -> None:
        done: list[ua.SubscriptionAcknowledgement] = []
        changes: dict[str, list[Change]] = {}
        parts = 0
        while True:
            request = ua.PublishRequest(Parameters=ua.PublishParameters(done))
            timeout_s = self._keep_alive_s + self._session.timeout_s
            result = (await self._session.send(request, timeout_s)).Parameters
            message, done = result.NotificationMessage, []
            for part in message.NotificationData or ():
                if not isinstance(part, ua.DataChangeNotification):
                    raise OpcUaError("the PLC ended the subscription; making a new one")
                done = [
                    ua.SubscriptionAcknowledgement(result.SubscriptionId, message.SequenceNumber)
                ]
                for item in part.MonitoredItems or ():
                    name = self._names[item.ClientHandle]
                    changes.setdefault(name, []).append(self._record_value(name, item.Value))
            parts += 1
            if not result.MoreNotifications or parts >= _MAX_PARTS:
                self._sampler.take(changes)
                changes, parts = {}, 0

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(min(self._sampler.period_s / 4, 0.1))
            # The counter is read first, so that no value is older than its step.
            names = sorted(self._nodes, key=lambda name: name != COUNTER)
            values = await self._read(names)
            changes = {name: self._record_value(name, data) for name, data in values.items()}
            # Polled values carry no time: they all belong to the step just read.
            self._sampler.take({name: [Change(change.value)] for name, change in changes.items()})

    async def _read(self, names: Sequence[str]) -> dict[str, ua.DataValue]:
        values = await self._session.read([self._nodes[name] for name in names])
        return dict(zip(names, values, strict=True))

    async def supervise(self) -> None:
        """Retry missing tags, and read quiet ones to catch changes that were never notified."""
        suspects: set[str] = set()
        while True:
            self._quiet = set(self._nodes)
            await asyncio.sleep(max(self._probe_s, 2 * self._delivery_s))
            if suspects & self._quiet:
                raise SilentSubscriptionError(
                    "the PLC has stopped reporting changes; subscribing again"
                )
            suspects = set()
            answers = await self._read(list(self._quiet))
            for name, data in answers.items():
                read, notified = number(data), self._latest.get(name, math.nan)
                same = read == notified or (math.isnan(read) and math.isnan(notified))
                if name in self._quiet and (is_unknown(data) or not same):
                    suspects.add(name)
            if answers and not suspects:
                self._sampler.take({})
            if len(self._nodes) < len(self._tags):
                await self._session.read_namespaces()
                if first := await self._find():
                    self._sampler.take(first)
