#include "client-cli/engine/scheduler.hpp"

#include <algorithm>
#include <set>

namespace inarow::engine {
namespace {

bool has_rival_offer(const Field& match) {
  const auto offer = match.find("offer");
  return offer && (*offer)["by"].seat() != match["seat"].seat();
}

// The `reason` of `decline_seek`, or null.
const char* objection_to(const Field& challenge) try {
  if (challenge["game"].json() != "gomoku") return "options";
  const auto options = games::read_gomoku_options(challenge["options"]);
  require_playable(options.settings);
  // A rated game with no clock could be ended only by losing it.
  const bool endless = options.clock ? options.clock->correspondence : challenge["rated"].boolean();
  return endless ? "clock" : nullptr;
} catch (const std::exception&) {
  return "options";
}

}  // namespace

void Scheduler::step() {
  constexpr Millis look_at_threads{50};
  collect();
  const client::Topic* me = session_.topic("me");
  if (session_.online() && me != nullptr && !me->resyncing) {
    follow();
    seat_games(true);
    if (settings_.open) answer_endings();
    if (settings_.open) answer_challenges();
    // Last, or a game would take back the slot that it has just left for a challenge.
    seat_games(false);
  }
  const bool watchful = !threads_.empty() || std::ranges::any_of(games_, [this](const auto& game) {
    return game.second.retry_at > loop_.now() - Millis{1'000};
  });
  tick_ = watchful ? loop_.after(look_at_threads, [] {}) : nullptr;
}

void Scheduler::stop(GameThread::Order order) {
  for (GameThread& thread : threads_) {
    const auto game = games_.find(thread.match());
    const bool lasts = game != games_.end() && game->second.entry.is_object() &&
                       game->second.entry.value("correspondence", false);
    thread.stop(lasts ? GameThread::Order::leave : order);
  }
  for (; !threads_.empty(); collect()) loop_.run_until([] { return false; }, Millis{10});
}

void Scheduler::collect() {
  constexpr Millis pause_after_failure{2'000};
  if (!has_slot("")) challenger_.clear();
  threads_.remove_if([&](const GameThread& thread) {
    const GameThread::Report* report = thread.report();
    const std::string match = thread.match();
    if (!match.empty()) games_.try_emplace(match, Game{.since = loop_.now()});
    if (report == nullptr) return false;
    settings_.reported(match, *report);
    if (match.empty()) {
      decline(thread.challenge(), report->fault ? "options" : "busy");
    } else if (!report->result.empty() || games_.at(match).over) {
      games_.at(match).reported = true;
    } else if (!thread.stopping()) {
      games_.at(match).retry_at = loop_.now() + pause_after_failure;
    }
    return true;
  });
}

void Scheduler::follow() {
  const Json& matches = session_.own("matches");
  const auto in_play = [&](const std::string& id) {
    const auto match = Field(matches).find(id);
    return match && (*match)["status"].json() == "playing" && (*match)["game"].json() == "gomoku";
  };
  for (const auto& entry : matches.items()) {
    if (!in_play(entry.key())) continue;
    const Field match(entry.value(), "match");
    // It may be the game that a thread has just accepted.
    const bool unclaimed = !games_.contains(entry.key());
    if (unclaimed && match["opponent"]["id"].json() == challenger_) continue;
    Game& game = games_[entry.key()];
    const bool due = match["your_turn"].boolean() || has_rival_offer(match);
    if (std::exchange(game.due, due) != due || unclaimed) game.since = loop_.now();
    game.entry = entry.value();
  }
  for (auto& [id, game] : games_) game.over = !game.entry.is_null() && !in_play(id);
  std::erase_if(games_,
                [&](const auto& game) { return game.second.reported && !in_play(game.first); });
  std::erase_if(answered_, [&](const auto& answer) {
    return !matches.contains(answer.first) && !session_.own("challenges").contains(answer.first);
  });
}

// A game that ended without a slot gets one too, to be reported. Its engine is not started.
void Scheduler::seat_games(bool urgent) {
  std::multimap<client::Moment, std::string> queue;
  for (const auto& [id, game] : games_) {
    const bool ready = !game.entry.is_null() && !game.reported && game.retry_at <= loop_.now();
    const bool wanted = urgent ? game.due && !game.over : game.over || is_active(game);
    if (ready && wanted && !has_slot(id)) queue.emplace(game.since, id);
  }
  for (const auto& [since, id] : queue) {
    if (urgent ? !make_room() : threads_.size() >= settings_.slots) return;
    start(Field(games_.at(id).entry)["options"].json(), id, "");
  }
}

void Scheduler::answer_challenges() {
  for (const auto& entry : session_.own("challenges").items()) {
    const std::string& id = entry.key();
    if (answered_.contains(id)) continue;
    const Field challenge(entry.value(), "challenge");
    if (const char* reason = objection_to(challenge)) {
      decline(id, reason);
    } else if (challenger_.empty() && is_busy_for(challenge["player"])) {
      decline(id, "busy");
    } else if (challenger_.empty() && make_room()) {
      shed_game();
      answered_[id];
      challenger_ = challenge["player"]["id"].text(1, terminal::max_state_items);
      start(challenge["options"].json(), "", id);
    }
  }
}

void Scheduler::answer_endings() {
  for (const auto& entry : session_.own("matches").items()) {
    const std::string& id = entry.key();
    const Field match(entry.value(), "match");
    if (match["status"].json() != "finished") continue;
    const Json offer = has_rival_offer(match) ? match["offer"]["id"].json() : Json();
    if (answered_.contains(id) && answered_.at(id) == offer) continue;
    answered_[id] = offer;
    if (offer.is_null()) {
      session_.request({{"type", "dismiss"}, {"match", id}}, {});
      continue;
    }
    const bool accepts = objection_to(match) == nullptr && !is_busy_for(match["opponent"]);
    if (accepts) shed_game();
    const Json action{{"type", accepts ? "accept" : "decline"}, {"offer", offer}};
    session_.request({{"type", "act"}, {"match", id}, {"action", action}}, {});
  }
}

// Or abandoned games would fill the server's limit on a player's unfinished matches.
void Scheduler::shed_game() {
  constexpr std::size_t most_unfinished = 50;
  if (games_.size() < most_unfinished) return;
  std::map<client::Moment, std::string> abandoned;
  for (const auto& [id, game] : games_) {
    if (game.entry.is_null() || game.over || is_active(game)) continue;
    const Field match(game.entry, "match");
    if (!match["rated"].boolean() && !match.find("tournament")) abandoned[game.since] = id;
  }
  if (abandoned.empty()) return;
  const Json action{{"type", "resign"}};
  session_.request({{"type", "act"}, {"match", abandoned.begin()->second}, {"action", action}}, {});
}

void Scheduler::decline(const std::string& challenge, const char* reason) {
  answered_[challenge];
  session_.request({{"type", "decline_seek"}, {"seek", challenge}, {"reason", reason}}, {});
}

void Scheduler::start(const Json& options, const std::string& match, const std::string& challenge) {
  const auto address = settings_.locate();
  if (!address) throw std::runtime_error(address.error());
  threads_.emplace_back(GameThread::Job{*address, session_.player().token, settings_.setup, options,
                                        match, challenge});
}

// True if a slot is free. If not, the game that has waited longest for its opponent leaves its own.
bool Scheduler::make_room() {
  if (threads_.size() < settings_.slots) return true;
  std::map<client::Moment, GameThread*> waiting;
  for (GameThread& thread : threads_) {
    const auto game = games_.find(thread.match());
    if (game == games_.end()) continue;
    if (thread.stopping() || game->second.over) return false;
    if (!game->second.due && !game->second.entry.is_null()) waiting[game->second.since] = &thread;
  }
  if (!waiting.empty()) waiting.begin()->second->stop(GameThread::Order::leave);
  return false;
}

bool Scheduler::has_slot(const std::string& match) const {
  return std::ranges::count(threads_, match, &GameThread::match) > 0;
}

bool Scheduler::is_active(const Game& game) const {
  return !game.over && !game.reported && (game.due || loop_.now() - game.since < settings_.idle);
}

// Another player's games count as one, so that nobody can keep everybody else out.
bool Scheduler::is_busy_for(const Field& player) const {
  std::set<Json> others;
  std::size_t count = challenger_.empty() ? 0 : 1;
  for (const auto& [id, game] : games_) {
    if (!is_active(game)) continue;
    const Json rival = game.entry.is_null() ? Json(id) : Field(game.entry)["opponent"]["id"].json();
    if (rival == player["id"].json() || others.insert(rival).second) ++count;
  }
  return count >= settings_.slots;
}

}  // namespace inarow::engine
