"""One warning as an OPC UA alarm condition: active, acknowledged, shelved."""

import asyncio
import logging
from datetime import UTC, datetime
from typing import Any

from asyncua import ua

from facecast_opcua.server.declarations import Alarm
from facecast_opcua.stack.events import Event
from facecast_opcua.stack.space import Space, child_id
from facecast_opcua.stack.variable import GOOD, Variable, ticks_now

log = logging.getLogger(__name__)
_Ids, _Codes, _Type = ua.ObjectIds, ua.StatusCodes, ua.VariantType
_TYPES = (_Ids.AlarmConditionType, _Ids.AcknowledgeableConditionType, _Ids.ConditionType)
_LONGEST_SHELF_MS = 8 * 3_600_000.0
_KEPT_EVENT_IDS = 100

_VARIABLE_TYPES = {
    "EnabledState": _Ids.TwoStateVariableType,
    "ActiveState": _Ids.TwoStateVariableType,
    "AckedState": _Ids.TwoStateVariableType,
    "Quality": _Ids.ConditionVariableType,
    "LastSeverity": _Ids.ConditionVariableType,
    "Comment": _Ids.ConditionVariableType,
    "ShelvingState/CurrentState": _Ids.FiniteStateVariableType,
}
"""The fields that are components. All others are properties."""

_DATA_TYPES = {"Time": _Ids.UtcTime, "ReceiveTime": _Ids.UtcTime, "SourceTimestamp": _Ids.UtcTime}
_DATA_TYPES |= {"MaxTimeShelved": _Ids.Duration, "UnshelveTime": _Ids.Duration}


def _text(words: str) -> ua.Variant:
    return ua.Variant(ua.LocalizedText(words, "en"))


def _two_state(name: str, on: bool, when_on: str, when_off: str) -> dict[str, ua.Variant]:
    return {name: _text(when_on if on else when_off), f"{name}/Id": ua.Variant(on)}


