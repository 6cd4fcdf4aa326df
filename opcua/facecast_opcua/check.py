"""Commissioning checks. They report every problem at once, each with its fix, and write no tag."""

import asyncio
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from facecast_opcua.address import host_and_port
from facecast_opcua.client.readings import explain_invalid, is_unknown, number
from facecast_opcua.client.sampler import ACKNOWLEDGE, COUNTER, stale_after
from facecast_opcua.client.security import expiry_warnings, explain
from facecast_opcua.client.session import FAULTS, PlcSession
from facecast_opcua.client.write_back import inspect_block
from facecast_opcua.errors import OpcUaError
from facecast_opcua.pki import Pki
from facecast_opcua.settings import PlcSettings, ServerSettings

Finding = tuple[bool, str]
"""Whether all is well, and what was found."""


@dataclass(frozen=True, slots=True)
class PlcCheck:
    findings: list[Finding] = field(default_factory=list)
    values: dict[str, float] = field(default_factory=dict)
    """Of the signals that gave a number. The caller judges and reports these."""
    units: dict[str, str] = field(default_factory=dict)


async def check_plc(
    settings: PlcSettings, tags: Mapping[str, str], pki: Path, period_s: float = 1.0
) -> PlcCheck:
    check, session = PlcCheck(), PlcSession(settings, Pki(pki))
    try:
        await session.open()
        how = "encrypted" if session.certificates else "not encrypted"
        check.findings.append((True, f"connected to the PLC at {settings.endpoint}, {how}"))
        check.findings.extend((False, notice) for notice in expiry_warnings(session.certificates))
        await _check_signals(session, tags, check)
        await _check_controls(session, period_s, check)
        if settings.write_back:
            targets, faults = await inspect_block(session, settings.write_back)
            check.findings.extend((False, f"write-back: {fault}") for fault in faults.values())
            for key, target in targets.items():
                node = settings.write_back.nodes[key]
                check.findings.append(
                    (True, f"write-back: {node} is a writable {target.kind.name}")
                )
    except (*FAULTS, OpcUaError) as error:
        check.findings.append((False, explain(error, settings.endpoint)))
    finally:
        await session.close()
    return check


async def _read(session: PlcSession, tags: Mapping[str, str], check: PlcCheck) -> dict[str, float]:
    """The tags that give a number. The others become findings."""
    values, nodes = {}, [session.resolve(node) for node in tags.values()]
    for (name, node), data in zip(tags.items(), await session.read(nodes), strict=True):
        if is_unknown(data):
            check.findings.append((False, f"{name}: {session.explain_missing(node)}"))
        elif math.isnan(number(data)):
            check.findings.append((False, f"{name} ({node}): {explain_invalid(data)}"))
        else:
            values[name] = number(data)
    return values


async def _check_signals(session: PlcSession, tags: Mapping[str, str], check: PlcCheck) -> None:
    check.values.update(await _read(session, tags, check))
    units = await session.units([session.resolve(node) for node in tags.values()])
    check.units.update({name: unit for name, unit in zip(tags, units, strict=True) if unit})


async def _check_controls(session: PlcSession, period_s: float, check: PlcCheck) -> None:
    settings, clock = session.settings, asyncio.get_running_loop().time
    tags = settings.control_tags
    still = await _read(session, tags, check)
    if still.pop(ACKNOWLEDGE, None) is not None:
        check.findings.append((True, f"{ACKNOWLEDGE} ({tags[ACKNOWLEDGE]}) can be read"))
    if not (settings.counter or settings.heartbeat):
        advice = "without plc.counter or plc.heartbeat, a PLC in STOP looks like a steady machine"
        check.findings.append((True, advice))
    deadline = clock() + stale_after(max(period_s, settings.heartbeat_s or 0))
    while still and clock() < deadline:
        await asyncio.sleep(0.05)
        for name, now in (await _read(session, {n: tags[n] for n in still}, PlcCheck())).items():
            if now != still[name]:
                check.findings.append((True, f"{name} ({tags[name]}) is moving"))
                if name == COUNTER:
                    await _check_pace(session, now, period_s, check)
                del still[name]
    for name in still:
        fault = f"{name} ({tags[name]}) stands still; check that the PLC is in RUN and changes it"
        check.findings.append((False, fault))


async def _check_pace(session: PlcSession, count: float, period_s: float, check: PlcCheck) -> None:
    """A scan counter would pass for a sample counter, and every window would be too short."""
    clock = asyncio.get_running_loop().time
    start = clock()
    await asyncio.sleep(0.5)
    later = await _read(session, {COUNTER: session.settings.control_tags[COUNTER]}, PlcCheck())
    steps = later.get(COUNTER, count) - count
    if steps > 2 and (pace := steps * period_s / (clock() - start)) > 1.5:
        advice = "unless this is a fast playback, make it count once a period or correct period_s"
        check.findings.append((True, f"{COUNTER} makes about {pace:.0f} steps a period; {advice}"))


def check_server(settings: ServerSettings, pki: Path) -> list[Finding]:
    findings: list[Finding] = []
    for user in settings.users:
        try:
            user.password()
            findings.append((True, f"the password of {user.name} can be read"))
        except OpcUaError as error:
            findings.append((False, str(error)))
    if settings.security == "none":
        return [*findings, (True, f"SCADA connects to {settings.endpoint}, not encrypted")]
    store = Pki(pki)
    try:
        identity = store.identity([host_and_port(settings.endpoint)[0]])
    except OpcUaError as error:
        return [*findings, (False, str(error))]
    findings += [(False, problem) for problem in (*identity.problems, *store.trust_problems())]
    trusted, waiting = len(store.listed("trusted")), len(store.listed("rejected"))
    summary = f"{trusted} certificates are trusted and {waiting} rejected (`facecast cert list`)"
    return [*findings, (True, f"SCADA connects to {settings.endpoint}, encrypted; {summary}")]
