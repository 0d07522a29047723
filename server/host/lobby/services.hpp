#pragma once

#include "server/host/lobby/listings.hpp"

namespace inarow::host {

// What the lobby and the requests need of the rest of a cluster. As written here it is a lone
// server's, which has no other nodes. Any thread may call it, and each `done` is called on any.
class OtherNodes {
 public:
  virtual ~OtherNodes() = default;

  // True on one node, if it reaches all that serve: for work that needs doing only once.
  [[nodiscard]] virtual bool is_leader() const { return true; }
  // A seeker who is not known to be online is then on no node.
  [[nodiscard]] virtual bool knows_all_seekers() const { return true; }

  virtual void broadcast_presence(const std::string& /*player*/, Presence /*presence*/) {}
  // `done` is called when the nodes in reach have had all that was broadcast before.
  virtual void flush(const std::function<void()>& done) { done(); }
  // Follows a wait at this node's Barriers, and waits for what that work has led to on any node.
  virtual void settle(const std::function<void(bool)>& done) { done(true); }
  virtual void broadcast_summary(const LobbySummary& /*summary*/) {}
  // After a commit with a RecordChange. `done` is called when the nodes in reach have acted on it,
  // so that whoever is then told can't find a node that does not know.
  virtual void broadcast_changes(const std::function<void()>& done) { done(); }
  // `done` gets the number of the other nodes' connections that were sent it.
  virtual void broadcast_notice(const std::string& /*text*/, const std::string& /*key*/,
                                const std::function<void(std::size_t)>& done) {
    done(0);
  }
};

struct LobbyServices : PlayerServices {
  const games::Catalog& catalog;
  OtherNodes& other_nodes;
};

}  // namespace inarow::host
