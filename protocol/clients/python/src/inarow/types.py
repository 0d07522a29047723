# Generated from protocol/schemas by generate.py. Do not edit.
# flake8: noqa: E128
from typing import Any, Literal, NotRequired, TypedDict, Union

GomokuRule = Literal["freestyle", "standard", "renju", "caro", "omok"]
GomokuOpening = Literal["free", "pro", "long_pro", "swap", "swap2", "soosyrv8", "taraguchi10"]
GomokuClock1 = TypedDict("GomokuClock1", {"initial_ms": int,
    "increment_ms": NotRequired[int | None]})
GomokuClock2 = TypedDict("GomokuClock2", {"move_ms": int})
GomokuClock3 = TypedDict("GomokuClock3", {"days": int})
GomokuClock = Union[GomokuClock1, GomokuClock2, GomokuClock3]
GomokuOptions = TypedDict("GomokuOptions", {"rule": NotRequired[GomokuRule | None],
    "size": NotRequired[int | None], "opening": NotRequired[GomokuOpening | None],
    "setup": NotRequired[list[str | Literal["pass"]] | None],
    "clock": NotRequired[GomokuClock | None]})
Seat = Literal[0, 1]
CreateOpponent = TypedDict("CreateOpponent", {"bot": int})
RequestId = Union[int, str]
CreateReply = TypedDict("CreateReply", {"id": RequestId, "type": Literal["ok"], "match": str,
    "resumed": NotRequired[Literal[True]], "seat": Seat})
Match3Mode = Literal["solo", "duel", "daily"]
Match3Options = TypedDict("Match3Options", {"mode": NotRequired[Match3Mode | None],
    "level": NotRequired[str | int | None], "width": NotRequired[int | None],
    "height": NotRequired[int | None], "colors": NotRequired[int | None],
    "specials": NotRequired[bool | None], "moves": NotRequired[int | None],
    "target": NotRequired[int | None], "seed": NotRequired[str | None],
    "tiles": NotRequired[str | None], "time_limit_ms": NotRequired[int | None]})
JoinReply = TypedDict("JoinReply", {"id": RequestId, "type": Literal["ok"], "seat": Seat})
Ok = TypedDict("Ok", {"id": RequestId, "type": Literal["ok"]})
ActionResign = TypedDict("ActionResign", {"type": Literal["resign", "abort"]})
ActionClaim = TypedDict("ActionClaim", {"type": Literal["claim"],
    "as": NotRequired[Literal["win", "draw"] | None]})
OfferKind = Literal["takeback", "draw", "rematch"]
ActionOffer = TypedDict("ActionOffer", {"type": Literal["offer"], "kind": OfferKind,
    "commitment": NotRequired[str | None], "nonce": NotRequired[str | None]})
ActionAccept = TypedDict("ActionAccept", {"type": Literal["accept", "decline", "withdraw"],
    "offer": int, "nonce": NotRequired[str | None]})
GomokuActionPlace = TypedDict("GomokuActionPlace", {"type": Literal["place", "propose", "keep"],
    "at": str})
GomokuActionPass = TypedDict("GomokuActionPass", {"type": Literal["pass", "defer"]})
GomokuColor = Literal["black", "white"]
GomokuActionChoose = TypedDict("GomokuActionChoose", {"type": Literal["choose"],
    "color": GomokuColor})
GomokuActionDeclare = TypedDict("GomokuActionDeclare", {"type": Literal["declare"], "count": int})
GomokuAction = Union[GomokuActionPlace, GomokuActionPass, GomokuActionChoose, GomokuActionDeclare]
Match3Action = TypedDict("Match3Action", {"type": Literal["swap"], "from": str, "to": str})
Action = Union[ActionResign, ActionClaim, ActionOffer, ActionAccept, GomokuAction, Match3Action]
ActReply = TypedDict("ActReply", {"id": RequestId, "type": Literal["ok"], "seq": int})
HintReply = TypedDict("HintReply", {"id": RequestId, "type": Literal["ok"], "from": str, "to": str})
AnalyzeReplyMarksItem = TypedDict("AnalyzeReplyMarksItem", {"ply": int,
    "kind": Literal["missed_win", "losing_move"], "better": str | None, "line": list[str],
    "proved": bool})
