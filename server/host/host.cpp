#include "server/host/host.hpp"

#include "server/host/desk/desk.hpp"
#include "server/host/desk/secrets.hpp"
#include "server/host/latch.hpp"
#include "server/log/log.hpp"
#include "server/match/signature.hpp"

namespace inarow::host {
namespace {

constexpr Millis heartbeat_interval = std::chrono::seconds{1};
// For the clocks of matches out of memory, none of which is about to run out.
constexpr Millis slow_heartbeat_interval = std::chrono::seconds{10};
// Longer than any clock runs.
constexpr Millis downtimes_kept = std::chrono::days{400};
constexpr Millis sweep_interval = std::chrono::seconds{1};
constexpr Millis ban_sweep_interval = std::chrono::seconds{5};
constexpr Millis probe_interval = std::chrono::seconds{1};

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
                budget_,
                downtimes_,
                store_,
                hashing_,
                analysing_,
                bots_,
                directory_,
                lobby_,
                router_},
      gate_(wiring_.limits, wiring_.real_time),
      budget_(wiring_.limits, wiring_.real_time),
      store_(wiring_.store, {wiring_.store_writer, wiring_.store_reader, wiring_.worker},
             wiring_.limits, services_.time, gauges_, services_.meter),
      hashing_(wiring_.hasher != nullptr ? *wiring_.hasher : wiring_.worker, gauges_.hashes,
               wiring_.limits.hash_queue),
      analysing_(wiring_.analyst != nullptr ? *wiring_.analyst : wiring_.worker, gauges_.analyses,
                 wiring_.limits.analysis_queue),
      exports_(services_, wiring_.store,
               wiring_.exporter != nullptr ? *wiring_.exporter : wiring_.worker),
      bots_(wiring_.thinkers.empty() ? std::vector{&wiring_.worker} : wiring_.thinkers,
            wiring_.real_time, gauges_.thoughts),
      directory_(gauges_),
      lobby_(services_, *wiring_.threads.front()),
      router_(services_, wiring_.threads),
      deadlines_(services_, *wiring_.threads.front()),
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
  downtimes_.stored(reader.downtimes_after({}));
  if (cluster_) {
    const Instant eldest = cluster_->join();
    // Seeks are timed on one node and paired on another.
    if (has_test_clock()) wiring_.test_time->advance(eldest - wiring_.test_time->now());
    const auto part_done = latch(2, [this, done = std::move(done)] { complete_store(done); });
    lobby_.refresh(std::move(seekers), {}, part_done);
    return cluster_->await_others(part_done);
  }
  const auto open = [this, matches = reader.matches_without_deadline(),
                     since = reader.last_heartbeat(), done = std::move(done)] {
    // Last of all, so that no clock runs while the port is closed.
    downtimes_.add_restart(since, services_.time.now(), matches);
    recovered_ = true;
    log::info("loading the matches that were in memory", {{"count", matches.size()}});
    deadlines_.load(matches);
    write_heartbeat(done);
  };
  lobby_.refresh(std::move(seekers), {}, [this, open] { complete_store(open); });
}

void Host::complete_store(std::function<void()> done) {
  using Writes = std::vector<store::Transaction>;
  Executor& home = *wiring_.threads.front();
  const auto part_done = latch(2, std::move(done));
  with_signing_seed(home, [part_done](const auto&) { part_done(); });
  store_.read<Writes>([now = services_.time.now()](
                          store::Reader& reader) { return desk::missing_skeletons(reader, now); },
                      home,
                      [this, part_done](OrRefusal<Writes> writes) {
                        write_in_turn(std::move(writes).value_or(Writes{}), part_done);
                      });
}

void Host::write_in_turn(std::vector<store::Transaction> writes,
                         const std::function<void()>& done) {
  constexpr std::size_t at_once = 256;
  if (writes.empty()) return done();
  const auto rest = std::make_shared<std::vector<store::Transaction>>(std::move(writes));
  const std::size_t count = std::min(at_once, rest->size());
  // The one more is this function's, which must have done with `rest` first.
  const auto written =
      latch(count + 1, [this, rest, done] { write_in_turn(std::move(*rest), done); });
  for (std::size_t i = 0; i < count; ++i, rest->pop_back()) {
    store_.write(std::move(rest->back()), *wiring_.threads.front(),
                 [written](store::Outcome) { written(); });
  }
  written();
}

