#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace inarow {

// The names of an enumeration's values, in the order in which they are declared.
template <class Enum, std::size_t Count>
struct Names {
  std::array<std::string_view, Count> all;

  [[nodiscard]] constexpr std::string_view of(Enum value) const {
    return all.at(static_cast<std::size_t>(value));
  }

  [[nodiscard]] constexpr std::optional<Enum> find(std::string_view name) const {
    for (std::size_t i = 0; i < Count; ++i) {
      if (all[i] == name) return static_cast<Enum>(i);
    }
    return std::nullopt;
  }
};

template <class Enum, class... Texts>
[[nodiscard]] constexpr auto names(Texts... texts) {
  return Names<Enum, sizeof...(Texts)>{{texts...}};
}

}  // namespace inarow
