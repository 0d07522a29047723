#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "protocol/codec/json.hpp"
#include "protocol/codec/ops.hpp"
#include "protocol/codec/refusal.hpp"
#include "protocol/codec/seq.hpp"

// The text of each frame that the server sends.
namespace inarow::wire {

// The members of an `ok`, or an `error`. Null stands for none, and a number for a `seq` alone.
using Answer = OrRefusal<Json>;

[[nodiscard]] std::string reply(const Json& id, const Answer& answer);

[[nodiscard]] std::string snapshot(std::string_view topic, Seq seq, const Json& state,
                                   Millis elapsed);

// `events` is JSON, or empty if there are none.
[[nodiscard]] std::string patch(std::string_view topic, Seq seq, const Ops& ops,
                                std::string_view events, Millis elapsed);

struct SeatPresence {
  bool connected = false;
  std::optional<Millis> claim_in;
};

[[nodiscard]] std::string presence(std::string_view topic, std::span<const SeatPresence> seats,
                                   std::size_t spectators);

[[nodiscard]] std::string heartbeat(const std::map<std::string, Seq>& topics);

[[nodiscard]] std::string chat(std::string_view topic, Json lines, bool replace);
[[nodiscard]] std::string paired(std::string_view seek, std::string_view match, Seat seat);
[[nodiscard]] std::string seek_closed(std::string_view seek);
[[nodiscard]] std::string in_play(std::string_view topic);
[[nodiscard]] std::string notice(std::string_view message);

enum class SignOut { logout, password, deleted, banned };
inline constexpr auto sign_out_names = names<SignOut>("logout", "password", "deleted", "banned");

[[nodiscard]] std::string signed_out(SignOut reason);

}  // namespace inarow::wire
