"""The subscription services of one session. No session can see or touch another's."""

import itertools
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from asyncua import ua

from facecast_opcua.settings import ServerSettings
from facecast_opcua.stack.address_space import AddressSpace
from facecast_opcua.stack.monitored_items import DataChangeItem, EventItem, MonitoredItem
from facecast_opcua.stack.subscription import Reply, Subscription

_Codes = ua.StatusCodes
_MAX_WAITING_REQUESTS = 50
_numbers = itertools.count(1)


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


def _each(numbers: Iterable[int], action: Callable[[int], object]) -> list[ua.StatusCode]:
    return [status_of(action, number) for number in numbers or ()]


class SubscriptionService:
    fastest_ms = 1.0
    longest_queue = MonitoredItem.longest_queue

    def __init__(self, address_space: AddressSpace, limits: ServerSettings) -> None:
        self.all: dict[int, Subscription] = {}
        self.publish_requests: deque[Reply] = deque()
        self.max_keep_alive_s = 30.0
        """The longest keep-alive time, short enough that the session does not time out."""
        self._address_space, self._limits = address_space, limits

    def get(self, number: int) -> Subscription:
        if number not in self.all:
            raise ua.UaStatusCodeError(_Codes.BadSubscriptionIdInvalid)
        return self.all[number]

    def drop(self, number: int) -> None:
        self.get(number).close()
        del self.all[number]
        while self.publish_requests and not self.all:
            self.publish_requests.popleft()(None)

    def drop_all(self) -> None:
        for number in list(self.all):
            self.drop(number)

    def create(self, asked: ua.CreateSubscriptionParameters) -> ua.CreateSubscriptionResponse:
        if len(self.all) >= self._limits.max_subscriptions:
            raise ua.UaStatusCodeError(_Codes.BadTooManySubscriptions)
        subscription = Subscription(next(_numbers), self.publish_requests, self.drop)
        subscription.enabled = asked.PublishingEnabled
        self.all[subscription.number] = subscription
        revised = subscription.configure(asked, self.fastest_ms, self.max_keep_alive_s)
        result = ua.CreateSubscriptionResult(subscription.number, *revised)
        return ua.CreateSubscriptionResponse(Parameters=result)

    def modify(self, asked: ua.ModifySubscriptionParameters) -> ua.ModifySubscriptionResponse:
        subscription = self.get(asked.SubscriptionId)
        revised = subscription.configure(asked, self.fastest_ms, self.max_keep_alive_s)
        return ua.ModifySubscriptionResponse(Parameters=ua.ModifySubscriptionResult(*revised))

    def delete(self, asked: ua.DeleteSubscriptionsParameters) -> ua.DeleteSubscriptionsResponse:
        return ua.DeleteSubscriptionsResponse(Results=_each(asked.SubscriptionIds, self.drop))

    def transfer(self, asked: ua.TransferSubscriptionsParameters) -> Any:
        response = ua.TransferSubscriptionsResponse()
        statuses = _each(asked.SubscriptionIds, self.get)
        response.Parameters.Results = [ua.TransferResult(status) for status in statuses]
        return response

    def set_publishing(self, asked: ua.SetPublishingModeParameters) -> Any:
        def switch(number: int) -> None:
            self.get(number).enabled = asked.PublishingEnabled
            self.get(number).on_request()

        response = ua.SetPublishingModeResponse()
        response.Parameters.Results = _each(asked.SubscriptionIds, switch)
        return response

    def publish(self, asked: ua.PublishParameters, answer: Callable[[Any], None]) -> None:
        if not self.all:
            raise ua.UaStatusCodeError(_Codes.BadNoSubscription)
        if len(self.publish_requests) >= _MAX_WAITING_REQUESTS:
            raise ua.UaStatusCodeError(_Codes.BadTooManyPublishRequests)
        results = []
        for done in asked.SubscriptionAcknowledgements or ():
            owner = self.all.get(done.SubscriptionId)
            known = owner and owner.sent.pop(done.SequenceNumber, None)
            results.append(ua.StatusCode(_Codes.Good if known else _Codes.BadSequenceNumberUnknown))

        def reply(result: ua.PublishResult | None) -> None:
            if result is None:
                answer(fault(_Codes.BadNoSubscription))
                return
            result.Results = results
            answer(ua.PublishResponse(Parameters=result))

        self.publish_requests.append(reply)
        for subscription in self.all.values():
            subscription.on_request()

    def republish(self, asked: ua.RepublishParameters) -> ua.RepublishResponse:
        message = self.get(asked.SubscriptionId).sent.get(asked.RetransmitSequenceNumber)
        if message is None:
            raise ua.UaStatusCodeError(_Codes.BadMessageNotAvailable)
        return ua.RepublishResponse(NotificationMessage=message)

    def create_items(self, asked: ua.CreateMonitoredItemsParameters) -> Any:
        subscription = self.get(asked.SubscriptionId)

        def create(request: ua.MonitoredItemCreateRequest) -> ua.MonitoredItemCreateResult:
            target, result = request.ItemToMonitor, ua.MonitoredItemCreateResult()
            wants_events = target.AttributeId == ua.AttributeIds.EventNotifier
            kind = EventItem if wants_events else DataChangeItem
            try:
                if sum(len(s.items) for s in self.all.values()) >= self._limits.max_monitored_items:
                    raise ua.UaStatusCodeError(_Codes.BadTooManyMonitoredItems)
                item = kind(self._address_space, target, subscription.wake)
                self._configure(item, request.RequestedParameters, result)
            except ua.UaStatusCodeError as error:
                return ua.MonitoredItemCreateResult(ua.StatusCode(error.code))
            result.MonitoredItemId = next(_numbers)
            subscription.items[result.MonitoredItemId] = item
            item.report(request.MonitoringMode == ua.MonitoringMode.Reporting)
            return result

        return ua.CreateMonitoredItemsResponse(Results=[*map(create, asked.ItemsToCreate or ())])

    def modify_items(self, asked: ua.ModifyMonitoredItemsParameters) -> Any:
        def modify(request: ua.MonitoredItemModifyRequest) -> ua.MonitoredItemModifyResult:
            result = ua.MonitoredItemModifyResult()
            result.StatusCode = status_of(
                lambda: self._configure(
                    self.item(asked.SubscriptionId, request.MonitoredItemId),
                    request.RequestedParameters,
                    result,
                )
            )
            return result

        return ua.ModifyMonitoredItemsResponse(Results=[*map(modify, asked.ItemsToModify or ())])

    def delete_items(self, asked: ua.DeleteMonitoredItemsParameters) -> Any:
        def delete(number: int) -> None:
            self.item(asked.SubscriptionId, number)
            self.get(asked.SubscriptionId).remove(number)

        return ua.DeleteMonitoredItemsResponse(Results=_each(asked.MonitoredItemIds, delete))

    def set_monitoring(self, asked: ua.SetMonitoringModeParameters) -> Any:
        on = asked.MonitoringMode == ua.MonitoringMode.Reporting
        response = ua.SetMonitoringModeResponse()
        response.Parameters.Results = _each(
            asked.MonitoredItemIds, lambda n: self.item(asked.SubscriptionId, n).report(on)
        )
        return response

    def item(self, subscription: int, number: int) -> MonitoredItem:
        if (item := self.get(subscription).items.get(number)) is None:
            raise ua.UaStatusCodeError(_Codes.BadMonitoredItemIdInvalid)
        return item

    def _configure(self, item: MonitoredItem, asked: ua.MonitoringParameters, result: Any) -> None:
        asked.QueueSize = min(asked.QueueSize, self.longest_queue)
        result.RevisedQueueSize = item.configure(asked)
        result.RevisedSamplingInterval = max(self.fastest_ms, asked.SamplingInterval)


SERVICES: dict[str, tuple[type, Callable[[SubscriptionService, Any], Any]]] = {
    "CreateSubscription": (ua.CreateSubscriptionParameters, SubscriptionService.create),
    "ModifySubscription": (ua.ModifySubscriptionParameters, SubscriptionService.modify),
    "DeleteSubscriptions": (ua.DeleteSubscriptionsParameters, SubscriptionService.delete),
    "TransferSubscriptions": (ua.TransferSubscriptionsParameters, SubscriptionService.transfer),
    "SetPublishingMode": (ua.SetPublishingModeParameters, SubscriptionService.set_publishing),
    "Republish": (ua.RepublishParameters, SubscriptionService.republish),
    "CreateMonitoredItems": (ua.CreateMonitoredItemsParameters, SubscriptionService.create_items),
    "ModifyMonitoredItems": (ua.ModifyMonitoredItemsParameters, SubscriptionService.modify_items),
    "DeleteMonitoredItems": (ua.DeleteMonitoredItemsParameters, SubscriptionService.delete_items),
    "SetMonitoringMode": (ua.SetMonitoringModeParameters, SubscriptionService.set_monitoring),
}
"""By service name: the type of its parameters, and what answers it."""
