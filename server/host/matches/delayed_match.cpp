#include "server/host/matches/delayed_match.hpp"

#include "protocol/codec/messages.hpp"
#include "server/match/patch.hpp"
#include "server/match/view.hpp"

namespace inarow::host {

void DelayedMatch::add(const match::Entry& entry) {
  shown_.game ? waiting_.push_back(entry) : match::apply(shown_, entry);
}

std::optional<Instant> DelayedMatch::due() const {
  if (waiting_.empty()) return std::nullopt;
  return waiting_.front().moment.now + delay();
}

SharedFrame DelayedMatch::advance(const std::string& topic, Instant now) {
  const match::Entry entry = std::move(waiting_.front());
  waiting_.pop_front();
  match::Patch patch(shown_, entry, std::nullopt);
  match::apply(shown_, entry);
  return share({Frame::Kind::patch,
                wire::patch(topic, shown_.seq, std::move(patch).ops(shown_),
                            match::animation(shown_, entry, std::nullopt), elapsed(now)),
                topic, shown_.seq});
}

void DelayedMatch::skip_to(Instant now) {
  for (; due().value_or(Instant::max()) <= now; waiting_.pop_front())
    match::apply(shown_, waiting_.front());
}

SharedFrame DelayedMatch::snapshot(const std::string& topic, Instant now) const {
  return share({Frame::Kind::snapshot,
                wire::snapshot(topic, shown_.seq, match::view(shown_, std::nullopt), elapsed(now)),
                topic, shown_.seq});
}

Millis DelayedMatch::elapsed(Instant now) const {
  return shown_.clock_ticks() ? std::max(Millis{}, now - delay() - shown_.clock_set_at) : Millis{};
}

}  // namespace inarow::host
