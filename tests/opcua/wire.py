"""One server for a module's tests, and a client that sends each request just as it is given."""

import pytest
import pytest_asyncio
from asyncua import ua
from asyncua.ua.ua_binary import struct_from_binary

from tests.opcua.bench import client, serving, user

Ids, Attributes, Stamps = ua.ObjectIds, ua.AttributeIds, ua.TimestampsToReturn
on_one_loop = pytest.mark.asyncio(loop_scope="module")


def node_id(name):
    return ua.NodeId(name, 2 if isinstance(name, str) else 0)


def target(name, attribute=Attributes.Value, **fields):
    return ua.ReadValueId(node_id(name), attribute, **fields)


def names(statuses):
    return [getattr(status, "StatusCode", status).name for status in statuses]


class Wire:
    def __init__(self, server, url, scada):
        self.server, self.url, self.scada = server, url, scada

    async def ask(self, service, timeout_s=20, **fields):
        request = getattr(ua, f"{service}Request")()
        for name, value in fields.items():
            assert hasattr(request.Parameters, name)
            setattr(request.Parameters, name, value)
        data = await self.scada.uaclient.protocol.send_request(request, timeout_s)
        response = struct_from_binary(getattr(ua, f"{service}Response"), data)
        return getattr(response, "Parameters", response)

    async def refusal(self, service, **fields):
        with pytest.raises(ua.UaStatusCodeError) as refusal:
            await self.ask(service, **fields)
        return ua.StatusCode(refusal.value.code).name

    async def read(self, *targets, stamps=Stamps.Both):
        return (
            await self.ask("Read", NodesToRead=list(targets), TimestampsToReturn=stamps)
        ).Results

    def set(self, *values, name="Torque.Forecast.H1"):
        for value in values:
            self.server.publish({name: (value, "good")})

    async def subscribe(self, interval_ms=1, **fields):
        fields = {"RequestedMaxKeepAliveCount": 100, **fields}
        made = await self.ask(
            "CreateSubscription", RequestedPublishingInterval=interval_ms, **fields
        )
        self.subscription = made.SubscriptionId
        return made.SubscriptionId

    async def monitor(self, what, stamps=Stamps.Both, mode=ua.MonitoringMode.Reporting, **fields):
        """Add an item to the newest subscription."""
        item = ua.MonitoredItemCreateRequest(what, mode, ua.MonitoringParameters(**fields))
        asked = {"SubscriptionId": self.subscription, "TimestampsToReturn": stamps}
        return (await self.ask("CreateMonitoredItems", ItemsToCreate=[item], **asked)).Results[0]

    async def notifications(self):
        """Those of the next message that is no keep-alive."""
        for _ in range(100):
            if parts := (await self.ask("Publish")).NotificationMessage.NotificationData:
                return parts
        raise AssertionError("only keep-alives came")

    async def changes(self):
        return [row.Value for row in (await self.notifications())[0].MonitoredItems]

    async def values(self):
        return [data.Value.Value for data in await self.changes()]

    async def events(self):
        rows = (await self.notifications())[0].Events
        return [[field.Value for field in row.EventFields] for row in rows]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    async with serving(folder, users=(user(folder), user(folder, "foreman"))) as served:
        yield served


@pytest_asyncio.fixture(loop_scope="module")
async def wire(shared_server):
    server, url = shared_server
    async with client(url, "operator") as scada:
        yield Wire(server, url, scada)
