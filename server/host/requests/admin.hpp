#pragma once

#include "server/host/requests/requests.hpp"
#include "server/store/features/cases.hpp"

// The parts of the `admin` request.
namespace inarow::host::requests {

// One that is allowed, and who gave it.
struct Order : wire::Admin {
  std::string moderator;  // Empty for the admin token.
  Instant now;
};

// Null for the epoch, which is a sanction's "for ever".
[[nodiscard]] inline Json time_or_null(Instant time) {
  return time == Instant{} ? Json() : Json(millis_of(time));
}

[[nodiscard]] inline Refusal token_needed() {
  return forbid("token_needed", "Only the admin token makes moderators, or acts on one.").value();
}

// admin.cpp
// The order's entry in the audit log, with `details` beside what the request says.
[[nodiscard]] store::Write audit_entry(const Order& order, const std::string& player,
                                       Json details = Json::object());

// admin_views.cpp: for the commands that only read the store.
[[nodiscard]] OrRefusal<Json> read_for(store::Reader& reader, const Order& order);
// A moderator's own are hidden from them, as the reporters are named there.
[[nodiscard]] OrRefusal<store::CaseRow> case_for(store::Reader& reader, const Order& order);

// sanctions.cpp: for `resolve`, and the commands that act on a player. The reply has the `player`.
[[nodiscard]] OrRefusal<Plan> plan_act(store::Reader& reader, const Order& order);

}  // namespace inarow::host::requests
