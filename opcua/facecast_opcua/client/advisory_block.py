"""Finds the tags of the advisory block, and makes sure that no other tag could be written."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from asyncua import ua

from facecast_opcua.client.browse_names import BrowseNames
from facecast_opcua.client.readings import is_good
from facecast_opcua.client.session import PlcSession, local_node_id
from facecast_opcua.errors import Words
from facecast_opcua.settings import WriteBack
from facecast_opcua.stack.address_space import WRITE

_Type = ua.VariantType
_LIMITS: dict[ua.VariantType, tuple[float, float]] = {
    _Type.Float: (-3.4028234e38, 3.4028234e38),
    _Type.Double: (-math.inf, math.inf),
    _Type.SByte: (-128, 127),
    _Type.Byte: (0, 255),
    **{_Type[f"Int{bits}"]: (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1) for bits in (16, 32, 64)},
    **{_Type[f"UInt{bits}"]: (0, 2**bits - 1) for bits in (16, 32, 64)},
}
_WRITABLE = {kind.value: kind for kind in (*_LIMITS, _Type.Boolean, _Type.String)}
_HIGHEST_COUNT = 32_767
"""What an Int16 holds, so that every PLC can copy and compare a count."""

CONTROL = ("valid", "sequence", "heartbeat")


@dataclass(frozen=True, slots=True)
class Target:
    node: ua.NodeId
    kind: ua.VariantType

    def fit(self, value: Any) -> tuple[ua.Variant, bool]:
        """The value in the tag's own type, and whether it had to be clamped."""
        if self.kind not in _LIMITS:
            cast = bool if self.kind is _Type.Boolean else str
            return ua.Variant(cast(value), self.kind), False
        low, high = _LIMITS[self.kind]
        number = float(value) if self.kind in (_Type.Float, _Type.Double) else round(value)
        return ua.Variant(min(max(number, low), high), self.kind), not low <= number <= high

    def count(self, number: int) -> ua.Variant:
        """A counter value that wraps, and sooner if the tag's type is narrow."""
        _, highest = _LIMITS.get(self.kind, (False, True))
        variant, _ = self.fit(number % (min(highest, _HIGHEST_COUNT) + 1))
        return variant


async def inspect_block(
    session: PlcSession, block: WriteBack, names: BrowseNames, inputs: Iterable[str]
) -> tuple[dict[str, Target], dict[str, Words]]:
    """By key, the tags that can be written and what is wrong with the others. Writes nothing."""
    nodes = {key: session.resolve(node) for key, node in block.nodes.items()}
    wanted = (ua.AttributeIds.DataType, ua.AttributeIds.UserAccessLevel, ua.AttributeIds.Value)
    columns = [await session.read(list(nodes.values()), attribute) for attribute in wanted]
    targets = {}
    faults = await _outside(session, block, inputs) | await names.changed(session, block.nodes)
    for (key, name), declared, access, value in zip(block.nodes.items(), *columns, strict=True):
        if not is_good(declared):
            faults[key] = session.explain_missing(name)
        if key in faults:
            continue
        data_type = declared.to_python()
        # A PLC's own types, such as WORD, derive from built-in ones, which their values show.
        built_in = data_type.NamespaceIndex == 0 and data_type.Identifier in _WRITABLE
        held = value.Value.VariantType.value if value.Value else 0
        kind = _WRITABLE.get(data_type.Identifier if built_in else held)
        if not (access.to_python() or 0) & WRITE:
            faults[key] = Words(
                f"{name} is read-only for Facecast; allow writing it in the PLC",
                f"Facecast 对 {name} 只有读权限；请在 PLC 中允许写入",
            )
        elif kind is None or isinstance(value.to_python(), list):
            faults[key] = Words(
                f"{name} is not a single number, Boolean or string; change its type",
                f"{name} 不是单个数值、布尔量或字符串；请更改其类型",
            )
        elif kind is _Type.String and key in CONTROL:
            faults[key] = Words(
                f"{name} is a string; make it a number", f"{name} 是字符串；请改为数值"
            )
        else:
            targets[key] = Target(nodes[key], kind)
    return targets, faults


async def _outside(
    session: PlcSession, block: WriteBack, inputs: Iterable[str]
) -> dict[str, Words]:
    """The members with ids of their own that the PLC does not show in a block without inputs."""
    members, faults = block.own_ids, {}
    read = {session.resolve(node) for node in (*inputs, *session.settings.control_tags.values())}
    all_parents = await session.parents([session.resolve(node) for node in members.values()])
    for (key, name), parents in zip(members.items(), all_parents, strict=True):
        blocks = [
            local_node_id(parent.NodeId)
            for parent in parents
            if parent.BrowseName.Name == block.block
            or local_node_id(parent.NodeId) == session.resolve(block.block)
        ]
        held = {
            local_node_id(tag.NodeId) for tags in await session.children(blocks) for tag in tags
        }
        if not blocks:
            found = ", ".join(str(parent.BrowseName.Name) for parent in parents) or "-"
            faults[key] = Words(
                f"{name} is not in the block {block.block}, but in: {found}; check its id",
                f"{name} 不在数据块 {block.block} 中，而在：{found}；请检查其节点",
            )
        elif held & read:
            faults[key] = Words(
                f"the block of {name} holds an input; give write-back a block of its own",
                f"{name} 所在的数据块含有输入变量；请为回写单独设置一个数据块",
            )
    return faults
