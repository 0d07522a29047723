#pragma once

#include "server/settings/value.hpp"

namespace inarow::settings {

// The flag --NAME, the variable INAROW_NAME and the file's key NAME.
struct Setting {
  std::string_view name;
  Value value;
  std::string_view help;
  std::string_view group;
  std::string source;  // Where the value came from. Empty for the default.
};
using Table = std::vector<Setting>;

// Every setting, bound to the members of `settings`.
[[nodiscard]] Table table_of(Settings& settings);

// TOML, with each value's source.
[[nodiscard]] std::string settings_text(const Table& table);

}  // namespace inarow::settings
