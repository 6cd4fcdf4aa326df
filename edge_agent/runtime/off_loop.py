"""One thread for file work and model loading, so that neither delays a step."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Outcome = TypeVar("Outcome")


class OffLoop:
    """Calls run in the order they were made, so two writes to one file never overlap."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "off-loop")

    async def __call__(self, work: Callable[..., Outcome], *arguments: object) -> Outcome:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    def close(self) -> None:
        self._thread.shutdown(wait=False)
