"""The methods of Alarms & Conditions, and who may call them."""

from collections.abc import Sequence
from typing import Any

from asyncua import ua

from facecast_opcua.server.conditions import Condition
from facecast_opcua.stack.address_space import SERVER
from facecast_opcua.stack.events import Event
from facecast_opcua.stack.monitored_items import EventItem
from facecast_opcua.stack.session import Session

_Ids, _Codes = ua.ObjectIds, ua.StatusCodes
_COMMENTED = (bytes, ua.LocalizedText)
_METHODS: dict[ua.NodeId, tuple[str, tuple[Any, ...]]] = {
    ua.NodeId(getattr(_Ids, f"{owner}_{name}")): (name, arguments)
    for owner, name, arguments in (
        ("ConditionType", "ConditionRefresh", (int,)),
        ("ConditionType", "ConditionRefresh2", (int, int)),
        ("ConditionType", "AddComment", _COMMENTED),
        ("AcknowledgeableConditionType", "Acknowledge", _COMMENTED),
        ("ShelvedStateMachineType", "TimedShelve", (int | float,)),
        ("ShelvedStateMachineType", "Unshelve", ()),
        ("AlarmConditionType_ShelvingState", "TimedShelve", (int | float,)),
        ("AlarmConditionType_ShelvingState", "Unshelve", ()),
    )
}


def call(session: Session, conditions: Sequence[Condition], request: ua.CallMethodRequest) -> None:
    """Carry out one call, or raise its status code."""
    if request.MethodId not in _METHODS:
        raise ua.UaStatusCodeError(_Codes.BadMethodInvalid)
    name, kinds = _METHODS[request.MethodId]
    given = [argument.Value for argument in request.InputArguments or ()]
    if len(given) != len(kinds):
        raise ua.UaStatusCodeError(
            _Codes.BadArgumentsMissing if len(given) < len(kinds) else _Codes.BadTooManyArguments
        )
    if kinds == _COMMENTED:
        given = [given[0] or b"", given[1] or ua.LocalizedText()]
    if not all(map(isinstance, given, kinds)):
        raise ua.UaStatusCodeError(_Codes.BadInvalidArgument)
    if name.startswith("ConditionRefresh"):
        _refresh(session, conditions, *given)
        return
    if not (user := session.user.name):
        raise ua.UaStatusCodeError(_Codes.BadUserAccessDenied)
    condition = next((c for c in conditions if request.ObjectId in (c.node, c.shelving_node)), None)
    if condition is None:
        raise ua.UaStatusCodeError(_Codes.BadNodeIdInvalid)
    if name == "TimedShelve":
        condition.shelve(user, given[0])
    elif name == "Unshelve":
        condition.unshelve(user)
    else:
        act = condition.acknowledge if name == "Acknowledge" else condition.add_comment
        act(user, given[0], given[1].Text or "")


def _refresh(
    session: Session, conditions: Sequence[Condition], subscription: int, only: int | None = None
) -> None:
    items = list(session.subscriptions.get(subscription).items.values())
    if only is not None:
        items = [session.subscriptions.item(subscription, only)]
    start, end = _marker(_Ids.RefreshStartEventType), _marker(_Ids.RefreshEndEventType)
    for item in items:
        if isinstance(item, EventItem):
            item.refresh(start, [c.event for c in conditions if c.retained], end)


def _marker(kind: int) -> Event:
    fields = {
        "SourceNode": ua.Variant(SERVER),
        "SourceName": ua.Variant("Server"),
        "Message": ua.Variant(ua.LocalizedText("Refresh")),
        "Severity": ua.Variant(1, ua.VariantType.UInt16),
    }
    return Event.now((kind, _Ids.SystemEventType), fields)
