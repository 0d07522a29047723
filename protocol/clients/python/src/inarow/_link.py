"""One WebSocket, which pairs replies with requests."""

import asyncio
import itertools
import json
from contextlib import asynccontextmanager
from typing import Any, AsyncIterator, Callable

import websockets
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidURI

from .errors import Refusal

Message = dict[str, Any]


class Link:
    def __init__(self, socket: Any) -> None:
        self._socket = socket
        self._ids = itertools.count(1)
        self._replies: dict[int, asyncio.Future[Message | None]] = {}
        self.unanswered: dict[int, Message] = {}
        self.is_open = True

    async def ask(self, request: Message) -> Message:
        """Raises a Refusal, or ConnectionError if the socket ends first."""
        if not self.is_open:
            raise ConnectionError("the connection was lost")
        id = next(self._ids)
        text = json.dumps({**request, "id": id}, ensure_ascii=False, allow_nan=False)
        text.encode()  # A lone surrogate must fail here, before the request counts as sent.
        future = self._replies[id] = asyncio.get_running_loop().create_future()
        self.unanswered[id] = request
        try:
            await self._socket.send(text)
            reply: Message | None = await future
        except ConnectionClosed:
            reply = None
        if reply is None:
            raise ConnectionError("the connection was lost")
        if reply["type"] == "error":
            raise Refusal(reply)
        return reply

    async def read(self, pushed: Callable[[Message], None],
                   accepted: Callable[[Message, Message], None]) -> None:
        """Returns when the socket ends. `accepted` runs before any later frame is read."""
        try:
            while True:
                message = json.loads(await self._socket.recv())
                if message["type"] not in ("ok", "error"):
                    pushed(message)
                    continue
                # Replies come in order. That also places one whose `id` the server could not read.
                id = message["id"] or next(iter(self.unanswered), 0)
                if request := self.unanswered.pop(id, None):
                    if message["type"] == "ok":
                        accepted(request, message)
                    self._settle(id, message)
        except ConnectionClosed:
            pass
        finally:
            self.is_open = False
            for id in list(self._replies):
                self._settle(id, None)

    def _settle(self, id: int, reply: Message | None) -> None:
        future = self._replies.pop(id)
        if not future.done():
            future.set_result(reply)


@asynccontextmanager
async def open_link(url: str, pushed: Callable[[Message], None],
                    accepted: Callable[[Message, Message], None],
                    ) -> AsyncIterator[tuple[Link, asyncio.Task[None]]]:
    """Gives the link, and the task that reads it until it ends."""
    # The only name for it that is current in every version. In 10, mypy can't see it.
    connect = getattr(websockets, "connect")
    try:
        socket = await connect(url, ping_interval=5, ping_timeout=15, close_timeout=1,
                               max_size=2**24)
    except InvalidURI as error:
        raise ValueError(f"{url} is not a URL like ws://127.0.0.1:8080/ws") from error
    except (OSError, EOFError, InvalidHandshake) as error:
        hint = "" if url.partition("?")[0].endswith("/ws") else " (a server's URL ends in /ws)"
        raise ConnectionError(f"can't connect to {url}: {error}{hint}") from error
    link = Link(socket)
    reading = asyncio.create_task(link.read(pushed, accepted))
    try:
        yield link, reading
    finally:
        try:
            await socket.close()
        finally:
            reading.cancel()