AnalyzeReply = TypedDict("AnalyzeReply", {"id": RequestId, "type": Literal["ok"],
    "marks": list[AnalyzeReplyMarksItem]})
Match3LevelSummaryName = TypedDict("Match3LevelSummaryName", {"en": str, "zh": str})
Match3LevelSummaryGoalsItemType = Literal["score", "collect", "jelly", "blockers"]
Match3LevelSummaryGoalsItem = TypedDict("Match3LevelSummaryGoalsItem", {
    "type": Match3LevelSummaryGoalsItemType, "color": NotRequired[int], "target": int})
Match3LevelSummaryBest = TypedDict("Match3LevelSummaryBest", {"score": int, "stars": int})
Match3LevelSummary = TypedDict("Match3LevelSummary", {"id": str, "name": Match3LevelSummaryName,
    "width": int, "height": int, "colors": int, "specials": bool, "moves": int | None,
    "goals": list[Match3LevelSummaryGoalsItem], "stars": list[int],
    "best": NotRequired[Match3LevelSummaryBest | None]})
LevelsReply = TypedDict("LevelsReply", {"id": RequestId, "type": Literal["ok"],
    "levels": list[Match3LevelSummary]})
CommitmentReplyDaily = TypedDict("CommitmentReplyDaily", {"day": str, "commitment": str})
CommitmentReply = TypedDict("CommitmentReply", {"id": RequestId, "type": Literal["ok"],
    "commitment": str, "daily": CommitmentReplyDaily})
SeekReply = TypedDict("SeekReply", {"id": RequestId, "type": Literal["ok"], "seek": str,
    "match": NotRequired[str], "seat": NotRequired[Seat], "commitment": NotRequired[str],
    "closed": NotRequired[Literal[True]]})
Player = TypedDict("Player", {"id": str, "name": str, "account": NotRequired[Literal[True]],
    "deleted": NotRequired[Literal[True]], "bot": NotRequired[Literal[True]],
    "level": NotRequired[int]})
RegisterReply = TypedDict("RegisterReply", {"id": RequestId, "type": Literal["ok"],
    "player": Player, "recovery_code": str})
HelloReply = TypedDict("HelloReply", {"id": RequestId, "type": Literal["ok"],
    "protocol": Literal[1], "player": Player, "token": str, "matches": list[str],
    "seeks": list[str], "muted": list[Player], "now": int, "recovery_code": NotRequired[str],
    "guests": NotRequired[Literal[False]], "chat": NotRequired[Literal[False]]})
PlayerReply = TypedDict("PlayerReply", {"id": RequestId, "type": Literal["ok"], "player": Player})
LobbyPoolProfile = TypedDict("LobbyPoolProfile", {"value": int, "provisional": bool,
    "deviation": int, "wins": int, "losses": int, "draws": int, "chart": list[list[int]]})
ProfileReply = TypedDict("ProfileReply", {"id": RequestId, "type": Literal["ok"], "player": Player,
    "created_at": int, "ratings": dict[str, LobbyPoolProfile], "takes_challenges": bool})
Game = Literal["gomoku", "match3"]
Rating = TypedDict("Rating", {"value": int, "provisional": bool, "change": NotRequired[int]})
SeatsItem = TypedDict("SeatsItem", {"player": Player | None, "rating": NotRequired[Rating]})
ResultReason = Literal["resigned", "agreed", "timeout", "left", "aborted", "expired", "too_long",
    "stopped", "no_show", "five", "board_full", "passes", "goals_met", "out_of_moves",
    "higher_score", "tie", "time_limit"]
Result = TypedDict("Result", {"winner": Seat | None, "reason": ResultReason})
LobbyPastMatch = TypedDict("LobbyPastMatch", {"match": str, "game": Game, "options": dict[str, Any],
    "rated": bool, "seats": list[SeatsItem], "result": Result, "ended_at": int,
    "score": NotRequired[int], "day": NotRequired[str], "tournament": NotRequired[str]})
