#pragma once

#include "server/settings/settings.hpp"

namespace inarow::settings {

// What the program has been asked to do.
struct Invocation {
  enum class Task {
    serve,
    print_settings,
    check_health,
    backup,
    restore,
    copy_to_postgres,
    version,
    help
  };

  Task task = Task::serve;
  std::filesystem::path file;  // To back up to, or restore from.
  Settings settings;
  std::string printed;  // For print_settings.
};

// Flags beat variables ("NAME=VALUE"), which beat the file. Throws BadInput, naming the setting and
// where it was given, even for a value that another overrides.
[[nodiscard]] Invocation load(const std::vector<std::string>& arguments,
                              const std::vector<std::string>& environment);

}  // namespace inarow::settings
