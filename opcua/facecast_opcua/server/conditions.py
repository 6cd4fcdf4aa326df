"""One warning as an OPC UA alarm condition: active, acknowledged, shelved."""

import asyncio
import logging
from datetime import UTC, datetime
from typing import Any

from asyncua import ua

from facecast_opcua.server.declarations import Alarm
from facecast_opcua.stack.address_space import AddressSpace, child_id
from facecast_opcua.stack.events import Event
from facecast_opcua.stack.variable import GOOD, Variable, ticks_now

log = logging.getLogger(__name__)
_Ids, _Codes, _Type = ua.ObjectIds, ua.StatusCodes, ua.VariantType
_TYPES = (_Ids.AlarmConditionType, _Ids.AcknowledgeableConditionType, _Ids.ConditionType)
_MAX_TIME_SHELVED_MS = 8 * 3_600_000.0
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
    def __init__(self, address_space: AddressSpace, alarm: Alarm, folder: ua.NodeId) -> None:
        self.node = ua.NodeId(f"{folder.Identifier!s}.{alarm.name}", folder.NamespaceIndex)
        self.shelving_node = child_id(self.node, "ShelvingState")
        self.active, self.acknowledged = False, True
        self._address_space, self._alarm, self._folder = address_space, alarm, folder
        self._message, self._user = alarm.description, ""
        self._comment, self._commented = "", datetime.now(UTC)
        self._unshelve_timer: asyncio.TimerHandle | None = None
        self._event_ids: list[bytes] = []
        """Those of this activation. Acknowledging an earlier one must not silence this one."""
        self.event = self._snapshot()
        self._add_nodes()
        self.flag: Variable = address_space.add_variable(
            ua.NodeId(f"{self.node.Identifier!s}.Active", folder.NamespaceIndex),
            self.node,
            "Active",
            _Type.Boolean,
            description=alarm.description,
        )
        self.flag.set(False, GOOD, ticks_now())

    @property
    def retained(self) -> bool:
        return self.active or not self.acknowledged or self._unshelve_timer is not None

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
        self._emit_event()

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
        self._emit_event()

    def shelve(self, user: str, duration_ms: float) -> None:
        if self._unshelve_timer:
            raise ua.UaStatusCodeError(_Codes.BadConditionAlreadyShelved)
        if not 0 < duration_ms <= _MAX_TIME_SHELVED_MS:
            raise ua.UaStatusCodeError(_Codes.BadShelvingTimeOutOfRange)
        loop = asyncio.get_running_loop()
        self._unshelve_timer = loop.call_later(duration_ms / 1e3, self.unshelve, "")
        self._user = user
        log.info("%s shelved %s for %g s", user, self._alarm.name, duration_ms / 1e3)
        self._emit_event()

    def unshelve(self, user: str) -> None:
        if not self._unshelve_timer:
            raise ua.UaStatusCodeError(_Codes.BadConditionNotShelved)
        self._unshelve_timer.cancel()
        self._unshelve_timer, self._user = None, user
        self._emit_event()

    def _emit_event(self) -> None:
        self.event = self._snapshot()
        self._event_ids = [*self._event_ids[-_KEPT_EVENT_IDS:], self.event.fields["EventId"].Value]
        self._address_space.emit(self.event)

    def _unshelve_time_ms(self) -> float:
        timer = self._unshelve_timer
        return (timer.when() - asyncio.get_running_loop().time()) * 1e3 if timer else 0.0

    def _snapshot(self) -> Event:
        shelving_state = "TimedShelved" if self._unshelve_timer else "Unshelved"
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
            "SuppressedOrShelved": self._unshelve_timer is not None,
            "MaxTimeShelved": _MAX_TIME_SHELVED_MS,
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
            "ShelvingState/CurrentState": _text(shelving_state),
            "ShelvingState/CurrentState/Id": ua.Variant(
                ua.NodeId(getattr(_Ids, f"ShelvedStateMachineType_{shelving_state}"))
            ),
            "ShelvingState/UnshelveTime": ua.Variant(self._unshelve_time_ms()),
        }
        for name in ("Quality", "LastSeverity", "Comment"):
            fields[f"{name}/SourceTimestamp"] = ua.Variant(self._commented)
        return Event.now(_TYPES, fields)

    def _add_nodes(self) -> None:
        """Every field of the event is also a node that shows the latest event's value."""
        address_space, node = self._address_space, self.node
        about = ua.ObjectAttributes(Description=ua.LocalizedText(self._alarm.description))
        name = ua.QualifiedName(self._alarm.name, node.NamespaceIndex)
        address_space.add(node, self._folder, name, about, _Ids.AlarmConditionType)
        address_space.add_reference(self._folder, _Ids.HasCondition, node)
        shelving, name = self.shelving_node, ua.QualifiedName("ShelvingState")
        address_space.add(shelving, node, name, ua.ObjectAttributes(), _Ids.ShelvedStateMachineType)
        for owner, method in (
            (node, _Ids.AcknowledgeableConditionType_Acknowledge),
            (node, _Ids.ConditionType_AddComment),
            (shelving, _Ids.ShelvedStateMachineType_TimedShelve),
            (shelving, _Ids.ShelvedStateMachineType_Unshelve),
        ):
            address_space.add_reference(owner, _Ids.HasComponent, ua.NodeId(method))
        for path, value in self.event.fields.items():
            if path:
                self._add_field(path, value)

    def _add_field(self, path: str, value: ua.Variant) -> None:
        parent, _, name = path.rpartition("/")
        data_type = ua.NodeId(_DATA_TYPES.get(name, value.VariantType.value))
        definition = _VARIABLE_TYPES.get(path)
        self._address_space.add(
            child_id(self.node, path),
            child_id(self.node, parent) if parent else self.node,
            ua.QualifiedName(name),
            ua.VariableAttributes(DataType=data_type, ValueRank=-1),
            definition or _Ids.PropertyType,
            _Ids.HasComponent if definition else _Ids.HasProperty,
        )

        def read(*_: object) -> ua.DataValue:
            if name == "UnshelveTime":
                return ua.DataValue(ua.Variant(self._unshelve_time_ms()))
            return ua.DataValue(self.event.fields[path])

        self._address_space.set_read_callback(child_id(self.node, path), read)
