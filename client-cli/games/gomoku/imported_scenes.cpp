#include "client-cli/games/gomoku/imported_scenes.hpp"

#include "common/gomoku/rule.hpp"

namespace inarow::terminal {
namespace {

using records::GameRecord;

// A record of another program names no winning line, so the rules are asked for it.
std::vector<Point> final_line(const GameRecord& game) {
  if (game.size < gomoku::min_size || game.size > gomoku::max_size) return {};
  if (game.moves.empty() || !game.moves.back().at) return {};
  const std::size_t last = game.moves.size() - 1;
  gomoku::Board board(game.size);
  for (std::size_t i = 0; i < last; ++i) {
    if (game.moves[i].at) board.put(*game.moves[i].at, records::color_at(i));
  }
  return winning_line(board, *game.moves[last].at, records::color_at(last),
                      gomoku::rule_names.find(game.rule).value_or(gomoku::Rule::freestyle));
}

Json result_of(const GameRecord& game, bool five) {
  const records::Color last_mover = records::color_at(game.moves.size() - 1);
  if (!game.result && !five) return {{"reason", "unrecorded"}};
  const auto [winner, reason] = game.result.value_or(records::Outcome{last_mover});
  return {{"winner", winner ? Json(game.seat_of(*winner)) : Json()},
          {"reason", reason.empty() && five && winner == last_mover ? "five" : reason}};
}

// Builds the states that a server would have shown.
class StateBuilder {
 public:
  explicit StateBuilder(const GameRecord& game)
      : game_(game),
        rows_(game.size, std::string(game.size, '.')),
        first_(game.choices.empty() ? game.first_seat : records::Color::black) {}

  void put(const records::Move& move) {
    const char stone = moves_.size() % 2 == 0 ? 'x' : 'o';
    if (move.at) rows_[game_.size - 1 - move.at->row][move.at->column] = stone;
    moves_.push_back(to_string(move));
  }

  void choose(const records::Choice& choice) {
    first_ = choice.seat == Seat::first ? choice.color : opposite(choice.color);
  }

  // Until a choice of colour, the stones of both are not each colour's owner's to place.
  [[nodiscard]] Seat mover() const {
    const bool swaps = game_.opening == "swap" || game_.opening == "swap2";
    const bool three_at_once = swaps || game_.opening == "soosyrv8";
    const bool deferred = swaps && !game_.choices.empty() && game_.choices.front().after == 5;
    if (three_at_once && moves_.size() < 3 && !game_.choices.empty()) return Seat::first;
    if (deferred && moves_.size() < 5) return Seat::second;
    return records::color_at(moves_.size()) == first_ ? Seat::first : Seat::second;
  }

  [[nodiscard]] Json state() const {
    Json seats = Json::array();
    for (const Seat seat : both_seats) {
      seats.push_back({{"player", {{"id", ""}, {"name", game_.name_of(game_.color_of(seat))}}}});
    }
    const auto colors = {records::color_names.of(first_),
                         records::color_names.of(opposite(first_))};
    return {{"game", "gomoku"},
            {"status", "playing"},
            {"options", {{"rule", game_.rule}, {"opening", game_.opening}}},
            {"seats", seats},
            {"position",
             {{"rows", rows_}, {"moves", moves_}, {"colors", Json(colors)}, {"turn", mover()}}}};
  }

 private:
  const GameRecord& game_;
  std::vector<std::string> rows_;
  std::vector<std::string> moves_;
  records::Color first_;
};

}  // namespace

std::vector<match::Scene> imported_scenes(const GameRecord& game) {
  StateBuilder builder(game);
  for (std::size_t i = 0; i < game.setup; ++i) builder.put(game.moves[i]);
  std::vector<match::Scene> scenes{{.state = builder.state()}};
  const auto add = [&](Json action, Seat seat) {
    scenes.push_back({.state = builder.state(), .action = std::move(action), .seat = seat});
  };
  for (std::size_t i = game.setup; i <= game.moves.size(); ++i) {
    for (const records::Choice& choice : game.choices) {
      if (choice.after != i) continue;
      builder.choose(choice);
      add({{"type", "choose"}, {"color", records::color_names.of(choice.color)}}, choice.seat);
    }
    if (i == game.moves.size()) break;
    const Seat mover = builder.mover();
    builder.put(game.moves[i]);
    add({{"type", game.moves[i].at ? "place" : "pass"}, {"at", to_string(game.moves[i])}}, mover);
  }
  const auto line = final_line(game);
  Json& last = scenes.back().state;
  last["status"] = "finished";
  last["position"]["line"] = line;
  last["result"] = result_of(game, !line.empty());
  return scenes;
}

}  // namespace inarow::terminal
