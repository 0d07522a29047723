#pragma once

#include <string>

#include "client-cli/connection/address.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::cli::admin {

// From `file`, or without one from INAROW_ADMIN_TOKEN; empty if that is not set. Throws BadInput,
// which never shows it.
[[nodiscard]] std::string read_token(const std::string& file);

// Sends a request under a new key, a few times if need be, and returns its reply, accepted or not.
// With a `login` token it says `hello` first, and a refusal of that is the reply. The error says
// why none came.
[[nodiscard]] Result<Json, std::string> send_request(const client::Address& server, Json request,
                                                     const std::string& login);

}  // namespace inarow::cli::admin
