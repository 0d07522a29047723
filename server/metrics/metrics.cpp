#include "server/metrics/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>

namespace inarow::metrics {
namespace {

using prometheus::Counter;
using prometheus::Family;
using prometheus::Histogram;
using prometheus::Registry;

const Histogram::BucketBoundaries latency_bounds{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05,
                                                 0.1,    0.25,  0.5,    1,     2.5,  10};

double seconds(auto duration) { return std::chrono::duration<double>(duration).count(); }

Family<Counter>& counters(Registry& registry, const char* name, const char* help) {
  return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
}

Family<Histogram>& histograms(Registry& registry, const char* name, const char* help) {
  return prometheus::BuildHistogram().Name(name).Help(help).Register(registry);
}

Family<prometheus::Gauge>& levels(Registry& registry, const char* name, const char* help) {
  return prometheus::BuildGauge().Name(name).Help(help).Register(registry);
}

// One for each name from the start, as rate() misses the first step of a series that was absent.
std::vector<Counter*> one_for_each(Family<Counter>& family, const char* label, const auto& values) {
  std::vector<Counter*> made;
  for (const std::string_view value : values.all) {
    made.push_back(&family.Add({{label, std::string(value)}}));
  }
  return made;
}

void show(Registry& now, const char* name, const char* help, const auto& value) {
  levels(now, name, help).Add({}).Set(static_cast<double>(value));
}

void show_total(Registry& now, const char* name, const char* help, const auto& value) {
  counters(now, name, help).Add({}).Increment(static_cast<double>(value));
}

void show_host(Registry& now, const host::Gauges& host) {
  show(now, "inarow_players", "Players online.", host.players);
  show(now, "inarow_matches", "Matches in memory.", host.topics);
  show(now, "inarow_running_clocks", "Matches with a clock running.", host.ticking);
  show(now, "inarow_subscriptions", "Subscriptions of all connections.", host.subscriptions);
  show(now, "inarow_seeks", "Open seeks.", host.seeks);
  show(now, "inarow_open_cases", "Cases that wait for a moderator.", host.open_cases);
  show(now, "inarow_unsent_bytes", "Frames waiting in all send queues.", host.unsent_bytes);
  auto& depths = levels(now, "inarow_queue_depth", "Work that is waiting or under way.");
  for (const auto& [queue, depth] : {std::pair{"writes", &host.writes},
                                     {"reads", &host.reads},
                                     {"long_logs", &host.long_logs},
                                     {"exports", &host.exports},
                                     {"passwords", &host.hashes},
                                     {"bots", &host.bot_searches},
                                     {"analyses", &host.analyses},
                                     {"pairings", &host.pairings},
                                     {"engine", &host.engine},
                                     {"reviews", &host.reviews},
                                     {"matches", &host.topic_jobs}}) {
    depths.Add({{"queue", queue}}).Set(static_cast<double>(*depth));
  }
}

void show_cluster(Registry& now, const host::Gauges& host) {
  show(now, "inarow_cluster_nodes", "Nodes that hold a lease.", host.nodes);
  show(now, "inarow_cluster_nodes_reached", "Nodes heard over NATS, this one too.",
       host.nodes_reached);
  show(now, "inarow_cluster_serving", "1 while this node may own matches.", host.serving);
  show(now, "inarow_cluster_relayed_matches", "Other nodes' matches that are followed here.",
       host.proxies);
  show_total(now, "inarow_cluster_leases_total",
             "Leases taken; each but the first follows a fault.", host.leases);
  show_total(now, "inarow_cluster_adopted_matches_total", "Matches taken over from other leases.",
             host.adopted);
}

std::size_t count_descriptors() {
  std::size_t count = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc/self/fd", error), end; entry != end;
       entry.increment(error)) {
    ++count;
  }
  return count > 0 ? count - 1 : 0;  // One is the listing's own.
}

// What /proc does not tell is 0.
void show_process(Registry& now, std::size_t descriptors) {
  std::size_t all_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);

  show_total(now, "process_cpu_seconds_total", "User and system CPU time.",
             static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
  show(now, "process_resident_memory_bytes", "Resident memory.",
       resident_pages * static_cast<std::size_t>(::sysconf(_SC_PAGESIZE)));
  show(now, "process_open_fds", "Open file descriptors.", descriptors);
  show(now, "process_max_fds", "The limit on file descriptors.", limit.rlim_cur);
}

}  // namespace

