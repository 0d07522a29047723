#pragma once

#include <optional>
#include <string>

#include "common/match3/position.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::match3 {

enum class Mode : std::uint8_t { solo, duel, daily };
inline constexpr auto mode_names = names<Mode>("solo", "duel", "daily");

struct Options {
  Mode mode = Mode::solo;
  std::optional<std::string> level;
  Setup setup;  // Of no use with a level, which has its own.
  std::optional<std::string> seed;
  std::optional<Millis> time_limit;
  Json filled;  // As the state shows them. Reading them again gives the same.
};

[[nodiscard]] Options read_options(const Field& field, Mode usual_mode = Mode::solo);

}  // namespace inarow::match3
