#pragma once

#include "client-cli/connection/session.hpp"

// Reads the parts of frames that a Session keeps. All throw BadInput.
namespace inarow::client {

inline constexpr std::size_t max_frame_text = 4096;

// The reply to `hello` or `login`.
[[nodiscard]] Welcome read_welcome(const Field& reply);

[[nodiscard]] Refused read_refusal(const Field& reply);

// Takes a `chat` push into the lines that we have.
void take_chat(std::vector<Json>& lines, const Field& push);

}  // namespace inarow::client
