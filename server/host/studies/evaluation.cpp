#include "server/host/studies/evaluation.hpp"

#include <cmath>

#include "common/gomoku/arrangement.hpp"
#include "server/bots/gomoku/evaluation.hpp"
#include "server/games/game.hpp"
#include "server/games/gomoku/gomoku_options.hpp"
#include "server/games/gomoku/gomoku_view.hpp"
#include "server/host/matches/advice.hpp"

namespace inarow::host {
namespace {

struct Depth {
  std::int64_t nodes;
  long most_waiting;  // With more in the queue, it is spared: others wait for their first answer.
};
constexpr std::array depths{Depth{5000, 0}, Depth{25'000, 32}, Depth{100'000, 8},
                            Depth{400'000, 2}};
constexpr std::int64_t graph_nodes = 2000;
constexpr int moves_shown = 3;

double rounded(double chance) { return std::round(chance * 1000) / 1000; }

games::Analysis assess(const Json& options, std::int64_t nodes, int moves) {
  const gomoku::Position position(games::read_gomoku_options(Field(options)).settings);
  bots::Evaluation found;
  if (const auto five = five_in(position); !five.empty()) {
    const bool black = position.board().holds(five.front(), gomoku::Color::black);
    found = {black ? 1.0 : 0.0, black ? gomoku::Color::black : gomoku::Color::white};
  } else {
    found = bots::evaluate(position, nodes, moves);
  }
  Json best = Json::array();
  for (const auto& [at, chance] : found.best)
    best.push_back({{"at", at}, {"chance", rounded(chance)}});
  return {{{"chance", rounded(found.chance)},
           {"winner", found.winner ? Json(gomoku::color_names.of(*found.winner)) : Json()},
           {"line", games::write_moves(found.line)},
           {"best", std::move(best)},
           {"plies", found.plies}},
          games::advice_covers(position)};
}

}  // namespace

void Evaluation::take_turn() {
  const bool graph = request_.graph;
  const auto push_if_wanted = [weak = weak_from_this()](wire::Answer found) {
    if (const auto self = weak.lock()) self->push(std::move(found));
  };
  engine_.run<games::Analysis>(
      [weak = weak_from_this(), options = positions_.at(graph ? turn_ : 0).at("options"), graph,
       nodes = graph ? graph_nodes : depths.at(turn_).nodes] {
        return weak.expired() ? games::Analysis{} : assess(options, nodes, graph ? 1 : moves_shown);
      },
      home_,
      [&services = services_, &home = home_, by = peer_->requester(), graph,
       push_if_wanted](OrRefusal<games::Analysis> found) {
        if (!found) return push_if_wanted(fail(found.error()));
        // A graph passes through whatever its game did, which says nothing of who asks for it.
        give_advice(services, home,
                    {.by = by, .positions = std::move(found->positions), .noted = !graph},
                    std::move(found->reply), push_if_wanted);
      },
      peer_->requester());
}

void Evaluation::push(wire::Answer found) {
  const bool graph = request_.graph;
  Json push{{"type", "evaluation"},
            {"topic", request_.study},
            {"node", positions_.at(graph ? turn_ : 0).at("node")},
            {"graph", graph}};
  ++turn_;
  const bool deepens = found && found->at("winner").is_null() && turn_ < depths.size() &&
                       services_.gauges.engine <= depths.at(turn_).most_waiting;
  const bool goes_on = graph ? turn_ < positions_.size() : deepens;
  push["last"] = !goes_on;
  push.update(found
                  ? *found
                  : Json{{"refused", found.error().code == Code::forbidden ? "in_play" : "busy"}});
  peer_->send(share({Frame::Kind::presence, to_text(push), request_.study}));
  if (goes_on) take_turn();
}

}  // namespace inarow::host
