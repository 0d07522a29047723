#pragma once

#include "server/settings/table.hpp"

namespace inarow::settings {

// TOML, with each value's source.
[[nodiscard]] std::string settings_text(const Table& table);

}  // namespace inarow::settings
