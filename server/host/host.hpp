#pragma once

#include "server/host/match_router.hpp"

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
  Executor* hasher = nullptr;  // For passwords. Without it, `worker` hashes them.
  Meter* meter = nullptr;
  std::string admin_token;          // Without it, every `admin` request is refused.
  std::optional<Millis> retention;  // How long a finished match is kept. Without it, for ever.
};

// The whole server but for sockets and threads. Any thread may call it. The executors must have
// stopped before it is destroyed.
class Host {
 public:
  explicit Host(Wiring wiring);

  // Brings back every unfinished match; call it before any session opens. Throws store::Error.
  void recover(std::function<void()> done);

  // Call it several times a second, from one thread: it runs due timers and writes the heartbeat.
  void pulse();

  // Whether the store can write, going by a commit of the last second or else by a new one.
  void check_store(Executor& home, std::function<void(bool)> done);

  // The last write before a stop, so that no clock is charged for the time after it.
  void write_heartbeat(std::function<void()> done);

  void advance_clock(Millis by, Done done);

  // A finished match's record, rendered by `render` away from the network threads.
  void read_record(const std::string& match, const std::string& address,
                   std::function<OrRefusal<std::string>(const Json&)> render, Executor& home,
                   std::function<void(OrRefusal<std::string>)> done);

  // Each returns the refusal, if the rate is exceeded.
  [[nodiscard]] std::optional<Refusal> count_guest(const std::string& address);
  [[nodiscard]] std::optional<Refusal> count_request(lobby::Throttle& connection) const;

  [[nodiscard]] Services services();
  [[nodiscard]] bool has_test_clock() const { return wiring_.test_time != nullptr; }

 private:
  Wiring wiring_;
  Gauges gauges_;
  StoreQueue store_;
  MatchRouter router_;
  lobby::AddressThrottles guests_;
  lobby::AddressThrottles records_;
  std::atomic<bool> recovered_{false};
  Instant next_heartbeat_;
};

}  // namespace inarow::host
