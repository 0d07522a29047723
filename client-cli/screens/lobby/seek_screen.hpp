#pragma once

#include "client-cli/connection/seeker.hpp"
#include "client-cli/terminal/ui/screen.hpp"

namespace inarow::terminal {

// Shows a seek for as long as it is open.
class SeekScreen final : public Screen {
 public:
  SeekScreen(const client::Session& session, const client::Seeker& seeker, Json terms)
      : session_(session), seeker_(seeker), terms_(std::move(terms)), since_(session.now()) {}

  [[nodiscard]] bool closed() const override { return Screen::closed() || seeker_.seeks().empty(); }
  [[nodiscard]] std::optional<Millis> redraw_in(Moment /*now*/) const override {
    return Millis{250};
  }

 private:
  [[nodiscard]] Size least_body() const override { return {40, 5}; }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look look, Moment now) const override;
  [[nodiscard]] Line notice(Moment now) const override;
  [[nodiscard]] std::string instructions() const override;
  void handle(const Key& key, Moment now) override;

  const client::Session& session_;
  const client::Seeker& seeker_;
  Json terms_;
  Moment since_;
};

}  // namespace inarow::terminal
