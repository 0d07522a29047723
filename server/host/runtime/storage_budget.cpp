#include "server/host/runtime/storage_budget.hpp"

namespace inarow::host {
namespace {

// A row's keys, and its entries in indexes.
constexpr std::size_t row_bytes = 64;

std::size_t size_of(const store::Append& w) {
  return row_bytes + w.entry.body.size() + w.entry.key.size();
}
// With its seats, its key, and its result to come.
std::size_t size_of(const store::AddMatch& /*w*/) { return 16 * row_bytes; }
std::size_t size_of(const store::AddChat& w) { return 2 * row_bytes + w.line.text.size(); }
std::size_t size_of(const store::AddSeek& w) { return 4 * row_bytes + w.seek.terms.size(); }
std::size_t size_of(const store::AddSeekKey& /*w*/) { return 3 * row_bytes; }
std::size_t size_of(const store::AddCreationKey& /*w*/) { return 4 * row_bytes; }
std::size_t size_of(const store::SetMuted& w) { return w.muted ? row_bytes : 0; }
std::size_t size_of(const auto& /*w*/) { return 0; }

}  // namespace

std::size_t stored_size(const store::Transaction& transaction) {
  std::size_t bytes = 0;
  for (const store::Write& write : transaction)
    bytes += std::visit([](const auto& w) { return size_of(w); }, write);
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
