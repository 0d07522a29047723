#include "tests/simulation/simulator/device.hpp"

namespace inarow::simulation {
namespace {

// No more than a channel keeps, so that every line must still be there at the end.
constexpr int most_chat_lines = 50;

// Short games, and few enough of them that seeks meet. The first `fair_terms` may be sought.
constexpr std::size_t fair_terms = 4;
const Json& terms() {
  static const Json all = Json::parse(R"([
    {"game":"gomoku","options":{"size":9}},
    {"game":"gomoku","options":{"size":9,"clock":{"initial_ms":3000,"increment_ms":100}}},
    {"game":"gomoku","options":{"size":9,"rule":"standard","opening":"swap2","clock":{"move_ms":2000}}},
    {"game":"match3","options":{"mode":"duel","width":5,"height":5,"moves":2,"time_limit_ms":10000}},
    {"game":"gomoku","options":{"size":9,"setup":["a1","a2","b1","b2","c1","c2"]}},
    {"game":"gomoku","options":{"size":9,"clock":{"move_ms":1000}},"opponent":"self"},
    {"game":"gomoku","options":{"size":9,"clock":{"move_ms":2000}},"opponent":{"bot":3}},
    {"game":"match3","options":{"width":5,"height":5,"moves":2}},
    {"game":"match3","options":{"mode":"daily"}}])");
  return all;
}

// Mostly along the colour's own row, so that some games end in five.
Point point_to_play(const Json& position, Random& random) {
  const Json& rows = position.at("rows");
  const auto row = position.at("moves").size() % 2;
  const auto free = rows.at(rows.size() - 1 - row).get_ref<const std::string&>().find('.');
  if (free == std::string::npos || random.one_in(8)) {
    return {random.below(rows.size()), random.below(rows.size())};
  }
  return {static_cast<int>(free), static_cast<int>(row)};
}

bool holds(const Json& state, const Json& seat, const std::string& player) {
  if (!seat.is_number() || seat >= state.at("seats").size()) return false;
  const Json& holder = state.at("seats").at(seat.get<std::size_t>()).at("player");
  return !holder.is_null() && holder.at("id") == player;
}

bool has_seat(const Json& state, const std::string& player) {
  return holds(state, 0, player) || holds(state, 1, player);
}

bool waits_for(const Json& state, const std::string& player) {
  if (!state.contains("seats") || !has_seat(state, player)) return false;
  if (const Json& offer = state.at("offer"); !offer.is_null()) {
    if (!holds(state, offer.at("by"), player)) return true;
  }
  if (state.at("status") != "playing") return false;
  const Json& position = state.at("position");
  if (state.at("game") == "gomoku") return holds(state, position.at("turn"), player);
  return position.at("boards").at(holds(state, 0, player) ? 0 : 1).at("done") == false;
}

}  // namespace

Json Device::tagged(Json request) {
  request["key"] = request["nonce"] = fmt::format("t{}", ++network_.tags);
  return request;
}

void Device::act(const std::string& match, Json action) {
  Json request = tagged({{"type", "act"}, {"match", match}, {"action", std::move(action)}});
  // The model can then tell the action without its key. But only a plain one is stored in short.
  if (network_.env.bug == Bug::lost_keys || random_.one_in(2))
    request["action"]["tag"] = request["key"];
  // Without `seen`, only the key stands between a late copy and a second move.
  if (topics_.contains(match) && random_.one_in(2)) request["seen"] = topics_.at(match).seq;
  ask(std::move(request));
}

void Device::make_a_move(const std::string& match) {
  const Json& state = topics_.at(match).state;
  if (state.at("game") == "match3") {
    // A daily is too long to play out, and would hardly ever be ranked.
    if (state.at("options").at("mode") == "daily" && random_.one_in(4))
      return act(match, {{"type", "resign"}});
    if (state.at("rated") == false && !state.contains("tournament") && random_.one_in(2))
      return ask({{"type", "hint"}, {"match", match}});
    // The model stands in for the player's eyes.
    const match::Match& stored = network_.checker.model().match(match)->now();
    if (stored.status != match::Status::playing) return;
    auto swap = stored.game->hint(stored.seat_of(person_.id).value());
    if (!swap) return;
    (*swap)["type"] = "swap";
    return act(match, std::move(*swap));
  }
  const Json& position = state.at("position");
  if (!position.at("actions").empty() && position.at("actions").front() == "choose") {
    return act(match, {{"type", "choose"}, {"color", random_.pick({"black", "white"})}});
  }
  act(match, {{"type", "place"}, {"at", point_to_play(position, random_)}});
}

