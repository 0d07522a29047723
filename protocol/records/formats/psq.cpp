#include "protocol/records/formats/psq.hpp"

#include <algorithm>

#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {

Color first_after_opening(const GameRecord& game) {
  const auto timed =
      std::ranges::find_if(game.moves, [](const Move& move) { return move.time != Millis{0}; });
  return color_at(timed - game.moves.begin());
}

bool starts_like_psq_move(std::string_view line) {
  if (line.starts_with('"')) return false;
  const auto fields = split(line, ',', 3);
  return fields.size() > 1 &&
         std::ranges::any_of(fields, [](auto field) { return parse_number(field).has_value(); });
}

bool needs_quotes_in_psq(std::string_view name) {
  return name == psq_no_name || name.starts_with('"') || starts_like_psq_move(name) ||
         is_psq_header(name);
}

}  // namespace inarow::records
