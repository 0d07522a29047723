#pragma once

#include "client-cli/script/run/cast.hpp"

// Each throws Failure if its check does not hold.
namespace inarow::script {

// "ok", or the code of a refusal.
[[nodiscard]] std::string code_of(const Json& reply);

// `fields` has its variables filled in.
void check_reply(const Actor& actor, const Json& reply, const std::string& code,
                 const Json& fields);
void check_codes(const std::vector<std::string>& codes, const Json& replies, bool in_order);

void check_value(Cast& cast, Actor* viewer, const step::Expect& check, const Stage& stage);
void check_board(const Cast& cast, const Actor& viewer, const step::Board& check);
void check_push(Cast& cast, Actor& actor, const step::Receive& check, const Stage& stage);

}  // namespace inarow::script
