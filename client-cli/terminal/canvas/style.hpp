#pragma once

#include <cstdint>
#include <string_view>

namespace inarow::terminal {

enum class Color : std::uint8_t {
  normal,
  // Text
  good,
  bad,
  warning,
  accent,
  // The gomoku board
  wood,
  light_wood,
  grid,
  black,
  white,
  crimson,
  navy,
  lime,
  // The match-3 board
  slate,
  light_slate,
  jelly,
  thick_jelly,
  silver,
  tile1,
  tile2,
  tile3,
  tile4,
  tile5,
  tile6,
  tile7,
};

struct Style {
  Color foreground = Color::normal;
  Color background = Color::normal;
  bool bold = false;
  bool dim = false;
  bool reverse = false;

  bool operator==(const Style&) const = default;
};

inline constexpr Style strong{.bold = true};
inline constexpr Style faint{.dim = true};
inline constexpr Style strong_good{.foreground = Color::good, .bold = true};
inline constexpr Style strong_bad{.foreground = Color::bad, .bold = true};
inline constexpr Style strong_warning{.foreground = Color::warning, .bold = true};
inline constexpr Style strong_accent{.foreground = Color::accent, .bold = true};

// What the terminal can show. Colour only ever repeats what a shape or a word says.
struct Look {
  bool color = true;
  // Off where the terminal lacks symbols such as ● and ┼, or may draw them two columns wide.
  bool symbols = true;

  [[nodiscard]] constexpr std::string_view pick(std::string_view symbol,
                                                std::string_view ascii) const {
    return symbols ? symbol : ascii;
  }
};

}  // namespace inarow::terminal
