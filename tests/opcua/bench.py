"""This package's parts on their own: a server with a few nodes, and a listener that takes notes."""

from contextlib import asynccontextmanager
from dataclasses import dataclass

from asyncua import Client
from asyncua.crypto.security_policies import SecurityPolicyBasic256Sha256
from asyncua.crypto.uacrypto import CertProperties

from facecast_opcua.client.link import PlcLink
from facecast_opcua.pki import Pki
from facecast_opcua.server.server import Server
from facecast_opcua.settings import PlcSettings, ServerSettings, User
from facecast_opcua.soft_plc.plc import SoftPlc
from tests.opcua.rig import in_background, started
from tests.support.site import free_port

PASSWORD = "correct horse 马"
TAGS = {"torque": "Head.Torque", "rpm": "nsu=urn:drive;i=7"}


@dataclass(frozen=True)
class Node:
    id: str
    kind: type = float
    unit: str = ""
    range: tuple | None = None
    length: int = 0
    description: str = "For a test."


@dataclass(frozen=True)
class Alarm:
    name: str
    severity: int = 800
    description: str = "For a test."


NODES = (
    Node("Torque.Forecast.H1", float, "kN·m", (0, 2000)),
    Node("Torque.Forecast", float, "kN·m", (0, 2000), 3),
    Node("Torque.Valid", bool),
    Node("Cycle.Count", int, range=(0, 1000)),
    Node("Cycle.Phase", str),
)
ALARMS = (Alarm("Overload"), Alarm("Stall", 900))
H1 = "ns=2;s=Torque.Forecast.H1"


def endpoint():
    return f"opc.tcp://127.0.0.1:{free_port()}"


def user(folder, name="operator"):
    (folder / "password").write_text(PASSWORD + "\n", encoding="utf-8")
    return User(name, folder / "password")


@asynccontextmanager
async def serving(folder, **settings):
    settings = ServerSettings(endpoint(), **settings)
    async with started(Server(settings, NODES, ALARMS, folder / "pki")) as server:
        yield server, settings.endpoint


def client(url, name=None, password=PASSWORD):
    made = Client(url, timeout=30, watchdog_intervall=60)
    if name:
        made.set_user(name)
        made.set_password(password)
    return made


async def encrypting(made, pki: Pki, policy=SecurityPolicyBasic256Sha256):
    made.application_uri = pki.identity().certificate.uri
    await made.set_security(policy, pki.own_path, CertProperties(pki.key_path, "pem"))
    return made


class Notes:
    def __init__(self):
        self.samples, self.losses, self.units, self.acknowledged = [], [], None, 0
        self.changes, self.events, self.extremes = [], [], []

    def on_connect(self, units):
        self.units = units

    def on_sample(self, values, periods, counter, extremes, simulated):
        self.samples.append((values, periods, counter))
        self.extremes.append(extremes)
        self.simulated = simulated

    def derive(self, values):
        return {"sum": sum(values.values())}

    def on_loss(self, reason, connected):
        self.losses.append(reason)

    def on_acknowledge(self):
        self.acknowledged += 1

    def datachange_notification(self, node, value, data):
        self.changes.append((value, data.monitored_item.Value.StatusCode.name))

    def event_notification(self, event):
        self.events.append(event)


@asynccontextmanager
async def linked(folder, *behaviours, period_s=60, tags=TAGS, **settings):
    """A long period keeps a busy test machine from looking like a loss of input."""
    settings, notes = PlcSettings(endpoint(), **{"counter": "Counter", **settings}), Notes()
    link = PlcLink(settings, tags, period_s, folder / "pki", notes)
    plc = SoftPlc(settings, tags, {"torque": "kN·m"}, behaviours)
    async with started(plc), in_background(link.run()):
        await plc.subscribed()
        yield plc, link, notes