struct Metrics::Series {
  struct OfGame {
    Counter& moves;
    Histogram& latency;
  };

  // Kept here, as a look-up in a Family allocates, and this one comes with every move.
  OfGame of(std::string_view game) {
    const std::lock_guard lock(mutex);
    if (const auto known = games.find(game); known != games.end()) return known->second;
    const prometheus::Labels labels{{"game", std::string(game)}};
    const OfGame made{moves.Add(labels), move_latency.Add(labels, latency_bounds)};
    games.emplace(game, made);
    return made;
  }

  // Counting takes time for each connection and anyone may ask, so it gets 1% of the time at most.
  std::size_t open_descriptors() {
    const std::lock_guard lock(descriptors_mutex);
    if (const auto start = std::chrono::steady_clock::now(); start >= count_again) {
      descriptors = count_descriptors();
      count_again = start + 100 * (std::chrono::steady_clock::now() - start);
    }
    return descriptors;
  }

  Registry registry;
  Family<Counter>& moves = counters(registry, "inarow_moves_total", "Accepted moves.");
  Family<Histogram>& move_latency =
      histograms(registry, "inarow_move_duration_seconds",
                 "From a move's arrival until it is on disk and shown.");
  Family<Counter>& endings =
      counters(registry, "inarow_matches_ended_total", "Matches that ended.");
  std::vector<Counter*> refusals = one_for_each(
      counters(registry, "inarow_refusals_total", "Refused requests."), "code", code_names);
  std::vector<Counter*> denials = one_for_each(
      counters(registry, "inarow_denials_total", "Connections and HTTP requests turned away."),
      "reason", denial_names);
  Histogram& commit_latency =
      histograms(registry, "inarow_commit_duration_seconds", "Time to write and sync one batch.")
          .Add({}, latency_bounds);
  Counter& transactions =
      counters(registry, "inarow_transactions_total", "Transactions in all batches.").Add({});
  Counter& failed_commits =
      counters(registry, "inarow_commit_failures_total", "Batches that the store failed.").Add({});

  std::mutex mutex;
  std::map<std::string, OfGame, std::less<>> games;

  std::mutex descriptors_mutex;
  std::size_t descriptors = 0;
  std::chrono::steady_clock::time_point count_again;
};

Metrics::Metrics(const std::string& version) : series_(std::make_unique<Series>()) {
  levels(series_->registry, "inarow_build_info", "Always 1.").Add({{"version", version}}).Set(1);
  show(series_->registry, "process_start_time_seconds", "When the server started, in Unix time.",
       seconds(std::chrono::system_clock::now().time_since_epoch()));
}

Metrics::~Metrics() = default;

void Metrics::refused(Code code) {
  series_->refusals.at(static_cast<std::size_t>(code))->Increment();
}

void Metrics::moved(std::string_view game, Clock::duration took) {
  const Series::OfGame series = series_->of(game);
  series.moves.Increment();
  series.latency.Observe(seconds(took));
}

void Metrics::ended(std::string_view game, std::string_view reason) {
  series_->endings.Add({{"game", std::string(game)}, {"reason", std::string(reason)}}).Increment();
}

void Metrics::committed(std::size_t transactions, bool failed, Clock::duration took) {
  series_->commit_latency.Observe(seconds(took));
  series_->transactions.Increment(static_cast<double>(transactions));
  if (failed) series_->failed_commits.Increment();
}

void Metrics::denied(Denial denial) {
  series_->denials.at(static_cast<std::size_t>(denial))->Increment();
}

std::string Metrics::text(const host::Gauges& gauges, const Traffic& traffic) const {
  Registry now;
  show(now, "inarow_connections", "Open HTTP and WebSocket connections.", traffic.connections);
  show(now, "inarow_max_connections", "How many there may be.", traffic.most_connections);
  show(now, "inarow_draining", "1 once the server has been told to stop.", traffic.draining);
  show(now, "inarow_store_damaged", "1 once damage has been seen.", traffic.store_damaged);
  show_host(now, gauges);
  if (gauges.leases > 0) show_cluster(now, gauges);
  show_process(now, series_->open_descriptors());
  const prometheus::TextSerializer serializer;
  return serializer.Serialize(now.Collect()) + serializer.Serialize(series_->registry.Collect());
}

}  // namespace inarow::metrics
