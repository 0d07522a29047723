#include "tests/simulation/simulator/device.hpp"

namespace inarow::simulation {
namespace {

constexpr std::size_t most_tournaments = 4;

// All have short clocks, so that an event ends soon after its players stop.
const Json& games() {
  static const Json all = Json::parse(R"([
    {"game":"gomoku","options":{"size":9,"clock":{"initial_ms":5000,"increment_ms":500}}},
    {"game":"gomoku","options":{"size":9,"rule":"standard","opening":"swap2","clock":{"move_ms":4000}}},
    {"game":"match3","options":{"width":5,"height":5,"moves":2,"time_limit_ms":10000}},
    {"game":"match3","options":{"width":5,"height":5,"moves":1,"time_limit_ms":10000}}])");
  return all;
}

}  // namespace

void Device::direct(const std::string& tournament, const char* command, Json fields) {
  fields.update({{"type", "direct"}, {"tournament", tournament}, {"command", command}});
  ask(tagged(std::move(fields)));
}

bool Device::choose_in_tournaments() {
  const auto& known = network_.tournaments;
  const bool none_is_on =
      known.empty() || network_.checker.model().tournament(known.back())->finished();
  if (person_.account && known.size() < most_tournaments && random_.one_in(none_is_on ? 2 : 60)) {
    create_tournament();
    return true;
  }
  if (known.empty()) return false;
  const std::string& id = random_.one_in(5) ? random_.pick(known) : known.back();
  const auto ask_for = [&](const char* type) {
    ask(tagged({{"type", type}, {"tournament", id}, {"topic", id}}));
    return true;
  };
  if (!topics_.contains(id)) return ask_for(random_.pick({"enter", "enter", "enter", "watch"}));
  const Json& state = topics_.at(id).state;
  if (go_to_a_game(state)) return true;
  if (state.at("organiser").at("id") == person_.id && organise(id, state)) return true;
  const bool active = state.at("players").value(person_.id, Json::object()).value("status", "") ==
                      std::string_view("active");
  if (state.at("status") == "finished" || !random_.one_in(active ? 25 : 3)) return false;
  return ask_for(active ? "leave" : "enter");
}

void Device::create_tournament() {
  Json request = tagged(random_.pick(games()));
  request.update({{"type", "create_tournament"},
                  {"name", request.at("key")},
                  {"system", random_.pick({"swiss", "round_robin", "arena"})},
                  {"rounds", random_.between(1, 3)},
                  {"cycles", random_.pick({1, 1, 2})},
                  {"minutes", 1},
                  {"rated", random_.one_in(4)},
                  {"public", random_.one_in(2)},
                  {"break_ms", random_.pick({0, 500})},
                  {"delay_ms", random_.pick({0, 1500, 20'000})}});
  if (random_.one_in(3))
    request["starts_at"] = millis_of(network_.env.time.now()) + random_.pick({1500, 5000});
  ask(std::move(request));
}

bool Device::go_to_a_game(const Json& state) {
  for (const auto& [match, game] : state.at("games").items()) {
    // One in six is passed over, so a player at times fails to show.
    if (game.contains("walkover") || !games_seen_.insert(match).second || random_.one_in(6))
      continue;
    const bool plays = game.at("seats").at(0) == person_.id || game.at("seats").at(1) == person_.id;
    ask({{"type", plays ? "join" : "watch"}, {"match", match}, {"topic", match}});
    return true;
  }
  return false;
}

bool Device::organise(const std::string& id, const Json& state) {
  const int roll = random_.below(60);
  const bool waiting = state.at("status") == "waiting";
  if (roll < 6 && !state.at("games").empty()) {
    direct(
        id, "set_result",
        {{"match", std::next(state["games"].begin(), random_.below(state["games"].size())).key()},
         {"winner", random_.pick<Json>({0, 1, nullptr})},
         {"forfeit", random_.one_in(3)}});
  } else if (roll == 6) {
    direct(id, "delay", {{"delay_ms", random_.pick({0, 1500})}});
  } else if (roll == 7 || roll == 8) {
    direct(id, "remove", {{"player", random_.pick(network_.players)}});
  } else if (roll == 9 && !waiting) {
    direct(id, "end");
  } else if (waiting &&
             state.at("entrants") >= (random_.one_in(12) ? 2 : random_.pick({3, 4, 4}))) {
    direct(id, "start");
  } else if (state.at("status") == "playing" && (state.at("in_play") == 0 || roll == 10) &&
             state.at("system") != "arena") {
    direct(id, "next_round");
  } else {
    return false;
  }
  return true;
}

}  // namespace inarow::simulation
