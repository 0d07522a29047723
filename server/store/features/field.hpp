#pragma once

#include <map>
#include <span>

#include "server/store/features/ratings.hpp"
#include "server/store/features/seeks.hpp"

namespace inarow::store {

// What a tournament must know of those whom it is about to pair.
struct FieldRows {
  std::map<std::string, PlayerRow> players;
  std::map<std::string, RatingRow> ratings;                         // By player.
  std::vector<SeekRow> seeks;                                       // The open ones.
  std::vector<std::pair<std::string, std::string>> rematch_offers;  // By whom, and in which match.
};

// In one round trip, however many they are.
inline FieldRows read_field(Reader& sql, std::span<const std::string> players,
                            const std::string& pool) {
  std::string list;
  for (const std::string& player : players) list.append(list.empty() ? "" : ",").append(player);
  const std::string listed = sql.pick(
      {.sqlite = R"( IN (SELECT value FROM json_each('["' || replace($1, ',', '","') || '"]')))",
       .postgres = " = ANY (string_to_array($1, ','))"});
  FieldRows rows;
  sql.select(
      values_of(list, pool),
      {{"SELECT * FROM people WHERE id" + listed,
        [&](const Row& row) { rows.players[row.text(0)] = player_row_in(row); }},
       {"SELECT * FROM ratings WHERE pool = $2 AND player" + listed,
        [&](const Row& row) { rows.ratings[row.text(0)] = rating_at(row, 0); }},
       {"SELECT * FROM seeks INDEXED BY open_seeks WHERE closed_at IS NULL AND player" + listed +
            " ORDER BY number",
        [&](const Row& row) { rows.seeks.push_back(seek_in(row)); }},
       {"SELECT player, match FROM rematch_offers WHERE player" + listed + " ORDER BY match",
        [&](const Row& row) { rows.rematch_offers.emplace_back(row.text(0), row.text(1)); }}});
  return rows;
}

}  // namespace inarow::store
