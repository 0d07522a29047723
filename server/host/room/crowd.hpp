#pragma once

#include <map>
#include <vector>

#include "server/host/peer.hpp"
#include "server/match/view.hpp"

namespace inarow::host {

// The connections that follow one match. Each gets its frames in order; but a frame for thousands
// goes out a few at a time, between other work, so that the players do not wait for it.
class Crowd {
 public:
  struct Member {
    std::shared_ptr<Peer> peer;
    match::Audience audience;
    std::uint64_t relayed = 0;  // How many of the frames ever put off it has had, or is spared.
  };

  [[nodiscard]] std::size_t size() const { return members_.size(); }
  [[nodiscard]] bool has(const Peer& peer) const { return members_.contains(peer.serial); }
  [[nodiscard]] bool is_large() const { return members_.size() > a_few; }
  void remove(const Peer& peer) { members_.erase(peer.serial); }

  // Both first send whatever was put off, so that what the caller sends comes after it.
  Member& admit(const std::shared_ptr<Peer>& peer);
  template <class Visit>
  void for_each(Visit visit) {
    for (auto& [serial, member] : members_) visit(caught_up(member));
  }

  // For every member but those who are then spared it.
  void put_off(SharedFrame frame) { put_off_.push_back(std::move(frame)); }
  // Null if this member has been spared the last frame already.
  [[nodiscard]] Member* spare(const Peer& peer);
  [[nodiscard]] bool is_relaying() const { return !put_off_.empty(); }
  void relay_some();

 private:
  static constexpr std::size_t a_few = 16;

  [[nodiscard]] std::uint64_t end() const { return first_ + put_off_.size(); }
  Member& caught_up(Member& member, std::uint64_t until);
  Member& caught_up(Member& member) { return caught_up(member, end()); }

  std::map<std::uint64_t, Member> members_;  // By serial.
  std::vector<SharedFrame> put_off_;
  std::uint64_t first_ = 0;  // The number of put_off_.front().
  // The round under way: who is next, and the frames that all will then have had.
  std::uint64_t next_serial_ = 0;
  std::uint64_t round_until_ = 0;
};

}  // namespace inarow::host
