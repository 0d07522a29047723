# Generated from protocol/schemas by generate.py. Do not edit.
# flake8: noqa: E128
from abc import ABC, abstractmethod
from typing import Any, Callable, Literal, overload

from . import types as t

KEYED = {"create", "act", "seek", "chat", "create_tournament", "enter", "leave", "direct",
    "create_study", "edit", "admin"}


class Calls(ABC):
    @overload
    async def request(self, type: Literal["create"], /, *, game: Literal["gomoku"],
                      options: t.GomokuOptions = ..., seat: t.Seat | None = ...,
                      opponent: Literal["self"] | t.CreateOpponent | None = ...,
                      passcode: str | None = ..., commitment: str | None = ...,
                      nonce: str | None = ..., key: str | None = ..., rated: bool | None = ...,
                      public: bool | None = ...) -> t.CreateReply: ...

    @overload
    async def request(self, type: Literal["create"], /, *, game: Literal["match3"],
                      options: t.Match3Options = ..., seat: t.Seat | None = ...,
                      opponent: Literal["self"] | t.CreateOpponent | None = ...,
                      passcode: str | None = ..., commitment: str | None = ...,
                      nonce: str | None = ..., key: str | None = ..., rated: bool | None = ...,
                      public: bool | None = ...) -> t.CreateReply: ...

    @overload
    async def request(self, type: Literal["join"], /, *, match: str, passcode: str | None = ...,
                      nonce: str | None = ...) -> t.JoinReply: ...

    @overload
    async def request(self, type: Literal["watch"], /, *, passcode: str | None = ...,
                      topic: str) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["unwatch"], /, *, topic: str) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["act"], /, *, match: str, action: t.Action,
                      seen: int | None = ..., key: str | None = ...) -> t.ActReply: ...

    @overload
    async def request(self, type: Literal["hint"], /, *, match: str) -> t.HintReply: ...

    @overload
    async def request(self, type: Literal["analyze"], /, *, match: str) -> t.AnalyzeReply: ...

    @overload
    async def request(self, type: Literal["levels"], /) -> t.LevelsReply: ...

    @overload
    async def request(self, type: Literal["commitment"], /) -> t.CommitmentReply: ...

    @overload
    async def request(self, type: Literal["advance_clock"], /, *, ms: int) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["seek"], /, *, game: Literal["gomoku"],
                      options: t.GomokuOptions = ..., rated: bool | None = ...,
                      quick: bool | None = ..., seat: t.Seat | None = ...,
                      commitment: str | None = ..., nonce: str | None = ..., key: str | None = ...,
                      to: str | None = ..., or_casual: bool | None = ...) -> t.SeekReply: ...

    @overload
    async def request(self, type: Literal["seek"], /, *, game: Literal["match3"],
                      options: t.Match3Options = ..., rated: bool | None = ...,
                      quick: bool | None = ..., seat: t.Seat | None = ...,
                      commitment: str | None = ..., nonce: str | None = ..., key: str | None = ...,
                      to: str | None = ..., or_casual: bool | None = ...) -> t.SeekReply: ...

    @overload
    async def request(self, type: Literal["cancel_seek"], /, *, seek: str) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["accept_seek"], /, *, seek: str,
                      nonce: str | None = ...) -> t.CreateReply: ...

    @overload
    async def request(self, type: Literal["register"], /, *, name: str,
                      password: str) -> t.RegisterReply: ...

    @overload
    async def request(self, type: Literal["login"], /, *, token: str | None = ..., name: str,
                      password: str) -> t.HelloReply: ...

    @overload
    async def request(self, type: Literal["logout"], /, *,
                      everywhere: bool | None = ...) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["set_password"], /, *, password: str,
                      new_password: str) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["delete_account"], /, *,
                      password: str | None = ...) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["rename"], /, *, name: str) -> t.PlayerReply: ...

    @overload
    async def request(self, type: Literal["profile"], /, *, player: str | None = ...,
                      name: str | None = ...) -> t.ProfileReply: ...

    @overload
    async def request(self, type: Literal["history"], /, *, player: str | None = ...,
                      name: str | None = ..., before: int | None = ...,
                      limit: int | None = ...) -> t.HistoryReply: ...

    @overload
    async def request(self, type: Literal["leaderboard"], /, *,
                      board: Literal["rating", "level", "daily"], pool: t.Pool | None = ...,
                      level: str | int | None = ...,
                      day: str | None = ...) -> t.LeaderboardReply: ...

    @overload
    async def request(self, type: Literal["chat"], /, *, match: str = ..., text: str,
                      key: str | None = ..., topic: str = ...) -> t.ChatReply: ...

    @overload
    async def request(self, type: Literal["mute"], /, *, player: str,
                      muted: bool | None = ...) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["decline_seek"], /, *, seek: str,
                      reason: t.DeclineSeekReason = ...) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["dismiss"], /, *, match: str | None = ...,
                      seek: str | None = ..., notice: str | None = ...) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["follow"], /, *, player: str,
                      followed: bool | None = ...) -> t.PlayerReply: ...

    @overload
    async def request(self, type: Literal["block"], /, *, player: str,
                      blocked: bool | None = ...) -> t.PlayerReply: ...

    @overload
    async def request(self, type: Literal["set_preferences"], /, *, challenges: bool | None = ...,
                      games: list[t.Game] | None = ...) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["search"], /, *, name: str) -> t.SearchReply: ...

    @overload
    async def request(self, type: Literal["recover"], /, *, name: str, code: str,
                      password: str) -> t.HelloReply: ...

    @overload
    async def request(self, type: Literal["new_recovery_code"], /, *,
                      password: str) -> t.NewRecoveryCodeReply: ...

    @overload
    async def request(self, type: Literal["merge_guest"], /, *,
                      token: str) -> t.MergeGuestReply: ...

    @overload
    async def request(self, type: Literal["report"], /, *, player: str,
                      reason: Literal["cheating", "abuse", "other"], match: str | None = ...,
                      text: str | None = ...) -> t.ReportReply: ...

    @overload
    async def request(self, type: Literal["create_tournament"], /, *, name: str,
                      system: t.TournamentSystem, game: Literal["gomoku"],
                      options: t.GomokuOptions = ..., rated: bool | None = ...,
                      public: bool | None = ..., bots: bool | None = ..., rounds: int | None = ...,
                      cycles: int | None = ..., minutes: int | None = ...,
                      starts_at: int | None = ..., break_ms: int | None = ...,
                      delay_ms: int | None = ..., every_ms: int | None = ...,
                      passcode: str | None = ..., token: str | None = ...,
                      key: str | None = ...) -> t.CreateTournamentReply: ...

    @overload
    async def request(self, type: Literal["create_tournament"], /, *, name: str,
                      system: t.TournamentSystem, game: Literal["match3"],
                      options: t.Match3Options = ..., rated: bool | None = ...,
                      public: bool | None = ..., bots: bool | None = ..., rounds: int | None = ...,
                      cycles: int | None = ..., minutes: int | None = ...,
                      starts_at: int | None = ..., break_ms: int | None = ...,
                      delay_ms: int | None = ..., every_ms: int | None = ...,
                      passcode: str | None = ..., token: str | None = ...,
                      key: str | None = ...) -> t.CreateTournamentReply: ...

    @overload
    async def request(self, type: Literal["enter"], /, *, tournament: str,
                      passcode: str | None = ..., key: str | None = ...) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["leave"], /, *, tournament: str,
                      key: str | None = ...) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["direct"], /, *, tournament: str,
                      command: t.DirectCommand, match: str | None = ...,
                      winner: t.Seat | None = ..., forfeit: bool | None = ...,
                      player: str | None = ..., text: str | None = ..., delay_ms: int | None = ...,
                      key: str | None = ...) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["standings"], /, *, tournament: str,
                      from_: int | None = ..., player: str | None = ...) -> t.StandingsReply: ...

    @overload
    async def request(self, type: Literal["upload"], /, *, offset: int, data: str) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["create_study"], /, *, rule: t.StudyRule | None = ...,
                      size: int | None = ..., match: str | None = ..., text: str | None = ...,
                      file: str | None = ..., game: int | None = ...,
                      key: str | None = ...) -> t.CreateStudyReply: ...

    @overload
    async def request(self, type: Literal["edit"], /, *, study: str, command: t.EditCommand,
                      node: int | None = ..., at: str | None = ...,
                      color: t.StudyColor | None = ..., text: str | None = ...,
                      mark: t.StudyMark | None = ..., rule: t.StudyRule | None = ...,
                      name: str | None = ..., player: str | None = ..., asking: bool | None = ...,
                      key: str | None = ...) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["browse"], /, *, study: str,
                      node: int) -> t.BrowseReply: ...

    @overload
    async def request(self, type: Literal["evaluate"], /, *, study: str, node: int,
                      graph: bool | None = ...) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["puzzle"], /, *,
                      pick: Literal["next", "daily", "missed"] | None = ...,
                      rule: t.StudyRule | None = ..., puzzle: str | None = ...,
                      match: str | None = ..., ply: int | None = ...) -> t.PuzzleReply: ...

    @overload
    async def request(self, type: Literal["answer"], /, *, puzzle: str, ply: int | None = ...,
                      at: str | None = ..., give_up: bool | None = ...) -> t.AnswerReply: ...

    @overload
    async def request(self, type: Literal["sync"], /) -> t.Ok: ...

    @overload
    async def request(self, type: Literal["admin"], /, *, token: str | None = ...,
                      command: t.AdminCommand, key: str | None = ..., match: str | None = ...,
                      player: str | None = ..., finished: bool | None = ...,
                      before: int | None = ..., limit: int | None = ..., reason: str | None = ...,
                      message: str | None = ..., case: str | None = ..., closed: bool | None = ...,
                      name: str | None = ..., refund: bool | None = ...,
                      duration_ms: int | None = ...,
                      address_ms: int | None = ...) -> t.AdminReply: ...

    async def request(self, type: str, /, **fields: Any) -> Any:
        """Returns the `ok` reply, or raises a Refusal."""
        return await self._request(type, fields)

    @overload
    async def push(self, type: Literal["snapshot"], /,
                   where: Callable[[t.SnapshotPush], object] = ..., *,
                   timeout: float | None = ...) -> t.SnapshotPush: ...

    @overload
    async def push(self, type: Literal["patch"], /, where: Callable[[t.PatchPush], object] = ..., *,
                   timeout: float | None = ...) -> t.PatchPush: ...

    @overload
    async def push(self, type: Literal["presence"], /,
                   where: Callable[[t.PresencePush], object] = ..., *,
                   timeout: float | None = ...) -> t.PresencePush: ...

    @overload
    async def push(self, type: Literal["heartbeat"], /,
                   where: Callable[[t.HeartbeatPush], object] = ..., *,
                   timeout: float | None = ...) -> t.HeartbeatPush: ...

    @overload
    async def push(self, type: Literal["chat"], /, where: Callable[[t.ChatPush], object] = ..., *,
                   timeout: float | None = ...) -> t.ChatPush: ...

    @overload
    async def push(self, type: Literal["paired"], /, where: Callable[[t.PairedPush], object] = ...,
                   *, timeout: float | None = ...) -> t.PairedPush: ...

    @overload
    async def push(self, type: Literal["seek_closed"], /,
                   where: Callable[[t.SeekClosedPush], object] = ..., *,
                   timeout: float | None = ...) -> t.SeekClosedPush: ...

    @overload
    async def push(self, type: Literal["in_play"], /, where: Callable[[t.InPlayPush], object] = ...,
                   *, timeout: float | None = ...) -> t.InPlayPush: ...

    @overload
    async def push(self, type: Literal["standing"], /,
                   where: Callable[[t.StandingPush], object] = ..., *,
                   timeout: float | None = ...) -> t.StandingPush: ...

    @overload
    async def push(self, type: Literal["evaluation"], /,
                   where: Callable[[t.EvaluationPush], object] = ..., *,
                   timeout: float | None = ...) -> t.EvaluationPush: ...

    @overload
    async def push(self, type: Literal["signed_out"], /,
                   where: Callable[[t.SignedOutPush], object] = ..., *,
                   timeout: float | None = ...) -> t.SignedOutPush: ...

    @overload
    async def push(self, type: Literal["notice"], /, where: Callable[[t.NoticePush], object] = ...,
                   *, timeout: float | None = ...) -> t.NoticePush: ...

    async def push(self, type: str, /, where: Any = bool, *,
                   timeout: float | None = None) -> Any:
        """Takes the oldest push of this type that `where` accepts, or waits for one."""
        return await self._push(type, where, timeout)

    @abstractmethod
    async def _request(self, type: str, fields: dict[str, Any]) -> Any: ...

    @abstractmethod
    async def _push(self, type: str, where: Any, timeout: float | None) -> Any: ...