HistoryReply = TypedDict("HistoryReply", {"id": RequestId, "type": Literal["ok"],
    "matches": list[LobbyPastMatch], "next": int | None})
Pool = Literal["freestyle", "standard", "renju", "caro", "omok", "duel"]
LobbyLeader = TypedDict("LobbyLeader", {"rank": int | None, "player": Player,
    "rating": NotRequired[Rating], "games": NotRequired[int], "score": NotRequired[int]})
LeaderboardReply = TypedDict("LeaderboardReply", {"id": RequestId, "type": Literal["ok"],
    "rows": list[LobbyLeader], "own": LobbyLeader | None})
ChatReply = TypedDict("ChatReply", {"id": RequestId, "type": Literal["ok"], "line": int})
DeclineSeekReason = Literal[None, "busy", "options", "clock", "rated"]
SearchReply = TypedDict("SearchReply", {"id": RequestId, "type": Literal["ok"],
    "players": list[Player]})
NewRecoveryCodeReply = TypedDict("NewRecoveryCodeReply", {"id": RequestId, "type": Literal["ok"],
    "recovery_code": str})
MergeGuestReply = TypedDict("MergeGuestReply", {"id": RequestId, "type": Literal["ok"],
    "matches": int})
ReportReply = TypedDict("ReportReply", {"id": RequestId, "type": Literal["ok"], "case": str})
TournamentSystem = Literal["swiss", "round_robin", "arena"]
CreateTournamentReply = TypedDict("CreateTournamentReply", {"id": RequestId, "type": Literal["ok"],
    "tournament": str})
DirectCommand = Literal["start", "next_round", "set_result", "remove", "announce", "delay", "end"]
TournamentAttendance = Literal["active", "left", "absent", "removed"]
TournamentRow = TypedDict("TournamentRow", {"player": Player, "rank": int, "score": float,
    "sonneborn_berger": float, "rating": int, "status": TournamentAttendance, "results": str,
    "buchholz": NotRequired[float]})
TournamentResult = TypedDict("TournamentResult", {"winner": Seat | None,
    "reason": Literal["forfeit", "adjudicated"] | ResultReason})
TournamentGame = TypedDict("TournamentGame", {"round": int, "number": int, "seats": list[str],
    "result": TournamentResult | None, "walkover": NotRequired[Literal[True]],
    "names": NotRequired[list[str]], "opponent": NotRequired[Player]})
StandingsReply = TypedDict("StandingsReply", {"id": RequestId, "type": Literal["ok"],
    "entrants": int, "players": dict[str, TournamentRow],
    "games": NotRequired[dict[str, TournamentGame]]})
StudyRule = Literal["freestyle", "standard", "renju", "caro", "omok"]
CreateStudyReply = TypedDict("CreateStudyReply", {"id": RequestId, "type": Literal["ok"],
    "study": str, "games": int})
EditCommand = Literal["go", "place", "pass", "set_up", "turn", "comment", "mark", "promote", "cut",
    "rule", "save", "hand_over", "discard", "ask"]
StudyColor = Literal["black", "white"]
StudyMark = Literal["circle", "triangle", "square", "cross", "label"]
StudyPosition = TypedDict("StudyPosition", {"rows": list[str], "to_move": StudyColor,
    "line": list[str], "forbidden": dict[str, Literal["overline", "double_four", "double_three"]],
    "setup": list[str | Literal["pass"]] | None})
StudyMarksItem = TypedDict("StudyMarksItem", {"mark": StudyMark, "text": NotRequired[str]})
StudyStepsItem = TypedDict("StudyStepsItem", {"node": int, "color": NotRequired[StudyColor],
    "move": NotRequired[str | Literal["pass"]], "commented": NotRequired[Literal[True]],
    "branches": NotRequired[int]})
BrowseReply = TypedDict("BrowseReply", {"id": RequestId, "type": Literal["ok"], "node": int,
    "position": StudyPosition, "comment": str, "marks": dict[str, StudyMarksItem],
    "line": list[StudyStepsItem], "children": list[StudyStepsItem],
    "siblings": list[StudyStepsItem]})
