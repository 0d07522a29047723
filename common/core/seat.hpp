#pragma once

#include <array>
#include <cstdint>

namespace inarow {

// A place at the table. Not a colour: an opening may hand Black to either seat.
enum class Seat : std::uint8_t { first, second };

inline constexpr std::array both_seats{Seat::first, Seat::second};

[[nodiscard]] constexpr int number_of(Seat seat) { return static_cast<int>(seat); }
[[nodiscard]] constexpr Seat other(Seat seat) {
  return seat == Seat::first ? Seat::second : Seat::first;
}

template <class Value>
struct PerSeat {
  Value first{};
  Value second{};

  constexpr Value& operator[](Seat seat) { return seat == Seat::first ? first : second; }
  constexpr const Value& operator[](Seat seat) const {
    return seat == Seat::first ? first : second;
  }
  bool operator==(const PerSeat&) const = default;
};

}  // namespace inarow
