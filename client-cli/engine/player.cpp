#include "client-cli/engine/player.hpp"

#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/words/engine.hpp"

namespace inarow::engine {
namespace {

namespace say = terminal::say;

Json placing(Point at) { return {{"type", "place"}, {"at", at}}; }
Json choosing(std::string_view color) { return {{"type", "choose"}, {"color", color}}; }

bool has_no_point(const terminal::GomokuPosition& position) {
  std::size_t empty = 0;
  for (const std::string& row : position.rows) empty += std::ranges::count(row, '.');
  return empty == position.forbidden.size();
}

// False if the match had moved on, which is no error.
bool took_effect(const client::Reply& reply) {
  if (reply) return true;
  const std::string& code = reply.error().code;
  if (code == "stale" || code == "not_playing" || code == "not_your_turn") return false;
  throw std::runtime_error(terminal::refusal_text(reply.error()));
}

}  // namespace

Player::Player(client::EventLoop& loop, MatchClient& match_client, const Setup& setup,
               games::GomokuOptions options)
    : loop_(loop),
      match_client_(match_client),
      setup_(setup),
      options_(std::move(options)),
      manager_(loop, setup, options_.settings,
               [this](const auto& done) { wait_for_engine(done); }) {}

void Player::play() {
  const terminal::MatchView& view = match_client_.view();
  while (!view.ending) {
    if (is_offered()) {
      answer_offer();
    } else if (is_to_move()) {
      take_turn();
    } else {
      match_client_.wait([&] {
        if (!view.ending) manager_.expect_quiet();
        return view.ending || is_offered() || is_to_move();
      });
    }
  }
}

void Player::wait_for_engine(const std::function<bool()>& done) {
  match_client_.wait([&] {
    if (thinking_ && match_client_.view().ending) throw GameOver();
    return done();
  });
}

bool Player::is_to_move() const {
  const auto turn = match_client_.state_of(match_client_.match())["position"].find("turn");
  return match_client_.view().playing() && turn && match_client_.view().players[turn->seat()].mine;
}

bool Player::is_offered() const {
  const terminal::MatchView& view = match_client_.view();
  return view.offer && !view.players[view.offer->by].mine;
}

// An engine has no way to say what it thinks of a draw, so it plays on.
void Player::answer_offer() {
  const bool grants = match_client_.view().offer->kind == "takeback";
  took_effect(match_client_.act(
      {{"type", grants ? "accept" : "decline"},
       {"offer", match_client_.state_of(match_client_.match())["offer"]["id"].json()}}));
}

void Player::take_turn() try {
  thinking_ = true;
  const std::vector<Json> actions = think();
  // A move would make it lapse.
  if (is_offered() && match_client_.view().offer->kind == "takeback") return;
  for (const Json& action : actions) {
    if (!took_effect(match_client_.act(action))) return;
  }
} catch (const GameOver&) {
  const auto& [winner, reason] = *match_client_.view().ending;
  if (reason == "timeout" && winner != match_client_.view().my_seat()) {
    throw Fault(Fault::Kind::silence, say::engine_flagged());
  }
}

std::vector<Json> Player::think() {
  const Field state = match_client_.state_of(match_client_.match());
  const auto position = terminal::read_gomoku(state);
  const auto moves = games::read_moves(state["position"]["moves"]);
  const auto time = [this] { return budget(); };
  if (has_no_point(position)) return std::vector<Json>(1, Json{{"type", "pass"}});
  const bool chooses = position.actions.contains("choose");
  if (!chooses && !(position.step && moves.empty()))
    return std::vector<Json>(1, placing(manager_.move(moves, time)));

  const std::vector<Point> stones = manager_.swap2(moves, time);
  std::vector<Json> actions;
  if (stones.size() < 2) actions.push_back(choosing(stones.empty() ? "black" : "white"));
  if (stones.size() == 2) actions.push_back({{"type", "defer"}});
  for (const Point stone : stones) actions.push_back(placing(stone));
  return actions;
}

Budget Player::budget() const {
  const auto& clock = match_client_.view().clock;
  Millis left = Budget::unlimited;
  if (clock) left = clock->left(*match_client_.view().my_seat(), loop_.now());
  Budget budget = budget_for(options_.clock, left, setup_.move_time);
  if (clock && clock->abort)
    budget.turn = std::min(budget.turn, clock->abort_left(loop_.now()) * 3 / 4);
  return budget;
}

bool go_to_rematch(MatchClient& match_client) {
  const terminal::MatchView& view = match_client.view();
  if (!match_client.act({{"type", "offer"}, {"kind", "rematch"}})) return false;
  match_client.wait([&] { return !view.rematch.empty() || !view.offer; });
  const std::string next = view.rematch;
  if (next.empty()) return false;
  match_client.call({{"type", "join"}, {"match", next}});
  match_client.sit(next);
  return true;
}

}  // namespace inarow::engine
