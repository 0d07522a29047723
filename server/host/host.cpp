#include "server/host/host.hpp"

#include "server/host/matches/match_topic.hpp"
#include "server/host/runtime/latch.hpp"
#include "server/host/studies/study_topic.hpp"
#include "server/host/tournaments/tournament_topic.hpp"
#include "server/store/features/heartbeat.hpp"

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
      runtime_{wiring_.limits,
               has_test_clock() ? *wiring_.test_time : wiring_.real_time,
               wiring_.real_time,
               gauges_,
               wiring_.meter != nullptr ? *wiring_.meter : no_meter_,
               rates_,
               budget_,
               store_,
               *barriers_},
      rates_(wiring_.limits, wiring_.real_time),
      budget_(wiring_.limits, wiring_.real_time),
      store_(wiring_.store, {wiring_.store_writer, wiring_.store_reader, wiring_.worker},
             wiring_.limits, runtime_.time, gauges_, runtime_.meter),
      hashing_(or_worker(wiring_.hasher), gauges_.hashes, wiring_.limits.hash_queue),
      analysing_(or_worker(wiring_.analyst), gauges_.analyses, wiring_.limits.analysis_queue),
      engine_(or_worker(wiring_.analyst), gauges_.engine, wiring_.limits.engine_queue),
      pairing_(wiring_.worker, gauges_.pairings, wiring_.limits.store_queue),
      bots_(wiring_.bot_threads.empty() ? std::vector{&wiring_.worker} : wiring_.bot_threads,
            wiring_.real_time, gauges_.bot_searches),
      directory_(gauges_),
      cluster_(wiring_.cluster ? std::make_unique<Cluster>(
                                     ClusterServices{runtime_, router_, directory_, lobby_},
                                     *wiring_.store.membership(), *wiring_.cluster, wiring_.threads)
                               : nullptr),
      topic_services_{runtime_, downtimes_, cluster_ ? *cluster_ : all_here_,
                      std::bind_front(&Host::make_topic, this)},
      player_services_{runtime_, router_, directory_,
                       std::bind_front(&Host::refresh_players, this)},
      match_services_{player_services_,
                      wiring_.catalog,
                      downtimes_,
                      bots_,
                      std::bind_front(&Lobby::list, &lobby_),
                      std::bind_front(&Host::tell_progress, this)},
      request_services_{{player_services_, wiring_.catalog, cluster_ ? *cluster_ : no_other_nodes_},
                        lobby_,
                        hashing_,
                        analysing_,
                        engine_,
                        wiring_.admin_token,
                        wiring_.password_cost},
      router_(topic_services_, wiring_.threads,
              {{std::string(wire::lobby_topic), std::bind_front(&Lobby::submit, &lobby_)},
               {std::string(wire::own_topic), std::bind_front(&Lobby::submit_own, &lobby_)}}),
      lobby_(request_services_, first_thread()),
      exports_(player_services_, wiring_.store, or_worker(wiring_.exporter)),
      deadlines_(topic_services_, router_, first_thread()),
      notes_(runtime_, router_, first_thread()),
      retention_(player_services_, first_thread(), wiring_.retention),
      reviewer_(player_services_, first_thread(), or_worker(wiring_.reviewer)),
      puzzle_finder_(player_services_, first_thread(), or_worker(wiring_.reviewer)) {
  if (!has_test_clock()) return;
  wiring_.limits.longest_pause = Millis::max();
  wiring_.limits.bots_pause = wiring_.limits.paces_events = false;
}

std::unique_ptr<Topic> Host::make_topic(Runner& runner) {
  if (runner.id().starts_with(wire::tournament_prefix))
    return std::make_unique<TournamentTopic>(runner, match_services_, pairing_);
  if (runner.id().starts_with(wire::study_prefix))
    return std::make_unique<StudyTopic>(runner, match_services_);
  for (const auto& [prefix, make] : wiring_.topic_kinds) {
    if (runner.id().starts_with(prefix)) return make(runner);
  }
  return std::make_unique<MatchTopic>(runner, match_services_);
}

void Host::refresh_players(const Plan& plan, std::function<void()> done) {
  if (!plan.writes.empty())
    done = [this, done] { request_services_.other_nodes.broadcast_changes(done); };
  lobby_.refresh(plan.changed, plan.reason, std::move(done));
}

