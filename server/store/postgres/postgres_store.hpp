#pragma once

#include <functional>
#include <memory>

#include "server/store/store.hpp"

namespace inarow::store {

// What a node of a cluster brings, both random.
struct NodeIdentity {
  Node node{};       // Above 0.
  Secret spare_key;  // Becomes the cluster's, if it has none yet.
};

// Connects, keeps other servers out, and brings the schema up to date. Throws Error, naming the
// cause. While it has no connection, commits fail and reads throw; it connects again by itself.
// If it then finds that another server has started on the database, it stays that way for good, and
// calls `displaced` on a thread of its own. Nodes do not count as other servers to each other.
// It does the same, but calls `replaced`, if it finds a promoted replica or a restored backup,
// which may lack what has been committed.
[[nodiscard]] std::unique_ptr<Store> open_postgres(
    const std::string& url, std::function<void()> displaced, const NodeIdentity& identity = {},
    std::function<void()> replaced = [] {});

}  // namespace inarow::store
