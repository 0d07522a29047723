#pragma once

#include "server/store/log.hpp"

namespace inarow::store {

// For PostgreSQL: gives the matches that meet the condition to the node $1.
inline std::string take_over_sql(const char* condition) {
  return std::string(
             "UPDATE matches SET owner = (SELECT id FROM leases WHERE node = $1),"
             " epoch = epoch + 1, down_seq = head_seq,"
             " down_since = coalesce(CASE WHEN down_seq = head_seq THEN down_since END,"
             " (SELECT alive_at FROM leavers WHERE lease = owner)) WHERE ") +
         condition;
}

// Raises the epoch, and makes the match this node's. A conflict unless it is at `epoch`.
struct ClaimMatch {
  std::string match;
  Epoch epoch{};

  void perform(Writer& sql) const {
    sql.change_one(sql.node() == Node{}
                       ? "UPDATE matches SET epoch = epoch + 1 WHERE id = $2 AND epoch = $3"
                       : take_over_sql("id = $2 AND epoch = $3"),
                   sql.node(), match, epoch);
  }
};

// For the other nodes' Membership::new_changes(). Outside a cluster it does nothing.
struct RecordChange {
  std::string player;
  int reason = 0;

  void perform(Writer& sql) const {
    if (sql.node() == Node{}) return;
    sql.run("INSERT INTO changes (node, player, reason) VALUES ($1, $2, $3)", sql.node(), player,
            reason);
  }
};

struct Member {
  Node node{};
  bool serving = false;    // Otherwise it has handed its matches over, and only relays.
  bool bus_is_up = false;  // It has just said that its own messages come back to it over the bus.

  bool operator==(const Member&) const = default;
};

struct Roster {
  std::vector<Member> members;  // The oldest lease first.
  bool orphans = false;         // There may be matches to adopt.
};

struct Owner {
  Node node{};  // None if the match may be claimed.
  Epoch epoch{};
  bool finished = false;
};

struct Changes {
  std::vector<RecordChange> noted;
  bool whole = true;  // Otherwise some have been deleted unread.
};

// What the nodes of a cluster share in the store. A node commits only while it holds a lease, which
// the database's clock times. A match belongs to a lease, and a lease that has ended or handed over
// never owns again. Every call may throw Error.
class Membership {
 public:
  virtual ~Membership() = default;

  [[nodiscard]] virtual Node self() const = 0;
  // The same for every node.
  [[nodiscard]] virtual Secret key() const = 0;

  // For one thread at a time. Times of day are the game's.

  // Ends this node's lease, if it has one, and takes a new one. Returns the time by the node that
  // has been there longest.
  virtual Instant register_node(Instant now, Millis term) = 0;
  // Also ends the leases that have run out. Nothing, if this node's has.
  [[nodiscard]] virtual std::optional<Roster> renew(Instant alive_at, Millis term,
                                                    bool bus_is_up) = 0;
  // Claims unfinished matches that have no owner.
  [[nodiscard]] virtual std::vector<std::string> adopt(int most) = 0;
  // The unfinished ones.
  [[nodiscard]] virtual std::vector<std::string> owned() = 0;
  // Gives up the lease's matches, and any that it goes on to make.
  virtual void hand_over(Instant alive_at) = 0;
  virtual void unregister_node() = 0;

  // For the thread that reads.

  [[nodiscard]] virtual std::optional<Owner> find_owner(const std::string& match) = 0;
  // What other nodes have committed since the last call that worked.
  [[nodiscard]] virtual Changes new_changes() = 0;
};

}  // namespace inarow::store
