#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace inarow {

inline constexpr int max_bot_level = 8;

// A player as anybody may see them.
struct Player {
  std::string id;
  std::string name;
  bool account = false;  // Otherwise a guest.
  bool deleted = false;  // Then there is no name.

  bool operator==(const Player&) const = default;
};

// A bot is known by its id, which never changes. No person's has a '-'.
[[nodiscard]] inline Player built_in_bot(int level) {
  return {"bot-" + std::to_string(level), "Bot " + std::to_string(level)};
}
inline constexpr std::string_view outside_bot_suffix = "-bot";

// Of a built-in bot.
[[nodiscard]] constexpr std::optional<int> bot_level(std::string_view id) {
  if (id.size() != 5 || !id.starts_with("bot-")) return std::nullopt;
  const int level = id.back() - '0';
  return level >= 1 && level <= max_bot_level ? std::optional(level) : std::nullopt;
}

[[nodiscard]] constexpr bool is_bot(std::string_view id) {
  return bot_level(id) || id.ends_with(outside_bot_suffix);
}

// Programs and people are rated, and paired as strangers, only among their own kind.
[[nodiscard]] constexpr bool are_same_kind(std::string_view one, std::string_view another) {
  return is_bot(one) == is_bot(another);
}

}  // namespace inarow
