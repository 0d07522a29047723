#pragma once

#include <list>

#include "tests/simulation/simulator/connection.hpp"

namespace inarow::simulation {

// What a player's devices all know.
struct Person {
  std::string name;  // That they would like, or have registered.
  std::string id;
  std::string token;
  bool account = false;
  int logins = 0;
  std::vector<std::string> seeks;
};

// What all clients share: the servers that they dial, and the invitations that go round.
struct Network {
  Environment& env;
  Checker& checker;
  std::vector<std::unique_ptr<Server>> servers;  // Null for one that is down.
  std::list<Connection> connections;
  std::vector<std::string> matches;
  std::vector<std::string> tournaments;
  std::set<std::string> players;
  int actions_left = 0;
  bool impatient = false;      // Everybody seeks often, aborts pairings and keeps offering draws.
  int longest_thought_ms = 0;  // Before each action.
  int tags = 0;
  int chat_lines = 0;
};

struct Topic {
  Json state;
  std::size_t seq = 0;
  std::vector<std::string> chat;
};

// Follows docs/clients/protocol.md: it reconnects, subscribes again, and resends with keys.
class Device final : public Actor {
 public:
  Device(Network& network, Person& person, std::string name, bool is_first);

  [[nodiscard]] bool is_ready() const override;
  void step() override;

  void ask(Json request) { requests_.push_back({std::move(request)}); }
  void act(const std::string& match, Json action);
  void make_a_move(const std::string& match);
  void direct(const std::string& tournament, const char* command, Json fields = Json::object());
  void drop_connection();
  void go_offline();

  [[nodiscard]] bool is_idle() const;
  [[nodiscard]] bool is_waiting_for(std::string_view type) const {
    return waiting_ && requests_.front().type() == type;
  }
  [[nodiscard]] bool is_offline() const { return offline_; }
  // Posted on this connection, and not heard of since.
  [[nodiscard]] std::vector<std::string> open_seeks() const;
  [[nodiscard]] int server_number() const {
    return is_connected() ? connection_->server_number() : 0;
  }
  [[nodiscard]] const Person& person() const { return person_; }
  [[nodiscard]] const std::map<std::string, Topic>& topics() const { return topics_; }
  [[nodiscard]] const Json& last_reply() const { return last_reply_; }

 private:
  // The protocol, in device.cpp.
  [[nodiscard]] bool is_connected() const {
    return connection_ != nullptr && connection_->is_open();
  }
  void connect();
  void receive(const Json& message);
  void take_reply(const Json& reply);
  void follow_up(const Request& request, const Json& reply);
  void take_welcome(const Json& reply);
  void take_state(const Json& push);
  void take_chat(const Json& push);

  // What a player might do next, in device_workload.cpp.
  void choose_action();
  void choose_in_match(const std::string& match, const Json& state);
  void choose_in_lobby();
  void choose_in_own_topic(const Json& state);
  void create();
  // With a bot, from the position of a rated match. Returns whether there is one.
  bool copy_a_match();
  void say(const std::string& match);
  [[nodiscard]] Json tagged(Json request);

  // The same, in device_tournaments.cpp. Those that return a bool say whether they found something.
  bool choose_in_tournaments();
  void create_tournament();
  bool go_to_a_game(const Json& state);
  bool organise(const std::string& id, const Json& state);

  Network& network_;
  Random& random_;
  Person& person_;
  std::string name_;
  bool is_first_;  // The one that makes the guest, and registers.
  bool offline_ = false;

  Connection* connection_ = nullptr;
  bool waiting_ = false;  // For the reply to the first of the requests.
  Instant resting_until_;
  std::deque<Request> requests_;
  Json last_reply_;
  std::map<std::string, Topic> topics_;
  std::map<std::string, bool> seek_is_open_;
  std::set<std::string> games_seen_;  // Of tournaments.
};

}  // namespace inarow::simulation
