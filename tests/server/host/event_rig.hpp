#pragma once

#include <gmock/gmock.h>

#include "tests/server/host/rig.hpp"

namespace inarow::host {

// A tournament, its organiser and its players.
class EventRig : public Rig {
 protected:
  struct Game {
    std::string match;
    Client* first;
    Client* second;
  };

  // `terms` change a gomoku Swiss of three rounds.
  void organise(int field, const char* terms = "{}") {
    organiser = &account("organiser");
    Json create = json(R"({"type":"create_tournament","name":"Club night","system":"swiss",
                           "rounds":3,"game":"gomoku"})");
    create.update(json(terms));
    if (create.contains("starts_at"))
      create["starts_at"] = millis_of(time.now()) + create["starts_at"].get<int>();
    id = organiser->ok(create).value("tournament", "");
    for (int i = 0; i < field; ++i) add_player();
  }

  Client& add_player() {
    Client& player = *players.emplace_back(&connect());
    EXPECT_EQ(send(player, "enter"), "ok");
    return player;
  }

  std::string send(Client& client, const char* type, Json fields = Json::object()) {
    fields.update({{"type", type}, {"tournament", id}});
    return client.outcome(std::move(fields));
  }

  std::string direct(const char* command, Json fields = Json::object()) {
    fields["command"] = command;
    return send(*organiser, "direct", std::move(fields));
  }

  Json& event() { return organiser->state.at(id); }
  Json& row(const Client& player) { return event()["players"].at(player.id); }

  // Those with no result, the top board first.
  std::vector<Game> open_games() {
    const auto client_of = [this](const Json& player) {
      return *std::ranges::find(players, player.get<std::string>(), &Client::id);
    };
    std::map<int, Game> found;
    for (const auto& [key, game] : event()["games"].items()) {
      if (game["result"].is_null())
        found[game["number"].get<int>()] = {key, client_of(game["seats"][0]),
                                            client_of(game["seats"][1])};
    }
    std::vector<Game> games;
    games.reserve(found.size());
    for (const auto& [number, game] : found) games.push_back(game);
    return games;
  }

  // The first seat wins.
  static void finish(const Game& game) {
    EXPECT_EQ(game.second->act(game.match, just("resign")), "ok");
  }
  void finish_round() { std::ranges::for_each(open_games(), finish); }

  double total_score() {
    double sum = 0;
    for (const Json& one : event()["players"]) sum += one["score"].get<double>();
    return sum;
  }

  void restart(Millis downtime = 0ms) {
    crash(downtime);
    for (Client*& player : players) player = &connect(player->token);
    organiser = &connect(organiser->token);
    organiser->look(id);
  }

  std::string id;
  Client* organiser = nullptr;
  std::vector<Client*> players;
};

}  // namespace inarow::host
