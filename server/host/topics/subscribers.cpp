#include "server/host/topics/subscribers.hpp"

namespace inarow::host {

Subscribers::Member& Subscribers::add(const std::shared_ptr<Peer>& peer) {
  return caught_up(members_.try_emplace(peer->serial, Member{peer, {}, end()}).first->second);
}

Subscribers::Member* Subscribers::exempt(const Peer& peer) {
  Member& member = members_.at(peer.serial);
  if (member.relayed == end()) return nullptr;
  ++caught_up(member, end() - 1).relayed;
  return &member;
}

void Subscribers::tell(std::function<void(Peer&)> send) {
  if (!is_large()) return for_each([&send](const Member& member) { send(*member.peer); });
  deferred_.emplace_back(std::move(send));
}

void Subscribers::catch_up(const Peer& peer) {
  if (const auto found = members_.find(peer.serial); found != members_.end())
    caught_up(found->second);
}

void Subscribers::relay_some() {
  if (next_serial_ == 0) round_until_ = end();
  auto next = members_.lower_bound(next_serial_);
  for (std::size_t i = 0; i < a_few && next != members_.end(); ++i, ++next) caught_up(next->second);
  next_serial_ = next == members_.end() ? 0 : next->first;
  if (next_serial_ != 0) return;
  deferred_.erase(deferred_.begin(), deferred_.begin() + static_cast<long>(round_until_ - first_));
  first_ = round_until_;
}

Subscribers::Member& Subscribers::caught_up(Member& member, std::uint64_t until) {
  for (; member.relayed < until; ++member.relayed) {
    deferred_.at(member.relayed - first_)(*member.peer);
  }
  return member;
}

}  // namespace inarow::host
