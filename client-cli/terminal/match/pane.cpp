#include "client-cli/terminal/match/pane.hpp"

#include "client-cli/terminal/gomoku/pane.hpp"
#include "client-cli/terminal/match3/pane.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {

std::unique_ptr<Pane> make_pane(const Table& table) {
  if (table.game == "gomoku") return make_gomoku_pane(table);
  if (table.game == "match3") return make_match3_pane(table);
  throw std::runtime_error(say::unknown_game(table.game));
}

}  // namespace inarow::terminal
