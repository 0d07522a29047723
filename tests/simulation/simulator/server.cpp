#include "tests/simulation/simulator/server.hpp"

namespace inarow::simulation {

using namespace std::chrono_literals;

void Thread::step() {
  const auto task = std::move(tasks_.front());
  tasks_.pop_front();
  const Running running(*this);
  task();
}

Server::Server(Deployment& deployment)
    : node_store(deployment.env, deployment.database, deployment.model,
                 store::Node{++deployment.servers_started}),
      deployment_(deployment),
      env_(deployment.env),
      number_(deployment.servers_started),
      threads_(env_.is_cluster() ? 10 : 7) {
  static const games::Catalog catalog;
  for (Thread& thread : threads_) thread.speed = env_.random.pick({2, 8, 8, 32});
  host::Wiring wiring{
      .store = env_.is_cluster() ? static_cast<store::Store&>(node_store) : deployment.database,
      .store_writer = writer(),
      .store_reader = threads_[1],
      .worker = threads_[2],
      .catalog = catalog,
      .real_time = *this,
      .limits = deployment.limits,
      .hasher = &threads_[3],
      .admin_token = std::string(admin_token),
      .password_cost = {.passes = 1, .bytes = 8192}};
  for (Thread& thread : network_threads()) wiring.threads.push_back(&thread);
  if (env_.is_cluster())
    wiring.cluster.emplace(host::ClusterWiring{*this, threads_[7], threads_[8], deployment.lease});
  host_ = std::make_unique<host::Host>(std::move(wiring));

  // A server that can't use the store at its start exits, which is just one more crash.
  const FaultOdds faults = std::exchange(env_.faults, {});
  host_->recover([this] { phase_ = Phase::open; });
  env_.faults = faults;
}

Server::~Server() {
  for (const std::string& subject : subjects_) deployment_.bus_subjects.erase(subject);
  // First, as they hold sessions, which refer to the host.
  for (Thread& thread : threads_) thread.discard_tasks();
}

bool Server::tick() {
  if (is_paused()) return false;
  if (phase_ == Phase::open) host_->tick();
  return env_.is_cluster() && pulse_cluster();
}

void Server::stop(Millis drain_delay) {
  if (!is_listening() || next_phase_at_ != Instant::max()) return;
  host_->cluster()->drain();
  next_phase_at_ = env_.time.now() + drain_delay;
}

bool Server::pulse_cluster() {
  auto& cluster = *host_->cluster();
  const Instant now = env_.time.now();
  cluster.tick();
  if (now >= next_phase_at_ && phase_ == Phase::open) {
    phase_ = Phase::closing;
    next_phase_at_ = now + 3s;
    cluster.hand_over([this] { next_phase_at_ = {}; });
    return true;
  }
  if (now >= next_phase_at_ && phase_ == Phase::closing) {
    phase_ = Phase::resigning;
    cluster.unregister_node([this] { phase_ = Phase::exited; });
  }
  if (!cluster.is_cut_off() || now < next_sending_away_) return false;
  env_.count("node that sends its clients away");
  next_sending_away_ = now + 3s;
  return true;
}

Instant Server::now() const {
  if (env_.random.one_in(env_.faults.creep)) env_.time.advance(1ms);
  return env_.time.now();
}

void Server::listen(const std::string& subject, std::function<void(std::string)> receive) {
  subjects_.push_back(subject);
  deployment_.bus_subjects[subject] = [this, receive = std::move(receive)](std::string bytes) {
    if (env_.time.now() >= bus_cut_until) receive(std::move(bytes));
  };
}

// A thread stands for the way to the bus, so messages keep their order, and stall as it does.
void Server::publish(const std::string& subject, const std::string& bytes) {
  if (env_.time.now() < bus_cut_until) return;
  if (env_.random.one_in(env_.faults.lost_message)) return env_.count("lost message");
  threads_[9].post([&subjects = deployment_.bus_subjects, subject, bytes] {
    if (const auto found = subjects.find(subject); found != subjects.end()) found->second(bytes);
  });
}

}  // namespace inarow::simulation
