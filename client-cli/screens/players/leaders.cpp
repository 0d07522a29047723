#include "client-cli/screens/players/leaders.hpp"

#include <fmt/format.h>

#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {

Leaders read_leaders(const Field& reply, const std::string& title, const std::string& me) {
  const auto count = [](const Field& field) {
    return number_text(field.integer64(0, Field::max_exact));
  };
  std::vector<Field> ranked = reply["rows"].items(max_state_items);
  const auto is_mine = [&](const Field& row) { return row["player"]["id"].json() == me; };
  const auto own = reply.find("own");
  if (own && std::ranges::none_of(ranked, is_mine)) ranked.push_back(*own);
  Leaders leaders;
  std::vector<std::string> heading{" #", say::column_player(), say::score()};
  std::vector<std::vector<std::string>> rows;
  for (const Field& row : ranked) {
    const Person person = read_person(row);
    const auto rank = row.find("rank");
    auto& cells = rows.emplace_back();
    cells = {fmt::format("{:>2}", rank ? count(*rank) : "-"), person.name};
    if (person.rating) {
      heading = {" #", say::column_player(), say::column_rating(), say::column_games()};
      cells.push_back(rating_text(*person.rating));
      cells.push_back(fmt::format("{:>5}", count(row["games"])));
    } else {
      cells.push_back(fmt::format("{:>7}", count(row["score"])));
    }
    if (person.id == me) cells.push_back(say::you());
    leaders.players.push_back(person.id);
  }
  leaders.list = {.title = title,
                  .size = rows.size(),
                  .row = [rows](std::size_t row, Look) { return rows[row]; },
                  .heading = heading,
                  .if_empty = say::nobody_ranked(),
                  .opens = say::profile()};
  if (own && !own->find("rank")) {
    leaders.list.note =
        own->find("rating") ? say::provisional_unranked() : say::ranked_once_registered();
  }
  return leaders;
}

}  // namespace inarow::terminal
