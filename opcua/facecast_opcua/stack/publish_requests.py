"""The Publish requests that wait in a session, for whichever subscription has news first."""

import math
import time
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from asyncua import ua

from facecast_opcua.stack.requests import fault

_MAX_WAITING = 50


class _Request(NamedTuple):
    answer: Callable[[Any], None]
    acknowledged: list[ua.StatusCode]
    deadline: float


class PublishRequests(deque[_Request]):
    def add(
        self, answer: Callable[[Any], None], acknowledged: list[ua.StatusCode], timeout_ms: int
    ) -> None:
        if len(self) >= _MAX_WAITING:
            self.popleft().answer(fault(ua.StatusCodes.BadTooManyPublishRequests))
        deadline = time.monotonic() + timeout_ms / 1e3 if timeout_ms else math.inf
        self.append(_Request(answer, acknowledged, deadline))

    def ready(self) -> bool:
        """Whether one can be answered. What went to one that the client gave up would be lost."""
        while self and self[0].deadline < time.monotonic():
            self.popleft().answer(fault(ua.StatusCodes.BadTimeout))
        return bool(self)

    def reply(self, result: ua.PublishResult) -> None:
        request = self.popleft()
        result.Results = request.acknowledged
        request.answer(ua.PublishResponse(Parameters=result))

    def refuse_all(self, code: int) -> None:
        while self:
            self.popleft().answer(fault(code))
