"""What holds for the requests of every service: their decoding, their size, and refusing them."""

import struct
from collections.abc import Callable
from typing import Any

from asyncua import ua
from asyncua.common.utils import Buffer
from asyncua.ua.ua_binary import struct_from_binary

MAX_NODES = 1_000
"""In one request. Requests share the agent's event loop, so a long one would delay a step."""

MAX_ITEMS = 10_000
"""Monitored items in one request. Clients commonly create all of theirs at once."""

_Codes = ua.StatusCodes
_LONGEST = dict.fromkeys(
    (
        *("NodesToRead", "NodesToWrite", "MethodsToCall", "NodesToBrowse", "ContinuationPoints"),
        *("BrowsePaths", "NodesToRegister", "NodesToUnregister", "SubscriptionIds"),
    ),
    MAX_NODES,
) | dict.fromkeys(("ItemsToCreate", "ItemsToModify", "MonitoredItemIds"), MAX_ITEMS)
"""By the field that lists a request's operations."""

_ENUMERATIONS = {
    "TimestampsToReturn": _Codes.BadTimestampsToReturnInvalid,
    "MonitoringMode": _Codes.BadMonitoringModeInvalid,
    "BrowseDirection": _Codes.BadBrowseDirectionInvalid,
    "DataChangeTrigger": _Codes.BadMonitoredItemFilterInvalid,
    "FilterOperator": _Codes.BadFilterOperatorInvalid,
}
"""asyncua decodes no request with a number outside one of these. Its error ends with the name."""


def parameters(kind: type, body: Buffer) -> Any:
    """Decode a request's parameters, or raise the status code that refuses the whole request."""
    try:
        asked = struct_from_binary(kind, body)
    except (ValueError, ua.UaError, struct.error) as error:
        name = str(error).rpartition(" ")[2]
        raise ua.UaStatusCodeError(_ENUMERATIONS.get(name, _Codes.BadDecodingError)) from None
    for field, longest in _LONGEST.items():
        if hasattr(asked, field):
            if not (operations := getattr(asked, field)):
                raise ua.UaStatusCodeError(_Codes.BadNothingToDo)
            if len(operations) > longest:
                raise ua.UaStatusCodeError(_Codes.BadTooManyOperations)
    if getattr(asked, "TimestampsToReturn", None) is ua.TimestampsToReturn.Invalid:
        raise ua.UaStatusCodeError(_Codes.BadTimestampsToReturnInvalid)
    return asked


def fault(code: int) -> ua.ServiceFault:
    response = ua.ServiceFault()
    response.ResponseHeader.ServiceResult = ua.StatusCode(code)
    return response


def status_of(action: Callable[..., object], *arguments: object) -> ua.StatusCode:
    try:
        action(*arguments)
    except ua.UaStatusCodeError as error:
        return ua.StatusCode(error.code)
    return ua.StatusCode()
