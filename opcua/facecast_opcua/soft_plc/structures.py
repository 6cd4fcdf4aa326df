"""Arrays and structures that the soft PLC shows only as a whole, built from their members."""

import math
import struct
from typing import Any

from asyncua import ua

from facecast_opcua.address import Member, spell_member
from facecast_opcua.errors import OpcUaError
from facecast_opcua.soft_plc.server import PlcServer
from facecast_opcua.stack.variable import GOOD, Variable

_DOUBLE = ua.NodeId(ua.ObjectIds.Double)
_LONGEST_ARRAY = 10_000


class Whole:
    """Its numbers are Doubles, and those that nobody writes are NaN."""

    def __init__(self, server: PlcServer, node: ua.NodeId, members: dict[str, Member]) -> None:
        self._server, self.members = server, members
        self._numbers: dict[Member, float] = {}
        self._shape = _shape(list(members.values()))
        self.length = len(self._shape) if isinstance(self._shape, list) else 0
        element = self._shape[0] if self.length else self._shape
        name = f"{node.to_string()}/Type"
        self.data_type, self._encoding = self._declare(element, name), _encoding_of(name)
        self.kind = ua.VariantType.Double if element is None else ua.VariantType.ExtensionObject

    def publish(self, variable: Variable, values: dict[str, float], ticks: int | None) -> None:
        """Take on those of `values` that are its members, and serve them all at once."""
        self._numbers |= {m: float(values[n]) for n, m in self.members.items() if n in values}
        if self.length:
            whole = [self._value(part, (index,)) for index, part in enumerate(self._shape)]
        else:
            whole = self._value(self._shape, ())
        variable.set(whole, GOOD, ticks)

    def _value(self, shape: Any, at: Member) -> Any:
        if shape is None:
            return self._numbers.get(at, math.nan)
        return ua.ExtensionObject(self._encoding, self._encode(shape, at))

    def _encode(self, shape: Any, at: Member) -> bytes:
        if shape is None:
            return struct.pack("<d", self._value(None, at))
        is_array = isinstance(shape, list)
        parts = enumerate(shape) if is_array else shape.items()
        body = b"".join(self._encode(part, (*at, step)) for step, part in parts)
        return struct.pack("<i", len(shape)) + body if is_array else body

    def _declare(self, shape: Any, name: str) -> ua.NodeId:
        if shape is None:
            return _DOUBLE
        fields = []
        for field, part in shape.items():
            is_array = isinstance(part, list)
            data_type = self._declare(part[0] if is_array else part, f"{name}.{field}")
            fields.append(
                ua.StructureField(field, DataType=data_type, ValueRank=1 if is_array else -1)
            )
        definition = ua.StructureDefinition(
            _encoding_of(name), ua.NodeId(ua.ObjectIds.Structure), Fields=fields
        )
        return self._server.add_structure_type(ua.NodeId(name, 1), definition)


def _encoding_of(type_name: str) -> ua.NodeId:
    return ua.NodeId(f"{type_name}/Binary", 1)


def _shape(members: list[Member]) -> Any:
    """None for a number, a list for an array and a dict for a structure."""
    if not any(members):
        return None
    steps = [member[0] for member in members if member]
    if all(members) and all(isinstance(step, str) for step in steps):
        return {step: _shape([m[1:] for m in members if m[0] == step]) for step in steps}
    if all(members) and all(isinstance(step, int) and step < _LONGEST_ARRAY for step in steps):
        element = _shape([member[1:] for member in members])
        if not isinstance(element, list):
            return [element] * (max(map(int, steps)) + 1)
    raise OpcUaError(
        f"the soft PLC cannot serve the members {', '.join(map(spell_member, members))} of one "
        f"tag: it has numbers, structures, and arrays of one dimension and up to "
        f"{_LONGEST_ARRAY:,} elements"
    )
