#include "protocol/records/formats/source.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/core/text.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

// Not only its span: RIF keeps names in tables.
bool is_ascii(const GameRecord& game, std::string_view span) {
  const auto ascii = [](std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  };
  return ascii(span) && ascii(game.black) && ascii(game.white) &&
         std::ranges::all_of(game.tags, [&](const auto& tag) { return ascii(tag.second); });
}

}  // namespace

Notes Source::read_with(void (*read)(Source&)) {
  try {
    read(*this);
  } catch (const Fault& fault) {
    throw BadInput(describe(fault, 0));
  }
  const auto name = options.name.empty() ? "The input" : printable(options.name);
  if (games_ == 0) throw BadInput(name + " holds no games.");
  if (options.only && *options.only > games_) {
    throw BadInput(fmt::format("{} has no game {}: it holds {}.", name, *options.only, games_));
  }
  return std::move(notes_);
}

void Source::game(std::string_view span, const std::function<GameRecord()>& read) {
  ++games_;
  std::optional<GameRecord> record;
  remarks_.clear();
  try {
    if (options.only.value_or(games_) == games_) record = read();
  } catch (const Fault& fault) {
    if (!options.on_bad_game) throw BadInput(describe(fault, games_));
    options.on_bad_game(describe(fault, games_));
  }
  if (record) {
    if (!encoding_advice.empty() && !is_ascii(*record, span)) note(encoding_advice);
    for (const auto& remark : remarks_) ++notes_[remark];
    visit_(std::move(*record), games_);
  }
  if (options.on_progress) {
    const auto done = span.data() + span.size() - whole_.data();
    options.on_progress(static_cast<double>(done) / static_cast<double>(whole_.size()));
  }
}

std::string Source::describe(const Fault& fault, std::size_t game_number) {
  const char* const end = whole_.data() + whole_.size();
  const auto ends_line = [&](const char* c) {
    return *c == '\n' || (*c == '\r' && (c + 1 == end || c[1] != '\n'));
  };
  const char* const where = std::clamp(fault.where, whole_.data(), end, std::less<>());
  while (counted_ < where) line_ += ends_line(counted_++) ? 1 : 0;
  while (counted_ > where) line_ -= ends_line(--counted_) ? 1 : 0;

  std::string_view cause = fault.what();
  if (cause.ends_with('.')) cause.remove_suffix(1);
  const auto place =
      is_binary ? fmt::format("Byte {}", where - whole_.data()) : fmt::format("Line {}", line_);
  return fmt::format(
      "{}{}: {}{}.",
      options.name.empty() ? place : printable(options.name) + ", " + lower_case(place),
      game_number > 1 ? fmt::format(" (game {})", game_number) : "", cause,
      encoding_advice.empty() ? "" : ". Also, " + encoding_advice);
}

std::string objection_to(std::optional<Point> at, const GameRecord& game) {
  const auto& moves = game.moves;
  if (moves.size() >= max_moves) return fmt::format("a game may have at most {} moves", max_moves);
  if (!at) return "";
  if (!game.contains(*at)) {
    return fmt::format("{0} is off the {1}x{1} board", inarow::to_string(*at), game.size);
  }
  const auto earlier = std::ranges::find(moves, at, &Move::at);
  if (earlier == moves.end()) return "";
  return fmt::format("{} already holds a stone, from move {}", inarow::to_string(*at),
                     earlier - moves.begin() + 1);
}

void add_move(GameRecord& game, std::optional<Point> at, std::string_view place) {
  if (const auto objection = objection_to(at, game); !objection.empty()) {
    throw Fault(place, objection);
  }
  game.moves.push_back({at});
}

int board_size(std::string_view width, std::string_view height, std::string_view place) {
  const auto size = parse_number(width);
  if (size && size != parse_number(height)) {
    throw Fault(place, fmt::format("the board is {}x{}, and only square ones can be read", *size,
                                   excerpt(trim(height))));
  }
  if (!size || *size < min_size || *size > max_size) {
    throw Fault(place, fmt::format("the board size '{}' is not a number from {} to {}",
                                   excerpt(width), min_size, max_size));
  }
  return static_cast<int>(*size);
}

}  // namespace inarow::records
