#pragma once

#include <fmt/format.h>

#include <span>

#include "server/store/rows.hpp"

// What a row of SQL's answer means, in either database: their tables have the same columns.
namespace inarow::store {

// A JSON array, which is how either database takes a list as one value.
[[nodiscard]] inline std::string list_of(std::span<const Fingerprint> fingerprints) {
  std::string list;
  for (const Fingerprint one : fingerprints)
    list += fmt::format(",{}", static_cast<std::int64_t>(one));
  return "[" + list.erase(0, 1) + "]";
}

inline constexpr auto text_in = [](const auto& row) { return row.text(0); };

// From a row that begins with the columns of `people`.
inline constexpr auto player_in = [](const auto& row) {
  return Player{row.text(0), row.text(1), row.integer(2) != 0, row.integer(3) != 0};
};

inline constexpr auto player_row_in = [](const auto& row) {
  return PlayerRow{player_in(row), row.instant(4), row.integer(5) != 0, row.integer(6) != 0,
                   row.text(7)};
};

// From the columns of `ratings`, which begin at `first`.
[[nodiscard]] RatingRow rating_at(const auto& row, int first) {
  return {row.text(first + 1),  {row.real(first + 2), row.real(first + 3), row.real(first + 4)},
          row.small(first + 5), row.small(first + 6),
          row.small(first + 7), row.instant(first + 8)};
}

// From `due_at` and `left_at`, which begin at `first`.
[[nodiscard]] std::optional<Deadline> deadline_at(const auto& row, int first) {
  if (row.is_null(first)) return std::nullopt;
  return Deadline{row.instant(first), row.instant(first + 1)};
}

// From a player and a score.
inline constexpr auto scorer_in = [](const auto& row) {
  return Leader{player_in(row), {}, row.integer(4)};
};

// From a player, and `channel`, `line`, `text`, `at` and `key`.
inline constexpr auto chat_in = [](const auto& row) {
  return ChatRow{static_cast<Channel>(row.integer(4)),
                 row.integer(5),
                 player_in(row),
                 row.text(6),
                 row.instant(7),
                 row.text(8)};
};

// From the columns of `seeks`.
inline constexpr auto seek_in = [](const auto& row) {
  SeekRow seek{row.text(1),    row.text(2),    row.text(3),   row.text(4),
               row.instant(5), row.integer(0), row.is_null(6)};
  if (!row.is_null(7)) seek.pairing = {row.text(7), static_cast<Seat>(row.integer(8)), row.text(9)};
  return seek;
};

}  // namespace inarow::store
