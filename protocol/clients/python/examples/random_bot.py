"""Usage: BOT_PASSWORD=... python3 random_bot.py ws://127.0.0.1:8080/ws NAME"""
import asyncio
import os
import random
import sys

import inarow

bot = inarow.Bot(
    sys.argv[1], name=sys.argv[2], password=os.environ["BOT_PASSWORD"],
    gomoku=lambda state, seat: random.choice(inarow.gomoku_actions(state)),
    match3=lambda state, seat: random.choice(inarow.match3_swaps(state, seat)),
    decline=lambda seek: "rated" if seek["rated"] else None,
)
asyncio.run(bot.run())
