import time
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from asyncua import ua

from facecast_opcua.server import conditions
from tests.opcua.bench import Notes, client, serving, user
from tests.opcua.rig import rig
from tests.support.site import until

Ids = ua.ObjectIds
OVERLOAD = "ns=2;s=Warnings.Overload"


@asynccontextmanager
async def viewer(url, name=None):
    async with client(url, name) as scada:
        subscription = await scada.create_subscription(10, notes := Notes())
        kinds = [Ids.AlarmConditionType, Ids.RefreshStartEventType, Ids.RefreshEndEventType]
        await subscription.subscribe_events(evtypes=kinds)
        yield scada, subscription, notes.events


def state(event):
    return getattr(event, "ActiveState/Id"), getattr(event, "AckedState/Id"), event.Retain


def acknowledge(scada, event_id):
    method = ua.NodeId(Ids.AcknowledgeableConditionType_Acknowledge)
    return scada.get_node(OVERLOAD).call_method(method, event_id, ua.LocalizedText("seen"))


async def test_an_alarm_from_activation_to_acknowledgement(tmp_path):
    async with (
        serving(tmp_path, users=(user(tmp_path),)) as (server, url),
        viewer(url, "operator") as (scada, _, events),
    ):
        flag = scada.get_node(f"{OVERLOAD}.Active")
        assert await flag.read_value() is False
        for _ in range(3):
            server.set_alarm("Overload", True, "1900 of 1800 kN·m; ease off")
        assert await flag.read_value() is True
        server.set_alarm("Overload", False, "")
        await until(lambda: len(events) == 2)
        await acknowledge(scada, events[1].EventId)
        with pytest.raises(ua.uaerrors.BadConditionBranchAlreadyAcked):
            await acknowledge(scada, events[1].EventId)
        server.set_alarm("Overload", True, "again")
        with pytest.raises(ua.uaerrors.BadEventIdUnknown):
            await acknowledge(scada, events[1].EventId)
        await until(lambda: len(events) == 4)
    assert [state(event) for event in events] == [
        (True, False, True),
        (False, False, True),
        (False, True, False),
        (True, False, True),
    ]
    assert (events[1].Message.Text, events[0].Severity) == ("1900 of 1800 kN·m; ease off", 800)
    assert (events[2].ClientUserId, events[2].Comment.Text) == ("operator", "seen")


async def test_an_anonymous_client_may_refresh_but_not_acknowledge_or_shelve(tmp_path):
    async with serving(tmp_path) as (server, url):
        server.set_alarm("Overload", True, "too much")
        async with viewer(url) as (scada, subscription, events):
            await scada.get_node(Ids.ConditionType).call_method(
                ua.NodeId(Ids.ConditionType_ConditionRefresh),
                ua.Variant(subscription.subscription_id, ua.VariantType.UInt32),
            )
            await until(lambda: len(events) == 3)
            with pytest.raises(ua.uaerrors.BadUserAccessDenied):
                await acknowledge(scada, events[1].EventId)
            shelf = await scada.get_node(OVERLOAD).get_child("ShelvingState")
            with pytest.raises(ua.uaerrors.BadUserAccessDenied):
                await shelf.call_method("TimedShelve", 1000.0)
    kinds = Ids.RefreshStartEventType, Ids.AlarmConditionType, Ids.RefreshEndEventType
    assert tuple(event.EventType.Identifier for event in events) == kinds


async def test_shelving_ends_by_itself_and_leaves_the_plain_tag_alone(tmp_path):
    async with (
        serving(tmp_path, users=(user(tmp_path),)) as (server, url),
        viewer(url, "operator") as (scada, _, events),
    ):
        shelf = await scada.get_node(OVERLOAD).get_child("ShelvingState")
        with pytest.raises(ua.uaerrors.BadShelvingTimeOutOfRange):
            await shelf.call_method("TimedShelve", 1e9)
        with pytest.raises(ua.uaerrors.BadInvalidArgument):
            await shelf.call_method("TimedShelve", "long")
        await shelf.call_method("TimedShelve", 600_000.0)
        server.set_alarm("Overload", True, "too much")
        assert await scada.get_node(f"{OVERLOAD}.Active").read_value() is True
        assert 0 < await (await shelf.get_child("UnshelveTime")).read_value() <= 600_000
        await shelf.call_method("Unshelve")
        await shelf.call_method("TimedShelve", 50.0)
        await until(lambda: len(events) == 5)
    assert [event.SuppressedOrShelved for event in events] == [True, True, False, True, False]


async def test_the_plcs_tag_acknowledges_the_agents_alarms(tmp_path):
    acked = "Warnings.NeedsEngineer/AckedState/Id"
    async with rig(tmp_path, "bad", plc={"acknowledge": "Hmi.Acknowledge"}) as site:
        await site.scada.shows(acked, False)
        site.plc.variables["plc.acknowledge"].set(True, 0, None)
        await site.scada.shows(acked, True)
        assert await site.value("Warnings.NeedsEngineer.Active") is True


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, time=time.time, monotonic=lambda: clock.now)
    monkeypatch.setattr(conditions, "time", clock)
    return clock


async def test_a_message_follows_the_peak_without_a_flood_or_a_second_alarm(tmp_path, clock):
    async with (
        serving(tmp_path, users=(user(tmp_path),)) as (server, url),
        viewer(url, "operator") as (scada, _, events),
    ):
        server.set_alarm("Overload", True, "reached 1810")
        await until(lambda: events)
        for step in range(1, 1201):
            clock.now = step / 10
            server.set_alarm("Overload", True, f"reached {2300 + step}")
        assert (await scada.get_node(f"{OVERLOAD}/Message").read_value()).Text == "reached 3500"
        await acknowledge(scada, events[0].EventId)
        clock.now += conditions.NEWS_S
        server.set_alarm("Overload", True, "was over, at 3500")
        await until(lambda: events[-1].Message.Text == "was over, at 3500")
    assert len(events) == 10
    assert events[1].Message.Text == "reached 2310"
    assert state(events[-1]) == (True, True, True)


@pytest.mark.parametrize(
    ("status", "quality", "while_active"),
    [
        ("lost", "BadNoCommunication", "UncertainNoCommunicationLastUsableValue"),
        ("bad", "BadSensorFailure", "UncertainLastUsableValue"),
    ],
)
async def test_an_alarm_has_its_inputs_status_and_is_never_hidden_by_it(
    tmp_path, clock, status, quality, while_active
):
    async with serving(tmp_path) as (server, url), viewer(url) as (scada, _, events):

        async def flag():
            data = await scada.get_node(f"{OVERLOAD}.Active").read_data_value(False)
            return data.Value.Value, data.StatusCode.name

        server.set_alarm("Overload", False, "", status)
        assert await flag() == (None, quality)
        assert (await scada.get_node(f"{OVERLOAD}/Quality").read_value()).name == quality
        server.set_alarm("Overload", True, "too much")
        clock.now += conditions.FIRST_UPDATE_S
        server.set_alarm("Overload", True, "too much", status)
        assert await flag() == (True, while_active)
        await until(lambda: len(events) == 2)
    assert [event.Quality.name for event in events] == ["Good", quality]
