#pragma once

#include "server/store/features/players.hpp"

namespace inarow::store {

struct SetMuted {
  std::string reader;
  std::string author;
  bool muted = false;

  void perform(Writer& sql) const {
    sql.run(muted ? "INSERT INTO mutes VALUES ($1, $2) ON CONFLICT DO NOTHING"
                  : "DELETE FROM mutes WHERE reader = $1 AND author = $2",
            reader, author);
  }
  [[nodiscard]] std::size_t stored_size() const { return muted ? row_bytes : 0; }
};

inline constexpr Lookup<Player> muted_by{player_in,
                                         "SELECT people.* FROM mutes CROSS JOIN people WHERE id = "
                                         "author AND reader = $1 ORDER BY author"};

}  // namespace inarow::store
