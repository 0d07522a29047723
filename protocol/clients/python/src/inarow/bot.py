"""A program that stays online, and plays whoever challenges it."""

import asyncio
import copy
import inspect
import logging
import math
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Awaitable, Callable, Coroutine, Self, TypeVar, cast

from . import types as t
from ._retries import pause_after
from .client import Client
from .errors import Closed, Refusal

State = TypeVar("State")
Chooser = Callable[[State, int], t.Action | Awaitable[t.Action]]
Decliner = Callable[[t.Seek], t.DeclineSeekReason | Awaitable[t.DeclineSeekReason]]
Job = Callable[[], Coroutine[Any, Any, None]]

log = logging.getLogger("inarow")

MAX_FAULTS = 5
REASONS = ("busy", "options", "clock", "rated")
OVERTAKEN = ("stale", "not_your_turn", "not_playing")


def may_move(state: t.MatchState, seat: int) -> bool:
    if state["status"] != "playing":
        return False
    if state["game"] == "gomoku":
        return state["position"]["turn"] == seat
    return not state["position"]["boards"][seat]["done"]


class Bot:
    def __init__(self, url: str, *, name: str | None = None, password: str | None = None,
                 token: str | None = None, invitation: str | None = None,
                 gomoku: Chooser[t.GomokuState] | None = None,
                 match3: Chooser[t.Match3State] | None = None,
                 decline: Decliner = lambda seek: None, rematches: bool = True) -> None:
        choosers: dict[t.Game, Chooser[Any] | None] = {"gomoku": gomoku, "match3": match3}
        self._choosers = {game: choose for game, choose in choosers.items() if choose}
        if not self._choosers:
            raise ValueError("a bot needs a chooser for gomoku or match3")
        self._decline, self._rematches = decline, rematches
        # Not the loop's own, which a reconnection needs to look the host up.
        self._threads = ThreadPoolExecutor(thread_name_prefix="inarow-bot")
        self.client = Client(url, name=name, password=password, token=token, bot=True,
                             register=password is not None, invitation=invitation,
                             timeout=math.inf)

    async def run(self) -> None:
        """Plays until it is cancelled, or the server ends the session."""
        async with self:
            await asyncio.wait([self._serving])

    async def __aenter__(self) -> Self:
        await self.client.open()
        try:
            await self.client.request("set_preferences", games=list(self._choosers),
                                      challenges=True)
            await self.client.request("watch", topic="me")
        except BaseException:
            await self.client.close()
            raise
        self._serving = asyncio.create_task(self._serve())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._serving.cancel()
        await asyncio.wait([self._serving])
        self._threads.shutdown(wait=False, cancel_futures=True)
        await self.client.close()
        if not self._serving.cancelled():
            self._serving.result()

    async def _serve(self) -> None:
        tasks: dict[str, asyncio.Task[None]] = {}
        try:
            while True:
                me = self.client.me.state
                jobs = self._jobs(me)
                tasks = {id: task for id, task in tasks.items() if id in jobs or not task.done()}
                for id in jobs.keys() - tasks.keys():
                    tasks[id] = asyncio.create_task(self._persist(id, jobs[id]))
                await self.client.me.until(lambda state: state is not me)
        finally:
            for task in tasks.values():
                task.cancel()
            await asyncio.gather(*tasks.values(), return_exceptions=True)

    def _jobs(self, me: t.Me) -> dict[str, Job]:
        jobs: dict[str, Job] = {f"challenge {id}": partial(self._answer_challenge, id, seek)
                                for id, seek in me["challenges"].items()}
        for id, match in me["matches"].items():
            if match["status"] == "playing" and match["game"] in self._choosers:
                jobs[f"match {id}"] = partial(self._play, id)
            if (offer := match["offer"]) and offer["by"] != match["seat"]:
                jobs[f"offer {offer['id']} in {id}"] = partial(
                    self._answer_offer, id, match, offer)
        return jobs

    async def _persist(self, id: str, job: Job) -> None:
        """One job's failure must not end the others."""
        while True:
            try:
                return await job()
            except Refusal as refusal:
                log.log(logging.INFO if refusal.code in OVERTAKEN else logging.WARNING,
                        "%s: %s", id, refusal)
                if not refusal.retryable:
                    return
                await asyncio.sleep(pause_after(refusal, 3))
            except Closed:
                return
            except Exception:
                return log.exception("%s failed", id)

    async def _call(self, function: Callable[..., Any], *arguments: object) -> Any:
        call = partial(function, *copy.deepcopy(arguments))
        if inspect.iscoroutinefunction(function):
            return await call()
        result = await asyncio.get_running_loop().run_in_executor(self._threads, call)
        return await result if inspect.isawaitable(result) else result

    async def _objection(self, seek: t.Seek) -> t.DeclineSeekReason:
        if seek["game"] not in self._choosers:
            return "options"
        try:
            reason: t.DeclineSeekReason = await self._call(self._decline, seek) or None
            if reason is None or reason in REASONS:
                return reason
            raise ValueError(f"decline returned {reason!r}, not one of {', '.join(REASONS)}")
        except Exception:
            log.exception("decline failed")
            return "busy"

    async def _answer_challenge(self, id: str, seek: t.Seek) -> None:
        reason = await self._objection(seek)
        try:
            if reason is None:
                await self.client.request("accept_seek", seek=id)
                return
        except Exception as error:
            if isinstance(error, Refusal) and error.code in ("not_found", "match_full"):
                return
            log.exception("challenge %s could not be accepted", id)
            reason = "busy"
        await self.client.request("decline_seek", seek=id, reason=reason)

    async def _answer_offer(self, id: str, match: t.MeMatch, offer: t.MeMatchOffer) -> None:
        agrees = False
        if offer["kind"] == "rematch" and self._rematches and match["opponent"]:
            agrees = not await self._objection(cast(t.Seek, {
                "player": match["opponent"], "game": match["game"], "options": match["options"],
                "rated": match["rated"], "rating": None, "quick": False, "seat": None,
                "commitment": None, "at": match["created_at"]}))
        await self.client.act(id, {"type": "accept" if agrees else "decline", "offer": offer["id"]})

    async def _play(self, id: str) -> None:
        seat = (await self.client.request("join", match=id))["seat"]
        match = self.client.match(id)
        faults = 0
        while match.state["status"] != "finished":
            if not may_move(match.state, seat):
                await match.until(lambda now: may_move(now, seat) or now["status"] == "finished")
            elif faults == MAX_FAULTS:
                await self.client.act(id, {"type": "resign"})
            else:
                faults = 0 if await self._move(id, seat) else faults + 1
        await self.client.request("unwatch", topic=id)

    async def _move(self, id: str, seat: int) -> bool:
        """False if the chooser raised, or chose an illegal move."""
        match = self.client.match(id)
        state, seen = match.state, match.seq
        try:
            action = await self._call(self._choosers[state["game"]], state, seat)
        except Exception:
            log.exception("the chooser failed in match %s", id)
            return False
        try:
            await self.client.act(id, action, seen=seen)
        except (Refusal, TypeError) as error:
            if isinstance(error, Refusal) and error.retryable:
                raise
            if not isinstance(error, Refusal) or error.code not in OVERTAKEN:
                log.error("%s was refused in match %s: %s", action, id, error)
                return False
        await match.until(lambda now: match.seq != seen)
        return True
