#pragma once

#include "server/store/sql.hpp"

namespace inarow::store {

struct Heartbeat {
  Instant at;

  void perform(Writer& sql) const {
    sql.run("INSERT INTO heartbeat VALUES (0, $1) ON CONFLICT (node) DO UPDATE SET at = $1", at);
  }
};

// The start of 1970 if there has been none.
inline Instant last_heartbeat(Reader& sql) {
  return sql.one(instant_in, "SELECT at FROM heartbeat WHERE node = 0").value_or(Instant{});
}

// Writes something that means nothing, to learn whether writing works.
struct Probe {
  void perform(Writer& sql) const {
    // A node's batch writes anyway, by locking its lease; and nodes would wait for each other here.
    if (sql.node() != Node{}) return;
    sql.run(
        "INSERT INTO heartbeat VALUES (-1, 0)"
        " ON CONFLICT (node) DO UPDATE SET at = heartbeat.at + 1");
  }
};

}  // namespace inarow::store
