#include "protocol/records/formats/losses.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/records/main_line.hpp"

namespace inarow::records {

std::optional<std::string> refusal_of_edits(const GameRecord& game, std::string_view format) {
  if (!edits_main_line(game.tree)) return std::nullopt;
  return fmt::format("{} can't hold a board that is edited in mid-game. SGF and JSON can.", format);
}

std::optional<std::string> refusal_of_passes(const GameRecord& game, std::string_view format) {
  const auto pass = std::ranges::find_if(game.moves, [](const Move& move) { return !move.at; });
  if (pass == game.moves.end()) return refusal_of_edits(game, format);
  const auto index = static_cast<std::size_t>(pass - game.moves.begin());
  const auto what = index < game.setup ? "set-up stones that skip a colour's turn"
                                       : fmt::format("a pass, and move {} is one", index + 1);
  return fmt::format("{} can't hold {}. SGF and JSON can.", format, what);
}

void note_flattening(const GameRecord& game, std::string_view format, Notes& notes) {
  const GameTree& tree = game.tree;
  if (!tree.empty() && tree.line_through(0).size() < tree.size()) {
    ++notes[fmt::format("variations are left out: {} holds only the main line", format)];
  }
  if (std::ranges::any_of(tree.nodes(), [](const auto& node) { return !node.marks.empty(); })) {
    ++notes[fmt::format("{} has no place for labels and marks", format)];
  }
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
  note_flattening(game, format, notes);
}

}  // namespace inarow::records
