#pragma once

#include <functional>
#include <string>

#include "server/host/requests/requests.hpp"

// The steps of the requests that involve a password. Each passes its refusal on to `done`.
namespace inarow::host::requests {

inline constexpr int tokens_kept = 20;

using Finder = std::function<OrRefusal<store::PlayerRow>(store::Reader&)>;

template <class Value>
std::function<void(OrRefusal<Value>)> or_else(const Done& done, std::function<void(Value)> then) {
  return [done, then = std::move(then)](OrRefusal<Value> value) {
    value ? then(std::move(*value)) : done(fail(std::move(value.error())));
  };
}

[[nodiscard]] inline auto wrong_password() {
  return refuse(Code::unauthorized, "The name or the password is wrong.");
}

[[nodiscard]] Finder oneself(const Caller& caller);
void with_player(const Caller& caller, Finder finder, Done done,
                 std::function<void(const store::PlayerRow&, const Done&)> then);
void with_hash(const Caller& caller, const std::string& password, const Done& done,
               std::function<void(std::string)> then);
// Refuses a guest.
void if_password_fits(const Caller& caller, const store::PlayerRow& row,
                      const std::string& password, const Done& done, std::function<void()> then);
// Commits the plan unless the password has changed since it was checked, and logs the `act`.
void commit_as(const Caller& caller, const store::PlayerRow& checked, const Plan& plan,
               const char* act, const Done& done);

}  // namespace inarow::host::requests
