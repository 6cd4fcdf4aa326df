"""The HistoryRead service: checks a request, and passes each node to the history that has it."""

import hmac
import secrets
from collections.abc import Mapping

from asyncua import ua

from facecast_opcua.server import history
from facecast_opcua.server.declarations import Alarm, Archive
from facecast_opcua.server.event_history import EventHistory
from facecast_opcua.stack import attributes
from facecast_opcua.stack.address_space import SERVER, AddressSpace
from facecast_opcua.stack.event_filter import EventFilter, FilterError

MAX_NODES = 20
_Codes = ua.StatusCodes
_SEAL_BYTES = 8


class HistoryService:
    def __init__(self, space: AddressSpace, folder: ua.NodeId, alarms: Mapping[str, Alarm]) -> None:
        self.recent: dict[ua.NodeId, history.NodeHistory] = {}
        self.archive: Archive | None = None
        self._space, self._folder, self._alarms = space, folder, alarms
        self._key = secrets.token_bytes(16)

    async def read(self, asked: ua.HistoryReadParameters) -> list[ua.HistoryReadResult]:
        if len(asked.NodesToRead) > MAX_NODES:
            raise ua.UaStatusCodeError(_Codes.BadTooManyOperations)
        details, timestamps = asked.HistoryReadDetails, asked.TimestampsToReturn
        if not asked.ReleaseContinuationPoints:
            if not type(details).__name__.startswith("Read"):
                raise ua.UaStatusCodeError(_Codes.BadHistoryOperationInvalid)
            of_events = isinstance(details, ua.ReadEventDetails)
            if timestamps == ua.TimestampsToReturn.Neither and not of_events:
                raise ua.UaStatusCodeError(_Codes.BadTimestampsToReturnInvalid)
        results = []
        for node in asked.NodesToRead:
            try:
                results.append(await self._read_node(node, asked))
            except FilterError:
                results.append(ua.HistoryReadResult(ua.StatusCode(_Codes.BadEventFilterInvalid)))
            except ua.UaStatusCodeError as error:
                results.append(ua.HistoryReadResult(ua.StatusCode(error.code)))
            except OSError:
                results.append(ua.HistoryReadResult(ua.StatusCode(_Codes.BadDataUnavailable)))
        return results

    async def _read_node(
        self, node: ua.HistoryReadValueId, asked: ua.HistoryReadParameters
    ) -> ua.HistoryReadResult:
        details, recent = asked.HistoryReadDetails, self.recent.get(node.NodeId)
        attribute = ua.AttributeIds.Value if recent else ua.AttributeIds.NodeId
        part = attributes.check(self._space, node, attribute)
        point = self._opened(node.NodeId, node.ContinuationPoint)
        if asked.ReleaseContinuationPoints:  # They hold no memory here.
            return ua.HistoryReadResult()
        # The subtypes of these two ask for modified or sorted history.
        kind = type(details)
        if kind is ua.ReadRawModifiedDetails and not details.IsReadModified and recent:
            values = history.ValueHistory(recent, self.archive, str(node.NodeId.Identifier))
            result = await values.read(details, point, len(asked.NodesToRead))
            result.HistoryData.DataValues = [
                attributes.as_asked(data, part, asked.TimestampsToReturn)
                for data in result.HistoryData.DataValues
            ]
        elif kind is ua.ReadEventDetails and node.NodeId in (SERVER, self._folder) and self.archive:
            if part:
                raise ua.UaStatusCodeError(_Codes.BadIndexRangeNoData)
            events = EventHistory(self.archive, self._folder, self._alarms)
            result = await events.read(details, EventFilter(details.Filter, self._space), point)
        else:
            raise ua.UaStatusCodeError(_Codes.BadHistoryOperationUnsupported)
        if result.ContinuationPoint:
            result.ContinuationPoint += self._seal(node.NodeId, result.ContinuationPoint)
        return result

    def _seal(self, node: ua.NodeId, point: bytes) -> bytes:
        """Shows that a continuation point is for this node, and from this run of the server."""
        return hmac.digest(self._key, point + node.to_string().encode(), "sha256")[:_SEAL_BYTES]

    def _opened(self, node: ua.NodeId, sealed: bytes | None) -> bytes | None:
        if not sealed:
            return None
        point, seal = sealed[:-_SEAL_BYTES], sealed[-_SEAL_BYTES:]
        if seal != self._seal(node, point):
            raise ua.UaStatusCodeError(_Codes.BadContinuationPointInvalid)
        return point
