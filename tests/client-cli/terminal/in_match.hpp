#pragma once

#include <gmock/gmock.h>

#include "client-cli/screens/match/match_screen.hpp"
#include "tests/client-cli/fake_network.hpp"
#include "tests/client-cli/terminal/speaking.hpp"

namespace inarow::terminal {

using client::own_snapshot;
using testing::HasSubstr;
using testing::Not;

inline constexpr Look plain_look{.color = false, .symbols = false};

inline Json player_seat(int number) {
  const std::string digit = std::to_string(number);
  return {{"player", {{"id", "P" + digit}, {"name", "player" + digit}}}};
}

// player1 at a live screen, with the test as the server.
class InMatch : public testing::Test {
 protected:
  void sit(const Json& first_state, std::optional<client::Commitments> commitments = {}) {
    network.open();
    network.welcome();
    state = first_state;
    network.push({{"type", "snapshot"}, {"topic", "M"}, {"seq", seq}, {"state", state}});
    screen.emplace(session, MatchParams{"M", true, "http://host/m/M", "inarow join M",
                                        std::move(commitments)});
    shown();
  }

  // Sends the patch that merges `change` into the state.
  void change(const Json& change, const Json& events = {}) {
    const Json before = state;
    state.merge_patch(change);
    network.push({{"type", "patch"},
                  {"topic", "M"},
                  {"seq", ++seq},
                  {"ops", Json::diff(before, state)},
                  {"events", events}});
  }

  Canvas canvas(Look look = plain_look, Size size = {80, 24}) {
    Canvas drawn(size, look);
    screen->draw(drawn, network.now());
    return drawn;
  }
  std::string shown() { return canvas().text(); }

  // "\n" is Enter.
  void type(std::string_view keys) {
    for (const char key : keys) press(key == '\n' ? Key{Key::Kind::enter} : Key{.character = key});
  }
  void press(const Key& key) { screen->press(key, network.now()); }

  // Where this ASCII text begins on the screen.
  Spot find(std::string_view text) {
    const std::string all = shown();
    const std::string before = all.substr(0, all.find(text));
    return {static_cast<int>(before.size() - before.rfind('\n') - 1),
            static_cast<int>(std::ranges::count(before, '\n'))};
  }

  [[nodiscard]] Json last_action() const { return network.sent.back().value("action", Json()); }

  Speaking english{Language::english};
  client::FakeNetwork network;
  client::Session session{network, client::settings_with()};
  std::optional<MatchScreen> screen;
  Json state;
  int seq = 1;
};

}  // namespace inarow::terminal
