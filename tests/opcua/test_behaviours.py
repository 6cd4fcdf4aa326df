"""Each behaviour of the soft PLC, judged by what the real agent publishes to a SCADA client."""

import logging
import time

import pytest
from asyncua import Client, ua

from facecast_opcua.pki import Pki
from tests.opcua.rig import STRESS, rig
from tests.support.site import until

BY_HEARTBEAT = {"counter": None, "heartbeat": "Heartbeat"}
ENCRYPTED = {"security": "encrypt"}
ADVISORY = {"write_back": {"block": "Advisory", "outputs": {STRESS: "Stress"}}}


async def test_restart(tmp_path):
    async with rig(tmp_path, speed=10, seconds=300) as site:
        await site.scada.shows("Cable.Valid", True)
        # Fast playback would bend the cable further than the outage allows, like a wrong peak.
        site.moving.clear()
        await site.plc.stop()
        await site.invalid()
        await site.scada.shows("Agent.PlcConnected", False)
        await site.says("Cable.Reason", "no connection to")
        await site.plc.start()
        await site.scada.shows("Agent.PlcConnected", True)
        site.moving.set()
        await site.flows()
        assert await site.value("Agent.SamplesMissed") > 0
        assert len(site.plc.host.sessions) == 1
        await site.scada.shows("Cable.Valid", True)


async def test_late_tags_are_named_and_then_picked_up_in_the_same_session(tmp_path):
    async with rig(tmp_path) as site:
        await site.flows()
        await site.plc.begin("late_tags")
        site.plc.late_s = 600
        await site.plc.begin("restart")
        await site.says("Agent.Problems", "the PLC has no tag")
        await site.invalid()
        site.plc.end("late_tags")
        await site.flows()
        await site.scada.shows("Agent.Problems", "")
        assert site.plc.host.sessions_made == 1


async def test_moved_namespaces(tmp_path):
    def indexes():
        return {node.NamespaceIndex for node in site.plc.host.address_space.variables}

    async with rig(tmp_path, "moved_namespaces") as site:
        await site.flows()
        before = indexes()
        await site.plc.begin("restart")
        await site.flows()
        assert indexes() != before


@pytest.mark.parametrize("plc", [{}, {"counter": None}], ids=["counter", "clock"])
async def test_silent_subscription(tmp_path, plc):
    # Paced by the clock, the agent would skip rows of a fast playback and doubt its sensors.
    async with rig(tmp_path, speed=1 if plc else 5, plc=plc) as site:
        await site.scada.watch("Cable.Valid")
        await until(
            lambda: [data for data in site.scada.changes["Cable.Valid"] if data.Value.Value]
        )
        site.scada.changes["Cable.Valid"].clear()
        await site.plc.begin("silent_subscription")
        await until(lambda: site.plc.host.sessions_made > 1)
        await site.flows()
        assert False in [data.Value.Value for data in site.scada.changes["Cable.Valid"]]
        assert len(site.plc.host.sessions) == 1


@pytest.mark.parametrize("plc", [{}, BY_HEARTBEAT], ids=["counter", "heartbeat"])
async def test_stop(tmp_path, plc):
    async with rig(tmp_path, plc=plc) as site:
        await site.flows()
        await site.plc.begin("stop")
        await site.invalid()
        await site.says("Cable.Reason", "check that the PLC is in RUN")
        assert await site.value("Agent.PlcConnected") is True
        site.plc.end("stop")
        await site.flows()
        # The counter stood still, but the time that passed counts as missed.
        assert plc == BY_HEARTBEAT or await site.value("Agent.SamplesMissed") >= 6


@pytest.mark.parametrize("plc", [{}, BY_HEARTBEAT], ids=["counter", "heartbeat"])
async def test_a_plc_found_in_stop_gives_no_sample(tmp_path, plc):
    async with rig(tmp_path, plc=plc) as site:
        await site.flows()
        await site.plc.begin("stop")
        await site.invalid()
        taken = site.service.live.samples
        for connection in list(site.plc.host.connections):
            connection.drop()
        await until(lambda: site.plc.host.sessions_made > 1)
        await site.says("Cable.Reason", "in RUN")
        assert site.service.live.samples == taken


@pytest.mark.parametrize("plc", [{}, {"counter": None}], ids=["counter", "clock"])
async def test_steady_is_not_stale(tmp_path, plc):
    async with rig(tmp_path, "steady", speed=1, plc=plc) as site:
        await site.flows(12)
        assert site.plc.host.sessions_made == 1


async def test_revised_sampling_is_logged_and_its_losses_counted(tmp_path, caplog):
    caplog.set_level(logging.INFO, "facecast_opcua")
    async with rig(tmp_path, "revised_sampling", speed=1) as site:
        await site.flows(4)
        await site.says("Agent.Problems", "only every 250 ms")
        assert await site.value("Agent.SamplesMissed") > 0
    assert "250 ms with a queue of 1" in caplog.text


@pytest.mark.parametrize(
    "behaviour",
    [
        "no_timestamps",
        "frozen_timestamps",
        "clock_jumps",
        "capped_calls",
        "wrong_hostname",
        "odd_structures",
    ],
)
async def test_oddities_that_cost_no_sample(tmp_path, behaviour):
    async with rig(tmp_path, behaviour) as site:
        await site.flows(16)
        assert await site.value("Agent.SamplesMissed") == 0
        assert site.plc.host.sessions_made == 1


