#include "tests/simulation/simulator/simulator.hpp"

namespace inarow::simulation {
namespace {

constexpr long most_steps_per_server = 20'000;

host::Limits limits_for(Random& random) {
  host::Limits limits{.rates = random.one_in(2)};
  if (random.one_in(2)) limits.outbox_bytes = random.pick({1500, 4000});
  if (random.one_in(2)) limits.linger = Millis{random.pick({0, 500})};
  if (random.one_in(2)) limits.longest_pause = Millis::max();
  if (random.one_in(6)) limits.topic_queue = 2;
  if (random.one_in(6)) limits.store_queue = 4;
  return limits;
}

}  // namespace

Simulator::Simulator(Environment& env)
    : env_(env),
      random_(env.random),

      model_(env),
      database_(env, model_),
      deployment_{env, database_, model_, limits_for(random_), Millis{random_.pick({2500, 5000})}},
      checker_(env, model_),
      network_{env, checker_} {
  for (int i = random_.between(3, 5); i > 0; --i) {
    const std::string name = fmt::format("player{}", i);
    // Some stay guests, and some want the same name.
    Person& person = people_.emplace_back(
        Person{random_.pick<std::string>({"", "player0", "player0", name, name})});
    add_device(person, name, true);
    if (random_.one_in(3)) add_device(person, name + "b", false);
  }
  network_.servers.resize(env.servers);
  restart_all({});
}

Simulator::~Simulator() {
  for (Slot& server : network_.servers) kill(server);
}

Device& Simulator::add_device(Person& person, std::string name, bool is_first) {
  return devices_.emplace_back(network_, person, std::move(name), is_first);
}

void Simulator::run_with_faults() {
  network_.impatient = random_.one_in(8);
  network_.actions_left =
      random_.between(30, 110) * (network_.impatient || env_.has_tournaments ? 2 : 1);
  // Or play would often be over before a lease has run out.
  if (env_.is_cluster()) network_.longest_thought_ms = random_.pick({0, 400, 1200});
  // Each tick of the clock makes work for every node.
  const int steps_per_tick = env_.is_cluster() ? 50 * env_.servers : 25;
  const int longest_tick = env_.is_cluster() ? 300 : 80;
  while (network_.actions_left > 0 && steps_ < most_steps_per_server * env_.servers) {
    inject_faults();
    if (!step_one_actor() || random_.one_in(steps_per_tick))
      pass(Millis{random_.between(1, longest_tick)});
  }
  network_.actions_left = 0;
  env_.faults = {};
}

void Simulator::start(Slot& server) {
  env_.trace(fmt::format("node{}", deployment_.servers_started + 1), "starts");
  server = std::make_unique<Server>(deployment_);
}

void Simulator::kill(Slot& server) {
  if (!server) return;
  env_.trace(fmt::format("node{}", server->number()), "is gone");
  for (Connection& connection : network_.connections) {
    if (connection.server_number() == server->number()) connection.cut();
  }
  server.reset();
}

void Simulator::restart_all(Millis downtime) {
  for (Slot& server : network_.servers) kill(server);
  env_.time.advance(downtime);
  for (Slot& server : network_.servers) start(server);
}

void Simulator::inject_faults() {
  const FaultOdds& faults = env_.faults;
  if (random_.one_in(faults.drop)) random_.pick(devices_).drop_connection();
  if (random_.one_in(faults.clock_jump)) pass(Millis{random_.pick({1500, 4000, 31'000, 61'000})});
  if (random_.one_in(1000)) {
    for (Connection& connection : network_.connections) connection.ping();
  }
  Slot& server = random_.pick(network_.servers);
  if (!server) return;
  if (random_.one_in(faults.stall)) stall(*server);
  if (random_.one_in(600)) resign_together(*server);
  if (env_.is_cluster()) inject_cluster_faults(*server);
  // A fresh server dies more readily, so that crashes also meet the recovery from one.
  const bool recovering = server->is_recovering();
  if (!random_.one_in(recovering ? faults.crash / (env_.is_cluster() ? 3 : 20) : faults.crash))
    return;
  env_.count(recovering ? "crash during recovery" : "crash");
  env_.is_cluster() ? kill(server) : restart_all(Millis{random_.pick({0, 300, 5000, 70'000})});
}

void Simulator::inject_cluster_faults(Server& server) {
  const FaultOdds& faults = env_.faults;
  const auto begin = [this](const Server& node, const char* fault) {
    const Millis duration{random_.pick({300, 2500, 7000})};
    env_.trace(fmt::format("node{}", node.number()), fault, std::to_string(duration.count()));
    env_.count(fault);
    return duration;
  };
  // One node, or all of them, as when the service itself is down.
  const auto cut_off = [&](const char* fault, const auto& until_of) {
    const Instant until = env_.time.now() + begin(server, fault);
    until_of(server) = until;
    if (!random_.one_in(4)) return;
    env_.trace("all nodes", fault);
    for (const Slot& other : network_.servers) {
      if (other) until_of(*other) = until;
    }
  };
  if (random_.one_in(faults.bus_cut))
    cut_off(
        "cut off from the bus", [](Server & node) -> auto& { return node.bus_cut_until; });
  if (random_.one_in(faults.store_cut))
    cut_off(
        "cut off from the store", [](Server & node) -> auto& { return node.node_store.cut_until; });
  if (random_.one_in(faults.stop)) server.stop(begin(server, "stopped") - Millis{300});
  const auto is_here = [&](const Device& device) {
    return device.server_number() == server.number();
  };
  // More readily with a move on its way to the store, which only the fence can then stop.
  const bool moving =
      server.writer().is_ready() && std::ranges::any_of(devices_, [&](const Device& device) {
        return is_here(device) && device.is_waiting_for("act");
      });
  if (!random_.one_in(moving ? faults.pause / 50 : faults.pause)) return;
  server.paused_until = env_.time.now() + begin(server, "paused");
  if (random_.one_in(2)) return;
  for (Device& device : devices_) {
    if (is_here(device)) device.drop_connection();
  }
}

void Simulator::stall(Server& server) {
  const auto threads = server.threads();
  Actor* actor = &random_.pick(threads);
  if (!network_.connections.empty() && random_.one_in(2)) {
    actor = &*std::prev(network_.connections.end(),
                        1 + random_.below(std::min(network_.connections.size(), devices_.size())));
  }
  actor->stalled_until = steps_ + random_.pick({20, 100, 500}) * long{env_.servers};
}

// Chance alone would hardly ever end two of one player's rated matches within one commit.
void Simulator::resign_together(Server& server) {
  std::vector<std::string> rated;
  for (const auto& [id, match] : model_.matches()) {
    if (match.is_rated() && match.now().status == match::Status::playing) rated.push_back(id);
  }
  if (rated.size() < 2) return;
  server.writer().stalled_until = steps_ + 150;
  for (const std::string& id : rated) {
    for (Device& device : devices_) {
      if (model_.match(id)->now().seat_of(device.person().id) && random_.one_in(2)) {
        device.act(id, {{"type", "resign"}});
      }
    }
  }
}

bool Simulator::step_one_actor() {
  ++steps_;
  ready_.clear();
  int shares = 0;
  const auto consider = [&](Actor& actor) {
    if (actor.stalled_until > steps_ || !actor.is_ready()) return;
    ready_.push_back(&actor);
    shares += actor.speed;
  };
  for (const Slot& server : network_.servers) {
    if (server && !server->is_paused()) std::ranges::for_each(server->threads(), consider);
  }
  for (Connection& connection : network_.connections) consider(connection);
  for (Device& device : devices_) consider(device);
  if (ready_.empty()) {
    steps_ += 10;  // So that a stall of all that is ready does not eat up the games' clocks.
    return false;
  }
  auto chosen = ready_.begin();
  for (int share = random_.below(shares); (share -= (*chosen)->speed) >= 0;) ++chosen;
  (*chosen)->step();
  return true;
}

void Simulator::pass(Millis duration) {
  env_.time.advance(duration);
  for (Slot& server : network_.servers) {
    if (server && server->has_exited()) kill(server);
    if (!server && random_.one_in(env_.faults.restart)) start(server);
    if (!server || !server->tick()) continue;
    for (Connection& connection : network_.connections) {
      if (connection.server_number() == server->number()) connection.close();
    }
  }
}

}  // namespace inarow::simulation
