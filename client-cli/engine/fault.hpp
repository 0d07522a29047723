#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "common/core/names.hpp"

namespace inarow::engine {

// What an outside engine did wrong. what() is a clause about it, and safe to show.
struct Fault : std::runtime_error {
  enum class Kind : std::uint8_t {
    not_started,
    crash,
    silence,
    flood,
    error,
    unknown,
    garbage,
    off_board,
    occupied,
    forbidden,
  };

  Fault(Kind named, const std::string& clause) : std::runtime_error(clause), kind(named) {}

  Kind kind;
};

inline constexpr auto fault_names =
    names<Fault::Kind>("not_started", "crash", "silence", "flood", "error", "unknown", "garbage",
                       "off_board", "occupied", "forbidden");

// How much of an engine's line a fault quotes.
inline constexpr std::size_t longest_quote = 120;

}  // namespace inarow::engine
