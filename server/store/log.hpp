#pragma once

#include "common/core/player.hpp"
#include "common/core/seat.hpp"
#include "protocol/codec/seq.hpp"
#include "server/store/sql.hpp"

// A match's log. Its SQL is in each database's folder. The store does not look inside a `body`.
namespace inarow::store {

// Other kinds of topic keep their logs as a match does, under an id with a prefix.
[[nodiscard]] constexpr bool is_match_id(std::string_view id) {
  return id.find('-') == std::string_view::npos;
}

// Raised when another server takes a match over, which shuts out the writes of the one before.
enum class Epoch : std::uint32_t {};

struct EntryRow {
  std::string body;
  std::string player;  // Who sent the `key`, where the body does not say.
  std::string key;     // Empty if it had none.

  bool operator==(const EntryRow&) const = default;
};

// In bytes. However short an entry is, it takes a look-up to find, and some work to apply.
inline std::size_t cost_of_reading(const std::string& body) {
  return std::max<std::size_t>(body.size(), 160);
}

// A conflict unless the match is at this epoch and its log ends just before `seq`.
struct Append {
  std::string match;
  Epoch epoch{};
  Seq seq{};
  EntryRow entry;

  void perform(Writer& sql) const { sql.append(*this); }
  [[nodiscard]] std::size_t stored_size() const {
    return row_bytes + entry.body.size() + entry.key.size();
  }
};

// Deletes entries of the logs that ForgetMatches has left, until they add up to `bytes`.
struct TrimLogs {
  // What an entry counts for besides its body, as each may lie on a page of its own.
  static constexpr std::int64_t entry_bytes = 4096;
  std::int64_t bytes = 0;

  void perform(Writer& sql) const { sql.trim_logs(*this); }
};

using Seating = PerSeat<std::optional<Player>>;

// A log that is read a piece at a time. No transaction is held between pieces.
struct OpenLog {
  // The bodies of the next entries, which stop at the first that makes them `bytes` long, or
  // sooner. There may be none yet. Nothing once the log has ended, or has been deleted. Throws
  // Error.
  using Next = std::function<std::optional<std::vector<std::string>>(std::size_t bytes)>;

  int format = 0;
  bool finished = false;
  bool set_aside = false;
  Seating seating;
  Next next;
  bool embargoed = false;
};

}  // namespace inarow::store
