"""How the config names an endpoint and a tag."""

import base64
import ipaddress
import re
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit
from uuid import UUID

PLAYBACK = "urn:facecast:playback"
"""The namespace by which Facecast's own soft PLC makes itself known. It may play at any speed."""

SIMULATED_TAG = f"nsu={PLAYBACK};s=Simulated"
"""True while the soft PLC plays a simulated machine."""

Identifier = str | int | UUID | bytes
Member = tuple[str | int, ...]
"""The way into a structure or an array: names of members, and indexes from 0."""

_ARROW = " -> "
_FULL_ID = re.compile(
    r"(?:nsu=(?P<uri>[^;]+);|ns=(?P<index>\d+);)"
    r"(?:s=(?P<text>.+)|(?P<kind>[igb])=(?P<value>\S+)(?: +\((?P<name>.+)\))?)"
)
_STEP = re.compile(r"\[(\d{1,9})\]|\.([^.\[\]]+)")


@dataclass(frozen=True, slots=True)
class Address:
    namespace: str | int
    """A URI, which is looked up on every connect, or a fixed index."""

    identifier: Identifier
    member: Member = ()
    browse_name: str | None = field(default=None, compare=False)
    """The name that a numeric, GUID or opaque id must have."""

    @classmethod
    def parse(cls, text: str, namespace: str) -> "Address":
        """`text` is a string id within `namespace`, or a full id with a namespace of its own."""
        node, arrow, path = text.partition(_ARROW)
        member = _parse_member(path) if arrow else ()
        if (match := _FULL_ID.fullmatch(node)) and int(match["index"] or 0) < 2**16:
            with suppress(ValueError):
                identifier = match["text"] or _parse_identifier(match["kind"], match["value"])
                return cls(match["uri"] or int(match["index"]), identifier, member, match["name"])
        elif node.strip() and not node.startswith(("ns=", "nsu=", "s=", "i=")):
            return cls(namespace, node, member)
        raise ValueError(
            f"'{node}' is not a node id; write a plain name, or nsu=URI; and then s=NAME, "
            "i=NUMBER, g=GUID or b=BASE64"
        )

    def spell(self, namespace: str) -> str:
        """The shortest text that `parse` turns back into this address."""
        member = f"{_ARROW}{spell_member(self.member)}" if self.member else ""
        name = f" ({self.browse_name})" if self.browse_name else ""
        match self.identifier:
            case int():
                tail = f"i={self.identifier}{name}"
            case UUID():
                tail = f"g={self.identifier}{name}"
            case bytes():
                tail = f"b={base64.b64encode(self.identifier).decode()}{name}"
            case str() if self.namespace == namespace and "=" not in self.identifier:
                return self.identifier + member
            case _:
                tail = f"s={self.identifier}"
        return (
            f"{'ns' if isinstance(self.namespace, int) else 'nsu'}={self.namespace};{tail}{member}"
        )


def is_full_id(text: str) -> bool:
    return text.startswith(("ns=", "nsu="))


def spell_member(member: Member) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in member)
    return "".join(steps).removeprefix(".")


def _parse_member(path: str) -> Member:
    steps = _STEP.findall(path if path.startswith("[") else f".{path}")
    member = tuple(name or int(index) for index, name in steps)
    if not member or spell_member(member) != path:
        raise ValueError(f"'{path}' is not a member; write it as [2], Torque or Motors[2].Torque")
    return member


def _parse_identifier(kind: str, value: str) -> Identifier:
    """As OPC 10000-6 spells them, in 5.3.1.10."""
    if kind == "g":
        return UUID(value)
    if kind == "b":
        return base64.b64decode(value, validate=True)
    if not (value.isdecimal() and int(value) < 2**32):
        raise ValueError(value)
    return int(value)


def host_and_port(endpoint: str) -> tuple[str, int]:
    parts = urlsplit(endpoint)
    if "@" in parts.netloc:
        raise ValueError("keep the user and password out of the endpoint; use a password file")
    if parts.scheme != "opc.tcp" or not parts.hostname:
        raise ValueError(f"'{endpoint}' is not an endpoint; write it as opc.tcp://HOST:PORT")
    return parts.hostname, 4840 if parts.port is None else parts.port


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
