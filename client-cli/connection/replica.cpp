#include "client-cli/connection/replica.hpp"

namespace inarow::client {
namespace {

std::int64_t seq_of(const Field& push) { return push["seq"].integer64(1, Field::max_exact); }

}  // namespace

void Replica::take_snapshot(const Field& push, Moment now) {
  state_ = push["state"].json();
  stamp(push, now);
}

Replica::Fit Replica::take_patch(const Field& push, Moment now) {
  if (seq_of(push) <= seq_) return Fit::old;
  if (seq_ == 0 || seq_of(push) != seq_ + 1) return Fit::gap;
  try {
    state_ = state_.patch(push["ops"].json());
  } catch (const Json::exception&) {
    return Fit::gap;
  }
  stamp(push, now);
  return Fit::applied;
}

void Replica::stamp(const Field& push, Moment now) {
  const auto elapsed = push.find("elapsed_ms");
  clock_read_at_ = now - (elapsed ? elapsed->millis() : Millis{0});
  seq_ = seq_of(push);
}

}  // namespace inarow::client