void Host::tell_progress(store::Node node, const Progress& progress) {
  node == store::Node{} ? lobby_.take_progress(progress) : cluster_->send_progress(node, progress);
}

void Host::recover(std::function<void()> done) {
  // All before anything is posted, as the store has one reader.
  store::Reader& reader = wiring_.store.reader();
  auto seekers = store::seekers(reader);
  downtimes_.stored(store::downtimes_after(reader, {}));
  if (cluster_) {
    const Instant oldest = cluster_->join();
    // Seeks are timed on one node and paired on another.
    if (has_test_clock()) wiring_.test_time->advance(oldest - wiring_.test_time->now());
    const auto part_done = latch(2, [this, done = std::move(done)] { complete_store(done); });
    lobby_.refresh(std::move(seekers), {}, part_done);
    return cluster_->await_others(part_done);
  }
  const auto open = [this, matches = store::matches_without_deadline(reader),
                     since = store::last_heartbeat(reader), done = std::move(done)] {
    // Last of all, so that no clock runs while the port is closed.
    downtimes_.add_restart(since, runtime_.time.now(), matches);
    recovered_ = true;
    log::info("loading the matches that were in memory", {{"count", matches.size()}});
    deadlines_.load(matches);
    write_heartbeat(done);
  };
  lobby_.refresh(std::move(seekers), {}, [this, open] { complete_store(open); });
}

void Host::complete_store(std::function<void()> done) {
  const auto part_done = latch(2, std::move(done));
  exports_.read_key(first_thread(), [part_done](const auto&) { part_done(); });
  requests::add_missing_skeletons(request_services_, first_thread(), part_done);
}

void Host::sweep(std::function<void()> done) {
  const bool is_leader = request_services_.other_nodes.is_leader();
  const auto part_done = latch(3, std::move(done));
  deadlines_.sweep(
      [this, is_leader, part_done] { is_leader ? notes_.sweep(part_done) : part_done(); });
  lobby_.sweep(part_done);
  retention_.sweep(is_leader, part_done);
}

void Host::tick() {
  barriers_->tick();
  if (!request_services_.other_nodes.is_leader()) {
    gauges_.reviews = gauges_.open_cases = 0;
  } else if (wiring_.reviewer != nullptr) {
    reviewer_.poll();
    puzzle_finder_.poll();
  }
  // Only now, as nobody should have to wait for a review.
  const Cause::Scope scope(barriers_->begin());
  lobby_.catch_up();
  // Under a test clock, advance_clock alone runs them, so that its reply follows all they do.
  if (has_test_clock()) return;
  router_.run_timers([] {});
  const Instant now = runtime_.time.now();
  if (now >= next_sweep_) {
    next_sweep_ = now + sweep_interval;
    sweep([] {});
  }
  // A crash, or a node out of reach, may have kept a ban from ending them.
  if (now >= next_ban_sweep_) {
    next_ban_sweep_ = now + ban_sweep_interval;
    requests::end_games_of_banned(request_services_, first_thread(), [] {});
  }
  // With no clock running, nobody needs to know when this server died: let the disk rest.
  const bool urgent = gauges_.ticking > 0 || !downtimes_.unstored().empty();
  if (!urgent && !deadlines_.has_any()) return;
  if (now < heartbeat_at_ + (urgent ? heartbeat_interval : slow_heartbeat_interval)) return;
  heartbeat_at_ = now;
  write_heartbeat([] {});
}

void Host::write_heartbeat(std::function<void()> done) {
  const Instant now = runtime_.time.now();
  auto downtimes = downtimes_.unstored();
  store::Transaction writes;
  for (const store::Downtime& one : downtimes)
    writes.emplace_back(store::AddDowntime{one, now - downtimes_kept});
  // While a match has a downtime yet to log, the old heartbeat is the only trace of that.
  if (!cluster_ && recovered_ && gauges_.unresumed == 0) writes.emplace_back(store::Heartbeat{now});
  if (writes.empty()) return done();
  store_.write(
      std::move(writes), first_thread(),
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
  const auto swept = [this, done = std::move(done)] { write_heartbeat([done] { done({}); }); };
  router_.run_timers([this, swept] { sweep(swept); });
}

}  // namespace inarow::host
