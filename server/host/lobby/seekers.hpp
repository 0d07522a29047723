#pragma once

#include "protocol/codec/json.hpp"
#include "server/host/lobby/lobby_view.hpp"
#include "server/host/lobby/seek_book.hpp"
#include "server/store/features/ratings.hpp"
#include "server/store/features/seeks.hpp"
#include "server/store/store.hpp"

namespace inarow::host {

struct OpenSeek {
  std::int64_t number = 0;
  Seek seek;
  Json shown;
  std::string origin;
  std::optional<Seek> casual;  // The form in which it may meet a guest's.
  bool lasts = false;          // While its player is away.
  bool is_challenge = false;
};

// A seek as the lobby lists it. Throws BadInput.
[[nodiscard]] Json seek_view(const store::SeekRow& row, const Player& poster,
                             std::span<const store::RatingRow> ratings);

struct SeekerRows {
  std::vector<OpenSeek> open;
  std::vector<store::SeekRow> taken;  // The latest.
};

[[nodiscard]] SeekerRows read_seeker(store::Reader& reader, const std::string& player, Instant now);

// The players who have open seeks. A seek is on offer while its player is online, or
// for as long as it lasts. A challenge never is.
class Seekers {
 public:
  // Call set_online() next: until then none of them is on offer.
  void set(const std::string& player, std::vector<OpenSeek> seeks);
  void set_online(const std::string& player, bool online, Instant now);

  [[nodiscard]] bool has(const std::string& player) const { return seekers_.contains(player); }
  [[nodiscard]] std::vector<std::string> seeks_of(const std::string& player) const;
  [[nodiscard]] std::size_t seek_count() const { return seek_count_; }
  [[nodiscard]] std::size_t lasting_count() const { return lasting_count_; }
  // With some of people's that are on offer. Addresses take turns, and the players at each, newest
  // first.
  [[nodiscard]] LobbyView sample(std::size_t most) const;

  [[nodiscard]] std::vector<std::string> all() const;
  // Of those who have a seek that does not last.
  [[nodiscard]] std::vector<std::string> away_since(Instant then) const;
  // The players with a quick seek on offer, the longest waiting first.
  [[nodiscard]] std::vector<std::string> quick_seekers() const;
  // A seek of the player's, and one that it may be paired with.
  [[nodiscard]] std::optional<std::pair<Seek, Seek>> find_pair(
      const std::string& player, Instant now, const SeekBook::IsFree& is_free) const;

 private:
  struct Seeker {
    std::vector<OpenSeek> seeks;
    std::optional<Instant> away_since;
  };

  void withdraw(const Seeker& seeker);

  std::map<std::string, Seeker> seekers_;
  std::size_t seek_count_ = 0;
  std::size_t lasting_count_ = 0;
  std::map<std::pair<std::int64_t, std::string>, const OpenSeek*> offered_;  // Oldest first.
  SeekBook book_;                                                            // The same seeks.
};

}  // namespace inarow::host
