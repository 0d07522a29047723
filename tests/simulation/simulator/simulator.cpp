#include "tests/simulation/simulator/simulator.hpp"

namespace inarow::simulation {
namespace {

constexpr long most_steps = 20'000;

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
      limits_(limits_for(random_)),
      model_(env),
      database_(env, model_),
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
  restart();
}

Device& Simulator::add_device(Person& person, std::string name, bool is_first) {
  return devices_.emplace_back(network_, person, std::move(name), is_first);
}

void Simulator::run_with_faults() {
  network_.impatient = random_.one_in(8);
  network_.actions_left = random_.between(30, 110) * (network_.impatient ? 2 : 1);
  while (network_.actions_left > 0 && steps_ < most_steps) {
    inject_faults();
    if (!step_one_actor() || random_.one_in(25)) pass(Millis{random_.between(1, 80)});
  }
  network_.actions_left = 0;
  env_.faults = {};
}

void Simulator::kill() {
  for (Connection& connection : network_.connections) connection.cut();
  network_.server.reset();
}

void Simulator::restart() {
  kill();
  env_.time.advance(Millis{random_.pick({0, 300, 5000, 70'000})});
  env_.trace("server", "starts");
  checker_.restarted();
  network_.server = std::make_unique<Server>(env_, database_, limits_);
}

void Simulator::inject_faults() {
  const FaultOdds& faults = env_.faults;
  // A fresh server dies more readily, so that crashes also meet the recovery from one.
  const bool recovering = !network_.server->is_listening();
  if (random_.one_in(recovering ? faults.crash / 20 : faults.crash)) {
    env_.count(recovering ? "crash during recovery" : "crash");
    restart();
  }
  if (random_.one_in(faults.drop)) random_.pick(devices_).drop_connection();
  if (random_.one_in(faults.clock_jump)) pass(Millis{random_.pick({1500, 4000, 31'000, 61'000})});
  if (random_.one_in(faults.stall)) {
    const auto threads = network_.server->threads();
    Actor* actor = &random_.pick(threads);
    if (!network_.connections.empty() && random_.one_in(2)) {
      actor =
          &*std::prev(network_.connections.end(),
                      1 + random_.below(std::min(network_.connections.size(), devices_.size())));
    }
    actor->stalled_until = steps_ + random_.pick({20, 100, 500});
  }
  if (random_.one_in(600)) resign_together();
  if (random_.one_in(1000)) {
    for (Connection& connection : network_.connections) connection.ping();
  }
}

// Chance alone would hardly ever end two of one player's rated matches within one commit.
void Simulator::resign_together() {
  std::vector<std::string> rated;
  for (const auto& [id, match] : model_.matches()) {
    if (match.is_rated() && match.now().status == match::Status::playing) rated.push_back(id);
  }
  if (rated.size() < 2) return;
  network_.server->writer().stalled_until = steps_ + 150;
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
  for (Thread& thread : network_.server->threads()) consider(thread);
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
  if (network_.server->is_listening()) network_.server->host().pulse();
}

}  // namespace inarow::simulation
