#pragma once

#include "server/store/portable_writes.hpp"
#include "server/store/sqlite/database.hpp"

// The SQL of each write. Each throws Conflict where its write says so.
namespace inarow::store::sqlite {

// player_writes.cpp
void perform(Database& db, const AddGuest& w);
void perform(Database& db, const NameGuest& w);
void perform(Database& db, const AddToken& w);
void perform(Database& db, const RemoveToken& w);
void perform(Database& db, const RemoveTokens& w);
void perform(Database& db, const SetPassword& w);
void perform(Database& db, const DeletePlayer& w);
void perform(Database& db, const SetBanned& w);
void perform(Database& db, const SetSilenced& w);
void perform(Database& db, const SetMuted& w);
void perform(Database& db, const SaveRating& w);
void perform(Database& db, const SaveBest& w);
void perform(Database& db, const TryDaily& w);
void perform(Database& db, const SaveDaily& w);

// match_writes.cpp
void perform(Database& db, const AddMatch& w);
void perform(Database& db, const Append& w);
void perform(Database& db, const AddSeat& w);
void perform(Database& db, const Finish& w);
void perform(Database& db, const SetAside& w);
void perform(Database& db, const AddChat& w);
void perform(Database& db, const ForgetMatches& w);
void perform(Database& db, const TrimLogs& w);
void perform(Database& db, const PinSecret& w);
void perform(Database& db, const SpendSecret& w);
void perform(Database& db, const ClaimMatch& w);
void perform(Database& db, const NoteChange& w);
void perform(Database& db, const Heartbeat& w);
void perform(Database& db, const Probe& w);

// seek_writes.cpp
void perform(Database& db, const AddSeek& w);
void perform(Database& db, const AddSeekKey& w);
void perform(Database& db, const CloseSeek& w);
void perform(Database& db, const CloseSeeksOf& w);

}  // namespace inarow::store::sqlite
