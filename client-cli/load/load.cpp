#include "client-cli/load/load.hpp"

namespace inarow::load {
namespace {

constexpr Millis tick_time{10};
constexpr Millis timeout_check_interval{500};

}  // namespace

Load::Load(client::Network& network, const Settings& settings, History* history)
    : run_{network, settings, history} {
  await_accounts();
}

void Load::stop() {
  if (std::exchange(stopping_, true)) return;
  for (Worker& worker : workers_) worker.stop();
}

bool Load::wants_workers() const {
  return !stopping_ && opened_ < run_.settings.concurrency &&
         run_.stats.begun != run_.settings.matches;
}

void Load::await_accounts() {
  registrar_.check_timeouts();
  if (!registrar_.done() && !stopping_) {
    ticker_ = run_.network.after(tick_time, [this] { await_accounts(); });
    return;
  }
  if (run_.stats.failed > 0) stop();
  start_ = timeouts_checked_ = run_.network.now();
  tick();
}

void Load::tick() {
  const Settings& settings = run_.settings;
  const client::Moment now = run_.network.now();
  run_.stats.elapsed = now - start_;
  if (settings.duration && now - start_ >= *settings.duration) stop();
  const double allowed = run_.stats.elapsed.count() * settings.ramp;
  for (; wants_workers() && opened_ * settings.clients_per_match() <= allowed; ++opened_) {
    workers_.emplace_back(run_, opened_);
  }
  if (now - timeouts_checked_ >= timeout_check_interval) {
    timeouts_checked_ = now;
    for (Worker& worker : workers_) worker.check_timeouts();
  }
  while (!workers_.empty() && workers_.front().closed()) workers_.pop_front();
  if (workers_.empty() && !wants_workers()) return ticker_.reset();
  ticker_ = run_.network.after(tick_time, [this] { tick(); });
}

}  // namespace inarow::load
