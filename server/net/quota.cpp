#include "server/net/quota.hpp"

namespace inarow::net {

Quota::Ticket Quota::take(const std::string& holder) {
  const std::lock_guard lock(mutex_);
  Holders::value_type& entry = *holders_.try_emplace(holder).first;
  if (entry.second >= most_) return {};
  ++entry.second;
  ++taken_;
  return {&entry, {this}};
}

std::size_t Quota::taken() const {
  const std::lock_guard lock(mutex_);
  return taken_;
}

void Quota::GiveBack::operator()(Holders::value_type* holder) const {
  const std::lock_guard lock(quota->mutex_);
  --quota->taken_;
  if (--holder->second == 0) quota->holders_.erase(quota->holders_.find(holder->first));
}

}  // namespace inarow::net
