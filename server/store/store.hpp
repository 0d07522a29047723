#pragma once

#include <functional>
#include <span>
#include <stdexcept>

#include "server/store/writes.hpp"

namespace inarow::store {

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

// The newest `limit` of the rows whose number is below `before`.
struct Page {
  std::int64_t before = INT64_MAX;
  int limit = 0;
};

// Sees only what is committed. Every read may throw Error. None takes longer, but for a logarithm,
// as finished matches pile up. A rank is a count of those who are ahead.
class Reader {
 public:
  virtual ~Reader() = default;

  // Players
  [[nodiscard]] virtual std::optional<PlayerRow> find_player(const std::string& id) = 0;
  [[nodiscard]] virtual std::optional<PlayerRow> find_bearer(const Bytes32& token_hash) = 0;
  [[nodiscard]] virtual std::optional<PlayerRow> find_account(const std::string& name_key) = 0;
  [[nodiscard]] virtual std::vector<Bytes32> tokens_of(const std::string& player) = 0;
  [[nodiscard]] virtual std::vector<Player> muted_by(const std::string& player) = 0;

  // Also that of a deleted account, for as long as it is held.
  [[nodiscard]] virtual bool has_name_skeleton(const Bytes32& hash, Instant now) = 0;
  [[nodiscard]] virtual std::vector<Player> accounts_without_skeleton() = 0;

  // When they were last seen, if they are a guest who has never had a seat.
  [[nodiscard]] virtual std::optional<Instant> idle_since(const std::string& player) = 0;
  // Longest unseen first.
  [[nodiscard]] virtual std::vector<std::string> idle_guests(Instant seen_before, int limit) = 0;
  // In unfinished matches.
  [[nodiscard]] virtual std::vector<Sitter> banned_sitters(int limit) = 0;
  [[nodiscard]] virtual std::optional<Instant> guesses_full_at(const Bytes32& bucket) = 0;

  // Scores
  [[nodiscard]] virtual std::vector<RatingRow> ratings_of(const std::string& player) = 0;
  // The last `limit`, oldest first.
  [[nodiscard]] virtual std::vector<RatingPoint> chart_of(const std::string& player,
                                                          const std::string& pool, int limit) = 0;
  [[nodiscard]] virtual std::vector<Best> bests_of(const std::string& player) = 0;
  [[nodiscard]] virtual std::optional<FirstDaily> first_daily_of(const std::string& player,
                                                                 Day day) = 0;
  // Best first. Only accounts, none that is banned, no provisional rating and no hinted score.
  [[nodiscard]] virtual std::vector<Leader> rating_leaders(const std::string& pool, Instant now,
                                                           int limit) = 0;
  [[nodiscard]] virtual std::vector<Leader> level_leaders(const std::string& level, int limit) = 0;
  [[nodiscard]] virtual std::vector<Leader> daily_leaders(Day day, int limit) = 0;
  [[nodiscard]] virtual std::optional<std::int64_t> rating_rank(const std::string& player,
                                                                const std::string& pool,
                                                                Instant now) = 0;
  [[nodiscard]] virtual std::optional<Placing> level_placing(const std::string& player,
                                                             const std::string& level) = 0;
  [[nodiscard]] virtual std::optional<Placing> daily_placing(const std::string& player,
                                                             Day day) = 0;

  // Fair play
  // The unfinished matches that had one of these positions by then.
  [[nodiscard]] virtual std::vector<std::string> live_matches_with(
      std::span<const Fingerprint> positions, Instant by, int limit) = 0;
  // Those who asked most often first.
  [[nodiscard]] virtual std::vector<AdviceRequests> advice_requests_on(const std::string& match,
                                                                       int limit) = 0;
  // The matches in which they stand.
  [[nodiscard]] virtual std::vector<std::string> rematch_offers_of(const std::string& player) = 0;
  [[nodiscard]] virtual SeatBalance seat_balance_of(const std::string& player,
                                                    const std::string& pool) = 0;
  // Oldest first.
  [[nodiscard]] virtual std::vector<Instant> quits_of(const std::string& player, Instant since) = 0;

