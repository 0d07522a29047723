#pragma once

#include "tests/simulation/world/device.hpp"
#include "tests/simulation/world/disk.hpp"

namespace inarow::simulation {

// The scheduler. At each step it may cause a fault, and then gives one ready actor a turn.
class World {
 public:
  explicit World(Stage& stage);
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World() { kill(); }

  // The players do as they please, in the seed's weather.
  void weather_the_storm();
  // The faults stop. Play must go on, wind down by itself, and leave a true account of it all.
  void audit();

 private:
  // In world.cpp.
  void kill();
  void restart();
  void cause_trouble();
  void rush_to_resign();
  [[nodiscard]] bool give_a_turn();
  void pass(Millis duration);
  Device& add_device(Person& person, std::string name, bool is_first);

  // In world_audit.cpp.
  void settle();
  void wait(Millis duration);
  const Json& ask(Device& device, Json request);
  void audit_viewers();
  void audit_lobby(Device& auditor);
  void audit_play();
  void audit_timers();
  void audit_gauges();
  void audit_matches(Device& auditor);
  void audit_accounts(Device& auditor);

  Stage& stage_;
  Dice& dice_;
  host::Limits limits_;
  Ledger ledger_;
  Disk disk_;
  Witness witness_;
  Town town_;
  std::list<Person> people_;
  std::list<Device> devices_;
  std::vector<Actor*> ready_;
  long steps_ = 0;
};

}  // namespace inarow::simulation
