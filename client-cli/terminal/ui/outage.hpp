#pragma once

#include "client-cli/connection/session.hpp"
#include "client-cli/terminal/ui/screen.hpp"

namespace inarow::terminal {

// What is wrong with the connection, or nothing.
[[nodiscard]] Line outage_line(const client::Session& session);

// Why the program can't go on. `server` is empty for the private one.
[[nodiscard]] std::string outage_cause(const client::Outage& outage, const std::string& server);

// Stands between two screens while the server is slow to answer.
class WaitScreen final : public Screen {
 public:
  WaitScreen(const client::Session& session, std::function<bool()> done)
      : session_(session), done_(std::move(done)) {}

  [[nodiscard]] bool closed() const override { return Screen::closed() || done_(); }
  [[nodiscard]] bool busy() const override { return session_.online(); }
  [[nodiscard]] std::optional<Millis> redraw_in(Moment /*now*/) const override {
    return Millis{250};
  }

 private:
  [[nodiscard]] Size least_body() const override { return {20, 0}; }
  int draw_body(Canvas& /*canvas*/, Box /*box*/, Moment /*now*/) override { return 0; }
  [[nodiscard]] Line status(Look look, Moment now) const override;
  [[nodiscard]] Line notice(Moment /*now*/) const override { return outage_line(session_); }
  [[nodiscard]] std::string instructions() const override { return ""; }
  void handle(const Key& /*key*/, Moment /*now*/) override {}

  const client::Session& session_;
  std::function<bool()> done_;
};

}  // namespace inarow::terminal
