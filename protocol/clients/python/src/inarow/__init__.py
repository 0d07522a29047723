"""An asyncio client of the inarow game server."""

from . import types
from .bot import Bot
from .client import Client, Topic
from .errors import Closed, NotSubscribed, Refusal
from .moves import gomoku_actions, match3_swaps

__all__ = ["Bot", "Client", "Closed", "NotSubscribed", "Refusal", "Topic", "gomoku_actions",
           "match3_swaps", "types"]
