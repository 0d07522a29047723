#include "tests/simulation/world/world.hpp"

namespace inarow::simulation {
namespace {

constexpr long longest_storm = 20'000;

host::Limits limits_for(Dice& dice) {
  host::Limits limits{.rates = dice.one_in(2)};
  if (dice.one_in(2)) limits.outbox_bytes = dice.pick({1500, 4000});
  if (dice.one_in(2)) limits.linger = Millis{dice.pick({0, 500})};
  if (dice.one_in(2)) limits.longest_pause = Millis::max();
  if (dice.one_in(6)) limits.topic_queue = 2;
  if (dice.one_in(6)) limits.store_queue = 4;
  return limits;
}

}  // namespace

World::World(Stage& stage)
    : stage_(stage),
      dice_(stage.dice),
      limits_(limits_for(dice_)),
      ledger_(stage),
      disk_(stage, ledger_),
      witness_(stage, ledger_),
      town_{stage, witness_} {
  for (int i = dice_.between(3, 5); i > 0; --i) {
    const std::string name = fmt::format("player{}", i);
    // Some stay guests, and some want the same name.
    Person& person = people_.emplace_back(
        Person{dice_.pick<std::string>({"", "player0", "player0", name, name})});
    add_device(person, name, true);
    if (dice_.one_in(3)) add_device(person, name + "b", false);
  }
  restart();
}

Device& World::add_device(Person& person, std::string name, bool is_first) {
  return devices_.emplace_back(town_, person, std::move(name), is_first);
}

void World::weather_the_storm() {
  town_.impatient = dice_.one_in(8);
  town_.wishes_left = dice_.between(30, 110) * (town_.impatient ? 2 : 1);
  while (town_.wishes_left > 0 && steps_ < longest_storm) {
    cause_trouble();
    if (!give_a_turn() || dice_.one_in(25)) pass(Millis{dice_.between(1, 80)});
  }
  town_.wishes_left = 0;
  stage_.weather = {};
}

void World::kill() {
  for (Link& link : town_.links) link.cut();
  town_.machine.reset();
}

void World::restart() {
  kill();
  stage_.time.advance(Millis{dice_.pick({0, 300, 5000, 70'000})});
  stage_.note("server", "starts");
  witness_.restarted();
  town_.machine = std::make_unique<Machine>(stage_, disk_, limits_);
}

void World::cause_trouble() {
  const Weather& weather = stage_.weather;
  // A fresh server dies more readily, so that crashes also meet the recovery from one.
  const bool recovering = !town_.machine->is_listening();
  if (dice_.one_in(recovering ? weather.crash / 20 : weather.crash)) {
    stage_.reach(recovering ? "crash during recovery" : "crash");
    restart();
  }
  if (dice_.one_in(weather.drop)) dice_.pick(devices_).drop_connection();
  if (dice_.one_in(weather.leap)) pass(Millis{dice_.pick({1500, 4000, 31'000, 61'000})});
  if (dice_.one_in(weather.stall)) {
    const auto threads = town_.machine->threads();
    Actor* actor = &dice_.pick(threads);
    if (!town_.links.empty() && dice_.one_in(2)) {
      actor = &*std::prev(town_.links.end(),
                          1 + dice_.below(std::min(town_.links.size(), devices_.size())));
    }
    actor->stalled_until = steps_ + dice_.pick({20, 100, 500});
  }
  if (dice_.one_in(600)) rush_to_resign();
  if (dice_.one_in(1000)) {
    for (Link& link : town_.links) link.ping();
  }
}

// Chance alone would hardly ever end two of one player's rated matches within one commit.
void World::rush_to_resign() {
  std::vector<std::string> rated;
  for (const auto& [id, match] : ledger_.matches()) {
    if (match.is_rated() && match.now().status == match::Status::playing) rated.push_back(id);
  }
  if (rated.size() < 2) return;
  town_.machine->writer().stalled_until = steps_ + 150;
  for (const std::string& id : rated) {
    for (Device& device : devices_) {
      if (ledger_.match(id)->now().seat_of(device.person().id) && dice_.one_in(2)) {
        device.act(id, {{"type", "resign"}});
      }
    }
  }
}

bool World::give_a_turn() {
  ++steps_;
  ready_.clear();
  int shares = 0;
  const auto consider = [&](Actor& actor) {
    if (actor.stalled_until > steps_ || !actor.is_ready()) return;
    ready_.push_back(&actor);
    shares += actor.speed;
  };
  for (Thread& thread : town_.machine->threads()) consider(thread);
  for (Link& link : town_.links) consider(link);
  for (Device& device : devices_) consider(device);
  if (ready_.empty()) {
    steps_ += 10;  // So that a stall of all that is ready does not eat up the storm's clocks.
    return false;
  }
  auto chosen = ready_.begin();
  for (int share = dice_.below(shares); (share -= (*chosen)->speed) >= 0;) ++chosen;
  (*chosen)->step();
  return true;
}

void World::pass(Millis duration) {
  stage_.time.advance(duration);
  if (town_.machine->is_listening()) town_.machine->host().pulse();
}

}  // namespace inarow::simulation
