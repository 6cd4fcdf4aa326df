"""Reading an attribute as a client asks for it: once, monitored or from history."""

from dataclasses import replace
from datetime import UTC, datetime

from asyncua import ua

from facecast_opcua.stack import index_range
from facecast_opcua.stack.address_space import AddressSpace
from facecast_opcua.stack.data_values import WITH_SERVER, WITH_SOURCE
from facecast_opcua.stack.index_range import IndexRange

_Codes, _Attributes = ua.StatusCodes, ua.AttributeIds
_BINARY = ua.QualifiedName("Default Binary")


def require(space: AddressSpace, node: ua.NodeId, attribute: int) -> None:
    if node not in space.nodes:
        raise ua.UaStatusCodeError(_Codes.BadNodeIdUnknown)
    if attribute not in space.nodes[node].attributes:
        raise ua.UaStatusCodeError(_Codes.BadAttributeIdInvalid)


def check(
    space: AddressSpace, target: ua.ReadValueId | ua.HistoryReadValueId, attribute: int
) -> IndexRange:
    """Raise the status code of what is wrong with `target`, or give its range."""
    require(space, target.NodeId, attribute)
    is_value, encoding = attribute == _Attributes.Value, target.DataEncoding
    # Some clients name the binary encoding for every value, and that is what they get.
    if encoding.Name and not (is_value and encoding == _BINARY):
        kind = space.read(target.NodeId, attribute).Value.VariantType
        has_encodings = is_value and kind is ua.VariantType.ExtensionObject
        raise ua.UaStatusCodeError(
            _Codes.BadDataEncodingUnsupported if has_encodings else _Codes.BadDataEncodingInvalid
        )
    return index_range.parse(target.IndexRange)


def read_now(space: AddressSpace, target: ua.ReadValueId) -> ua.DataValue:
    """The server timestamp says when a value was known to hold, which for a steady one is now."""
    data = space.read(target.NodeId, target.AttributeId)
    source = data.SourceTimestamp if target.AttributeId == _Attributes.Value else None
    return replace(data, SourceTimestamp=source, ServerTimestamp=datetime.now(UTC))


def as_asked(data: ua.DataValue, part: IndexRange, wanted: ua.TimestampsToReturn) -> ua.DataValue:
    data = index_range.apply(data, part)
    if wanted == ua.TimestampsToReturn.Both:
        return data
    return replace(
        data,
        SourceTimestamp=data.SourceTimestamp if wanted in WITH_SOURCE else None,
        ServerTimestamp=data.ServerTimestamp if wanted in WITH_SERVER else None,
    )
