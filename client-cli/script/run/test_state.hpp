#pragma once

#include <list>

#include "client-cli/script/language/script.hpp"
#include "client-cli/script/run/client.hpp"

namespace inarow::script {

// The clients of one test, and its variables.
class TestState {
 public:
  struct Member : Client {
    Member(Environment& environment, std::string name, client::Address server, Role part)
        : Client(environment, std::move(name), std::move(server)), role(part) {}

    Role role;
    Json last_request;
    bool awaits_restart = false;
    std::set<std::string> attended;  // Matches that a spectator has been sent to.
  };

  explicit TestState(Environment& environment);

  // Clients
  void add(const std::string& name, Role role);
  [[nodiscard]] Member& named(const std::string& name);
  [[nodiscard]] std::list<Member>& members() { return members_; }
  // Those connected that follow the topic. Throws Failure if none does.
  [[nodiscard]] std::vector<Member*> following(const std::string& topic);
  void gather_spectators();

  // Variables. `$state` and its like are as `viewer` sees them.
  [[nodiscard]] Json value_of(const Template& value, const Client* viewer) const;
  void set(const std::string& name, Json value) { variables_[name] = std::move(value); }
  [[nodiscard]] std::string match() const;
  [[nodiscard]] std::string tournament() const;
  [[nodiscard]] std::string study() const;
  void note_reply(const Json& request, const Json& reply);

 private:
  [[nodiscard]] const Client::Topic& view(const Client* viewer, const std::string& topic) const;

  Environment& environment_;
  std::list<Member> members_;
  std::map<std::string, Json> variables_;
  Json passcode_;  // The last that was accepted, for the spectators.
};

}  // namespace inarow::script
