#pragma once

#include <deque>
#include <map>

#include <string>
#include "client-cli/connection/replica.hpp"
#include "client-cli/script/run/environment.hpp"

namespace inarow::script {

inline constexpr const char* lobby_topic = "lobby";
inline constexpr const char* own_topic = "me";

[[nodiscard]] inline bool is_match(const std::string& topic) {
  return topic != lobby_topic && topic != own_topic && !client::is_tournament(topic) &&
         !client::is_study(topic);
}

// JSON as a failure shows it.
[[nodiscard]] std::string shown(const Json& value);

struct Exchange {
  Json request;
  std::optional<Json> reply;
  bool unscripted = false;  // A `watch` of our own, whose pushes the script is not shown.
};

// One named client. Not a client::Session, which mends in silence what a script wants to cause
// and to see: refusals, gaps and lost connections.
class Client {
 public:
  struct Topic {
    client::Replica replica;
    Json presence = Json::object();
    Json chat = Json::array();
    Json passcode;  // The one that let us watch, or null.
  };

  static constexpr std::size_t max_pushes_kept = 10'000;

  Client(Environment& environment, std::string name, client::Address server)
      : environment_(environment), name_(std::move(name)), server_(std::move(server)) {}
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  // The player, with its `token`.
  [[nodiscard]] const Json& identity() const { return identity_; }

  // The connection
  void connect();  // Throws NoServer.
  void drop();
  [[nodiscard]] bool connected() const { return open_; }

  // Requests. A string is sent as it is.
  [[nodiscard]] std::shared_ptr<const Exchange> send(Json request, bool unscripted = false);
  [[nodiscard]] Json reply_to(const Exchange& exchange);
  // Sends it again for as long as the server names a time to do so, up to the timeout.
  Json ask(const Json& request, bool unscripted = false);

  // Waits until it has been sent all that the answered requests of any client have caused.
  void sync();
  // The same, but sends nothing if nothing has changed since the last time.
  void catch_up();

  // Topics. Those of a dropped connection stay until the next begins.
  [[nodiscard]] bool has_topics() const { return !topics_.empty(); }
  [[nodiscard]] std::vector<std::string> matches() const;
  [[nodiscard]] std::vector<std::string> tournaments_and_studies() const;
  [[nodiscard]] const Topic* topic(const std::string& name) const;
  [[nodiscard]] std::optional<int> seat_in(const std::string& match) const;
  // The request that returns to a match that it follows.
  [[nodiscard]] Json watching(const std::string& match) const;
  // Fetches a snapshot, and holds it against the state that the patches made.
  void refresh(const std::string& match);

  // Removes and returns the oldest push that is wanted.
  [[nodiscard]] std::optional<Json> take_push(const std::function<bool(const Json&)>& wanted);
  [[nodiscard]] const std::deque<Json>& pushes() const { return pushes_; }

  // Like Environment::until(), but throws Failure if the connection is or becomes closed.
  [[nodiscard]] bool until(const std::function<bool()>& done);

 private:
  void receive(std::string_view frame);
  void receive_reply(const Field& reply);
  void receive_push(const Field& push);
  void receive_snapshot(const Field& push, bool unscripted);

  Environment& environment_;
  std::string name_;
  client::Address server_;
  std::unique_ptr<client::Connection> connection_;
  bool open_ = false;
  std::string why_closed_;
  std::int64_t last_id_ = 0;
  std::int64_t changes_synced_ = 0;
  Json identity_ = Json::object();
  std::deque<std::shared_ptr<Exchange>> unanswered_;
  std::map<std::string, Topic> topics_;
  std::deque<Json> pushes_;
};

}  // namespace inarow::script
