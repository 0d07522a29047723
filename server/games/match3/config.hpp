#pragma once

#include <optional>
#include <string>

#include "server/games/game.hpp"
#include "server/games/match3/options.hpp"

namespace inarow::match3 {

// A spec, read and checked: all that is fixed about a match before its nonces.
struct Config {
  struct Daily {
    Day day;
    Secret secret;
  };

  Mode mode = Mode::solo;
  Setup setup;
  Json level;                    // Its summary, or null.
  std::optional<Secret> secret;  // Empty exactly when there is a seed.
  std::optional<std::string> seed;
  std::optional<Daily> daily;
  std::optional<Millis> time_limit;
  bool given_tiles = false;
  std::optional<Secret> second_secret;
};

[[nodiscard]] Config read_config(const games::Spec& spec);

}  // namespace inarow::match3
