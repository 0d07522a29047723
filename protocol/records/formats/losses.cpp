#include "protocol/records/formats/losses.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace inarow::records {

std::optional<std::string> refusal_of_passes(const GameRecord& game, std::string_view format) {
  const auto pass = std::ranges::find_if(game.moves, [](const Move& move) { return !move.at; });
  if (pass == game.moves.end()) return std::nullopt;
  const auto index = static_cast<std::size_t>(pass - game.moves.begin());
  const auto what = index < game.setup ? "set-up stones that skip a colour's turn"
                                       : fmt::format("a pass, and move {} is one", index + 1);
  return fmt::format("{} can't hold {}. SGF and JSON can.", format, what);
}

void note_unmarked_setup(const GameRecord& game, std::string_view format, Notes& notes) {
  if (game.setup == 0) return;
  ++notes[fmt::format("{} can't mark set-up stones, so they are its first moves", format)];
}

void note_losses(const GameRecord& game, const GameRecord& kept, std::string_view format,
                 Notes& notes) {
  std::string lost;
  const auto check = [&](bool same, std::string_view what) {
    if (!same) lost += fmt::format("{}{}", lost.empty() ? "" : ", ", what);
  };
  const auto same_in_moves = [&](auto part) {
    return std::ranges::equal(game.moves, kept.moves, {}, part, part);
  };
  check(game.rule == kept.rule, "the rule");
  check(game.opening == kept.opening, "the opening");
  check(game.choices == kept.choices && game.first_seat == kept.first_seat, "colour choices");
  check(game.candidates == kept.candidates, "fifth-move candidates");
  check(game.result == kept.result, "how the game ended");
  check(same_in_moves(&Move::time), "move times");
  check(same_in_moves(&Move::comment), "comments on moves");
  check(game.tags == kept.tags, kept.tags.empty() ? "tags such as the date" : "some tags");
  if (!lost.empty()) ++notes[fmt::format("{} has no place for {}", format, lost)];
  note_unmarked_setup(game, format, notes);
}

}  // namespace inarow::records