StudyPuzzle = TypedDict("StudyPuzzle", {"id": str, "rule": StudyRule, "size": int,
    "moves": list[str | Literal["pass"]], "rating": int, "plays": int, "match": NotRequired[str]})
PuzzleReply = TypedDict("PuzzleReply", {"id": RequestId, "type": Literal["ok"],
    "puzzle": StudyPuzzle, "status": Literal["playing", "solved", "given_up"], "rated": bool,
    "line": list[str | Literal["pass"]], "position": StudyPosition, "rating": Rating})
AnswerReply = TypedDict("AnswerReply", {"id": RequestId, "type": Literal["ok"],
    "puzzle": StudyPuzzle, "status": Literal["playing", "solved", "given_up"], "rated": bool,
    "line": list[str | Literal["pass"]], "position": StudyPosition, "rating": Rating,
    "verdict": Literal["wrong", "right", "solved"],
    "solution": NotRequired[list[str | Literal["pass"]]]})
AdminCommand = Literal["matches", "inspect", "cases", "case", "players", "player", "audit",
    "health", "end", "notice", "resolve", "warn", "mute", "unmute", "ban", "unban", "rename",
    "reset_password", "promote", "demote"]
AdminReplyMatchesItem = TypedDict("AdminReplyMatchesItem", {"match": str, "game": Game, "seq": int,
    "created_at": int, "finished": bool, "players": list[Player]})
GomokuFilledOptions = TypedDict("GomokuFilledOptions", {"rule": GomokuRule, "size": int,
    "opening": GomokuOpening, "setup": list[str | Literal["pass"]], "clock": GomokuClock | None})
RankingStatus = Literal["ranked", "hinted", "practice", "late"]
Ranking = TypedDict("Ranking", {"status": RankingStatus, "deadline": int | None})
GomokuPositionActionsItem = Literal["place", "pass", "choose", "defer", "declare", "propose",
    "keep"]
GomokuStepKind = Literal["place", "choose", "declare", "propose", "keep"]
GomokuStep = TypedDict("GomokuStep", {"kind": GomokuStepKind, "allowed": list[str] | None,
    "counts": list[int], "declared": int | None, "left": int})
GomokuPosition = TypedDict("GomokuPosition", {"rows": list[str],
    "moves": list[str | Literal["pass"]], "colors": list[GomokuColor], "turn": Seat | None,
    "actions": list[GomokuPositionActionsItem], "line": list[str],
    "forbidden": dict[str, Literal["overline", "double_four", "double_three"]],
    "candidates": list[str], "step": GomokuStep | None})
Offer = TypedDict("Offer", {"id": int, "kind": OfferKind, "by": Seat, "to": NotRequired[int],
    "removes": NotRequired[list[str | Literal["pass"]]], "commitment": NotRequired[str]})
ClockAdjustment = TypedDict("ClockAdjustment", {"reason": Literal["restart", "outage"],
    "downtime_ms": int})
Clock = TypedDict("Clock", {"remaining_ms": list[int], "running": list[Seat], "delay_ms": int,
    "abort_ms": int | None, "adjustment": ClockAdjustment | None})
MatchStateSeries = TypedDict("MatchStateSeries", {"wins": list[int], "draws": int})
GomokuState = TypedDict("GomokuState", {"game": Literal["gomoku"],
    "status": Literal["waiting", "playing", "finished"], "options": GomokuFilledOptions,
    "seats": list[SeatsItem], "locked": bool, "rated": bool, "public": bool, "paired": bool,
    "ranking": Ranking | None, "abortable": bool, "position": GomokuPosition,
    "result": Result | None, "offer": Offer | None, "clock": Clock | None,
    "series": MatchStateSeries, "previous": str | None, "rematch": str | None,
    "tournament": NotRequired[str], "delay_ms": NotRequired[int]})
Match3FilledOptions1 = TypedDict("Match3FilledOptions1", {"mode": Literal["solo", "duel"],
    "width": int, "height": int, "colors": int, "specials": bool, "moves": int | None,
    "target": int | None, "seed": str | None, "tiles": str | None,
    "time_limit_ms": NotRequired[int]})
Match3FilledOptions2 = TypedDict("Match3FilledOptions2", {"mode": Literal["solo", "duel"],
    "level": str, "time_limit_ms": NotRequired[int]})
