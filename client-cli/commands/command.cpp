#include "client-cli/commands/command.hpp"

#include <algorithm>

namespace inarow::cli {
namespace {

std::vector<Command>& registry() {
  static std::vector<Command> commands;
  return commands;
}

}  // namespace

Command::Command(std::string_view word, std::string_view sentence, Run (*declare_flags)(CLI::App&))
    : name(word), summary(sentence), declare(declare_flags) {
  auto& commands = registry();
  commands.insert(std::ranges::upper_bound(commands, name, {}, &Command::name), *this);
}

const std::vector<Command>& all_commands() { return registry(); }

}  // namespace inarow::cli
