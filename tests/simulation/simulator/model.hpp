#pragma once

#include <set>

#include "server/match/match.hpp"
#include "server/store/store.hpp"
#include "tests/simulation/simulator/environment.hpp"
#include "tests/simulation/simulator/fair_play_checker.hpp"
#include "tests/simulation/simulator/stored_tournament.hpp"

namespace inarow::simulation {

// Whether a match that ends for this reason has a result to rate, or to score as a draw.
[[nodiscard]] bool is_played_out(const std::string& reason);

// A match as the disk has it.
class StoredMatch {
 public:
  [[nodiscard]] const match::Match& now() const { return match_; }
  [[nodiscard]] const std::vector<match::Entry>& log() const { return log_; }
  [[nodiscard]] bool finished() const { return match_.result.has_value(); }
  [[nodiscard]] bool is_rated() const;
  // What a player is due to see at a seq that is on disk.
  [[nodiscard]] const Json& state_for(const std::string& player, std::size_t seq) const;
  [[nodiscard]] const Json& public_state() const { return states_.back().at(""); }

  void append(match::Entry entry);

 private:
  match::Match match_;
  std::vector<match::Entry> log_;
  // By seq, then by player; "" stands for all who have no view of their own.
  std::vector<std::map<std::string, Json>> states_;
};

struct LogPosition {
  std::string match;
  Seq seq{};
};

struct PoolRecord {
  int value = 1500;
  int wins = 0;
  int losses = 0;
  int draws = 0;
};

// The truth that clients' claims are held against: every transaction that reached the disk,
// whatever the host was told of it. Each request carries a tag, in its action or as its nonce.
class Model {
 public:
  explicit Model(Environment& env) : env_(env) {}

  void offered(std::span<const store::Transaction> batch);
  void committed(const store::Transaction& transaction);

  // Each is null if there is none.
  [[nodiscard]] const StoredMatch* match(const std::string& id) const;
  [[nodiscard]] const StoredTournament* tournament(const std::string& id) const;
  [[nodiscard]] const LogPosition* position_of(const std::string& tag) const;

  [[nodiscard]] const std::map<std::string, StoredMatch>& matches() const { return matches_; }
  [[nodiscard]] const auto& tournaments() const { return tournaments_; }
  // Of a match or a tournament that is on disk.
  [[nodiscard]] bool is_finished(const std::string& topic) const;
  // Whether that match is unfinished, or another that has the same deal.
  [[nodiscard]] bool is_deal_in_play(const std::string& match) const;
  // The last entry of a match that its spectators may have been shown by now.
  [[nodiscard]] std::size_t shown_to_spectators(const std::string& match) const;
  // By player, then by pool.
  [[nodiscard]] const auto& records() const { return records_; }
  [[nodiscard]] bool is_deleted(const std::string& player) const {
    return deleted_.contains(player);
  }
  [[nodiscard]] bool is_still_secret(std::string_view hex) const;

 private:
  // What a secret waits for. With neither, it has dealt no match yet and may never be shown.
  struct Embargo {
    std::string match;
    std::optional<Instant> until;
  };

  void append(const store::Append& append);
  void append_to_tournament(const store::Append& append);
  [[nodiscard]] std::vector<std::string> dealt_with(const std::string& match) const;
  void note_tag(const std::string& tag, const store::Append& append);
  void note_secrets(const std::string& match, const Json& sealed);
  void note_ratings(const std::string& id, const StoredMatch& match);

  Environment& env_;
  std::map<std::string, StoredMatch> matches_;
  std::map<std::string, StoredTournament> tournaments_;
  FairPlayChecker fair_play_{env_, matches_};
  std::map<std::string, LogPosition> positions_;
  std::set<std::string> deleted_;
  std::map<std::string, std::map<std::string, PoolRecord>> records_;
  std::map<std::string, Embargo, std::less<>> secrets_;
};

}  // namespace inarow::simulation