Match3FilledOptions3 = TypedDict("Match3FilledOptions3", {"mode": Literal["daily"]})
Match3FilledOptions = Union[Match3FilledOptions1, Match3FilledOptions2, Match3FilledOptions3]
Match3GoalType = Literal["score", "collect", "jelly", "blockers"]
Match3Goal = TypedDict("Match3Goal", {"type": Match3GoalType, "color": NotRequired[int],
    "target": int, "left": int})
Match3Board = TypedDict("Match3Board", {"tiles": str | None, "score": int, "moves_left": int | None,
    "done": bool, "goals": list[Match3Goal] | None, "jelly": dict[str, int] | None,
    "stars": int | None})
Match3PositionSecond = TypedDict("Match3PositionSecond", {"commitment": str,
    "secret": NotRequired[str]})
Match3PositionDaily = TypedDict("Match3PositionDaily", {"day": str, "commitment": str,
    "secret": NotRequired[str]})
Match3Position = TypedDict("Match3Position", {"width": int, "height": int, "colors": int,
    "level": Match3LevelSummary | None, "boards": list[Match3Board], "commitment": str | None,
    "secret": NotRequired[str], "second": NotRequired[Match3PositionSecond],
    "daily": Match3PositionDaily | None})
Match3State = TypedDict("Match3State", {"game": Literal["match3"],
    "status": Literal["waiting", "playing", "finished"], "options": Match3FilledOptions,
    "seats": list[SeatsItem], "locked": bool, "rated": bool, "public": bool, "paired": bool,
    "ranking": Ranking | None, "abortable": bool, "position": Match3Position,
    "result": Result | None, "offer": Offer | None, "clock": Clock | None,
    "series": MatchStateSeries, "previous": str | None, "rematch": str | None,
    "tournament": NotRequired[str], "delay_ms": NotRequired[int]})
MatchState = Union[GomokuState, Match3State]
TournamentReason = Literal["completed", "too_few_players", "no_pairing", "ended", "stopped",
    "expired", "unplayable"]
TournamentActType = Literal["started", "paired", "removed", "corrected", "announced", "delayed",
    "unattended", "ended"]
TournamentAct = TypedDict("TournamentAct", {"type": TournamentActType, "at": int,
    "by": Literal["organiser", "server"], "round": NotRequired[int], "player": NotRequired[Player],
    "match": NotRequired[str], "seats": NotRequired[list[Player]],
    "result": NotRequired[TournamentResult], "text": NotRequired[str], "delay_ms": NotRequired[int],
    "reason": NotRequired[TournamentReason]})
Tournament = TypedDict("Tournament", {"name": str, "system": TournamentSystem, "game": Game,
    "options": dict[str, Any], "rated": bool, "locked": bool, "minutes": int | None,
    "starts_at": int | None, "status": Literal["waiting", "playing", "finished"], "entrants": int,
    "rounds": int | None, "public": bool, "bots": bool, "cycles": int | None, "break_ms": int,
    "delay_ms": int, "every_ms": int | None, "organiser": Player | None, "automatic": bool,
    "round": int, "in_play": int, "next_round_at": int | None, "ends_at": int | None,
    "reason": TournamentReason | None, "next": str | None, "players": dict[str, TournamentRow],
    "games": dict[str, TournamentGame], "log": dict[str, TournamentAct]})
Study = TypedDict("Study", {"node": int, "position": StudyPosition, "comment": str,
    "marks": dict[str, StudyMarksItem], "line": list[StudyStepsItem],
    "children": list[StudyStepsItem], "siblings": list[StudyStepsItem], "name": str | None,
    "owner": Player, "holder": Player | None, "open": bool, "asking": dict[str, Player],
    "rule": StudyRule, "size": int, "discarded": bool})
AdminReplyAdviceItem = TypedDict("AdminReplyAdviceItem", {"player": Player, "count": int,
    "at": int})
LobbyLine = TypedDict("LobbyLine", {"line": int, "player": Player,
    "channel": Literal["players", "spectators"], "text": str, "at": int})
