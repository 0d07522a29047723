#pragma once

#include <optional>
#include <string>

#include "client-cli/connection/seeker.hpp"
#include "client-cli/screens/lobby/alerts.hpp"
#include "client-cli/screens/lobby/lobby_screen.hpp"
#include "tests/client-cli/terminal/in_match.hpp"

namespace inarow::terminal {

inline Json seek_by(int poster) {
  Json seek = player_seat(poster);
  seek.update(
      {{"game", "gomoku"}, {"options", {{"rule", "renju"}}}, {"rated", false}, {"at", poster}});
  return seek;
}

// player1 in the lobby, with the test as the server.
class InLobby : public testing::Test {
 protected:
  InLobby() {
    network.open();
    network.welcome();
    publish();
    screen.emplace(session, seeker, LobbyScreen::Setting{"http://host"});
  }

  void publish() {
    state["seeking"] = state["seeks"].size();
    network.push({{"type", "snapshot"}, {"topic", "lobby"}, {"seq", 1}, {"state", state}});
  }
  void post(int poster) {
    state["seeks"]["S" + std::to_string(poster)] = seek_by(poster);
    publish();
  }
  // Merges `change` into the topic "me".
  void tell_me(const Json& change) {
    me.merge_patch(change);
    network.push(own_snapshot(me));
  }
  std::string shown() {
    alerts.show_on(*screen);
    Canvas canvas({80, 24}, plain_look);
    screen->draw(canvas, network.now());
    return canvas.text();
  }
  void press(const Key& key) {
    shown();
    screen->press(key, network.now());
  }

  Speaking english{Language::english};
  client::FakeNetwork network;
  client::Session session{network, client::settings_with()};
  client::Seeker seeker{session};
  Alerts alerts{session};
  Json state = R"({"online":7, "playing":0, "seeks":{}, "games":{}})"_json;
  Json me = Json::object();
  std::optional<LobbyScreen> screen;
};

}  // namespace inarow::terminal
