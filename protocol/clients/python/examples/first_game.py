"""Usage: python3 first_game.py ws://127.0.0.1:8080/ws"""
import asyncio
import random
import sys

import inarow


async def main(url: str) -> None:
    async with inarow.Client(url, name="player1") as client:
        made = await client.request("create", game="gomoku", seat=0, opponent={"bot": 3})
        match = client.gomoku(made["match"])
        while True:
            state = await match.until(lambda s: s["result"] or s["position"]["turn"] == 0)
            if state["result"]:
                break
            await client.act(match.id, random.choice(inarow.gomoku_actions(state)))
        print(*state["position"]["rows"], state["result"], sep="\n")


asyncio.run(main(sys.argv[1]))
