#pragma once

#include <map>
#include <vector>

#include <optional>
#include <string>
#include "client-cli/connection/network.hpp"
#include "client-cli/connection/replica.hpp"

namespace inarow::client {

// An `error` reply. The code is text, because a newer server may know more codes than we do. The
// session's own is "interrupted": the connection ended, and the request may have taken effect.
struct Refused {
  std::string code;
  std::string message;
  std::string reason;
  Millis retry_after{};
};

using Reply = Result<Json, Refused>;
using OnReply = std::function<void(const Reply&)>;

struct Welcome {
  std::string id;
  std::string name;
  std::string token;
  bool account = false;
  Instant now;                // By the server's clock.
  std::string recovery_code;  // After `recover`.
  bool guests_play = true;
  bool has_chat = true;
};

struct Credentials {
  std::string name;
  std::string password;
  std::string code;  // A recovery code, with which `password` becomes the new one.
};

struct Topic {
  Replica replica;
  Json presence;  // The last `presence` push, or null.
  Moment presence_at;
  std::vector<Json> chat;  // Oldest first.
  Json passcode;           // The one that let us in, or null.
  Json standing;           // In a tournament, the player's own row, or null.
  bool seated = false;
  bool resyncing = false;
};

// Why the session is not online.
struct Outage {
  enum class Kind {
    unreachable,
    lost,
    restarting,
    silent,
    garbled,
    refused,
    // After these the session does not try again.
    distrusted,
    stranger,
    login_refused,
    wrong_code,
    invitation_needed,
    address_banned,
    signed_out,
  };

  Kind kind = Kind::unreachable;
  std::string detail;  // In the system's or the server's words. For `signed_out`, the reason.

  [[nodiscard]] bool final() const { return kind >= Kind::distrusted; }
};

// A player's conversation with a server, which outlasts any one connection. It reconnects, comes
// back to its topics, and repeats each request that is safe to repeat until it is answered.
class Session {
 public:
  struct Settings {
    // Asked before each attempt to connect, since a private server may have moved.
    std::function<Result<Address, std::string>()> locate;
    std::vector<std::string> tokens;  // Tried in order. If none is known, we become a new guest.
    std::string name;                 // For a new guest, unless it is refused. May be empty.
    std::function<void(const Welcome&)> welcomed;
    bool may_be_new = true;  // If not, a server that knows no token finds us a `stranger`.
    std::optional<Credentials> login;  // In place of the tokens.
    bool bot = false;                  // A new guest is marked as a program.
    std::string invitation;            // The code that a private server asks of a new guest.
  };

  class Observer {
   public:
    virtual ~Observer() = default;
    // Any push. Its topic, if it has one, is already up to date.
    virtual void pushed(const Field& /*push*/) {}
    virtual void reconnected() {}
    // After a reconnect the server would not have us back in this topic.
    virtual void dropped(const std::string& /*topic*/, const Refused& /*why*/) {}
  };

  static constexpr Millis reply_timeout{8'000};
  static constexpr Millis idle_timeout{45'000};  // Heartbeats come every 20 s.
  static constexpr Millis longest_backoff{5'000};
  static constexpr int max_tries = 20;  // For a request that keeps getting a retryable error.
  static constexpr int max_stalled_tries = 60;  // While its match is `unavailable`.
  static constexpr std::size_t max_chat_lines = 200;

  Session(Network& network, Settings settings);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // Adds the `id`, a `key` to each request that takes one, and `seen` to `act`, unless they are
  // there.
  void request(Json request, OnReply on_reply);
  void observe(Observer* observer) { observers_.push_back(observer); }
  void ignore(Observer* observer) { std::erase(observers_, observer); }

  [[nodiscard]] Moment now() const { return network_.now(); }
  [[nodiscard]] Instant server_time() const { return player_.now + (now() - welcomed_at_); }
  [[nodiscard]] bool online() const { return online_; }
  // Empty while online, and during the first attempt.
  [[nodiscard]] const std::optional<Outage>& outage() const { return outage_; }
  // True while a request waits to be repeated after a retryable error.
  [[nodiscard]] bool retrying() const;
  [[nodiscard]] const Welcome& player() const { return player_; }
  // Null before the topic's first snapshot, and after `unwatch`.
  [[nodiscard]] const Topic* topic(const std::string& name) const;
  // A list of the topic "me", by id. Empty until that is watched.
  [[nodiscard]] const Json& own(const char* list) const;

 private:
  struct Pending {
    Json request;
    OnReply on_reply;
    bool own = false;  // Made by the session for one connection, and forgotten with it.
    bool in_flight = false;
    int tries = 0;
    std::unique_ptr<AsyncHandle> retry;
  };

  void connect();
  void greet(std::size_t token);
  void log_in(const Credentials& credentials);
  void on_refused(const Refused& why, Outage::Kind kind);
  void resume(const Field& welcome);
  void lose(Outage::Kind kind, std::string detail);
  void expect_frame();

  void ask(Json request, OnReply on_reply, bool own);
  void transmit(Pending& pending);
  void repeat_after(Millis wait, std::int64_t id);
  void repeat(std::int64_t id);
  void subscribe(const std::string& name, bool join);
  void receive(std::string_view frame);
  void take_reply(std::int64_t id, const Field& reply);
  void note_effect(const Json& request, const Field& reply);
  [[nodiscard]] bool take_push(const Field& push);

  Network& network_;
  Settings settings_;
  std::vector<Observer*> observers_;
  Welcome player_;
  Moment welcomed_at_;
  std::optional<Moment> reply_due_;
  bool online_ = false;
  std::optional<Outage> outage_;
  int failures_ = 0;
  std::int64_t last_id_ = 0;
  std::map<std::int64_t, Pending> pending_;
  std::map<std::string, Topic> topics_;
  std::unique_ptr<Connection> connection_;
  std::unique_ptr<AsyncHandle> alarm_;  // When connected, the timeout. Otherwise the next attempt.
};

}  // namespace inarow::client
