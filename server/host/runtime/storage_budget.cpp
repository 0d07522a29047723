#include "server/host/runtime/storage_budget.hpp"

namespace inarow::host {

std::size_t stored_size(const store::Transaction& transaction) {
  std::size_t bytes = 0;
  for (const store::Write& write : transaction) bytes += write.stored_size();
  return bytes;
}

std::optional<Refusal> StorageBudget::check(const Requester& by) {
  if (!limits_.rates) return std::nullopt;
  const Instant now = time_.now();
  if (const auto wait = players_.debt(by.player, limits_.player_storage, now)) {
    return Refusal{Code::rate_limited, "Your games have stored too much. Take a short break.", "",
                   wait};
  }
  if (const auto wait = addresses_.debt(by.address, limits_.address_storage, now)) {
    return Refusal{Code::rate_limited, "The games from this address have stored too much.", "",
                   wait};
  }
  return std::nullopt;
}

void StorageBudget::charge(const Requester& by, std::size_t bytes) {
  if (!limits_.rates || by.player.empty() || bytes == 0) return;
  const auto cost = [bytes](Rate kibibytes) {
    return Millis{1} + kibibytes.interval * static_cast<long>(bytes) / 1024;
  };
  const Instant now = time_.now();
  players_.charge(by.player, cost(limits_.player_storage), now);
  addresses_.charge(by.address, cost(limits_.address_storage), now);
}

}  // namespace inarow::host
