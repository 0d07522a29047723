#pragma once

#include <deque>

#include "client-cli/commands/context.hpp"

namespace inarow::cli {

// Where passwords come from: a terminal, without echo, or else the lines of standard input.
class Passwords {
 public:
  // Reads standard input to its end, unless that is a terminal.
  Passwords(Context& context, const std::optional<client::Address>& server, bool insecure);

  // Both throw if there is none. They warn first if it would go unencrypted to another machine;
  // since whoever pipes one in can't stop at a warning, they then throw, unless `insecure`.
  [[nodiscard]] std::string current();
  [[nodiscard]] std::string fresh();

 private:
  [[nodiscard]] std::string next(const std::string& question);

  Context& context_;
  std::optional<std::deque<std::string>> piped_;
  std::string warning_;
  bool insecure_;
};

}  // namespace inarow::cli
