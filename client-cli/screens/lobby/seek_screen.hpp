#pragma once

#include "client-cli/connection/seeker.hpp"
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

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

  int draw_body(Canvas& canvas, Box box, Moment /*now*/) override {
    Column card(canvas, box);
    card.line(say::titled(terms_text(Field(terms_)), stakes_text(Field(terms_))), strong);
    card.skip();
    card.paragraph(instructions());
    const auto notes = seek_notes(Field(terms_));
    if (!notes.empty()) card.skip();
    for (const std::string& note : notes) card.paragraph(note);
    return card.y() - box.y;
  }

  [[nodiscard]] Line status(Look /*look*/, Moment now) const override {
    const auto& seek = seeker_.seeks().begin()->second;
    if (seek.id.empty() || seek.inherited) return {say::asking_server()};
    return {say::waited(waited_text(now - since_)), strong_good};
  }

  [[nodiscard]] Line notice(Moment /*now*/) const override { return outage_line(session_); }

  [[nodiscard]] std::string instructions() const override {
    return terms_.value("quick", false) ? say::quick_explained() : say::seek_explained();
  }

  void handle(const Key& key, Moment /*now*/) override {
    if (key.kind == Key::Kind::escape) close();
  }

  const client::Session& session_;
  const client::Seeker& seeker_;
  Json terms_;
  Moment since_;
};

}  // namespace inarow::terminal
