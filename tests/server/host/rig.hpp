#pragma once

#include <gmock/gmock.h>

#include <deque>
#include <list>
#include <random>

#include "server/host/session.hpp"
#include "server/match/verify.hpp"
#include "tests/server/host/faulty_store.hpp"

// The whole host on one thread, with a real store, a fake clock and no sockets.
namespace inarow::host {

using namespace std::chrono_literals;

class ManualExecutor final : public Executor {
 public:
  void post(Caused<> task) override { tasks_.push_back(std::move(task)); }
  // Each returns whether anything ran.
  bool step();
  bool drain();

  bool paused = false;

 private:
  std::deque<Caused<>> tasks_;
};

class Rig;

inline constexpr const char* password = "long enough";

// Keeps each topic's state from snapshots and patches, and fails the test on a gap.
class Client {
 public:
  explicit Client(Rig& rig, std::string address = "127.0.0.1");
  Client(Rig& rig, Host& host, Executor& home, std::string address = "127.0.0.1");

  // Without running anything.
  void send(Json request);
  // Runs the host until it rests. Returns the reply, or null if there is none yet.
  Json ask(Json request);
  // Runs the host's threads in a random order, and only until there is a reply.
  Json ask_in_haste(Json request, std::mt19937& random);
  // The same, and fails the test unless the reply is `ok`.
  Json ok(Json request);
  // Returns "ok", the refusal's reason or code, or "" for no reply yet.
  std::string outcome(Json request);
  // The same for an action, which may be a point.
  std::string act(const std::string& match, Json action, Json guards = Json::object());
  // Makes the swap that a hint would give, without asking for one.
  void swap(const std::string& match);
  Json look(const std::string& match);
  [[nodiscard]] std::vector<Json> pushes(const char* type) const;
  void read();
  void close();

  std::shared_ptr<Session> session;
  bool reading = true;
  std::string id;
  std::string token;
  Json reply;
  std::vector<Json> heard;
  std::map<std::string, Json> state;
  std::map<std::string, int> seq;
  std::vector<std::string> chat;  // The texts, of whichever match it last heard of.

 private:
  Rig& rig_;
};

class Rig : public ::testing::Test {
 public:
  // A greeted client: a new guest or, with a token, an old one.
  Client& connect(const std::string& token = "");
  // A new guest who has registered, with `password`.
  Client& account(const std::string& name);
  // Says `hello` on a client that has just been made.
  static Client& greet(Client& client, const std::string& token);
  Json admin(const char* command, Json fields);
  // Seats `black` and `white`, new guests, at a new `match`.
  void start(Json options = Json::object(), const std::string& game = "gomoku");
  // The same for two who are there already, with any fields of `create`.
  void seat(Client& first, Client& second, const Json& fields);
  // Each point by the seat to move.
  void play(const std::string& points);
  [[nodiscard]] const Json& state() const { return black->state.at(match); }

  OrRefusal<std::string> download(const std::string& id, const std::string& address = "",
                                  std::optional<match::Conversion> conversion = {});
  Json record(const std::string& id) { return parse_json(download(id).value()); }
  void expect_verified(const std::string& id) {
    EXPECT_EQ(match::find_departure(record(id)), std::nullopt);
  }

  virtual std::vector<ManualExecutor*> executors();
  void settle();
  // Fails the test if the client is sent anything after the reply to `sync`.
  void expect_nothing_after_sync(Client& client, std::mt19937& random);
  // Moves the clock, and lets timers and the heartbeat run.
  void pass(Millis duration);
  // Loses all that is not in the store, waits, recovers, and brings both players back.
  void crash(Millis downtime = 0ms);
  [[nodiscard]] Gauges& gauges() { return host->services().gauges; }

  Limits limits{.rates = false};
  std::optional<Millis> retention;
  std::string admin_token = "the admin's token";
  bool notices_pauses = false;
  bool reviews = false;  // On the worker.
  std::map<std::string, TopicFactory> topic_kinds;
  TestTime time{Instant{Millis{1'798'200'000'000}}};
  FaultyStore store;
  std::unique_ptr<ManualExecutor> writer, reader, worker;
  std::array<std::unique_ptr<ManualExecutor>, 2> threads;
  std::unique_ptr<Host> host;
  std::list<Client> clients;

  std::string match;
  Client* black = nullptr;
  Client* white = nullptr;

 protected:
  void SetUp() override { boot(); }
  // `meanwhile` is called once the start has begun.
  void boot(const std::function<void()>& meanwhile = [] {});
};

Json json(const char* text);
inline Json offer(const char* kind) { return {{"type", "offer"}, {"kind", kind}}; }
inline Json answer(const char* type, const Json& offer) {
  return {{"type", type}, {"offer", offer["id"]}};
}
inline Json just(const char* type) { return {{"type", type}}; }

}  // namespace inarow::host
