"""The state of each subscription, kept from pushes."""

import time
from dataclasses import dataclass
from typing import Any

import jsonpatch

from ._link import Message
from .errors import NotSubscribed


@dataclass(frozen=True)
class Version:
    seq: int
    state: Any
    set_at: float  # When the state's clock was true, by time.monotonic().


class Topics(dict[str, Version]):
    def __missing__(self, topic: str) -> Version:
        raise NotSubscribed(f"not subscribed to {topic}: join or watch it")

    def receive(self, push: Message) -> list[str]:
        """Returns the topics that have fallen behind, and need a snapshot."""
        if push["type"] == "heartbeat":
            return [id for id, known in self.items() if push["topics"].get(id, 0) > known.seq]
        if push["type"] == "snapshot":
            self._set(push, push["state"])
        elif push["type"] == "patch" and (known := self.get(push["topic"])):
            if push["seq"] > known.seq + 1:
                return [push["topic"]]
            if push["seq"] == known.seq + 1:
                try:
                    self._set(push, jsonpatch.apply_patch(known.state, push["ops"]))
                except (jsonpatch.JsonPatchException, jsonpatch.JsonPointerException, TypeError):
                    return [push["topic"]]
        return []

    def _set(self, push: Message, state: Any) -> None:
        set_at = time.monotonic() - push.get("elapsed_ms", 0) / 1000
        self[push["topic"]] = Version(push["seq"], state, set_at)
