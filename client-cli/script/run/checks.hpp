#pragma once

#include "client-cli/script/run/test_state.hpp"

// Each throws Failure if its check does not hold.
namespace inarow::script {

// "ok", or the code of a refusal.
[[nodiscard]] std::string code_of(const Json& reply);

// `fields` has its variables filled in.
void check_reply(const Client& client, const Json& reply, const std::string& code,
                 const Json& fields);
void check_codes(const std::vector<std::string>& codes, const Json& replies, bool in_order);

void check_value(TestState& test, Client* viewer, const step::Expect& check,
                 const Environment& environment);
void check_board(const TestState& test, const Client& viewer, const step::Board& check);
void check_push(TestState& test, Client& client, const step::Receive& check,
                const Environment& environment);

}  // namespace inarow::script
