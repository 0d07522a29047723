#include "client-cli/load/load.hpp"

namespace inarow::load {
namespace {

constexpr Millis tick_time{10};
constexpr Millis patience_interval{500};

}  // namespace

Load::Load(client::Network& network, const Settings& settings, History* history)
    : hall_{network, settings, history} {
  await_accounts();
}

void Load::wind_up() {
  if (std::exchange(winding_up_, true)) return;
  for (Table& table : tables_) table.wind_up();
}

bool Load::wants_tables() const {
  return !winding_up_ && opened_ < hall_.settings.tables &&
         hall_.tally.begun != hall_.settings.matches;
}

void Load::await_accounts() {
  registrar_.check_patience();
  if (!registrar_.done() && !winding_up_) {
    ticker_ = hall_.network.after(tick_time, [this] { await_accounts(); });
    return;
  }
  if (hall_.tally.failed > 0) wind_up();
  start_ = patience_checked_ = hall_.network.now();
  tick();
}

void Load::tick() {
  const Settings& settings = hall_.settings;
  const client::Moment now = hall_.network.now();
  hall_.tally.elapsed = now - start_;
  if (settings.duration && now - start_ >= *settings.duration) wind_up();
  const double allowed = hall_.tally.elapsed.count() * settings.ramp;
  for (; wants_tables() && opened_ * settings.lines_a_table() <= allowed; ++opened_) {
    tables_.emplace_back(hall_, opened_);
  }
  if (now - patience_checked_ >= patience_interval) {
    patience_checked_ = now;
    for (Table& table : tables_) table.check_patience();
  }
  while (!tables_.empty() && tables_.front().closed()) tables_.pop_front();
  if (tables_.empty() && !wants_tables()) return ticker_.reset();
  ticker_ = hall_.network.after(tick_time, [this] { tick(); });
}

}  // namespace inarow::load
