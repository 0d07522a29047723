#include "server/host/cluster/change_feed.hpp"

#include "server/host/runtime/latch.hpp"

namespace inarow::host {
namespace {

constexpr Millis poll_interval{500};

}  // namespace

void ChangeFeed::catch_up(std::function<void()> done) {
  waiting_.push_back(std::move(done));
  if (!busy_) read();
}

void ChangeFeed::tick() {
  if (!busy_ && services_.real_time.now() >= read_at_ + poll_interval) read();
}

void ChangeFeed::read() {
  const Cause::Scope scope(services_.barriers.begin());
  busy_ = true;
  read_at_ = services_.real_time.now();
  const std::function<void()> finish = [this, served = std::exchange(waiting_, {})] {
    home_.post([this, served] {
      for (const auto& done : served) done();
      busy_ = false;
      if (!waiting_.empty()) read();
    });
  };
  services_.store.read<store::Changes>([this](store::Reader&) { return membership_.new_changes(); },
                                       home_,
                                       [this, finish](const OrRefusal<store::Changes>& changes) {
                                         changes ? refresh(*changes, finish) : finish();
                                       });
}

void ChangeFeed::refresh(const store::Changes& changes, const std::function<void()>& done) {
  if (!changes.whole) services_.lobby.refresh_everybody();
  std::map<std::optional<wire::SignOut>, std::vector<std::string>> by_reason;
  for (const store::RecordChange& change : changes.noted) {
    const bool known = std::cmp_less(change.reason, wire::sign_out_names.all.size());
    const auto reason = static_cast<wire::SignOut>(known ? change.reason : 0);
    by_reason[change.reason < 0 ? std::nullopt : std::optional(reason)].push_back(change.player);
  }
  if (by_reason.empty()) return done();
  const auto part_done = latch(by_reason.size(), done);
  for (auto& [reason, players] : by_reason) {
    services_.lobby.refresh(std::move(players), reason, part_done);
  }
}

}  // namespace inarow::host
