"""A player's connection, across any number of sockets."""

import asyncio
import itertools
import logging
from collections import defaultdict, deque
from typing import Callable, TypeVar

from ._entry import Entry
from ._link import Link, Message, open_link
from ._retries import SENT_ONCE, backoff, pause_after, retry_in, topic_of
from ._topics import Topics
from ._waiters import Waiters
from .errors import Closed, Refusal
from .types import Player

T = TypeVar("T")
log = logging.getLogger("inarow")

MAX_PUSHES = 256
# Each waits for all earlier requests, and not only for those about its topic.
BARRIERS = {"sync", "advance_clock", "login", "recover", "logout", "delete_account"}


class Session:
    player: Player

    def __init__(self, url: str, entry: Entry) -> None:
        self.token = entry.token
        self.recovery_code: str | None = None
        self.topics = Topics()
        # By type, so that a flood of one can't push out another. A full one drops its oldest.
        self.pushes: dict[str, deque[Message]] = defaultdict(lambda: deque(maxlen=MAX_PUSHES))
        self._url, self._entry = url, entry
        self._link: Link | None = None
        self._running: asyncio.Task[None] | None = None
        self._is_closed = False
        self._closed_by: Exception | None = None
        self._waiters = Waiters()
        self._queue: dict[object, str | None] = {}  # The topic of each open request, oldest first.
        self._passcodes: dict[str, str] = {}
        self._rewatching: dict[str, asyncio.Task[None]] = {}

    @property
    def is_online(self) -> bool:
        return self._link is not None and self._link.is_open and not self._is_closed

    async def open(self) -> None:
        if self._running:
            raise RuntimeError("a client can be opened only once")
        self._running = asyncio.create_task(self._run())
        try:
            await self.wait(lambda: self._link)
        except Closed as closed:
            raise self._closed_by or closed from None

    async def close(self) -> None:
        self._end(None)
        if self._running:
            await asyncio.wait([self._running, *self._rewatching.values()])

    async def wait(self, probe: Callable[[], T | None]) -> T:
        def checked() -> T | None:
            if (found := probe()) is None and (self._is_closed or not self._running):
                why = f"closed: {self._closed_by}" if self._closed_by else "not open"
                raise Closed(f"the client is {why}") from self._closed_by
            return found
        return await self._waiters.wait(checked)

    async def request(self, request: Message) -> Message:
        """Sends one request of a topic at a time, so that no later one overtakes a retry."""
        ticket, topic = object(), topic_of(request)
        is_barrier = request["type"] in BARRIERS

        def is_next() -> bool:
            if is_barrier:
                return next(iter(self._queue)) is ticket and not self._rewatching
            first = next(each for each, about in self._queue.items() if about == topic)
            # A move's patch must find its subscription.
            return first is ticket and topic not in self._rewatching

        self._queue[ticket] = topic
        try:
            return await self._deliver(request, is_next)
        finally:
            del self._queue[ticket]
            self._waiters.notify()

    async def _deliver(self, request: Message, is_next: Callable[[], bool]) -> Message:
        tries, sender = 0, None
        while True:
            link = await self.wait(lambda: self._link if self.is_online and is_next() else None)
            if sender not in (None, self.player["id"]):
                raise Refusal({"code": "unauthorized", "message": "Another player asked."})
            sender = self.player["id"]
            try:
                return await link.ask(request)
            except ConnectionError:
                if request["type"] in SENT_ONCE:
                    raise Refusal({"code": "unavailable", "reason": "offline", "message":
                                   "The connection was lost. It may have taken effect."}) from None
            except Refusal as refusal:
                tries += 1
                if (pause := retry_in(request, refusal, tries)) is None:
                    raise
                await asyncio.sleep(pause)

    async def _run(self) -> None:
        failures = 0
        while not self._is_closed:
            try:
                await self._use_socket()
                failures, pause = 0, backoff(0)
            except Exception as error:
                failures += 1
                if (wait := self._reconnect_in(error, failures)) is None:
                    return self._end(error)
                pause = wait
            log.info("no connection to %s; trying again in %.1f s", self._url, pause)
            await asyncio.sleep(pause)

    def _reconnect_in(self, error: Exception, failures: int) -> float | None:
        was_online = self._link is not None
        if not isinstance(error, Refusal):
            return backoff(failures) if was_online and isinstance(error, ConnectionError) else None
        if was_online:
            return pause_after(error, failures) if error.retryable else None
        return retry_in({"type": "hello"}, error, failures)

    async def _use_socket(self) -> None:
        async with open_link(self._url, self._pushed, self._accepted) as (link, reading):
            # Before the first success, `self.token` may be that of a guest whose `register` failed.
            await self._entry.enter(link, self.token if self._link else self._entry.token)
            if self._entry.bot and not self.player.get("bot"):
                raise ValueError(f"{self.player['name']} is a person, and can't become a bot")
            self._link = link
            for topic in self.topics:
                self._rewatch(topic)
            self._waiters.notify()
            await asyncio.shield(reading)

    def _end(self, why: Exception | None) -> None:
        if self._is_closed:
            return
        self._is_closed, self._closed_by = True, why
        for task in [self._running, *self._rewatching.values()]:
            if task:
                task.cancel()
        self._waiters.notify()

    def _pushed(self, push: Message) -> None:
        for topic in self.topics.receive(push):
            self._rewatch(topic)
        self.pushes[push["type"]].append(push)
        self._waiters.notify()
        if push["type"] == "signed_out":
            self._end(Refusal({"code": "unauthorized", "reason": push["reason"],
                               "message": "The token was revoked."}))

    def _accepted(self, request: Message, reply: Message) -> None:
        kind = request["type"]
        if kind in ("hello", "login", "recover", "register", "rename"):
            self.player = reply["player"]
            self.token = reply.get("token", self.token)
        self.recovery_code = reply.get("recovery_code", self.recovery_code)
        if kind in ("login", "recover"):
            self._forget(*self.topics)
        elif kind == "unwatch":
            self._forget(request["topic"])
        elif kind in ("create", "join", "watch") and request.get("passcode"):
            self._passcodes[topic_of(request) or reply["match"]] = request["passcode"]
        elif kind in ("logout", "delete_account"):
            self._end(None)

    def _forget(self, *topics: str) -> None:
        for topic in topics:
            self.topics.pop(topic, None)
            self._passcodes.pop(topic, None)
        self._waiters.notify()

    def _rewatch(self, topic: str) -> None:
        if topic not in self._rewatching:
            self._rewatching[topic] = asyncio.create_task(self._watch_again(topic))

    async def _watch_again(self, topic: str) -> None:
        try:
            for failures in itertools.count():
                link = await self.wait(lambda: self._link if self.is_online else None)
                leaving = {"type": "unwatch", "topic": topic} in link.unanswered.values()
                if topic not in self.topics or leaving:
                    return
                try:
                    await link.ask({"type": "watch", "topic": topic,
                                    "passcode": self._passcodes.get(topic)})
                    if link.is_open:
                        return
                except ConnectionError:
                    pass
                except Refusal as refusal:
                    if not refusal.retryable:
                        log.warning("%s is gone: %s", topic, refusal)
                        return self._forget(topic)
                    await asyncio.sleep(pause_after(refusal, failures))
        finally:
            del self._rewatching[topic]
            self._waiters.notify()