ModerationCaseKind = Literal["engine", "farming", "sandbagging", "cheating", "abuse", "other"]
ModerationCase = TypedDict("ModerationCase", {"case": str, "player": Player, "deleted": bool,
    "kind": ModerationCaseKind, "flagged": bool, "reports": int, "opened_at": int,
    "closed_at": int | None})
ModerationReport = TypedDict("ModerationReport", {"at": int, "reporter": Player, "name": str,
    "text": str, "match": NotRequired[str], "state": NotRequired[MatchState],
    "chat": NotRequired[list[LobbyLine]]})
ModerationFindingSignalsItem = TypedDict("ModerationFindingSignalsItem", {"name": str,
    "value": float, "usual": float})
ModerationReview = TypedDict("ModerationReview", {"game": Game, "thrown": bool,
    "moves": list[list[Any]]})
ModerationRatedGame = TypedDict("ModerationRatedGame", {"match": str, "rival": Player, "pool": str,
    "at": int, "score": float, "change": int, "thrown": bool, "review": ModerationReview | None})
ModerationFinding = TypedDict("ModerationFinding", {"at": int,
    "signals": list[ModerationFindingSignalsItem], "games": list[ModerationRatedGame]})
ModerationSanction = TypedDict("ModerationSanction", {"until": int | None})
ModerationActCommand = Literal["end", "notice", "resolve", "warn", "mute", "unmute", "ban", "unban",
    "rename", "reset_password", "promote", "demote"]
ModerationAct = TypedDict("ModerationAct", {"at": int, "moderator": Player | None,
    "command": ModerationActCommand, "player": NotRequired[Player], "match": NotRequired[str],
    "case": NotRequired[str], "message": NotRequired[str], "reason": NotRequired[str],
    "duration_ms": NotRequired[int], "address_ms": NotRequired[int],
    "address_banned": NotRequired[bool], "refunded": NotRequired[int]})
ModerationHealth = TypedDict("ModerationHealth", {"store_works": bool, "open_cases": int | None,
    "waiting_reviews": int | None, "nodes": int, "nodes_reached": int, "players": int,
    "matches": int, "running_clocks": int, "seeks": int, "waiting_writes": int,
    "waiting_bots": int})
AdminReply = TypedDict("AdminReply", {"id": RequestId, "type": Literal["ok"],
    "matches": NotRequired[list[AdminReplyMatchesItem]], "next": NotRequired[int | None],
    "seq": NotRequired[int], "state": NotRequired[MatchState | Tournament | Study],
    "viewers": NotRequired[int], "advice": NotRequired[list[AdminReplyAdviceItem]],
    "chat": NotRequired[list[LobbyLine]], "player": NotRequired[Player],
    "connections": NotRequired[int], "code": NotRequired[str],
    "cases": NotRequired[list[ModerationCase]],
    "evidence": NotRequired[list[ModerationReport | ModerationFinding]],
    "players": NotRequired[list[Player]], "created_at": NotRequired[int],
    "ratings": NotRequired[dict[str, LobbyPoolProfile]], "moderator": NotRequired[bool],
    "banned": NotRequired[ModerationSanction | None],
    "muted": NotRequired[ModerationSanction | None], "history": NotRequired[list[LobbyPastMatch]],
    "games": NotRequired[list[ModerationRatedGame]], "acts": NotRequired[list[ModerationAct]],
    "health": NotRequired[ModerationHealth], "refunded": NotRequired[int],
    "address_banned": NotRequired[bool]})
SnapshotPush = TypedDict("SnapshotPush", {"type": Literal["snapshot"], "topic": str, "seq": int,
    "state": dict[str, Any], "elapsed_ms": NotRequired[int]})
PatchPushOpsItem1 = TypedDict("PatchPushOpsItem1", {"op": Literal["add", "replace"], "path": str,
    "value": Any})
PatchPushOpsItem2 = TypedDict("PatchPushOpsItem2", {"op": Literal["remove"], "path": str})
Match3EventSwap = TypedDict("Match3EventSwap", {"type": Literal["swap"], "from": str, "to": str,
    "moves_left": int | None})
