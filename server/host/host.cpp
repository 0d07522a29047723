#include "server/host/host.hpp"

#include "server/host/match_log.hpp"
#include "server/log/log.hpp"
#include "server/match/record.hpp"

namespace inarow::host {
namespace {

constexpr Millis heartbeat_interval = std::chrono::seconds{1};

std::optional<Refusal> too_fast(std::optional<Millis> wait, const char* message) {
  if (!wait) return std::nullopt;
  return Refusal{Code::rate_limited, message, "", wait};
}

OrRefusal<Json> record_of(const std::optional<store::MatchRows>& rows, const std::string& id,
                          Instant now) try {
  if (!rows) return refuse(Code::not_found, "There is no such match.");
  return match::make_record(id, read_log(*rows), now);
} catch (const BadInput&) {
  return refuse(Code::not_found, "This match's log is damaged.");
}

}  // namespace

Host::Host(Wiring wiring)
    : wiring_(std::move(wiring)),
      store_(wiring_.store, wiring_.store_writer, wiring_.store_reader, wiring_.worker,
             wiring_.limits.store_queue),
      router_(services(), wiring_.threads) {
  if (has_test_clock()) wiring_.limits.longest_pause = Millis::max();
}

Services Host::services() {
  const TimeSource& time = has_test_clock() ? *wiring_.test_time : wiring_.real_time;
  return {wiring_.limits, wiring_.catalog, time, store_, router_, gauges_};
}

void Host::recover(std::function<void()> done) {
  auto matches = wiring_.store.unfinished_matches();
  log::info("loading unfinished matches", {{"count", matches.size()}});
  router_.wake_all(std::move(matches), {wiring_.store.last_heartbeat()},
                   [this, done = std::move(done)] {
                     recovered_ = true;
                     done();
                   });
}

void Host::pulse() {
  // Under a test clock, advance_clock alone runs them, so that its reply follows all they do.
  if (has_test_clock()) return;
  router_.run_timers([] {});
  const Instant now = services().time.now();
  // With no clock running, nobody needs to know when this server died: let the disk rest.
  if (gauges_.ticking == 0 || now < next_heartbeat_) return;
  next_heartbeat_ = now + heartbeat_interval;
  write_heartbeat([] {});
}

void Host::write_heartbeat(std::function<void()> done) {
  // Until a downtime is in every match's log, the old heartbeat is the only trace of it.
  if (!recovered_ || gauges_.unresumed > 0) return done();
  store_.write({store::Heartbeat{services().time.now()}}, *wiring_.threads.front(),
               [done = std::move(done)](store::Outcome) { done(); });
}

void Host::check_store(Executor& home, std::function<void(bool)> done) {
  store_.write({store::Probe{}}, home, [done = std::move(done)](store::Outcome outcome) {
    done(outcome == store::Outcome::committed);
  });
}

void Host::advance_clock(Millis by, Done done) {
  if (!has_test_clock()) {
    return done(refuse(Code::bad_request, "'advance_clock' needs a server run with --test-clock."));
  }
  wiring_.test_time->advance(by);
  router_.run_timers([this, done = std::move(done)] { write_heartbeat([done] { done({}); }); });
}

void Host::read_record(const std::string& match, const std::string& address,
                       std::function<OrRefusal<std::string>(const Json&)> render, Executor& home,
                       std::function<void(OrRefusal<std::string>)> done) {
  if (wiring_.limits.rates) {
    const auto wait = records_.use(address, wiring_.limits.records, wiring_.real_time.now());
    if (auto refusal = too_fast(wait, "Too many records have been asked for from this address.")) {
      return done(fail(std::move(*refusal)));
    }
  }
  store_.read_log<OrRefusal<std::string>>(
      match,
      [match, render = std::move(render), now = services().time.now()](const auto& rows) {
        return record_of(rows, match, now).and_then(render);
      },
      home, [done = std::move(done)](auto read) { done(flatten(std::move(read))); });
}

std::optional<Refusal> Host::count_guest(const std::string& address) {
  if (!wiring_.limits.rates) return std::nullopt;
  return too_fast(guests_.use(address, wiring_.limits.guests, wiring_.real_time.now()),
                  "Too many new guests have come from this address.");
}

std::optional<Refusal> Host::count_request(lobby::Throttle& connection) const {
  if (!wiring_.limits.rates) return std::nullopt;
  return too_fast(connection.use(wiring_.limits.requests, wiring_.real_time.now()),
                  "Too many requests. Slow down.");
}

}  // namespace inarow::host
