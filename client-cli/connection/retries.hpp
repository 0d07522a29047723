#pragma once

#include "protocol/codec/json.hpp"

// What may be done about a request whose first try came to nothing.
namespace inarow::client {

// The match or the lobby that it is about. Empty if neither.
[[nodiscard]] std::string topic_of(const Json& request);

[[nodiscard]] bool takes_key(const Json& request);

// Whether it does no harm to send it again when the first may have taken effect.
[[nodiscard]] bool is_idempotent(const Json& request);

// False where the user should hear of a rate limit at once: waiting it out would send a chat line
// out of its time, or spend their attempts at a password.
[[nodiscard]] bool waits_out_limits(const Json& request);

}  // namespace inarow::client
