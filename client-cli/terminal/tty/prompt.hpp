#pragma once

#include "client-cli/connection/event_loop.hpp"

namespace inarow::terminal {

enum class Echo { on, off };

// Asks on standard error, and reads a line from the terminal that is standard input. The loop
// runs meanwhile, so sessions stay alive. Throws Interrupted.
[[nodiscard]] std::string ask_line(client::EventLoop& loop, const std::string& question, Echo echo);

}  // namespace inarow::terminal
