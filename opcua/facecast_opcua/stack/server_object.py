"""The values of the standard Server object that say what this server can do."""

from asyncua import ua
from asyncua.server.browse_continuation import MAX_CONTINUATION_POINTS

from facecast_opcua.settings import ServerSettings
from facecast_opcua.stack.address_space import AddressSpace
from facecast_opcua.stack.event_filter import MAX_OPERANDS
from facecast_opcua.stack.monitored_items import MonitoredItem
from facecast_opcua.stack.requests import MAX_ITEMS, MAX_NODES
from facecast_opcua.stack.standard import with_descendants

_Ids, _Type = ua.ObjectIds, ua.VariantType
_PROFILE = "http://opcfoundation.org/UA-Profile/Server/MicroEmbeddedDevice2017"
_HISTORY_CAPABILITIES = (
    *("AccessHistoryData", "AccessHistoryEvents", "InsertData", "ReplaceData", "UpdateData"),
    *("DeleteRaw", "DeleteAtTime", "InsertEvent", "ReplaceEvent", "UpdateEvent", "DeleteEvent"),
    "InsertAnnotation",
)
_LIMITED_SERVICES = (
    *("Read", "Write", "MethodCall", "Browse", "RegisterNodes", "TranslateBrowsePathsToNodeIds"),
    *("HistoryReadData", "HistoryReadEvents"),
)


def describe(space: AddressSpace, settings: ServerSettings, namespaces: list[str]) -> None:
    """`namespaces` start with the server's own URI."""
    set_value = space.set_standard_value
    set_value(_Ids.Server_NamespaceArray, ["http://opcfoundation.org/UA/", *namespaces])
    set_value(_Ids.Server_ServerArray, namespaces[:1])
    set_value(_Ids.Server_ServiceLevel, 255, _Type.Byte)
    set_value(_Ids.Server_Auditing, False)
    set_value(_Ids.Server_ServerStatus_SecondsTillShutdown, 0, _Type.UInt32)
    set_value(_Ids.Server_ServerStatus_ShutdownReason, ua.LocalizedText(""))
    set_value(_Ids.Server_ServerRedundancy_RedundancySupport, 0, _Type.Int32)
    set_value(_Ids.OPCUANamespaceMetadata_StaticStringNodeIdPattern, "")
    for name, value in _capabilities(settings).items():
        set_value(
            getattr(_Ids, f"Server_ServerCapabilities_{name}"), value.Value, value.VariantType
        )
    for name in _HISTORY_CAPABILITIES:
        set_value(getattr(_Ids, f"HistoryServerCapabilities_{name}Capability"), False)
    set_value(_Ids.HistoryServerCapabilities_MaxReturnDataValues, 0, _Type.UInt32)
    set_value(_Ids.HistoryServerCapabilities_MaxReturnEventValues, 0, _Type.UInt32)
    set_value(_Ids.HistoryServerCapabilities_ServerTimestampSupported, True)
    _switch_off_diagnostics(space)


def _capabilities(settings: ServerSettings) -> dict[str, ua.Variant]:
    counts = {
        "MaxSessions": settings.max_sessions,
        "MaxSubscriptionsPerSession": settings.max_subscriptions,
        "MaxMonitoredItemsPerSubscription": settings.max_monitored_items,
        "MaxMonitoredItemsQueueSize": MonitoredItem.longest_queue,
        "MaxSelectClauseParameters": MAX_OPERANDS,
        "MaxWhereClauseParameters": MAX_OPERANDS,
        "OperationLimits_MaxMonitoredItemsPerCall": MAX_ITEMS,
    } | {f"OperationLimits_MaxNodesPer{service}": MAX_NODES for service in _LIMITED_SERVICES}
    no_limit = ua.Variant(0, _Type.UInt16)
    return {name: ua.Variant(count, _Type.UInt32) for name, count in counts.items()} | {
        "ServerProfileArray": ua.Variant([_PROFILE]),
        "LocaleIdArray": ua.Variant(["en"]),
        "MinSupportedSampleRate": ua.Variant(0.0),
        "SoftwareCertificates": ua.Variant([], _Type.ExtensionObject),
        "MaxBrowseContinuationPoints": ua.Variant(MAX_CONTINUATION_POINTS, _Type.UInt16),
        "MaxQueryContinuationPoints": no_limit,
        "MaxHistoryContinuationPoints": no_limit,
    }


def _switch_off_diagnostics(space: AddressSpace) -> None:
    """Their nodes are mandatory, and unreadable while none are collected (OPC 10000-5, 6.3.3)."""
    unreadable = ua.DataValue(StatusCode=ua.StatusCode(ua.StatusCodes.BadNotReadable))
    for node in with_descendants(space.nodes, ua.NodeId(_Ids.Server_ServerDiagnostics)):
        if value := space.nodes[node].attributes.get(ua.AttributeIds.Value):
            value.value = unreadable
    space.set_standard_value(_Ids.Server_ServerDiagnostics_EnabledFlag, False)
