#pragma once

#include "client-cli/connection/network.hpp"
#include "client-cli/load/history.hpp"
#include "client-cli/load/stats.hpp"

namespace inarow::load {

// What all workers of a run share.
struct RunState {
  client::Network& network;
  const Settings& settings;
  History* history;  // Or null.
  Stats stats;
  std::vector<std::string> tokens;  // Of the accounts.
  std::mt19937 random{std::random_device{}()};
  std::size_t clients_made = 0;
};

// One player, who follows one topic and has one request under way. It retries, and reconnects, to
// each server in turn.
// Not a client::Session: that copies its state for each patch, would quietly become a new guest
// where the server has lost the old one, and does not tell how often it was refused.
class Client {
 public:
  class Owner {
   public:
    virtual ~Owner() = default;
    virtual void advanced(const Client& client, bool by_patch) = 0;
    virtual void lost_connection() = 0;
    virtual void failed(const std::string& cause) = 0;
  };
  // It may throw BadInput, which goes to Owner::failed().
  using Then = std::function<void(const Field& reply)>;

  struct Role {
    std::size_t server = 0;  // Its own, counted round and round the servers.
    std::string token;       // Empty for a new guest.
    bool keeps_state = false;
    bool follows_event = false;  // If not, it is sent a tournament's pushes but passes over them.
  };

  Client(RunState& run, Owner& owner, Role role);
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  // A refusal that is not retryable is a failure.
  void request(Json request, Then then);
  void close();
  // Leaves a server that owes a reply for too long. If it owes none, and the match is `held_up`,
  // this asks for one: a server that answers but sends no patch is a fault, not to be run from.
  void check_silence(bool held_up);
  // Between matches. Otherwise a few outages would herd all clients onto one server.
  void return_to_own_server();

  [[nodiscard]] std::int64_t seq() const { return seq_; }
  [[nodiscard]] const Json& state() const { return state_; }
  [[nodiscard]] const std::string& token() const { return token_; }
  // Why it is not getting on, or "".
  [[nodiscard]] const std::string& trouble() const { return trouble_; }

 private:
  enum class Phase { offline, greeting, returning, ready };

  void dial();
  void lose(const std::string& cause);
  void send_next();
  void send(const Json& request);
  void receive(std::string_view frame);
  void take_push(const std::string& type, const Field& push);
  void take_ok(const Field& reply);
  void take_refusal(const Field& reply);
  void note_rate_limit();
  [[nodiscard]] Millis backoff();
  [[nodiscard]] const client::Address& address() const { return run_.settings.servers[server_]; }

  template <class Detail>
  void note(std::string_view event, const Detail& detail) {
    if (run_.history != nullptr) run_.history->note(number_, event, detail);
  }

  RunState& run_;
  Owner& owner_;
  std::size_t number_;
  std::size_t own_server_;
  std::size_t server_;
  client::Moment moved_at_;
  int replies_due_ = 0;  // The handshake is one.
  client::Moment quiet_since_;
  bool keeps_state_;
  bool follows_event_;
  Phase phase_ = Phase::offline;
  int failures_ = 0;
  std::string trouble_;
  std::string token_;
  std::string topic_;
  std::int64_t seq_ = 0;
  Json state_;
  Json request_;
  Then then_;
  std::unique_ptr<client::Connection> connection_;
  std::unique_ptr<client::AsyncHandle> pause_;
};

}  // namespace inarow::load
