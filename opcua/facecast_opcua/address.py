"""How the config names an endpoint and a tag."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

_FULL_ID = re.compile(r"(?:nsu=(?P<uri>[^;]+);|ns=(?P<index>\d+);)(?:s=(?P<s>.+)|i=(?P<i>\d+))")


@dataclass(frozen=True, slots=True)
class Address:
    namespace: str | int
    """A URI, which is looked up on every connect, or a fixed index."""

    identifier: str | int

    @classmethod
    def parse(cls, node: str, namespace: str) -> "Address":
        """`node` is a string id within `namespace`, or a full id with a namespace of its own."""
        if match := _FULL_ID.fullmatch(node):
            if int(match["i"] or 0) < 2**32 and int(match["index"] or 0) < 2**16:
                return cls(match["uri"] or int(match["index"]), match["s"] or int(match["i"]))
        elif node.strip() and not node.startswith(("ns=", "nsu=", "s=", "i=")):
            return cls(namespace, node)
        raise ValueError(
            f"'{node}' is not a node id; write a plain name, nsu=URI;s=NAME or nsu=URI;i=NUMBER"
        )

    def spell(self, namespace: str) -> str:
        """The shortest text that `parse` turns back into this address."""
        if isinstance(self.identifier, int):
            tail = f"i={self.identifier}"
        elif self.namespace == namespace and "=" not in self.identifier:
            return self.identifier
        else:
            tail = f"s={self.identifier}"
        return f"{'ns' if isinstance(self.namespace, int) else 'nsu'}={self.namespace};{tail}"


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