  // Matches
  [[nodiscard]] virtual std::optional<MatchRows> find_match(const std::string& id) = 0;
  [[nodiscard]] virtual std::optional<Creation> find_creation(const std::string& player,
                                                              const std::string& key) = 0;
  // Newest first.
  [[nodiscard]] virtual std::vector<std::string> open_matches_of(const std::string& player) = 0;
  // Those set aside too.
  [[nodiscard]] virtual std::vector<std::string> unfinished_matches() = 0;
  // Of those, the ones that have none or are set aside.
  [[nodiscard]] virtual std::vector<std::string> matches_without_deadline() = 0;
  [[nodiscard]] virtual std::optional<Instant> first_deadline() = 0;
  // That node's, the earliest first.
  [[nodiscard]] virtual std::vector<std::string> matches_due(Node node, Instant by, int limit) = 0;
  // Everybody's, if `player` is empty.
  [[nodiscard]] virtual std::vector<MatchListing> list_matches(const std::string& player,
                                                               bool finished, Page page) = 0;
  // Those that are shown at least as widely as `shown`.
  [[nodiscard]] virtual std::vector<ResultRow> history_of(const std::string& player, Shown shown,
                                                          Page page) = 0;
  // Of the matches that ForgetMatches may delete.
  [[nodiscard]] virtual std::optional<Instant> oldest_result() = 0;
  [[nodiscard]] virtual bool has_logs_to_trim() = 0;
  [[nodiscard]] virtual std::optional<Secret> find_secret(const std::string& name) = 0;

  // Seeks
  [[nodiscard]] virtual std::optional<SeekRow> find_seek(const std::string& id) = 0;
  [[nodiscard]] virtual std::optional<SeekRow> find_seek_by_key(const std::string& player,
                                                                const std::string& key) = 0;
  // Oldest first.
  [[nodiscard]] virtual std::vector<SeekRow> open_seeks_of(const std::string& player) = 0;
  // The last `limit`.
  [[nodiscard]] virtual std::vector<SeekRow> taken_seeks_of(const std::string& player,
                                                            int limit) = 0;
  // The players with an open seek.
  [[nodiscard]] virtual std::vector<std::string> seekers() = 0;

  // The untaken ones, oldest first.
  [[nodiscard]] virtual std::vector<Note> notes(int limit) = 0;

  [[nodiscard]] virtual std::optional<AdminAct> find_admin_act(const Bytes32& key) = 0;
  // Whether ForgetExpired would delete anything.
  [[nodiscard]] virtual bool has_expired(Instant by) = 0;
  // Those that ended later.
  [[nodiscard]] virtual std::vector<Downtime> downtimes_after(Instant then) = 0;
  // The start of 1970 if there has been none.
  [[nodiscard]] virtual Instant last_heartbeat() = 0;
};

// A match's log, to be read a piece at a time. No transaction is held between pieces.
struct OpenLog {
  // The bodies of the next entries, which stop at the first that makes them `bytes` long. There may
  // be none yet. Nothing once the log has ended, or has been deleted. Throws Error.
  using Next = std::function<std::optional<std::vector<std::string>>(std::size_t bytes)>;

  int format = 0;
  bool finished = false;
  bool set_aside = false;
  Seating seating;
  Next next;
};

class Membership;

// One thread may commit while a second reads, and a third reads open logs.
class Store {
 public:
  virtual ~Store() = default;

  // One outcome for each transaction, in order. A conflict in one leaves the others alone.
  [[nodiscard]] virtual std::vector<Outcome> commit(std::span<const Transaction> batch) = 0;
  // Throws Error.
  [[nodiscard]] virtual Reader& reader() = 0;
  // On a connection of its own. Throws Error.
  [[nodiscard]] virtual std::optional<OpenLog> open_log(const std::string& match) = 0;
  // Whether the database has reported damage since it was opened. Any thread may ask.
  [[nodiscard]] virtual bool damaged() const { return false; }
  // Null unless it was opened for a node of a cluster.
  [[nodiscard]] virtual Membership* membership() { return nullptr; }
};

}  // namespace inarow::store
