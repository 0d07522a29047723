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
  return !stopping_ && !tournament_ && opened_ < run_.settings.concurrency &&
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
  if (!stopping_ && !run_.settings.system.empty())
    tournament_.emplace(run_, [this](const Worker::Game& game) { play(game); });
  tick();
}

void Load::play(const Worker::Game& game) {
  Worker& worker = workers_.emplace_back(run_, opened_++, game);
  if (stopping_) worker.stop();
}

void Load::tick() {
  const Settings& settings = run_.settings;
  const client::Moment now = run_.network.now();
  run_.stats.elapsed = now - start_;
  if (settings.duration && now - start_ >= *settings.duration) stop();
  // A game that is left undecided would hold up its round.
  if (tournament_ && run_.stats.failed > 0) stop();
  if (tournament_) tournament_->tick(stopping_);
  const double allowed = run_.stats.elapsed.count() * settings.ramp;
  for (; wants_workers() && opened_ * settings.clients_per_match() <= allowed; ++opened_) {
    workers_.emplace_back(run_, opened_);
  }
  if (now - timeouts_checked_ >= timeout_check_interval) {
    timeouts_checked_ = now;
    for (Worker& worker : workers_) worker.check_timeouts();
    if (tournament_) tournament_->check_timeouts(!workers_.empty());
  }
  while (!workers_.empty() && workers_.front().closed()) workers_.pop_front();
  if (workers_.empty() && !wants_workers() && (!tournament_ || tournament_->done()))
    return ticker_.reset();
  ticker_ = run_.network.after(tick_time, [this] { tick(); });
}

}  // namespace inarow::load
