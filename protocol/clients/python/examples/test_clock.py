import pytest

import inarow
from inarow.testing import Server


@pytest.mark.asyncio
async def test_a_slow_player_loses_on_time(inarow_server: Server) -> None:
    async with inarow.Client(inarow_server.url) as black, inarow.Client(inarow_server.url) as white:
        made = await black.request("create", game="gomoku", seat=0,
                                   options={"clock": {"initial_ms": 60_000}})
        match = black.gomoku(made["match"])
        await white.request("join", match=match.id)
        await black.act(match.id, {"type": "place", "at": "h8"})
        await white.sync()  # Or White's move could be stale.
        await white.act(match.id, {"type": "place", "at": "h9"})

        await inarow_server.advance(61_000)

        state = await match.until(lambda s: s["result"])
        assert state["result"] == {"winner": 1, "reason": "timeout"}
