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
  const auto fields = split(line, ',', 2);
  return fields.size() == 2 && parse_number(fields[0]);
}

bool needs_quotes_in_psq(std::string_view name) {
  return name == psq_no_name || starts_like_psq_move(name) || is_psq_header(name);
}

}  // namespace inarow::records
