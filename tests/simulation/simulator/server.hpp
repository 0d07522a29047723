#pragma once

#include <deque>

#include "server/host/host.hpp"
#include "tests/simulation/simulator/node_store.hpp"

namespace inarow::simulation {

// Whatever the scheduler can give a turn to: a thread, a connection or a client.
class Actor {
 public:
  virtual ~Actor() = default;
  [[nodiscard]] virtual bool is_ready() const = 0;
  virtual void step() = 0;

  int speed = 4;  // Its share of the turns.
  long stalled_until = 0;
};

class Thread final : public host::Executor, public Actor {
 public:
  void post(host::Caused<> task) override { tasks_.push_back(std::move(task)); }
  [[nodiscard]] bool is_ready() const override { return !tasks_.empty(); }
  void step() override;
  void discard_tasks() { tasks_.clear(); }

 private:
  std::deque<host::Caused<>> tasks_;
};

inline constexpr std::string_view admin_token = "the admin's token";

// What every server of a run is started with.
struct Deployment {
  Environment& env;
  Database& database;
  const Model& model;
  host::Limits limits;
  Millis lease;
  std::map<std::string, std::function<void(std::string)>> bus_subjects;
  int servers_started = 0;
};

// One life of the server process, which drives its host as server/net does. To destroy it is to
// kill -9 it.
class Server final : private host::Bus, private host::TimeSource {
 public:
  explicit Server(Deployment& deployment);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() override;

  // Returns whether it closes its connections.
  [[nodiscard]] bool tick();
  // SIGTERM, for a node of a cluster.
  void stop(Millis drain_delay);

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] host::Host& host() { return *host_; }
  [[nodiscard]] bool is_recovering() const { return phase_ == Phase::recovering; }
  [[nodiscard]] bool is_listening() const { return phase_ == Phase::open && !is_paused(); }
  [[nodiscard]] bool is_paused() const { return env_.time.now() < paused_until; }
  [[nodiscard]] bool has_exited() const { return phase_ == Phase::exited; }
  [[nodiscard]] std::span<Thread> threads() { return threads_; }
  [[nodiscard]] std::span<Thread> network_threads() { return threads().subspan(4, 3); }
  [[nodiscard]] Thread& writer() { return threads_[0]; }

  NodeStore node_store;  // A lone server has the database itself.
  Instant paused_until;
  Instant bus_cut_until;

 private:
  enum class Phase { recovering, open, closing, resigning, exited };

  [[nodiscard]] Instant now() const override;
  void listen(const std::string& subject, std::function<void(std::string)> receive) override;
  void publish(const std::string& subject, const std::string& bytes) override;
  [[nodiscard]] bool pulse_cluster();

  Deployment& deployment_;
  Environment& env_;
  int number_;
  std::vector<Thread> threads_;
  std::unique_ptr<host::Host> host_;
  std::vector<std::string> subjects_;
  Phase phase_ = Phase::recovering;
  Instant next_phase_at_ = Instant::max();
  Instant next_sending_away_;
};

}  // namespace inarow::simulation
