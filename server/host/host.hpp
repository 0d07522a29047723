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
  void write_heartbeat(std::function<void()> done);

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
