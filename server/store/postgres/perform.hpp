#pragma once

#include "server/store/portable_writes.hpp"
#include "server/store/postgres/script.hpp"

// The writes of player_writes.cpp, for add_write().
namespace inarow::store::postgres {

void perform(Script& script, const AddGuest& w);
void perform(Script& script, const NameGuest& w);
void perform(Script& script, const AddToken& w);
void perform(Script& script, const RemoveToken& w);
void perform(Script& script, const RemoveTokens& w);
void perform(Script& script, const SetPassword& w);
void perform(Script& script, const DeletePlayer& w);
void perform(Script& script, const SetBanned& w);
void perform(Script& script, const SetSilenced& w);
void perform(Script& script, const SetMuted& w);
void perform(Script& script, const SaveRating& w);
void perform(Script& script, const SaveBest& w);
void perform(Script& script, const TryDaily& w);
void perform(Script& script, const SaveDaily& w);

}  // namespace inarow::store::postgres
