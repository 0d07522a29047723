#pragma once

#include "server/host/cluster/cluster.hpp"
#include "server/host/matches/exports.hpp"
#include "server/host/moderation/reviewer.hpp"
#include "server/host/players/retention.hpp"
#include "server/host/puzzles/finder.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/topics/deadlines.hpp"
#include "server/host/topics/notes.hpp"
#include "server/host/topics/runner.hpp"

namespace inarow::host {

struct Wiring {
  store::Store& store;
  Executor& store_writer;
  Executor& store_reader;
  Executor& worker;
  std::vector<Executor*> threads;  // Topics are shared out among these.
  const games::Catalog& catalog;
  const TimeSource& real_time;
  TestTime* test_time = nullptr;  // If set, the game's time, which clients may then advance.
  Limits limits;
  // For passwords, analyses and bots. `worker` stands in for any that is missing.
  Executor* hasher = nullptr;
  Executor* analyst = nullptr;
  std::vector<Executor*> bot_threads;
  Meter* meter = nullptr;
  std::string admin_token;          // Without it, every `admin` request is refused.
  std::optional<Millis> retention;  // How long a finished match is kept. Without it, for ever.
  accounts::PasswordCost password_cost;
  std::optional<ClusterWiring> cluster;  // Needs a store that has a membership.
  Executor* exporter = nullptr;          // For records. `worker` stands in for it too.
  Executor* reviewer = nullptr;          // Without it, rated games wait to be reviewed.
  // Kinds of topic beside the server's own, by the prefix of their ids.
  std::map<std::string, TopicFactory> topic_kinds;
};

// The whole server but for sockets and threads: it owns the parts, and gives each what it uses. Any
// thread may call it. The executors must have stopped before it is destroyed.
class Host {
 public:
  explicit Host(Wiring wiring);

  // Brings back the open seeks, and notes the downtime or joins the cluster; call it before any
  // session opens. Topics are loaded afterwards. Throws std::runtime_error.
  void recover(std::function<void()> done);
  // Call it several times a second, from one thread: it runs due timers and writes the heartbeat.
  void tick();
  // Whether the store can write. It tries, unless that is known from the last second.
  void check_store(Executor& home, std::function<void(bool)> done);
  // The last write before a stop, so that no clock is charged for the time after it. A node's lease
  // does that job.
  void write_heartbeat(std::function<void()> done);
  void advance_clock(Millis by, Done done);

  [[nodiscard]] const requests::Services& services() const { return request_services_; }
  [[nodiscard]] Exports& exports() { return exports_; }
  [[nodiscard]] BotPool& bots() { return bots_; }
  // Null on a lone server.
  [[nodiscard]] Cluster* cluster() const { return cluster_.get(); }
  [[nodiscard]] bool store_is_damaged() const { return wiring_.store.damaged(); }
  [[nodiscard]] bool has_test_clock() const { return wiring_.test_time != nullptr; }

 private:
  [[nodiscard]] Executor& first_thread() const { return *wiring_.threads.front(); }
  [[nodiscard]] Executor& or_worker(Executor* executor) const {
    return executor != nullptr ? *executor : wiring_.worker;
  }
  [[nodiscard]] std::unique_ptr<Topic> make_topic(Runner& runner);
  void refresh_players(const Plan& plan, std::function<void()> done);
  void tell_progress(store::Node node, const Progress& progress);
  // Stores what no migration can make: the signing key, and the skeletons of older accounts' names.
  void complete_store(std::function<void()> done);
  // What is done once a second. `done` is called on any thread.
  void sweep(std::function<void()> done);

  // Parts refer to each other, but none uses another while it is being made.
  Wiring wiring_;
  Meter no_meter_;
  Gauges gauges_;
  std::shared_ptr<Barriers> barriers_ = std::make_shared<Barriers>(wiring_.real_time);
  Runtime runtime_;
  RateLimiter rates_;
  StorageBudget budget_;
  StoreQueue store_;
  FairQueue hashing_;
  FairQueue analysing_;
  FairQueue engine_;
  FairQueue pairing_;
  BotPool bots_;
  Downtimes downtimes_;
  Directory directory_;

  std::unique_ptr<Cluster> cluster_;
  Placement all_here_;
  OtherNodes no_other_nodes_;

  TopicServices topic_services_;
  PlayerServices player_services_;
  MatchServices match_services_;
  requests::Services request_services_;

  Router router_;
  Lobby lobby_;
  Exports exports_;
  Deadlines deadlines_;
  Notes notes_;
  Retention retention_;
  Reviewer reviewer_;
  PuzzleFinder puzzle_finder_;

  std::atomic<bool> recovered_{false};
  std::atomic<Instant> probed_at_{};
  Instant heartbeat_at_;
  Instant next_sweep_;
  Instant next_ban_sweep_;
};

}  // namespace inarow::host
