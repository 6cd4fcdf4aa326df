"""Browses a PLC's address space and lists its tags, for `facecast browse`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from asyncua import ua

from facecast_opcua.address import Address
from facecast_opcua.client.readings import is_good, type_name
from facecast_opcua.client.security import explain
from facecast_opcua.client.session import FAULTS, PlcSession, engineering_units_node, local_node_id
from facecast_opcua.errors import OpcUaError
from facecast_opcua.pki import Pki
from facecast_opcua.settings import PlcSettings
from facecast_opcua.stack.address_space import OBJECTS
from facecast_opcua.stack.engineering_units import from_eu_information

_MAX_NODES = 200_000
_HAS_PROPERTY = ua.NodeId(ua.ObjectIds.HasProperty)


@dataclass(frozen=True, slots=True)
class Tag:
    address: Address
    path: str
    """Its browse path from Objects. A tag with a numeric id has no other readable name."""
    kind: str
    value: object
    """None unless it is Good."""
    status: str
    unit: str


@dataclass(frozen=True, slots=True)
class _Found:
    node: ua.NodeId
    path: str
    unit_node: ua.NodeId | None


async def survey(settings: PlcSettings, pki: Path, words: Sequence[str] = ()) -> list[Tag]:
    """The tags whose id or path has all of `words`, in any case, with their present values."""
    session = PlcSession(settings, Pki(pki))
    try:
        await session.open()
        session.timeout_s = max(session.timeout_s, 30)
        found = [
            tag
            for tag in await _walk(session)
            if all(w.casefold() in f"{tag.node.Identifier} {tag.path}".casefold() for w in words)
        ]
        values = await session.read([tag.node for tag in found])
        unit_nodes = [tag.unit_node for tag in found if tag.unit_node]
        units = dict(zip(unit_nodes, await session.read(unit_nodes), strict=True))
    except FAULTS as error:
        raise OpcUaError(explain(error, settings.endpoint)) from None
    finally:
        await session.close()
    namespaces = dict(enumerate(session.namespaces))
    return [
        Tag(
            Address(namespaces.get(n := tag.node.NamespaceIndex, n), tag.node.Identifier),
            tag.path,
            type_name(data),
            data.to_python() if is_good(data) else None,
            (data.StatusCode or ua.StatusCode()).name,
            from_eu_information(units[tag.unit_node].to_python()) if tag.unit_node else "",
        )
        for tag, data in zip(found, values, strict=True)
    ]


async def _walk(session: PlcSession) -> list[_Found]:
    """Level by level, so that thousands of nodes take few requests."""
    found, seen = [], {OBJECTS}
    level = [(OBJECTS, "", False)]
    while level:
        below = []
        references = await session.children([node for node, _, _ in level])
        for (node, path, is_tag), children in zip(level, references, strict=True):
            if is_tag and isinstance(node.Identifier, int | str):
                found.append(_Found(node, path, engineering_units_node(children)))
            for child in children:
                target = local_node_id(child.NodeId)
                is_variable = child.NodeClass == ua.NodeClass.Variable
                describes = (
                    child.ReferenceTypeId == _HAS_PROPERTY and not child.BrowseName.NamespaceIndex
                )
                wanted = (is_variable and not describes) or child.NodeClass == ua.NodeClass.Object
                if wanted and target.NamespaceIndex and target not in seen:
                    seen.add(target)
                    below.append((target, f"{path}/{child.BrowseName.Name}", is_variable))
        if len(seen) > _MAX_NODES:
            raise OpcUaError(
                f"the PLC shows more than {_MAX_NODES:,} nodes; expose only the blocks you need"
            )
        level = below
    return sorted(found, key=lambda tag: tag.path)
