"""The methods of Alarms & Conditions, and who may call them."""

from collections.abc import Sequence
from typing import Any

from asyncua import ua

from facecast_opcua.server.conditions import Condition
from facecast_opcua.stack.events import Event
from facecast_opcua.stack.monitored_items import EventItem
from facecast_opcua.stack.requests import status_of
from facecast_opcua.stack.session import Session

_Ids, _Codes = ua.ObjectIds, ua.StatusCodes
LONGEST_COMMENT = 500
_COMMENTED = (bytes, ua.LocalizedText)
_METHODS: dict[ua.NodeId, tuple[str, tuple[Any, ...]]] = {
    ua.NodeId(getattr(_Ids, f"{owner}_{name}")): (name, arguments)
    for owner, name, arguments in (
        ("ConditionType", "ConditionRefresh", (int,)),
        ("ConditionType", "ConditionRefresh2", (int, int)),
        ("ConditionType", "AddComment", _COMMENTED),
        ("ConditionType", "Enable", ()),
        ("ConditionType", "Disable", ()),
        ("ShelvedStateMachineType", "OneShotShelve", ()),
        ("AlarmConditionType_ShelvingState", "OneShotShelve", ()),
        ("AcknowledgeableConditionType", "Acknowledge", _COMMENTED),
        ("ShelvedStateMachineType", "TimedShelve", (int | float,)),
        ("ShelvedStateMachineType", "Unshelve", ()),
        ("AlarmConditionType_ShelvingState", "TimedShelve", (int | float,)),
        ("AlarmConditionType_ShelvingState", "Unshelve", ()),
    )
}
_REFUSED = {
    "Enable": _Codes.BadConditionAlreadyEnabled,
    "Disable": _Codes.BadNotSupported,
    "OneShotShelve": _Codes.BadNotSupported,
}
"""Every alarm must have these, but none is ever silenced without a time."""


def call(
    session: Session, conditions: Sequence[Condition], request: ua.CallMethodRequest
) -> ua.CallMethodResult:
    result = ua.CallMethodResult()
    result.StatusCode = status_of(_call, session, conditions, request, result)
    return result


def _call(
    session: Session,
    conditions: Sequence[Condition],
    request: ua.CallMethodRequest,
    result: ua.CallMethodResult,
) -> None:
    if request.ObjectId not in session.space.nodes:
        raise ua.UaStatusCodeError(_Codes.BadNodeIdUnknown)
    if request.MethodId not in _METHODS:
        raise ua.UaStatusCodeError(_Codes.BadMethodInvalid)
    name, kinds = _METHODS[request.MethodId]
    given = _arguments(request, kinds, result)
    if name.startswith("ConditionRefresh"):
        _refresh(session, conditions, *given)
        return
    if not (user := session.user.name):
        raise ua.UaStatusCodeError(_Codes.BadUserAccessDenied)
    condition = next((c for c in conditions if request.ObjectId in (c.node, c.shelving_node)), None)
    if condition is None:
        raise ua.UaStatusCodeError(_Codes.BadNodeIdInvalid)
    if name in _REFUSED:
        raise ua.UaStatusCodeError(_REFUSED[name])
    if name == "TimedShelve":
        condition.shelve(user, given[0])
    elif name == "Unshelve":
        condition.unshelve(user)
    elif request.ObjectId != condition.node:
        raise ua.UaStatusCodeError(_Codes.BadMethodInvalid)
    elif name == "Acknowledge":
        condition.acknowledge(user, given[0], _comment(given[1]))
    elif (comment := _comment(given[1])) is None:
        raise ua.UaStatusCodeError(_Codes.BadInvalidArgument)
    else:
        condition.add_comment(user, given[0], comment)


def _arguments(
    request: ua.CallMethodRequest, kinds: tuple[Any, ...], result: ua.CallMethodResult
) -> list[Any]:
    given = [argument.Value for argument in request.InputArguments or ()]
    if len(given) != len(kinds):
        raise ua.UaStatusCodeError(
            _Codes.BadArgumentsMissing if len(given) < len(kinds) else _Codes.BadTooManyArguments
        )
    if kinds == _COMMENTED:
        given = [given[0] or b"", given[1] or ua.LocalizedText()]
    if any(codes := list(map(_fault_of, given, kinds))):
        result.InputArgumentResults = list(map(ua.StatusCode, codes))
        raise ua.UaStatusCodeError(_Codes.BadInvalidArgument)
    return given


def _fault_of(argument: Any, kind: Any) -> int:
    if not isinstance(argument, kind):
        return int(_Codes.BadTypeMismatch)
    too_long = kind is ua.LocalizedText and len(argument.Text or "") > LONGEST_COMMENT
    return int(_Codes.BadOutOfRange if too_long else _Codes.Good)


def _comment(text: ua.LocalizedText) -> str | None:
    """None for no comment. An empty text with a locale clears one (OPC 10000-9, 5.7.3)."""
    return text.Text or ("" if text.Locale else None)


def _refresh(
    session: Session, conditions: Sequence[Condition], subscription: int, only: int | None = None
) -> None:
    items = list(session.subscriptions.get(subscription).items.values())
    if only is not None:
        items = [session.subscriptions.get(subscription).item(only)]
    start, end = _marker(_Ids.RefreshStartEventType), _marker(_Ids.RefreshEndEventType)
    for item in items:
        if isinstance(item, EventItem):
            item.refresh(start, [c.event for c in conditions if c.retained], end)


def _marker(kind: int) -> Event:
    return Event.of_server((kind, _Ids.SystemEventType), "Refresh")
