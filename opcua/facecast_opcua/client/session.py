"""Reads, writes and browses in a session with the PLC, within its limits on each request."""

from collections.abc import Sequence
from typing import Any

from asyncua import ua

from facecast_opcua.address import PLAYBACK, Address
from facecast_opcua.client.connection import PlcConnection
from facecast_opcua.errors import Words
from facecast_opcua.pki import Pki
from facecast_opcua.settings import PlcSettings
from facecast_opcua.stack.engineering_units import from_eu_information

_LARGEST_BATCH = 500
_LIMITS = ("MaxNodesPerRead", "MaxNodesPerWrite", "MaxNodesPerBrowse", "MaxMonitoredItemsPerCall")


class PlcSession(PlcConnection):
    def __init__(self, settings: PlcSettings, pki: Pki) -> None:
        super().__init__(settings, pki)
        self.namespaces: list[str] = []
        self._operation_limits = dict.fromkeys(_LIMITS, 1)

    async def open(self, abandoned: PlcConnection | None = None) -> None:
        await super().open(abandoned)
        await self._read_limits()
        await self.read_namespaces()

    async def _in_batches(self, limit: str, items: Sequence[Any], request: Any) -> list[Any]:
        results: list[Any] = []
        while len(results) < len(items):
            batch = items[len(results) : len(results) + self._operation_limits[limit]]
            try:
                answers = (await self.send(request(batch))).Results
            except ua.uaerrors.BadTooManyOperations:
                # Some PLCs have a limit that they do not state.
                if len(batch) == 1:
                    raise
                self._operation_limits[limit] = len(batch) // 2
                continue
            if len(answers or ()) != len(batch):
                raise ua.UaStatusCodeError(ua.StatusCodes.BadUnknownResponse)
            results += answers
        return results

    async def read(
        self, nodes: Sequence[ua.NodeId], attribute: int = ua.AttributeIds.Value
    ) -> list[ua.DataValue]:
        return await self._in_batches(
            "MaxNodesPerRead",
            [ua.ReadValueId(node, attribute) for node in nodes],
            lambda batch: ua.ReadRequest(Parameters=ua.ReadParameters(NodesToRead=batch)),
        )

    async def write(self, values: Sequence[tuple[ua.NodeId, ua.Variant]]) -> list[ua.StatusCode]:
        return await self._in_batches("MaxNodesPerWrite", values, write_request)

    async def monitor(
        self, subscription: int, items: Sequence[ua.MonitoredItemCreateRequest]
    ) -> list[ua.MonitoredItemCreateResult]:
        both = ua.TimestampsToReturn.Both
        return await self._in_batches(
            "MaxMonitoredItemsPerCall",
            items,
            lambda batch: ua.CreateMonitoredItemsRequest(
                Parameters=ua.CreateMonitoredItemsParameters(subscription, both, batch)
            ),
        )

    async def parents(self, nodes: Sequence[ua.NodeId]) -> list[list[ua.ReferenceDescription]]:
        return await self._browse(nodes, ua.BrowseDirection.Inverse)

    async def children(self, nodes: Sequence[ua.NodeId]) -> list[list[ua.ReferenceDescription]]:
        return await self._browse(nodes, ua.BrowseDirection.Forward)

    async def _browse(
        self, nodes: Sequence[ua.NodeId], direction: ua.BrowseDirection
    ) -> list[list[ua.ReferenceDescription]]:
        def request(batch: list[ua.NodeId]) -> ua.BrowseRequest:
            hierarchy = ua.NodeId(ua.ObjectIds.HierarchicalReferences)
            fields = ua.BrowseResultMask.All
            wanted = [ua.BrowseDescription(n, direction, hierarchy, True, 0, fields) for n in batch]
            return ua.BrowseRequest(Parameters=ua.BrowseParameters(NodesToBrowse=wanted))

        results = await self._in_batches("MaxNodesPerBrowse", nodes, request)
        for result in results:
            await self.client._browse_remaining_references(result)
        # A PLC has few continuation points, and these nodes found none free.
        for place, result in enumerate(results):
            if result.StatusCode.value == ua.StatusCodes.BadNoContinuationPoints and len(nodes) > 1:
                result.References = (await self._browse([nodes[place]], direction))[0]
        return [result.References or [] for result in results]

    async def units(self, nodes: Sequence[ua.NodeId]) -> list[str]:
        """What each tag declares as its EngineeringUnits, or an empty string."""
        references = enumerate(await self.children(nodes))
        unit_nodes = {
            place: node
            for place, children in references
            if (node := engineering_units_node(children))
        }
        found = dict(zip(unit_nodes, await self.read(list(unit_nodes.values())), strict=True))
        return [
            from_eu_information(found[n].to_python()) if n in found else ""
            for n in range(len(nodes))
        ]

    async def _read_limits(self) -> None:
        prefix = "Server_ServerCapabilities_OperationLimits_"
        nodes = [ua.NodeId(getattr(ua.ObjectIds, prefix + name)) for name in _LIMITS]
        self._operation_limits["MaxNodesPerRead"] = len(nodes)
        for name, data in zip(_LIMITS, await self.read(nodes), strict=True):
            self._operation_limits[name] = min(data.to_python() or _LARGEST_BATCH, _LARGEST_BATCH)

    async def read_namespaces(self) -> None:
        (data,) = await self.read([ua.NodeId(ua.ObjectIds.Server_NamespaceArray)])
        self.namespaces = data.to_python() or []

    @property
    def is_playback(self) -> bool:
        """Whether the PLC is Facecast's own soft PLC."""
        return PLAYBACK in self.namespaces

    def address(self, node: str) -> Address:
        return Address.parse(node, self.settings.namespace)

    def resolve(self, node: str) -> ua.NodeId:
        """The tag's id in this session. It is the null id while its namespace is absent."""
        address = self.address(node)
        if isinstance(address.namespace, int):
            return ua.NodeId(address.identifier, address.namespace)
        if address.namespace not in self.namespaces:
            return ua.NodeId()
        return ua.NodeId(address.identifier, self.namespaces.index(address.namespace))

    def explain_missing(self, node: str) -> Words:
        """Why a tag cannot be found, and what to do."""
        if self.resolve(node).is_null():
            wanted, present = self.address(node).namespace, ", ".join(self.namespaces[1:])
            return Words(
                f"the PLC has no namespace {wanted}; it has {present}. "
                "Correct plc.namespace or the node",
                f"PLC 中没有命名空间 {wanted}；现有的是 {present}。请更正 plc.namespace 或节点",
            )
        return Words(
            f"the PLC has no tag {node}; look for it with `facecast browse`",
            f"PLC 中没有变量 {node}；请用 `facecast browse` 查找",
        )


def write_request(values: Sequence[tuple[ua.NodeId, ua.Variant]]) -> ua.WriteRequest:
    """With bare values. Many PLCs refuse one that carries a timestamp or a status."""
    writes = [
        ua.WriteValue(node, ua.AttributeIds.Value, Value=ua.DataValue(value, None))
        for node, value in values
    ]
    return ua.WriteRequest(Parameters=ua.WriteParameters(writes))


def local_node_id(node: ua.NodeId) -> ua.NodeId:
    """The NodeId within an ExpandedNodeId."""
    return ua.NodeId(node.Identifier, node.NamespaceIndex, node.NodeIdType)


def engineering_units_node(children: Sequence[ua.ReferenceDescription]) -> ua.NodeId | None:
    unit_nodes = (child for child in children if child.BrowseName.Name == "EngineeringUnits")
    return next((local_node_id(child.NodeId) for child in unit_nodes), None)
