#include "server/host/host.hpp"

#include "server/host/latch.hpp"
#include "server/host/room/match_log.hpp"
#include "server/log/log.hpp"
#include "server/match/record.hpp"

namespace inarow::host {
namespace {

constexpr Millis heartbeat_interval = std::chrono::seconds{1};
constexpr Millis sweep_interval = std::chrono::seconds{1};
constexpr Millis probe_interval = std::chrono::seconds{1};

OrRefusal<Json> record_of(const StoreQueue::Log& rows, const std::string& id, Instant now) try {
  if (!rows) return fail(no_such_match());
  return match::make_record(id, read_log(*rows), now);
} catch (const BadInput&) {
  return fail(damaged_match());
}

}  // namespace

Host::Host(Wiring wiring)
    : wiring_(std::move(wiring)),
      services_{wiring_.limits,
                wiring_.catalog,
                has_test_clock() ? *wiring_.test_time : wiring_.real_time,
                wiring_.real_time,
                wiring_.admin_token,
                wiring_.password_cost,
                gauges_,
                wiring_.meter != nullptr ? *wiring_.meter : no_meter_,
                gate_,
                store_,
                hashing_,
                analysing_,
                bots_,
                directory_,
                lobby_,
                router_},
      gate_(wiring_.limits, wiring_.real_time),
      store_(wiring_.store, {wiring_.store_writer, wiring_.store_reader, wiring_.worker},
             wiring_.limits, services_.time, gauges_, services_.meter),
      hashing_(wiring_.hasher != nullptr ? *wiring_.hasher : wiring_.worker, gauges_.hashes,
               wiring_.limits.hash_queue),
      analysing_(wiring_.analyst != nullptr ? *wiring_.analyst : wiring_.worker, gauges_.analyses,
                 wiring_.limits.analysis_queue),
      bots_(wiring_.thinkers.empty() ? std::vector{&wiring_.worker} : wiring_.thinkers,
            wiring_.real_time, gauges_.thoughts),
      directory_(gauges_),
      lobby_(services_, *wiring_.threads.front()),
      router_(services_, wiring_.threads),
      retention_(services_, *wiring_.threads.front(), wiring_.retention) {
  if (wiring_.cluster) {
    services_.cluster = &cluster_.emplace(services_, *wiring_.store.membership(), *wiring_.cluster);
  }
  if (!has_test_clock()) return;
  wiring_.limits.longest_pause = Millis::max();
  wiring_.limits.bots_pause = false;
}

void Host::recover(std::function<void()> done) {
  // All before anything is posted, as the store has one reader.
  store::Reader& reader = wiring_.store.reader();
  auto seekers = reader.seekers();
  if (cluster_) {
    const Instant eldest = cluster_->join();
    // Seeks are timed on one node and paired on another.
    if (has_test_clock()) wiring_.test_time->advance(eldest - wiring_.test_time->now());
    const auto part_done = latch(2, std::move(done));
    lobby_.refresh(std::move(seekers), {}, part_done);
    return cluster_->await_others(part_done);
  }
  auto matches = reader.unfinished_matches();
  const Instant down_since = reader.last_heartbeat();

  log::info("loading unfinished matches", {{"count", matches.size()}});
  const auto part_done = latch(2, [this, done = std::move(done)] {
    recovered_ = true;
    done();
  });
  lobby_.refresh(std::move(seekers), {}, part_done);
  router_.wake_all(std::move(matches), {down_since}, part_done);
}

void Host::pulse() {
  lobby_.catch_up();
  // Under a test clock, advance_clock alone runs them, so that its reply follows all they do.
  if (has_test_clock()) return;
  router_.run_timers([] {});
  const Instant now = services_.time.now();
  if (now >= next_sweep_) {
    next_sweep_ = now + sweep_interval;
    lobby_.sweep([] {});
    retention_.sweep([] {});
  }
  // With no clock running, nobody needs to know when this server died: let the disk rest.
  if (gauges_.ticking == 0 || now < next_heartbeat_) return;
  next_heartbeat_ = now + heartbeat_interval;
  write_heartbeat([] {});
}

void Host::write_heartbeat(std::function<void()> done) {
  // Until a downtime is in every match's log, the old heartbeat is the only trace of it.
  if (cluster_ || !recovered_ || gauges_.unresumed > 0) return done();
  store_.write({store::Heartbeat{services_.time.now()}}, *wiring_.threads.front(),
               [done = std::move(done)](store::Outcome) { done(); });
}

void Host::check_store(Executor& home, std::function<void(bool)> done) {
  const Instant now = wiring_.real_time.now();
  // Anybody may ask, and must not be able to keep the disk busy by asking.
  if (store_.writes_work() && now < probed_at_.load() + probe_interval) {
    return home.post([done = std::move(done)] { done(true); });
  }
  store_.write({store::Probe{}}, home, [this, now, done = std::move(done)](store::Outcome outcome) {
    probed_at_ = now;
    done(outcome == store::Outcome::committed);
  });
}

void Host::advance_clock(Millis by, Done done) {
  if (!has_test_clock()) {
    return done(refuse(Code::bad_request, "'advance_clock' needs a server run with --test-clock."));
  }
  wiring_.test_time->advance(by);
  const auto part_done =
      latch(3, [this, done = std::move(done)] { write_heartbeat([done] { done({}); }); });
  router_.run_timers(part_done);
  lobby_.sweep(part_done);
  retention_.sweep(part_done);
}

void Host::read_record(const std::string& match, const std::string& address,
                       std::function<OrRefusal<std::string>(const Json&)> render, Executor& home,
                       std::function<void(OrRefusal<std::string>)> done) {
  if (auto refusal = gate_.use(Counted::records, address)) return done(fail(std::move(*refusal)));
  store_.read_log<std::string>(
      match,
      [match, render = std::move(render), now = services_.time.now()](const auto& rows) {
        return record_of(rows, match, now).and_then(render);
      },
      home, std::move(done));
}

}  // namespace inarow::host
