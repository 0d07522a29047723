#pragma once

#include "tests/simulation/simulator/database.hpp"
#include "tests/simulation/simulator/device.hpp"

namespace inarow::simulation {

// The scheduler. At each step it may cause a fault, and then gives one ready actor a turn.
class Simulator {
 public:
  explicit Simulator(Environment& env);
  Simulator(const Simulator&) = delete;
  Simulator& operator=(const Simulator&) = delete;
  ~Simulator();

  // The players do as they please, under the seed's faults.
  void run_with_faults();
  // The faults stop. Play must go on, wind down by itself, and leave a true account of it all.
  void audit();

 private:
  // In simulator.cpp.
  using Slot = std::unique_ptr<Server>;
  void start(Slot& server);
  void kill(Slot& server);
  void restart_all(Millis downtime);
  void inject_faults();
  void inject_cluster_faults(Server& server);
  void stall(Server& server);
  void resign_together(Server& server);
  [[nodiscard]] bool step_one_actor();
  void pass(Millis duration);
  Device& add_device(Person& person, std::string name, bool is_first);

  // In simulator_audit.cpp.
  void settle();
  // The usual tick is less than a pause that the host would take for downtime, or a node for
  // silence.
  void wait(Millis duration, Millis tick = Millis{1900});
  const Json& ask(Device& device, Json request);
  void audit_viewers();
  void audit_own_topics();
  void audit_lobby(Device& auditor);
  void audit_play();
  void audit_clocks();
  void audit_expiry();
  void audit_gauges();
  void audit_matches(Device& auditor);
  void audit_accounts(Device& auditor);

  // In simulator_tournaments.cpp.
  void wind_up_tournaments(Device& operators);
  // Does what an event that is run by hand waits for.
  void prompt(const std::string& id, Device& operators);
  void audit_tournament_viewers();
  void audit_tournaments(Device& auditor);

  Environment& env_;
  Random& random_;
  Model model_;
  Database database_;
  Deployment deployment_;
  Checker checker_;
  Network network_;
  std::list<Person> people_;
  std::list<Device> devices_;
  std::vector<Actor*> ready_;
  long steps_ = 0;
};

}  // namespace inarow::simulation
