"""The standard namespace, decoded one node at a time when a client asks for it.

Building its 6,000 nodes would take a second and 45 MiB at every start. They are packed once
instead, from asyncua's copy of the OPC Foundation's NodeSet (MIT licence):

    python -m facecast_opcua.stack.standard
"""

import asyncio
import functools
import lzma
from pathlib import Path
from typing import Any

import msgspec
from asyncua import ua
from asyncua.common.utils import Buffer
from asyncua.server.address_space import AttributeValue, NodeData
from asyncua.server.internal_server import InternalServer
from asyncua.ua.ua_binary import struct_from_binary, struct_to_binary

_PACKED = Path(__file__).with_name("standard.msgpack.xz")
_Record = tuple[dict[int, bytes], list[bytes]]


@functools.cache
def _records() -> dict[int, msgspec.Raw]:
    return msgspec.msgpack.decode(
        lzma.decompress(_PACKED.read_bytes()), type=dict[int, msgspec.Raw]
    )


def _unpack(number: Any) -> NodeData:
    attributes, references = msgspec.msgpack.decode(_records()[number], type=_Record)
    node = NodeData(ua.NodeId(number))
    for key, data in attributes.items():
        value = struct_from_binary(ua.DataValue, Buffer(data))
        node.attributes[ua.AttributeIds(key)] = AttributeValue(value)
    node.references = [struct_from_binary(ua.ReferenceDescription, Buffer(r)) for r in references]
    return node


_unpack_for_reading = functools.lru_cache(maxsize=128)(_unpack)


class LazyNodes(dict[ua.NodeId, NodeData]):
    """asyncua's table of nodes, which unpacks a standard node when it is looked up."""

    building = True
    """While true, unpacked nodes are kept, as set-up may edit them. Later they are only cached."""

    def __contains__(self, node: Any) -> bool:
        return super().__contains__(node) or (
            node.NamespaceIndex == 0 and node.Identifier in _records()
        )

    def __missing__(self, node: ua.NodeId) -> NodeData:
        if node not in self:
            raise KeyError(node)
        if self.building:
            return self.setdefault(node, _unpack(node.Identifier))
        return _unpack_for_reading(node.Identifier)

    def get(self, node: ua.NodeId, default: Any = None) -> Any:
        try:
            return self[node]
        except KeyError:
            return default


async def _pack() -> None:
    server = InternalServer()
    await server.load_standard_address_space()
    await server._address_space_fixes()
    records = {
        node.Identifier: (
            {int(key): struct_to_binary(held.value) for key, held in data.attributes.items()},
            [struct_to_binary(reference) for reference in data.references],
        )
        for node, data in server.aspace._nodes.items()
    }
    await asyncio.to_thread(_PACKED.write_bytes, lzma.compress(msgspec.msgpack.encode(records)))


if __name__ == "__main__":
    asyncio.run(_pack())
