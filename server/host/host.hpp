#pragma once

#include "server/host/bot_pool.hpp"
#include "server/host/cluster/cluster.hpp"
#include "server/host/deadlines.hpp"
#include "server/host/downtimes.hpp"
#include "server/host/exports.hpp"
#include "server/host/lobby/directory.hpp"
#include "server/host/lobby/lobby.hpp"
#include "server/host/match_router.hpp"
#include "server/host/retention.hpp"

namespace inarow::host {

struct Wiring {
  store::Store& store;
  Executor& store_writer;
  Executor& store_reader;
  Executor& worker;
  std::vector<Executor*> threads;  // Matches are shared out among these.
  const games::Catalog& catalog;
  const TimeSource& real_time;
  TestTime* test_time = nullptr;  // If set, the game's time, which clients may then advance.
  Limits limits;
  // For passwords, analyses and bots. `worker` stands in for any that is missing.
  Executor* hasher = nullptr;
  Executor* analyst = nullptr;
  std::vector<Executor*> thinkers;
  Meter* meter = nullptr;
  std::string admin_token;          // Without it, every `admin` request is refused.
  std::optional<Millis> retention;  // How long a finished match is kept. Without it, for ever.
  lobby::PasswordCost password_cost;
  std::optional<ClusterWiring> cluster;  // Needs a store that has a membership.
  Executor* exporter = nullptr;          // For records. `worker` stands in for it too.
};

// The whole server but for sockets and threads. Any thread may call it. The executors must have
// stopped before it is destroyed.
class Host {
 public:
  explicit Host(Wiring wiring);

  // Brings back the open seeks, and notes the downtime or joins the cluster; call it before any
  // session opens. Matches are loaded afterwards. Throws std::runtime_error.
  void recover(std::function<void()> done);

  // Call it several times a second, from one thread: it runs due timers and writes the heartbeat.
  void pulse();

  // Whether the store can write. It tries, unless that is known from the last second.
  void check_store(Executor& home, std::function<void(bool)> done);

  // The last write before a stop, so that no clock is charged for the time after it. A node's lease
  // does that job.
  void write_heartbeat(std::function<void()> done);

  void advance_clock(Millis by, Done done);

  // The public key that records are signed with, in hexadecimal.
  void read_record_key(Executor& home, std::function<void(OrRefusal<std::string>)> done);

  // The first piece of a finished match's record: signed JSON, unless it is converted.
  void read_record(const std::string& match, const std::string& address,
                   std::optional<match::Conversion> conversion, Executor& home,
                   RecordPiece::Done done);

  [[nodiscard]] const Services& services() const { return services_; }
  [[nodiscard]] bool store_is_damaged() const { return wiring_.store.damaged(); }
  [[nodiscard]] bool has_test_clock() const { return wiring_.test_time != nullptr; }

 private:
  void with_signing_seed(Executor& home, std::function<void(OrRefusal<Secret>)> then);
  // Stores what no migration can make: the signing key, and the skeletons of older accounts' names.
  void complete_store(std::function<void()> done);
  void write_in_turn(std::vector<store::Transaction> writes, const std::function<void()>& done);

  Wiring wiring_;
  Meter no_meter_;
  Gauges gauges_;
  Services services_;  // Refers to the members below, of which none uses another while being made.
  Gate gate_;
  StorageBudget budget_;
  Downtimes downtimes_;
  StoreQueue store_;
  Lane hashing_;
  Lane analysing_;
  Exports exports_;
  BotPool bots_;
  Directory directory_;
  Lobby lobby_;
  MatchRouter router_;
  Deadlines deadlines_;
  Retention retention_;
  std::optional<Cluster> cluster_;

  std::atomic<bool> recovered_{false};
  std::atomic<Instant> probed_at_{};
  std::mutex seed_mutex_;
  std::optional<Secret> signing_seed_;
  Instant heartbeat_at_;
  Instant next_sweep_;
  Instant next_ban_sweep_;
};

}  // namespace inarow::host
