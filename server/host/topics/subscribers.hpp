#pragma once

#include <functional>
#include <map>
#include <vector>

#include "server/host/runtime/cause.hpp"
#include "server/host/runtime/peer.hpp"

namespace inarow::host {

// The connections that follow one topic. Each gets its frames in order; but a frame for thousands
// goes out a few at a time, between other work, so that the players do not wait for it.
class Subscribers {
 public:
  struct Member {
    std::shared_ptr<Peer> peer;
    int audience = 0;  // Which of the topic's views it has.
    std::uint64_t relayed =
        0;  // How many of the frames ever deferred it has had, or is exempt from.
  };

  [[nodiscard]] std::size_t size() const { return members_.size(); }
  [[nodiscard]] bool has(const Peer& peer) const { return members_.contains(peer.serial); }
  [[nodiscard]] bool is_large() const { return members_.size() > a_few; }
  // Returns whether it was a member.
  bool remove(const Peer& peer) { return members_.erase(peer.serial) > 0; }

  // Both first send whatever was deferred, so that what the caller sends comes after it.
  Member& add(const std::shared_ptr<Peer>& peer);
  template <class Visit>
  void for_each(Visit visit) {
    for (auto& [serial, member] : members_) visit(caught_up(member));
  }

  // For every member but those who are then exempted.
  void defer(SharedFrame frame) {
    deferred_.emplace_back([frame = std::move(frame)](Peer& peer) { peer.send(frame); });
  }
  // Has `send` called for every member: at once, unless they are many.
  void tell(std::function<void(Peer&)> send);
  // Sends the peer what was deferred, if it is a member.
  void catch_up(const Peer& peer);
  // Null if this member is exempt from the last frame already.
  [[nodiscard]] Member* exempt(const Peer& peer);
  [[nodiscard]] bool is_relaying() const { return !deferred_.empty(); }
  void relay_some();

 private:
  static constexpr std::size_t a_few = 16;

  [[nodiscard]] std::uint64_t end() const { return first_ + deferred_.size(); }
  Member& caught_up(Member& member, std::uint64_t until);
  Member& caught_up(Member& member) { return caught_up(member, end()); }

  std::map<std::uint64_t, Member> members_;  // By serial.
  std::vector<Caused<Peer&>> deferred_;
  std::uint64_t first_ = 0;  // The number of deferred_.front().
  // The round under way: who is next, and the frames that all will then have had.
  std::uint64_t next_serial_ = 0;
  std::uint64_t round_until_ = 0;
};

}  // namespace inarow::host
