#pragma once

#include <cstdint>

namespace inarow {

// A position in a match's log, from 1. It only ever grows, even through a takeback.
enum class Seq : std::uint32_t {};

[[nodiscard]] constexpr std::uint32_t number_of(Seq seq) { return static_cast<std::uint32_t>(seq); }
[[nodiscard]] constexpr Seq next(Seq seq) { return Seq{number_of(seq) + 1}; }

}  // namespace inarow
