#pragma once

#include "server/settings/table.hpp"

// Where values come from. All of these throw BadInput, naming the setting and its source.
namespace inarow::settings {

// One value, as someone wrote it.
struct Given {
  enum class Shape { text, boolean, list };

  std::string name;     // As in the table, if it is there.
  std::string text;     // A list's items are joined by commas.
  std::string source;   // "--listen", "INAROW_LISTEN", "inarow.toml, line 3".
  std::string written;  // The key, where `source` does not show it.
  Shape shape = Shape::text;
};
using Layer = std::vector<Given>;

// A flag that is no setting.
struct Command {
  std::string_view name;
  std::string_view placeholder;
  std::string_view help;
};

inline constexpr std::array commands{
    Command{"config", "FILE", "Read settings from this TOML file; also INAROW_CONFIG"},
    Command{"print-settings", "", "Print the settings in force as TOML, secrets masked, and exit"},
    Command{"check-health", "",
            "Ask the server that these settings describe whether it is ready; exit 0 or 1"},
    Command{"backup", "FILE", "Copy the store to a new file, even while a server runs, and exit"},
    Command{"restore", "FILE", "Check a backup, put it into an empty data folder, and exit"},
    Command{"copy-to-postgres", "",
            "Copy a stopped server's --data to the empty database of --postgres, and exit"},
    Command{"version", "", "Print the version and exit"},
    Command{"help", "", "Print this help and exit"},
};

struct CommandLine {
  Layer settings;
  Layer commands;
};

[[nodiscard]] std::string help_text();
[[nodiscard]] CommandLine read_flags(const std::vector<std::string>& arguments, const Table& table);
// From "NAME=VALUE"s. Leaves out empty ones, and those that are meant for other programs.
[[nodiscard]] Layer read_variables(const std::vector<std::string>& environment);
[[nodiscard]] Layer read_toml(const std::filesystem::path& file);

// What to say of a name that is not in the table.
[[nodiscard]] std::string unknown_setting(const Given& given, const Table& table);

}  // namespace inarow::settings
