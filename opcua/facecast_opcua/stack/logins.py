"""Slows down the guessing of passwords."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

FREE_FAILURES = 3
"""Typing mistakes cost nothing."""

FIRST_WAIT_S, LONGEST_WAIT_S = 0.25, 3.0
"""The wait doubles from one to the other. Clients give up on an answer after 4 s or more."""


class LoginAttempts:
    """The attempts of one client at one user name. Nobody else ever waits for them."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._failures = 0
        self._wait_s = self._not_before = 0.0

    @asynccontextmanager
    async def attempt(self) -> AsyncIterator[None]:
        """Wait for a turn at checking a password. An exception from the check is a failure.

        The wait comes before the check, and attempts take turns. Otherwise a client could guess
        on many connections at once, and take any answer that is late for a refusal.
        """
        async with self._turn:
            await asyncio.sleep(max(self._not_before - time.monotonic(), 0))
            try:
                yield
            except Exception:
                self._failures += 1
                if self._failures >= FREE_FAILURES:
                    self._wait_s = min(2 * self._wait_s or FIRST_WAIT_S, LONGEST_WAIT_S)
                    self._not_before = time.monotonic() + self._wait_s
                raise
            self._failures, self._wait_s = 0, 0.0
