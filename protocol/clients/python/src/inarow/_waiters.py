import asyncio
from typing import Any, Callable, TypeVar

T = TypeVar("T")


class Waiters:
    """Unlike asyncio.Condition, it probes at each change, so that no passing state is missed."""

    def __init__(self) -> None:
        self._probes: dict[asyncio.Future[Any], Callable[[], Any]] = {}

    async def wait(self, probe: Callable[[], T | None]) -> T:
        """The first value of `probe` that is not None."""
        if (found := probe()) is not None:
            return found
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._probes[future] = probe
        try:
            return await future
        finally:
            del self._probes[future]

    def notify(self) -> None:
        for future, probe in self._probes.items():
            try:
                if not future.done() and (found := probe()) is not None:
                    future.set_result(found)
            except Exception as error:
                future.set_exception(error)
