import asyncio
import time
import uuid
from typing import Any, Callable, Generic, Self, TypeVar, cast

from . import types as t
from ._calls import KEYED, Calls
from ._entry import Entry
from ._link import Message
from ._session import Session

State = TypeVar("State", covariant=True)


class Topic(Generic[State]):
    """A typed view of one subscription. Making one does not subscribe."""

    def __init__(self, session: Session, id: str, timeout: float) -> None:
        self.id = id
        self._session, self._timeout = session, timeout

    @property
    def state(self) -> State:
        """Replaced at each change. Don't modify it."""
        return cast(State, self._session.topics[self.id].state)

    @property
    def seq(self) -> int:
        return self._session.topics[self.id].seq

    @property
    def elapsed_ms(self) -> int:
        """The time since the state's `clock` was true."""
        return round((time.monotonic() - self._session.topics[self.id].set_at) * 1000)

    async def until(self, holds: Callable[[State], object], *,
                    timeout: float | None = None) -> State:
        """The first state, from the present one on, that `holds` accepts."""
        try:
            async with asyncio.timeout(self._timeout if timeout is None else timeout):
                return await self._session.wait(lambda: self.state if holds(self.state) else None)
        except TimeoutError:
            raise TimeoutError(f"gave up waiting on {self.id}, which is {self.state}") from None


class Client(Calls):
    """One player, who stays connected from `open` to `close`."""

    def __init__(self, url: str, *, name: str | None = None, password: str | None = None,
                 token: str | None = None, register: bool = False, bot: bool = False,
                 invitation: str | None = None, timeout: float = 30) -> None:
        if password is not None and (name is None or token is not None):
            raise ValueError("a password needs a name, and excludes a token")
        if register and password is None:
            raise ValueError("register needs a name and a password")
        self._session = Session(url, Entry(name, password, token, register, bot, invitation))
        self._timeout = timeout
        self.me: Topic[t.Me] = self._topic("me")
        self.lobby: Topic[t.Lobby] = self._topic("lobby")

    async def open(self) -> Self:
        try:
            async with asyncio.timeout(self._timeout):
                await self._session.open()
        except (TimeoutError, asyncio.CancelledError):
            await self.close()
            raise
        return self

    async def close(self) -> None:
        await self._session.close()

    async def __aenter__(self) -> Self:
        return await self.open()

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @property
    def player(self) -> t.Player:
        return self._session.player

    @property
    def token(self) -> str | None:
        return self._session.token

    @property
    def recovery_code(self) -> str | None:
        """The last that this client was given, as on registering."""
        return self._session.recovery_code

    @property
    def is_online(self) -> bool:
        return self._session.is_online

    def match(self, id: str) -> Topic[t.MatchState]:
        return self._topic(id)

    def gomoku(self, id: str) -> Topic[t.GomokuState]:
        return self._topic(id)

    def match3(self, id: str) -> Topic[t.Match3State]:
        return self._topic(id)

    def tournament(self, id: str) -> Topic[t.Tournament]:
        return self._topic(id)

    def study(self, id: str) -> Topic[t.Study]:
        return self._topic(id)

    async def act(self, match: str, action: t.Action, *, seen: int | None = None) -> t.ActReply:
        """Acts on the state that this client has now, or on that of `seen`."""
        if seen is None and match in self._session.topics:
            seen = self._session.topics[match].seq
        return await self.request("act", match=match, action=action, seen=seen)

    async def sync(self) -> None:
        """Returns when all that earlier requests caused has arrived."""
        await self.request("sync")

    def _topic(self, id: str) -> Topic[Any]:
        return Topic(self._session, id, self._timeout)

    async def _request(self, type: str, fields: Message) -> Message:
        request = {name.removesuffix("_"): value for name, value in fields.items()}
        if type in KEYED and request.get("key") is None:
            request["key"] = uuid.uuid4().hex
        try:
            async with asyncio.timeout(self._timeout):
                return await self._session.request({**request, "type": type})
        except TimeoutError:
            raise TimeoutError(f"no reply to {type}, which may have taken effect") from None

    async def _push(self, type: str, where: Callable[[Message], object],
                    timeout: float | None) -> Message:
        kept = self._session.pushes[type]

        def take() -> Message | None:
            if push := next(filter(where, kept), None):
                kept.remove(push)
            return push

        try:
            async with asyncio.timeout(self._timeout if timeout is None else timeout):
                return await self._session.wait(take)
        except TimeoutError:
            raise TimeoutError(f"gave up waiting for the push {type}") from None
