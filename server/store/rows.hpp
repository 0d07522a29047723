#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/core/digest.hpp"
#include "common/core/fingerprint.hpp"
#include "common/core/names.hpp"
#include "common/core/player.hpp"
#include "common/core/seat.hpp"
#include "common/core/time.hpp"
#include "common/rating/glicko.hpp"
#include "protocol/codec/seq.hpp"

// What the store holds. It does not look inside a `body`, `terms` or `summary`.
// A Player in a row is as they are called now, whatever they were called when it was written.
namespace inarow::store {

// Players

struct PlayerRow {
  Player player;
  Instant created_at;
  bool banned = false;
  bool silenced = false;      // By an admin.
  std::string password_hash;  // Empty for a guest.
};

struct RatingRow {
  std::string pool;
  rating::Rating rating;
  int wins = 0;
  int losses = 0;
  int draws = 0;
  Instant at;  // Of the last game.

  [[nodiscard]] int games() const { return wins + losses + draws; }
  bool operator==(const RatingRow&) const = default;
};

struct RatingPoint {
  Instant at;
  int value = 0;
};

struct Best {
  std::string level;
  std::int64_t score = 0;
  int stars = 0;

  bool operator==(const Best&) const = default;
};

// A line of a leaderboard.
struct Leader {
  Player player;
  RatingRow rating;
  std::int64_t score = 0;
};

// A player's own line of a level's or a day's leaderboard.
struct Placing {
  std::int64_t score = 0;
  std::optional<std::int64_t> rank;  // Only for an account that is not banned.
};

struct FirstDaily {
  std::string match;
  bool unfinished = false;
};

// Fair play

struct AdviceRequests {
  Player player;
  int count = 0;
  Instant at;  // Of the last.
};

// Of two players, the one with the lower is owed the first seat.
struct SeatBalance {
  int games = 0;   // In the first seat, less those in the second.
  int dodged = 0;  // 1 if they have since quit in the second seat, and -1 if in the first.

  auto operator<=>(const SeatBalance&) const = default;
};

// Matches

// Raised when another server takes a match over, which shuts out the writes of the one before.
enum class Epoch : std::uint32_t {};

// One process of a cluster, for as long as it runs. The default is none.
enum class Node : std::int64_t {};

// An entry of a match's log.
struct EntryRow {
  std::string body;
  std::string player;  // With `key`: who sent it. Both are empty if it had none.
  std::string key;

  bool operator==(const EntryRow&) const = default;
};

enum class Channel { players, spectators };
inline constexpr auto channel_names = names<Channel>("players", "spectators");

struct ChatRow {
  Channel channel = Channel::players;
  std::int64_t line = 0;
  Player author;
  std::string text;
  Instant at;
  std::string key;

  bool operator==(const ChatRow&) const = default;
};

using Seating = PerSeat<std::optional<Player>>;

// What is kept of a match that has left memory, until something is appended to it.
struct Deadline {
  Instant at;       // Nothing falls due before then.
  Instant left_at;  // Nobody has followed it since then.

  bool operator==(const Deadline&) const = default;
};

// A time when nobody could play.
struct Downtime {
  Instant until;
  Instant since;
  bool restart = false;

  auto operator<=>(const Downtime&) const = default;
};

struct MatchRows {
  int format = 0;
  Epoch epoch{};
  Seq head{};
  Seating seating;
  std::vector<EntryRow> entries;
  std::vector<ChatRow> chat;  // Oldest first.
  Node owner{};
  // If it has been taken over since its last entry: when the owner before was last alive.
  std::optional<Instant> down_since;
  std::optional<Deadline> deadline;
};

// What is remembered of a `create` that had a key.
struct Creation {
  std::string match;
  Seat seat = Seat::first;
  std::string fingerprint;
};

struct MatchListing {
  std::int64_t number = 0;  // Rises with each new match.
  std::string match;
  std::string game;
  Seq head{};
  Instant created_at;
  Seating seating;
};

struct ResultRow {
  std::int64_t number = 0;  // Rises with each match that ends.
  std::string match;
  Instant ended_at;
  std::string summary;
  Seating seating;
};

struct Sitter {
  std::string match;
  std::string player;
};

// What is remembered of an admin act that had a key.
struct AdminAct {
  Bytes32 request{};
  std::string outcome;
};

// From one topic to another, by their ids. The recipient need not exist.
struct Note {
  std::string recipient;
  std::string sender;
  std::string text;

  bool operator==(const Note&) const = default;
};

// Seeks

// What became of a seek that was taken.
struct Pairing {
  std::string match;
  Seat seat = Seat::first;  // The poster's.
  std::string rival;
};

struct SeekRow {
  std::string id;
  std::string player;
  std::string fingerprint;  // A player has one open seek at most with each.
  std::string terms;
  Instant at;
  std::int64_t number = 0;  // Rises with each new seek.
  bool open = true;
  std::optional<Pairing> pairing;
};

}  // namespace inarow::store
