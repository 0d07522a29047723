#pragma once

#include "client-cli/script/run/test_state.hpp"

namespace inarow::script {

// "ok", or the code of a refusal.
[[nodiscard]] std::string code_of(const Json& reply);

// Throws Failure. `fields` has its variables filled in.
void check_reply(const Client& client, const Json& reply, const std::string& code = "ok",
                 const Json& fields = Json::object());

// Sends `advance_clock` to each server once. Returns the first refusal, if there is one.
[[nodiscard]] std::optional<Json> advance_clocks(Environment& environment, const Json& millis);

// One playing of one test. A step that goes wrong throws Failure, Absent, BadInput or NoServer.
class Interpreter {
 public:
  Interpreter(client::EventLoop& loop, const Config& config)
      : environment_(loop, config), test_(environment_) {}

  void execute(const Step& step);
  // Holds every client's patched state against a fresh snapshot.
  void conclude();

 private:
  using Member = TestState::Member;

  struct Sent {
    Member* sender;
    std::shared_ptr<const Exchange> exchange;
  };

  void take(const step::Connect& step);
  void take(const step::Start& step);
  void take(const step::Play& step);
  void take(const step::Autoplay& step);
  void take(const step::JoinGame& step);
  void take(const step::Ask& step);
  void take(const step::Send& step);
  void take(const step::Replies& step);
  void take(const step::Retry& step);
  void take(const step::Drop& step);
  void take(const step::Reconnect& step);
  void take(const step::Sync& step);
  void take(const step::Kill& step);
  void take(const step::Restart& step);
  void take(const step::Receive& step);
  void take(const step::Expect& step);
  void take(const step::Board& step);
  void take(const step::Let& step);
  void take(const step::Print& step);
  void take(const step::Advance& step);

  void update_views(const Step& step);
  void await_sends();
  [[nodiscard]] std::vector<Member*> viewers_of(const Step& step);
  [[nodiscard]] Json value_of(const Template& value) const;
  [[nodiscard]] Member& mover(Member* last);
  void check_codes(const std::vector<std::string>& codes, const Json& replies) const;
  Json exchange(Member& member, Json request, const Outcome& outcome = {});
  Json act(Member& member, Json action, const Outcome& outcome = {});
  void drop(Member& member);
  // Returns the reply to its `hello`, or null if it has no token.
  Json reconnect(Member& member, const std::string& code, const Json& fields = Json::object());
  [[nodiscard]] OwnServer& own_server() const;
  void drop_until_restart();

  Environment environment_;
  TestState test_;
  std::list<Sent> unclaimed_;
  int line_ = 0;
  bool killed_ = false;
  Member* subject_ = nullptr;  // The step's client, or else the viewer whose turn it is.
};

}  // namespace inarow::script