async def test_the_oddities_are_real(tmp_path):
    odd = "no_timestamps", "capped_calls", "wrong_hostname", "odd_structures"
    async with rig(tmp_path, *odd) as site, Client(site.service.config.plc.endpoint) as plc:
        await site.flows(1)
        counter = plc.get_node(ua.NodeId(site.service.config.plc.counter, 2))
        assert (await counter.read_data_value()).SourceTimestamp is None
        with pytest.raises(ua.uaerrors.BadTooManyOperations):
            await plc.read_values([counter] * 3)
        assert "plc.invalid" in (await plc.get_endpoints())[0].EndpointUrl
        assert type(await plc.get_node("ns=1;i=2").read_value()) is ua.ExtensionObject


@pytest.mark.parametrize("plc", [{}, ENCRYPTED], ids=["plain", "encrypted"])
async def test_few_sessions_and_a_half_open_connection(tmp_path, plc):
    async with rig(tmp_path, "few_sessions", plc=plc) as site:
        await site.flows()
        (old,) = site.plc.host.sessions.values()
        # Only the agent can free the one session in time.
        old.session_timeout = 600
        await site.plc.begin("half_open")
        await site.invalid()
        await site.flows()
        (new,) = site.plc.host.sessions.values()
        assert new is not old


async def test_frozen(tmp_path):
    async with rig(tmp_path) as site:
        await site.flows()
        await site.plc.begin("frozen")
        await site.invalid()
        await site.says("Cable.Reason", "no answer from")
        site.plc.end("frozen")
        await site.flows()
        await until(lambda: len(site.plc.host.sessions) == 1)


@pytest.mark.parametrize("behaviour", ["no_timestamp_writes", "no_status_writes"])
async def test_fussy_writes(tmp_path, behaviour):
    async with rig(tmp_path, behaviour, plc=ADVISORY) as site:
        block = site.plc.variables
        await until(lambda: block["valid"].value and block[STRESS].value)
        await site.plc.begin("stop")
        await site.invalid()
        sequence = block["sequence"].value
        await until(lambda: block["sequence"].value > sequence)
        assert block["valid"].value is False
        async with Client(site.service.config.plc.endpoint) as plc:
            flagged = ua.StatusCode(ua.StatusCodes.Uncertain)
            with pytest.raises(ua.uaerrors.BadWriteNotSupported):
                await plc.get_node("ns=2;s=Advisory.Stress").write_value(
                    1.0 if "timestamp" in behaviour else ua.DataValue(ua.Variant(1.0), flagged)
                )


async def test_narrow_types_are_cast_and_clamping_is_reported(tmp_path):
    outputs = {"Agent.Heartbeat": "Whole", STRESS: "Stress"}
    block = {"block": "Advisory", "outputs": outputs, "scale": {"Agent.Heartbeat": 1e5}}
    async with rig(tmp_path, "narrow_types", plc={"write_back": block}) as site:
        await site.says("Agent.Problems", "Agent.Heartbeat was clamped to fit Advisory.Whole")
        await until(lambda: site.plc.variables["Agent.Heartbeat"].value == 32_767)
        await until(lambda: site.plc.variables[STRESS].value)


async def test_changed_certificate_is_named_and_waits_to_be_trusted(tmp_path):
    async with rig(tmp_path, "changed_certificate", plc=ENCRYPTED) as site:
        await site.flows()
        await site.plc.begin("restart")
        await site.says("Cable.Reason", "has changed")
        assert site.plc.host.sessions_made == 0
        pki = Pki(site.service.config.pki)
        (kept,) = pki.listed("rejected").values()
        assert kept == site.plc.pki.identity().certificate
        pki.trust(kept)
        await site.flows()


async def test_expiry_is_announced_and_then_named(tmp_path):
    async with rig(tmp_path, plc=ENCRYPTED) as site:
        pki = Pki(site.service.config.pki)
        pki.trust(site.plc.pki.issue(days=29).certificate)
        await site.plc.begin("restart")
        await site.says("Agent.Problems", "the PLC's certificate expires on")
        await site.plc.begin("expired_certificate")
        await site.plc.begin("restart")
        pki.trust(site.plc.pki.identity().certificate)
        await site.says("Cable.Reason", "expired on")


async def test_slow_is_not_a_reason_to_reconnect(tmp_path):
    async with rig(tmp_path, "slow", speed=1) as site:
        await site.flows(25)
        assert site.plc.host.sessions_made == 1


async def test_no_subscriptions(tmp_path):
    async with rig(tmp_path, "no_subscriptions", speed=1) as site:
        await site.flows(5)
        assert not list(site.plc.host.monitored_items())
        await site.plc.begin("stop")
        await site.invalid()


@pytest.mark.parametrize(
    ("behaviour", "cause"),
    [
        ("nan", "its value is nan"),
        ("infinity", "its value is inf"),
        ("string", "holds a String"),
        ("bad", "BadSensorFailure"),
        ("uncertain", "UncertainSensorNotAccurate"),
    ],
)
async def test_an_unusable_input(tmp_path, behaviour, cause):
    async with rig(tmp_path) as site:
        await site.flows(1)
        await site.plc.begin(behaviour)
        await site.invalid()
        await site.says("Agent.Problems", cause)
        site.plc.end(behaviour)
        await site.flows(1)


async def test_a_jump_of_this_pcs_clock_costs_no_sample(tmp_path, monkeypatch):
    wall, wall_ns = time.time, time.time_ns
    async with rig(tmp_path) as site:
        await site.flows(1)
        for jump in (-86_400, 86_400):
            monkeypatch.setattr(time, "time", lambda by=jump: wall() + by)
            monkeypatch.setattr(time, "time_ns", lambda by=jump: wall_ns() + by * 10**9)
            await site.flows()
        assert await site.value("Agent.SamplesMissed") == 0
