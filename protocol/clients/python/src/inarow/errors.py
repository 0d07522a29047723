from typing import Any, Mapping

from .types import ErrorReplyCode


class Refusal(Exception):
    """An `error` reply."""

    def __init__(self, reply: Mapping[str, Any]) -> None:
        super().__init__(reply)
        self.code: ErrorReplyCode = reply["code"]
        self.message: str = reply["message"]
        self.reason: str | None = reply.get("reason")
        self.retryable: bool = reply.get("retryable", False)
        self.retry_after_ms: int | None = reply.get("retry_after_ms")
        self.until: int | None = reply.get("until")

    def __str__(self) -> str:
        return f"{self.code}{f' ({self.reason})' if self.reason else ''}: {self.message}"


class Closed(Exception):
    """The client is not open. If the server ended it, `__cause__` is the Refusal."""


class NotSubscribed(LookupError):
    """The client has no state of this topic."""