Match3Effect = Literal["row", "column", "area", "cross", "wide_cross", "wide_area", "color",
    "board"]
Match3EventClearFiredItem = TypedDict("Match3EventClearFiredItem", {"at": str,
    "effect": Match3Effect})
Match3EventClear = TypedDict("Match3EventClear", {"type": Literal["clear"], "cells": list[str],
    "cause": Literal["match"] | Match3Effect, "step": int, "wave": int, "points": int,
    "fired": list[Match3EventClearFiredItem], "jelly": NotRequired[dict[str, int]],
    "goals_left": NotRequired[list[int]]})
Match3EventSpecial = TypedDict("Match3EventSpecial", {"type": Literal["special"], "at": str,
    "tile": str})
Match3EventFall = TypedDict("Match3EventFall", {"type": Literal["fall"], "moves": list[list[str]]})
Match3EventSpawn = TypedDict("Match3EventSpawn", {"type": Literal["spawn"],
    "tiles": dict[str, str]})
Match3EventShuffle = TypedDict("Match3EventShuffle", {"type": Literal["shuffle"], "tiles": str})
Match3EventBonus = TypedDict("Match3EventBonus", {"type": Literal["bonus"], "moves_left": int})
Match3Event = Union[Match3EventSwap, Match3EventClear, Match3EventSpecial, Match3EventFall,
    Match3EventSpawn, Match3EventShuffle, Match3EventBonus]
PatchPush = TypedDict("PatchPush", {"type": Literal["patch"], "topic": str, "seq": int,
    "ops": list[PatchPushOpsItem1 | PatchPushOpsItem2], "events": NotRequired[list[Match3Event]],
    "elapsed_ms": NotRequired[int]})
PresencePushSeatsItem = TypedDict("PresencePushSeatsItem", {"connected": bool,
    "claim_in_ms": NotRequired[int]})
PresencePush = TypedDict("PresencePush", {"type": Literal["presence"], "topic": str,
    "seats": list[PresencePushSeatsItem], "spectators": int})
HeartbeatPush = TypedDict("HeartbeatPush", {"type": Literal["heartbeat"], "topics": dict[str, int]})
ChatPush = TypedDict("ChatPush", {"type": Literal["chat"], "topic": str, "lines": list[LobbyLine],
    "replace": NotRequired[Literal[True]]})
PairedPush = TypedDict("PairedPush", {"type": Literal["paired"], "seek": str, "match": str,
    "seat": Seat})
SeekClosedPush = TypedDict("SeekClosedPush", {"type": Literal["seek_closed"], "seek": str})
InPlayPush = TypedDict("InPlayPush", {"type": Literal["in_play"], "topic": str})
StandingPushStanding = TypedDict("StandingPushStanding", {"rank": int, "score": float,
    "status": TournamentAttendance})
StandingPush = TypedDict("StandingPush", {"type": Literal["standing"], "topic": str,
    "standing": StandingPushStanding | None})
EvaluationPushBestItem = TypedDict("EvaluationPushBestItem", {"at": str, "chance": float})
EvaluationPush = TypedDict("EvaluationPush", {"type": Literal["evaluation"], "topic": str,
    "node": int, "graph": bool, "last": bool, "refused": NotRequired[Literal["in_play", "busy"]],
    "chance": NotRequired[float], "winner": NotRequired[StudyColor | None],
    "line": NotRequired[list[str | Literal["pass"]]],
    "best": NotRequired[list[EvaluationPushBestItem]], "plies": NotRequired[int]})
SignedOutPushReason = Literal["logout", "password", "deleted", "banned"]
SignedOutPush = TypedDict("SignedOutPush", {"type": Literal["signed_out"],
    "reason": SignedOutPushReason})
NoticePush = TypedDict("NoticePush", {"type": Literal["notice"], "message": str})
MeMatchOffer = TypedDict("MeMatchOffer", {"id": int, "kind": OfferKind, "by": Seat})
MeMatch = TypedDict("MeMatch", {"game": Game, "options": dict[str, Any], "rated": bool,
    "correspondence": bool, "status": Literal["waiting", "playing", "finished"], "seat": Seat,
    "opponent": Player | None, "your_turn": bool, "deadline": int | None,
    "offer": MeMatchOffer | None, "result": Result | None, "created_at": int,
    "tournament": NotRequired[str]})
