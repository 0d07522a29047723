import asyncio
import json
from contextlib import AsyncExitStack

import pytest
import websockets

import inarow


@pytest.fixture
async def stack():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def connect(inarow_server, stack):
    return lambda url=inarow_server.url, **options: stack.enter_async_context(
        inarow.Client(url, **options))


class Proxy:
    """Stands before the server. A test replaces `up` or `down` to lose or answer frames."""

    def __init__(self, target):
        self.target = target
        self.requests = []

    def sent(self, kind):
        return [request for request in self.requests if request["type"] == kind]

    def up(self, request):
        """Returns an error to answer with, in the server's place."""

    def down(self, frame):
        """Returns "drop", "cut" or None."""

    def cut_first_reply_to(self, kind):
        def down(frame):
            if [frame.get("id")] == [request["id"] for request in self.sent(kind)]:
                del self.down
                return "cut"
        self.down = down

    async def serve(self, client):
        async def upwards():
            async for text in client:
                self.requests.append(request := json.loads(text))
                if error := self.up(request):
                    await client.send(json.dumps({"id": request["id"], "type": "error", **error}))
                else:
                    await server.send(text)
            await server.close()

        async def downwards():
            async for text in server:
                if (fate := self.down(json.loads(text))) == "cut":
                    break
                if fate != "drop":
                    await client.send(text)
            await client.close()

        async with websockets.connect(self.target) as server:
            await asyncio.gather(upwards(), downwards(), return_exceptions=True)


@pytest.fixture
async def proxy(inarow_server, stack):
    proxy = Proxy(inarow_server.url)
    listener = await stack.enter_async_context(websockets.serve(proxy.serve, "127.0.0.1", 0))
    proxy.url = f"ws://127.0.0.1:{list(listener.sockets)[0].getsockname()[1]}/ws"
    return proxy