class Condition:
    def __init__(self, space: Space, alarm: Alarm, folder: ua.NodeId) -> None:
        self.node = ua.NodeId(f"{folder.Identifier!s}.{alarm.name}", folder.NamespaceIndex)
        self.shelving_node = child_id(self.node, "ShelvingState")
        self.active, self.acknowledged = False, True
        self._space, self._alarm, self._folder = space, alarm, folder
        self._message, self._user = alarm.description, ""
        self._comment, self._commented = "", datetime.now(UTC)
        self._shelf: asyncio.TimerHandle | None = None
        self._event_ids: list[bytes] = []
        """Those of this activation. Acknowledging an earlier one must not silence this one."""
        self.event = self._snapshot()
        self._add_nodes()
        self.flag: Variable = space.add_variable(
            ua.NodeId(f"{self.node.Identifier!s}.Active", folder.NamespaceIndex),
            self.node,
            "Active",
            _Type.Boolean,
            description=alarm.description,
        )
        self.flag.set(False, GOOD, ticks_now())

    @property
    def retained(self) -> bool:
        return self.active or not self.acknowledged or self._shelf is not None

    def set(self, active: bool, message: str) -> None:
        """An alarm that clears keeps its message, so that the operator can still read it."""
        message = (message or self._alarm.description) if active else self._message
        if (active, message) == (self.active, self._message):
            return
        if active and not self.active:
            self.acknowledged = False
            self._event_ids.clear()
        self.active, self._message = active, message
        self.flag.set(active, GOOD, ticks_now())
        self._announce()

    def acknowledge(self, user: str, event_id: bytes | None, comment: str) -> None:
        if event_id is not None and event_id not in self._event_ids:
            raise ua.UaStatusCodeError(_Codes.BadEventIdUnknown)
        if self.acknowledged:
            raise ua.UaStatusCodeError(_Codes.BadConditionBranchAlreadyAcked)
        self.acknowledged = True
        log.info("%s acknowledged %s", user, self._alarm.name)
        self.add_comment(user, event_id, comment)

    def add_comment(self, user: str, event_id: bytes | None, comment: str) -> None:
        if event_id is not None and event_id not in self._event_ids:
            raise ua.UaStatusCodeError(_Codes.BadEventIdUnknown)
        self._user, self._comment, self._commented = user, comment[:500], datetime.now(UTC)
        self._announce()

    def shelve(self, user: str, duration_ms: float) -> None:
        if self._shelf:
            raise ua.UaStatusCodeError(_Codes.BadConditionAlreadyShelved)
        if not 0 < duration_ms <= _LONGEST_SHELF_MS:
            raise ua.UaStatusCodeError(_Codes.BadShelvingTimeOutOfRange)
        self._shelf = asyncio.get_running_loop().call_later(duration_ms / 1e3, self.unshelve, "")
        self._user = user
        log.info("%s shelved %s for %g s", user, self._alarm.name, duration_ms / 1e3)
        self._announce()

    def unshelve(self, user: str) -> None:
        if not self._shelf:
            raise ua.UaStatusCodeError(_Codes.BadConditionNotShelved)
        self._shelf.cancel()
        self._shelf, self._user = None, user
        self._announce()

    def _announce(self) -> None:
        self.event = self._snapshot()
        self._event_ids = [*self._event_ids[-_KEPT_EVENT_IDS:], self.event.fields["EventId"].Value]
        self._space.emit(self.event)

    def _shelf_left_ms(self) -> float:
        return (
            (self._shelf.when() - asyncio.get_running_loop().time()) * 1e3 if self._shelf else 0.0
        )

    def _snapshot(self) -> Event:
        shelf = "TimedShelved" if self._shelf else "Unshelved"
        severity = ua.Variant(self._alarm.severity, _Type.UInt16)
        plain: dict[str, Any] = {
            "": self.node,
            "SourceNode": self._folder,
            "SourceName": "Facecast",
            "ConditionClassId": ua.NodeId(_Ids.ProcessConditionClassType),
            "ConditionName": self._alarm.name,
            "BranchId": ua.NodeId(),
            "InputNode": ua.NodeId(),
            "Retain": self.retained,
            "ClientUserId": self._user,
            "SuppressedOrShelved": self._shelf is not None,
            "MaxTimeShelved": _LONGEST_SHELF_MS,
            "Quality": ua.StatusCode(),
        }
        fields = {name: ua.Variant(value) for name, value in plain.items()} | {
            "Message": _text(self._message),
            "Severity": severity,
            "LastSeverity": severity,
            "Comment": _text(self._comment),
            "ConditionClassName": _text("Process"),
            **_two_state("EnabledState", True, "Enabled", "Disabled"),
            **_two_state("ActiveState", self.active, "Active", "Inactive"),
            **_two_state("AckedState", self.acknowledged, "Acknowledged", "Unacknowledged"),
            "ShelvingState/CurrentState": _text(shelf),
            "ShelvingState/CurrentState/Id": ua.Variant(
                ua.NodeId(getattr(_Ids, f"ShelvedStateMachineType_{shelf}"))
            ),
            "ShelvingState/UnshelveTime": ua.Variant(self._shelf_left_ms()),
        }
        for name in ("Quality", "LastSeverity", "Comment"):
            fields[f"{name}/SourceTimestamp"] = ua.Variant(self._commented)
        return Event.now(_TYPES, fields)

    def _add_nodes(self) -> None:
        """Every field of the event is also a node that shows the latest event's value."""
        space, node = self._space, self.node
        about = ua.ObjectAttributes(Description=ua.LocalizedText(self._alarm.description))
        name = ua.QualifiedName(self._alarm.name, node.NamespaceIndex)
        space.add(node, self._folder, name, about, _Ids.AlarmConditionType)
        space.refer(self._folder, _Ids.HasCondition, node)
        shelving, name = self.shelving_node, ua.QualifiedName("ShelvingState")
        space.add(shelving, node, name, ua.ObjectAttributes(), _Ids.ShelvedStateMachineType)
        for owner, method in (
            (node, _Ids.AcknowledgeableConditionType_Acknowledge),
            (node, _Ids.ConditionType_AddComment),
            (shelving, _Ids.ShelvedStateMachineType_TimedShelve),
            (shelving, _Ids.ShelvedStateMachineType_Unshelve),
        ):
            space.refer(owner, _Ids.HasComponent, ua.NodeId(method))
        for path, value in self.event.fields.items():
            if path:
                self._add_field(path, value)

    def _add_field(self, path: str, value: ua.Variant) -> None:
        parent, _, name = path.rpartition("/")
        data_type = ua.NodeId(_DATA_TYPES.get(name, value.VariantType.value))
        definition = _VARIABLE_TYPES.get(path)
        self._space.add(
            child_id(self.node, path),
            child_id(self.node, parent) if parent else self.node,
            ua.QualifiedName(name),
            ua.VariableAttributes(DataType=data_type, ValueRank=-1),
            definition or _Ids.PropertyType,
            _Ids.HasComponent if definition else _Ids.HasProperty,
        )

        def read(*_: object) -> ua.DataValue:
            if name == "UnshelveTime":
                return ua.DataValue(ua.Variant(self._shelf_left_ms()))
            return ua.DataValue(self.event.fields[path])

        self._space.serve(child_id(self.node, path), read)
