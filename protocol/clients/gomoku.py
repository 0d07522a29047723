"""Two guests play five in a row, and each keeps its own copy of the state.

Needs the packages websockets and jsonpatch.
Usage: python3 gomoku.py [ws://127.0.0.1:8080/ws]
"""

import asyncio
import json
import sys
import uuid
from typing import Any

import jsonpatch
import websockets.client

Message = dict[str, Any]


class Client:
    """One connection, which follows one match."""

    def __init__(self, socket: websockets.client.WebSocketClientProtocol) -> None:
        self.socket = socket
        self.last_id = 0
        self.seq = 0
        self.state: Message = {}

    async def read(self) -> Message:
        message: Message = json.loads(await self.socket.recv())
        if message["type"] == "snapshot":
            self.seq, self.state = message["seq"], message["state"]
        elif message["type"] == "patch":
            self.seq, self.state = message["seq"], jsonpatch.apply_patch(self.state, message["ops"])
        return message

    async def ask(self, kind: str, **fields: Any) -> Message:
        self.last_id += 1
        await self.socket.send(json.dumps({"id": self.last_id, "type": kind, **fields}))
        while (reply := await self.read()).get("id") != self.last_id:
            pass
        if reply["type"] == "error":
            raise RuntimeError(f"{reply['code']}: {reply['message']}")
        return reply

    async def play(self, match: str, seat: int, points: list[str]) -> None:
        while self.state["status"] != "finished":
            if self.state["status"] == "playing" and self.state["position"]["turn"] == seat:
                # After a lost connection, the same key would make it safe to send this again.
                action = {"type": "place", "at": points.pop(0)}
                await self.ask("act", match=match, action=action, seen=self.seq,
                               key=uuid.uuid4().hex)
            else:
                await self.read()


async def main(url: str) -> None:
    async with websockets.client.connect(url) as one, websockets.client.connect(url) as two:
        black, white = Client(one), Client(two)
        await black.ask("hello")
        await white.ask("hello")
        match = (await black.ask("create", game="gomoku", seat=0))["match"]
        await white.ask("join", match=match)
        await asyncio.gather(
            black.play(match, 0, ["h8", "i8", "j8", "k8", "l8"]),
            white.play(match, 1, ["h9", "i9", "j9", "k9"]),
        )
        print("\n".join(white.state["position"]["rows"]))
        print("Seat {winner} won: {reason}".format(**white.state["result"]))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1] if len(sys.argv) > 1 else "ws://127.0.0.1:8080/ws"))
