#include "client-cli/games/gomoku/imported_scenes.hpp"

#include <algorithm>

#include "common/gomoku/rule.hpp"
#include "protocol/records/main_line.hpp"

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

  void put(Point at, std::optional<records::Color> color) {
    const char stone = color == records::Color::black ? 'x' : 'o';
    rows_[game_.size - 1 - at.row][at.column] = color ? stone : '.';
  }

  void list(const records::Move& move) { moves_.push_back(to_string(move)); }
  [[nodiscard]] std::size_t listed() const { return moves_.size(); }

  // Returns who made it.
  Seat play(const records::TreeMove& move) {
    if (records::color_at(listed()) != move.color) list({});
    const Seat seat = mover();
    if (move.at) put(*move.at, move.color);
    list({move.at});
    return seat;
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

void mark_ending(const GameRecord& played, bool is_main_line, Json& state) {
  const auto line = final_line(played);
  if (!is_main_line && line.empty()) return;
  state["status"] = "finished";
  state["position"]["line"] = line;
  state["result"] = result_of(played, !line.empty());
}

}  // namespace

std::vector<match::Scene> imported_scenes(const GameRecord& game) {
  GameRecord moves_alone = game;
  moves_alone.tree = {};
  return imported_line(game, records::tree_of(moves_alone), 0).scenes;
}

ImportedLine imported_line(const GameRecord& game, const records::GameTree& tree,
                           std::size_t node) {
  const auto nodes = tree.line_through(node);
  const bool is_main_line = nodes == tree.line_through(0);
  GameRecord played{.size = game.size, .rule = game.rule, .first_seat = game.first_seat};
  if (is_main_line) played.result = game.result;
  records::LineFollower follower(played);
  ImportedLine line;
  line.playable = std::ranges::all_of(nodes, [&](std::size_t each) {
    return follower.follow(tree[each]).empty() && !follower.stopped();
  });
  follower.finish();

  StateBuilder builder(game);
  auto choice = game.choices.begin();
  for (const std::size_t index : nodes) {
    const auto add = [&](Json action, std::optional<Seat> seat) {
      line.scenes.push_back({.state = builder.state(), .action = std::move(action), .seat = seat});
      line.nodes.push_back(index);
    };
    const records::TreeNode& here = tree[index];
    for (const auto& [at, color] : here.setup) builder.put(at, color);
    if (!here.setup.empty() || here.to_move || here.move) {
      while (builder.listed() < played.setup) builder.list(played.moves[builder.listed()]);
    }
    if (here.move) {
      const Seat mover = builder.play(*here.move);
      add({{"type", here.move->at ? "place" : "pass"},
           {"at", to_string(records::Move{here.move->at})}},
          mover);
    } else {
      add({{"type", here.setup.empty() ? "note" : "set_up"}}, std::nullopt);
    }
    for (; choice != game.choices.end() && choice->after <= builder.listed(); ++choice) {
      builder.choose(*choice);
      add({{"type", "choose"}, {"color", records::color_names.of(choice->color)}}, choice->seat);
    }
  }
  if (!line.playable) played.moves.clear();
  mark_ending(played, is_main_line, line.scenes.back().state);
  return line;
}

}  // namespace inarow::terminal