void Host::with_signing_seed(Executor& home, std::function<void(OrRefusal<Secret>)> then) {
  std::unique_lock lock(seed_mutex_);
  const auto known = signing_seed_;
  lock.unlock();
  if (known) return then(*known);
  transact(
      services_, home,
      [](store::Reader& reader) {
        const NamedSecret seed = signing_seed(reader);
        Plan plan{Json(to_hex(seed.secret.bytes))};
        seed.pin_in(plan.writes);
        return plan;
      },
      [this, then = std::move(then)](const wire::Answer& hex) {
        then(hex.map([this](const Json& seed) {
          const std::lock_guard held(seed_mutex_);
          return signing_seed_.emplace(Field(seed).secret());
        }));
      });
}

void Host::pulse() {
  lobby_.catch_up();
  // Under a test clock, advance_clock alone runs them, so that its reply follows all they do.
  if (has_test_clock()) return;
  router_.run_timers([] {});
  const Instant now = services_.time.now();
  if (now >= next_sweep_) {
    next_sweep_ = now + sweep_interval;
    deadlines_.sweep([] {});
    lobby_.sweep([] {});
    retention_.sweep([] {});
  }
  // A crash, or a node out of reach, may have kept a ban from ending them.
  if (now >= next_ban_sweep_) {
    next_ban_sweep_ = now + ban_sweep_interval;
    desk::end_games_of_banned(services_, *wiring_.threads.front(), [] {});
  }
  // With no clock running, nobody needs to know when this server died: let the disk rest.
  const bool urgent = gauges_.ticking > 0 || !downtimes_.unstored().empty();
  if (!urgent && !deadlines_.has_any()) return;
  if (now < heartbeat_at_ + (urgent ? heartbeat_interval : slow_heartbeat_interval)) return;
  heartbeat_at_ = now;
  write_heartbeat([] {});
}

void Host::write_heartbeat(std::function<void()> done) {
  const Instant now = services_.time.now();
  auto downtimes = downtimes_.unstored();
  store::Transaction writes;
  for (const store::Downtime& one : downtimes)
    writes.emplace_back(store::AddDowntime{one, now - downtimes_kept});
  // While a match has a downtime yet to log, the old heartbeat is the only trace of that.
  if (!cluster_ && recovered_ && gauges_.unresumed == 0) writes.emplace_back(store::Heartbeat{now});
  if (writes.empty()) return done();
  store_.write(
      std::move(writes), *wiring_.threads.front(),
      [this, downtimes = std::move(downtimes), done = std::move(done)](store::Outcome outcome) {
        if (outcome == store::Outcome::committed) downtimes_.stored(downtimes);
        done();
      });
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
  router_.run_timers([this, part_done] { deadlines_.sweep(part_done); });
  lobby_.sweep(part_done);
  retention_.sweep(part_done);
}

void Host::read_record(const std::string& match, const std::string& address,
                       std::optional<match::Conversion> conversion, Executor& home,
                       RecordPiece::Done done) {
  if (auto refusal = gate_.use(Counted::records, address)) return done(fail(std::move(*refusal)));
  with_signing_seed(home, [this, match, address, conversion = std::move(conversion), &home,
                           done = std::move(done)](const OrRefusal<Secret>& seed) {
    if (!seed) return done(fail(seed.error()));
    exports_.start(match, address, {match, *seed, services_.time.now(), conversion}, home, done);
  });
}

void Host::read_record_key(Executor& home, std::function<void(OrRefusal<std::string>)> done) {
  with_signing_seed(home, [done = std::move(done)](const OrRefusal<Secret>& seed) {
    done(seed.map(match::public_key));
  });
}

}  // namespace inarow::host
