"""A separate OPC UA client, as a SCADA system would be."""

from collections import namedtuple
from contextlib import asynccontextmanager

from asyncua import Client, ua

from tests.support.site import until


class Scada:
    def __init__(self, client, namespace):
        self.client, self._namespace = client, namespace
        self.changes = {}

    def node(self, name):
        return self.client.get_node(ua.NodeId(name, self._namespace))

    async def read(self, name):
        """The value, and the name of its status."""
        data = await self.node(name).read_data_value(raise_on_bad_status=False)
        return data.Value.Value, data.StatusCode.name

    async def shows(self, name, value):
        async def it_does():
            return (await self.read(name))[0] == value

        await until(it_does)

    async def watch(self, *names):
        """From now on, `changes[name]` gains the DataValue of each change."""
        self.changes |= {name: [] for name in names}
        subscription = await self.client.create_subscription(20, self)
        await subscription.subscribe_data_change(
            [self.node(n) for n in names], queuesize=1000, sampling_interval=0
        )

    def datachange_notification(self, node, _, data):
        self.changes[node.nodeid.Identifier].append(data.monitored_item.Value)


@asynccontextmanager
async def scada(endpoint):
    async def connected():
        client = Client(endpoint, timeout=20, watchdog_intervall=60)
        try:
            await client.connect()
        except OSError:
            return None
        return client

    client = await until(connected)
    try:
        yield Scada(client, await client.get_namespace_index("urn:facecast"))
    finally:
        await client.disconnect()


PastEvent = namedtuple("PastEvent", "time name message active acknowledged user comment")
_PATHS = ("Time", "ConditionName", "Message", "ActiveState/Id", "AckedState/Id")
_PATHS += ("ClientUserId", "Comment")


async def past_events(client, start, end):
    """The server's event history, read to its end."""
    fields = [
        ua.SimpleAttributeOperand(BrowsePath=[ua.QualifiedName(name) for name in path.split("/")])
        for path in _PATHS
    ]
    details = ua.ReadEventDetails(0, start, end, ua.EventFilter(fields))
    events, point = [], None
    while True:
        node = ua.HistoryReadValueId(client.nodes.server.nodeid, ContinuationPoint=point)
        asked = ua.HistoryReadParameters(
            details, ReleaseContinuationPoints=False, NodesToRead=[node]
        )
        (result,) = await client.uaclient.history_read(asked)
        result.StatusCode.check()
        for row in result.HistoryData.Events:
            values = (field.Value for field in row.EventFields)
            plain = (v.Text or "" if isinstance(v, ua.LocalizedText) else v for v in values)
            events.append(PastEvent(*plain))
        if not (point := result.ContinuationPoint):
            return events
