#pragma once

#include <algorithm>
#include <list>

#include "client-cli/connection/session.hpp"

namespace inarow::client {

// A network whose clock and server the test plays by hand.
class FakeNetwork final : public Network {
 public:
  [[nodiscard]] Moment now() const override { return now_; }

  [[nodiscard]] std::unique_ptr<AsyncHandle> after(Millis delay,
                                                   std::function<void()> due) override {
    auto timer = std::make_unique<Timer>(now_ + delay, std::move(due));
    timers_.emplace_back(timer->state);
    return timer;
  }

  [[nodiscard]] std::unique_ptr<Connection> dial(const Address& /*address*/,
                                                 ConnectionEvents events) override {
    ++dials;
    sent.clear();
    auto connection = std::make_unique<FakeConnection>(*this, std::move(events));
    connection_ = connection->events;
    return connection;
  }

  void pass(Millis time) {
    for (const Moment end = now_ + time; now_ < end;) {
      now_ += Millis{1};
      timers_.remove_if([](const auto& timer) { return timer.expired(); });
      for (auto& weak : timers_) {
        if (const auto timer = weak.lock(); timer && timer->first <= now_) {
          weak.reset();
          timer->second();
        }
      }
    }
  }

  // Returns how long that took.
  Millis pass_until_dialled() {
    const Moment start = now_;
    for (const int before = dials; dials == before && now_ - start < Millis{100'000};)
      pass(Millis{1});
    return now_ - start;
  }

  [[nodiscard]] bool is_connected() const { return !connection_.expired(); }
  void open() { connection_.lock()->opened(); }
  void drop(std::string_view cause = "Connection reset") {
    connection_.lock()->closed(std::string(cause));
  }
  void distrust() { connection_.lock()->distrusted("certificate has expired"); }
  void deliver(std::string_view frame) { connection_.lock()->received(frame); }
  void push(const Json& message) { deliver(to_text(message)); }

  // These answer the last request, unless `members` has an id.
  void ok(Json members = Json::object()) {
    members["type"] = "ok";
    members.emplace("id", sent.back()["id"]);
    push(members);
  }
  void refuse(std::string_view code, Json members = Json::object()) {
    members.update({{"type", "error"}, {"code", code}, {"message", "In the server's words."}});
    members.emplace("id", sent.back()["id"]);
    push(members);
  }
  void welcome(std::string_view token = "token") {
    ok({{"player", {{"id", "P1"}, {"name", "player1"}}},
        {"token", token},
        {"matches", Json::array()}});
  }

  int dials = 0;
  std::vector<Json> sent;  // On the newest connection.

 private:
  using Alarm = std::pair<Moment, std::function<void()>>;

  struct Timer final : AsyncHandle {
    Timer(Moment at, std::function<void()> due)
        : state(std::make_shared<Alarm>(at, std::move(due))) {}

    std::shared_ptr<Alarm> state;
  };

  struct FakeConnection final : Connection {
    FakeConnection(FakeNetwork& owner, ConnectionEvents callbacks)
        : network(owner), events(std::make_shared<ConnectionEvents>(std::move(callbacks))) {}
    void send(std::string frame) override { network.sent.push_back(parse_json(frame)); }

    FakeNetwork& network;
    std::shared_ptr<ConnectionEvents> events;
  };

  Moment now_{Millis{1'000'000}};
  std::list<std::weak_ptr<Alarm>> timers_;
  std::weak_ptr<ConnectionEvents> connection_;
};

inline Json own_snapshot(const Json& state) {
  return {{"type", "snapshot"}, {"topic", "me"}, {"seq", 1}, {"state", state}};
}

inline Session::Settings settings_with(std::vector<std::string> tokens = {}) {
  return {[] { return Address{"localhost"}; }, std::move(tokens)};
}

}  // namespace inarow::client