void Device::choose_action() {
  if (is_first_ && !person_.account && !person_.name.empty() && random_.one_in(2)) {
    return ask({{"type", "register"}, {"name", person_.name}, {"password", person_.id}});
  }
  if (random_.one_in(400)) return ask({{"type", "delete_account"}, {"password", person_.id}});
  if (random_.one_in(3) && copy_a_match()) return;
  if (network_.env.has_tournaments && !random_.one_in(4) && choose_in_tournaments()) return;
  std::vector<std::string> due;
  for (const auto& [name, topic] : topics_) {
    if (waits_for(topic.state, person_.id)) due.push_back(name);
  }
  // Or few rated games would last long enough to be copied.
  for (const std::string& match : due) {
    const Json& state = topics_.at(match).state;
    // Or few tournaments would see a second round.
    if (state.contains("tournament") && random_.one_in(4)) return act(match, {{"type", "resign"}});
    if (state.at("rated") == true && state.at("offer").is_null() && !network_.impatient)
      return make_a_move(match);
  }
  if (!due.empty() && !random_.one_in(4)) {
    const std::string& match = random_.pick(due);
    const Json& state = topics_.at(match).state;
    if (network_.impatient && state.at("offer").is_null()) {
      if (state.at("paired") == true && !random_.one_in(3)) return act(match, {{"type", "abort"}});
      if (random_.one_in(2)) return act(match, {{"type", "offer"}, {"kind", "draw"}});
    }
    return state.at("offer").is_null() ? make_a_move(match) : choose_in_match(match, state);
  }
  const int roll = random_.below(20);
  if (roll < (network_.impatient ? 14 : 7)) return choose_in_lobby();
  if (roll < 8 || network_.matches.empty()) return create();
  if (roll < 12 || topics_.empty()) {
    const auto recent =
        std::span(network_.matches).last(std::min<std::size_t>(network_.matches.size(), 6));
    const std::string& match = random_.pick(recent);
    return ask({{"type", random_.pick({"join", "watch"})}, {"match", match}, {"topic", match}});
  }
  const auto& [name, topic] = random_.pick(topics_);
  if (roll < 13) return ask({{"type", "unwatch"}, {"topic", name}});
  if (name == "me") return choose_in_own_topic(topic.state);
  if (topic.state.contains("seats")) choose_in_match(name, topic.state);
}

void Device::choose_in_own_topic(const Json& state) {
  if (const Json& challenges = state.at("challenges"); !challenges.empty()) {
    return ask({{"type", random_.pick({"accept_seek", "accept_seek", "decline_seek"})},
                {"seek", challenges.begin().key()},
                {"nonce", tagged({}).at("nonce")}});
  }
  const std::string& other = random_.pick(network_.players);
  if (other == person_.id) return ask({{"type", "dismiss"}});
  if (random_.one_in(3)) return ask({{"type", "follow"}, {"player", other}});
  Json request = tagged(terms().at(random_.below(fair_terms)));
  request.update({{"type", "seek"}, {"to", other}});
  ask(std::move(request));
}

void Device::choose_in_match(const std::string& match, const Json& state) {
  if (!has_seat(state, person_.id)) {
    return random_.one_in(8) ? act(match, {{"type", "resign"}}) : say(match);
  }
  if (const Json& offer = state.at("offer"); !offer.is_null()) {
    const char* answer = network_.impatient && offer.at("kind") == "draw"
                             ? "decline"
                             : random_.pick({"accept", "accept", "accept", "decline", "withdraw"});
    return act(match, {{"type", answer}, {"offer", offer.at("id")}});
  }
  if (state.at("status") == "finished") {
    if (state.at("rematch").is_null()) return act(match, {{"type", "offer"}, {"kind", "rematch"}});
    return ask({{"type", "join"}, {"match", state.at("rematch")}});
  }
  const int roll = random_.below(10);
  if (roll < 2) return say(match);
  if (roll < 6)
    return act(match,
               {{"type", "offer"}, {"kind", random_.pick({"takeback", "takeback", "draw"})}});
  // Few games would otherwise last long enough to be rated, or to be worth copying.
  if (state.at("rated") == true && !random_.one_in(4)) return make_a_move(match);
  if (roll < 9) return act(match, {{"type", random_.pick({"resign", "resign", "abort", "claim"})}});
  if (random_.one_in(2)) return make_a_move(match);
  ask({{"type", "admin"}, {"token", admin_token}, {"command", "end"}, {"match", match}});
}

void Device::choose_in_lobby() {
  if (!topics_.contains("lobby") && random_.one_in(2))
    return ask({{"type", "watch"}, {"topic", "lobby"}});
  if (topics_.contains("lobby") && !random_.one_in(3)) {
    if (const Json& seeks = topics_.at("lobby").state.at("seeks"); !seeks.empty()) {
      const std::string& seek = std::next(seeks.begin(), random_.below(seeks.size())).key();
      return ask({{"type", "accept_seek"}, {"seek", seek}, {"nonce", tagged({}).at("nonce")}});
    }
  }
  if (!person_.seeks.empty() && random_.one_in(6)) {
    return ask({{"type", "cancel_seek"}, {"seek", person_.seeks.back()}});
  }
  if (random_.one_in(6)) return ask({{"type", "commitment"}});
  Json request = tagged(terms().at(random_.below(fair_terms)));
  request["type"] = "seek";
  request["rated"] = person_.account && !random_.one_in(5);
  request["quick"] = random_.one_in(2);
  ask(std::move(request));
}

void Device::create() {
  const std::size_t choice = random_.below(terms().size());
  Json request = tagged(terms().at(choice));
  request["type"] = "create";
  request["rated"] = choice < fair_terms && person_.account && random_.one_in(2);
  request["public"] = choice < fair_terms && random_.one_in(3);
  ask(std::move(request));
}

bool Device::copy_a_match() {
  for (const auto& [id, match] : network_.checker.model().matches()) {
    const Json moves = match.public_state().at("position").value("moves", Json());
    if (!match.is_rated() || match.finished() || moves.size() < 6) continue;
    Json options = match.public_state().at("options");
    options.update({{"opening", "free"}, {"setup", moves}});
    ask(tagged({{"type", "create"},
                {"game", "gomoku"},
                {"options", options},
                {"opponent", {{"bot", 1}}},
                {"copy_of", id}}));
    return true;
  }
  return false;
}

void Device::say(const std::string& match) {
  if (++network_.chat_lines > most_chat_lines) return;
  Json request = tagged({{"type", "chat"}, {"match", match}});
  request["text"] = request["key"];
  ask(std::move(request));
}

}  // namespace inarow::simulation
