#pragma once

#include "client-cli/connection/session.hpp"

namespace inarow::terminal {

// In the user's language, where the client or one of its games knows the code or the reason.
[[nodiscard]] std::string refusal_text(const client::Refused& refused);

}  // namespace inarow::terminal
