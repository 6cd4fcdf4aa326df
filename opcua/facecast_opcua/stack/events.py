"""Events, and the filters by which clients choose them and their fields."""

import logging
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from asyncua import ua
from asyncua.server.address_space import AddressSpace
from asyncua.server.monitored_item_service import WhereClauseEvaluator
from asyncua.ua.ua_binary import pack_uatype_array

_NOTHING = ua.Variant()


@dataclass(frozen=True, slots=True)
class Event:
    types: tuple[int, ...]
    """Its type, followed by that type's ancestors."""

    fields: Mapping[str, ua.Variant]
    """By browse path, such as `ActiveState/Id`. The empty path holds the ConditionId."""

    @classmethod
    def now(cls, types: tuple[int, ...], fields: Mapping[str, ua.Variant]) -> "Event":
        time = ua.Variant(datetime.now(UTC))
        base = {
            "EventId": ua.Variant(secrets.token_bytes(16)),
            "EventType": ua.Variant(ua.NodeId(types[0])),
            "Time": time,
            "ReceiveTime": time,
        }
        return cls((*types, ua.ObjectIds.BaseEventType), {**base, **fields})

    def field(self, operand: ua.SimpleAttributeOperand) -> ua.Variant:
        path = "/".join(name.Name or "" for name in operand.BrowsePath or ())
        return self.fields.get(path, _NOTHING)


class EventFilter(WhereClauseEvaluator):
    """Adds event subtypes and nested fields to asyncua's evaluator; alarm viewers use both."""

    def __init__(self, request: ua.EventFilter, addresses: AddressSpace) -> None:
        super().__init__(logging.getLogger(__name__), addresses, request.WhereClause)
        self._selected = request.SelectClauses or []

    def selected(self, event: Event) -> list[ua.Variant]:
        return [event.field(operand) for operand in self._selected]

    def encode(self, event: Event) -> bytes:
        return bytes(pack_uatype_array(ua.VariantType.Variant, self.selected(event)))

    def passes(self, event: Event) -> bool:
        try:
            return not self.elements or bool(self._eval_el(0, event))
        except (NotImplementedError, TypeError, LookupError, AttributeError, RecursionError):
            # An alarm too many is better than one withheld by a filter that cannot be worked out.
            return True

    def _eval_el(self, index: int, event: Event) -> Any:
        element = self.elements[index]
        if element.FilterOperator == ua.FilterOperator.OfType:
            return self._eval_op(element.FilterOperands[0], event).Identifier in event.types
        return super()._eval_el(index, event)

    def _eval_op(self, op: Any, event: Event) -> Any:
        if isinstance(op, ua.SimpleAttributeOperand):
            return event.field(op).Value
        return super()._eval_op(op, event)
