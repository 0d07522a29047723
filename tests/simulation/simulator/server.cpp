#include "tests/simulation/simulator/server.hpp"

namespace inarow::simulation {

void Thread::step() {
  const auto task = std::move(tasks_.front());
  tasks_.pop_front();
  task();
}

Server::Server(Environment& env, store::Store& store, const host::Limits& limits) {
  static const games::Catalog catalog;
  for (Thread& thread : threads_) thread.speed = env.random.pick({2, 8, 8, 32});
  host::Wiring wiring{.store = store,
                      .store_writer = writer(),
                      .store_reader = threads_[1],
                      .worker = threads_[2],
                      .catalog = catalog,
                      .real_time = env.time,
                      .limits = limits,
                      .hasher = &threads_[3],
                      .admin_token = std::string(admin_token),
                      .password_cost = {.passes = 1, .bytes = 8192}};
  for (Thread& thread : network_threads()) wiring.threads.push_back(&thread);
  host_ = std::make_unique<host::Host>(std::move(wiring));

  // A server that can't read at its start exits, which is just one more crash.
  const int failed_read = std::exchange(env.faults.failed_read, 0);
  host_->recover([this] { recovered_ = true; });
  env.faults.failed_read = failed_read;
}

Server::~Server() {
  // First, as they hold sessions, which refer to the host.
  for (Thread& thread : threads_) thread.discard_tasks();
}

}  // namespace inarow::simulation
