#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <vector>

namespace CLI {
class App;
}

namespace inarow::cli {

// Does a command's work once its flags are parsed, and returns the exit code. The message of an
// exception that leaves it is shown to the user, and the exit code is then 1.
using Run = std::function<int()>;

// A command of `inarow`. Defining one at namespace scope adds it to the program:
//
//   const Command verify{"verify", "Check a match record offline", declare_verify};
//
// `declare` adds the flags, and any subcommands, to the command's own CLI::App.
struct Command {
  Command(std::string_view word, std::string_view sentence, Run (*declare_flags)(CLI::App&));

  std::string_view name;
  std::string_view summary;
  Run (*declare)(CLI::App&);
};

// Sorted by name.
[[nodiscard]] inline std::vector<Command>& all_commands() {
  static std::vector<Command> commands;
  return commands;
}

inline Command::Command(std::string_view word, std::string_view sentence,
                        Run (*declare_flags)(CLI::App&))
    : name(word), summary(sentence), declare(declare_flags) {
  auto& commands = all_commands();
  commands.insert(std::ranges::upper_bound(commands, name, {}, &Command::name), *this);
}

}  // namespace inarow::cli