SeekReason = Literal["declined", "declined_busy", "declined_options", "declined_clock",
    "declined_rated", "expired", "away", "playing", "cooldown", "unplayable"]
GomokuSeek = TypedDict("GomokuSeek", {"player": Player, "rating": Rating | None,
    "game": Literal["gomoku"], "options": GomokuFilledOptions, "rated": bool, "quick": bool,
    "seat": Seat | None, "commitment": str | None, "at": int, "expires_at": NotRequired[int],
    "or_casual": NotRequired[Literal[True]], "to": NotRequired[Player],
    "reason": NotRequired[SeekReason]})
Match3Seek = TypedDict("Match3Seek", {"player": Player, "rating": Rating | None,
    "game": Literal["match3"], "options": Match3FilledOptions, "rated": bool, "quick": bool,
    "seat": Seat | None, "commitment": str | None, "at": int, "expires_at": NotRequired[int],
    "or_casual": NotRequired[Literal[True]], "to": NotRequired[Player],
    "reason": NotRequired[SeekReason]})
Seek = Union[GomokuSeek, Match3Seek]
MeFollowingItem = TypedDict("MeFollowingItem", {"player": Player, "online": bool, "playing": bool})
MePreferences = TypedDict("MePreferences", {"challenges": bool, "games": list[Game]})
ModerationNoticeKind = Literal["warning", "muted", "renamed", "recovery_code", "refund",
    "thrown_games"]
ModerationNotice = TypedDict("ModerationNotice", {"kind": ModerationNoticeKind, "at": int,
    "message": NotRequired[str], "until": NotRequired[int | None], "pool": NotRequired[str],
    "games": NotRequired[int], "points": NotRequired[int]})
TournamentOwn = TypedDict("TournamentOwn", {"name": str, "system": TournamentSystem, "game": Game,
    "options": dict[str, Any], "rated": bool, "locked": bool, "minutes": int | None,
    "starts_at": int | None, "yours": bool, "finished": bool})
MeStudiesItem = TypedDict("MeStudiesItem", {"name": str})
Me = TypedDict("Me", {"player": Player, "matches": dict[str, MeMatch], "seeks": dict[str, Seek],
    "closed_seeks": dict[str, Seek], "challenges": dict[str, Seek],
    "following": dict[str, MeFollowingItem], "blocked": dict[str, Player],
    "muted": dict[str, Player], "preferences": MePreferences, "moderator": bool,
    "notices": dict[str, ModerationNotice], "tournaments": dict[str, TournamentOwn],
    "studies": dict[str, MeStudiesItem]})
LobbyGame = TypedDict("LobbyGame", {"game": Game, "options": dict[str, Any], "rated": bool,
    "seats": list[SeatsItem], "at": int})
TournamentListing = TypedDict("TournamentListing", {"name": str, "system": TournamentSystem,
    "game": Game, "options": dict[str, Any], "rated": bool, "locked": bool, "minutes": int | None,
    "starts_at": int | None, "status": Literal["waiting", "playing", "finished"], "entrants": int,
    "rounds": int | None})
LobbyBot = TypedDict("LobbyBot", {"player": Player, "games": list[Game]})
Lobby = TypedDict("Lobby", {"online": int, "seeking": int, "seeks": dict[str, Seek], "playing": int,
    "games": dict[str, LobbyGame], "tournaments": dict[str, TournamentListing],
    "bots": dict[str, LobbyBot]})
ErrorReplyCode = Literal["bad_request", "unauthorized", "not_found", "not_seated", "match_full",
    "not_playing", "not_your_turn", "stale", "off_board", "occupied", "forbidden", "not_adjacent",
    "no_match", "rate_limited", "unavailable"]
ErrorReply = TypedDict("ErrorReply", {"id": RequestId | None, "type": Literal["error"],
    "code": ErrorReplyCode, "message": str, "retryable": bool, "reason": NotRequired[str],
    "retry_after_ms": NotRequired[int], "until": NotRequired[int]})
