#include "server/settings/print.hpp"

#include <fmt/core.h>

#include <utility>

#include "protocol/codec/json.hpp"
#include "server/settings/spelling.hpp"

namespace inarow::settings {
namespace {

// Whatever JSON escapes, TOML reads the same way.
std::string toml_of(const Value& value) {
  std::string text = value.show();
  switch (value.kind) {
    case Value::Kind::number: return text;
    case Value::Kind::toggle:
    case Value::Kind::flag: return text == "on" ? "true" : "false";
    case Value::Kind::list: return to_text(items_of(text));
    case Value::Kind::text:
    case Value::Kind::secret: break;
  }
  return to_text(text);
}

}  // namespace

std::string settings_text(const Table& table) {
  std::string text;
  std::string_view group;
  for (const Setting& row : table) {
    if (std::exchange(group, row.group) != row.group) {
      text += fmt::format("{}# {}\n", text.empty() ? "" : "\n", group);
    }
    text += fmt::format("{:<44} # {}\n", fmt::format("{} = {}", row.name, toml_of(row.value)),
                        row.source.empty() ? "default" : row.source);
  }
  return text;
}

}  // namespace inarow::settings
