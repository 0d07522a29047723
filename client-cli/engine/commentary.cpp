#include "client-cli/engine/commentary.hpp"

#include <fmt/format.h>

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/games/gomoku/steps.hpp"
#include "client-cli/games/gomoku/words.hpp"
#include "client-cli/terminal/pane/panel.hpp"
#include "client-cli/terminal/words/engine.hpp"

namespace inarow::engine {

namespace say = terminal::say;

std::vector<std::string> Commentary::lines_for(const Field& state) {
  constexpr int widest_player = 64;
  const auto view = terminal::read_match_view(state, "", std::nullopt);
  const auto position = terminal::read_gomoku(state);
  const auto& [first, second] = view.players;
  std::vector<std::string> lines;
  if (first.present && second.present && !std::exchange(begun_, true)) {
    lines.push_back(say::engine_table(terminal::terms_text(state), titled(first, widest_player),
                                      titled(second, widest_player)));
  }
  if (begun_) {
    if (std::exchange(first_color_, position.colors.first) != position.colors.first) {
      lines.push_back(
          say::engine_colors(first.name, terminal::color_name(first_color_ == "black")));
    }
    const auto kept = std::ranges::mismatch(moves_, position.moves).in1;
    if (kept != moves_.end()) {
      lines.push_back(say::engine_took_back(fmt::format("{}", fmt::join(kept, moves_.end(), " "))));
    }
    for (std::size_t i = kept - moves_.begin(); i < position.moves.size(); ++i) {
      lines.push_back(say::engine_move(i + 1, position.moves[i], terminal::color_name(i % 2 == 0)));
    }
    moves_ = position.moves;
  }
  if (view.ending && !std::exchange(ended_, true)) {
    PerSeat<std::string> names{first.name, second.name};
    if (first.name == second.name) {
      const bool black = first_color_ == "black";
      names = {terminal::color_name(black), terminal::color_name(!black)};
    }
    lines.push_back(terminal::ending_line(view, names, {say::gomoku_wins, say::gomoku_draws}).text);
  }
  return lines;
}

}  // namespace inarow::engine
