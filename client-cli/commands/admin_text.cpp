#include "client-cli/commands/admin_text.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <string>
#include <vector>

#include "client-cli/terminal/canvas/text.hpp"
#include "common/core/text.hpp"

namespace inarow::cli::admin {

std::string plain(const Json& value) {
  const std::string text = printable(value.is_string() ? value.get<std::string>() : to_text(value));
  // That leaves the invisible marks, some of which set the direction of the text beside them.
  std::string visible;
  for (const terminal::Glyph& glyph : terminal::glyphs_of(text)) visible += glyph.text;
  return visible;
}

std::string in_words(const Json& name) {
  std::string words = plain(name);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string utc_time(const Json& ms) {
  return fmt::format("{:%F %T}", fmt::gmtime(ms.get<std::time_t>() / 1000));
}

std::string player_name(const Json& player) {
  if (player.is_null()) return "(free)";
  return player.value("deleted", false) ? "(deleted)" : plain(player.at("name"));
}

std::string player_in_full(const Json& player) {
  if (player.is_null()) return player_name(player);
  return fmt::format("{} ({}{})", player_name(player), plain(player.at("id")),
                     player.value("account", false) ? "" : ", guest");
}

std::string aligned(const std::vector<Cells>& rows) {
  std::string lines;
  for (const std::string& line : terminal::in_columns(rows)) lines += line + '\n';
  return lines;
}

std::string section(const std::vector<Cells>& rows) {
  return rows.size() > 1 ? "\n" + aligned(rows) : "";
}

std::string older_ones(const Json& reply) {
  const Json& next = reply.at("next");
  return next.is_null() ? "" : "For older ones, add --before " + plain(next) + "\n";
}

}  // namespace inarow::cli::admin
