#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "common/core/digest.hpp"
#include "common/core/seat.hpp"
#include "common/core/time.hpp"
#include "protocol/codec/seq.hpp"

namespace inarow::store {

// Raised when another server takes a match over, which shuts out the writes of the one before.
enum class Epoch : std::uint32_t {};

struct PlayerRow {
  std::string id;
  std::string name;
};

// An entry of a match's log. The store does not look inside `body`.
struct EntryRow {
  std::string body;
  std::string player;  // With `key`: who sent it. Both are empty if it had none.
  std::string key;

  bool operator==(const EntryRow&) const = default;
};

struct MatchRows {
  int format = 0;
  Epoch epoch{};
  Seq head{};
  std::vector<EntryRow> entries;
};

// What is remembered of a `create` that had a key.
struct Creation {
  std::string match;
  Seat seat = Seat::first;
  std::string fingerprint;
};

struct Best {
  std::string level;
  std::int64_t score = 0;
  int stars = 0;

  bool operator==(const Best&) const = default;
};

// The writes. Each says when it is a conflict.

// A conflict if the id or the token is taken.
struct AddPlayer {
  PlayerRow player;
  Bytes32 token_hash{};
  Instant at;
};

// A match with an empty log. A conflict if the id is taken, or the creator has used the key.
struct AddMatch {
  Creation creation;
  std::string game;
  int format = 0;
  Instant at;
  std::string creator;
  std::string key;
};

// A conflict unless the match is at this epoch and its log ends just before `seq`.
struct Append {
  std::string match;
  Epoch epoch{};
  Seq seq{};
  EntryRow entry;
};

struct AddSeat {
  std::string match;
  Seat seat = Seat::first;
  std::string player;
};

struct Finish {
  std::string match;
};

// Hides a match from its players' lists until something is appended to it. Nothing is deleted.
struct SetAside {
  std::string match;
};

// Keeps a secret under a name. A conflict if the name holds another.
struct PinSecret {
  std::string name;
  Secret secret;
};

// Removes it. A conflict if the name does not hold it.
struct SpendSecret {
  std::string name;
  Secret secret;
};

// Raises a player's best score and most stars on a level, each on its own.
struct SaveBest {
  std::string player;
  Best best;
};

struct Heartbeat {
  Instant at;
};

// Writes something that means nothing, to learn whether writing works.
struct Probe {};

using Write = std::variant<AddPlayer, AddMatch, Append, AddSeat, Finish, SetAside, PinSecret,
                           SpendSecret, SaveBest, Heartbeat, Probe>;
using Transaction = std::vector<Write>;

enum class Outcome {
  committed,  // On disk.
  conflict,   // Nothing was written.
  failed,     // Nothing was written.
  unknown,    // All or nothing was written: read to find out.
};

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One thread may commit while one other reads. Reads see only what is committed, and throw Error.
class Store {
 public:
  virtual ~Store() = default;

  // One outcome for each transaction, in order. A conflict in one leaves the others alone.
  [[nodiscard]] virtual std::vector<Outcome> commit(std::span<const Transaction> batch) = 0;

  [[nodiscard]] virtual std::optional<PlayerRow> find_player(const Bytes32& token_hash) = 0;
  // Newest first.
  [[nodiscard]] virtual std::vector<std::string> open_matches_of(const std::string& player) = 0;
  [[nodiscard]] virtual std::optional<Creation> find_creation(const std::string& player,
                                                              const std::string& key) = 0;
  [[nodiscard]] virtual std::vector<Best> bests_of(const std::string& player) = 0;
  [[nodiscard]] virtual std::optional<Secret> find_secret(const std::string& name) = 0;
  [[nodiscard]] virtual std::optional<MatchRows> find_match(const std::string& id) = 0;
  // Those set aside too.
  [[nodiscard]] virtual std::vector<std::string> unfinished_matches() = 0;
  // The start of 1970 if there has been none.
  [[nodiscard]] virtual Instant last_heartbeat() = 0;
};

}  // namespace inarow::store
