#pragma once

#include <string>
#include <utility>
#include "client-cli/connection/seeker.hpp"
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {

// Shows a seek for as long as it is open.
class SeekScreen final : public Screen {
 public:
  // `rival` is the name of whoever is challenged, or "".
  SeekScreen(const client::Session& session, const client::Seeker& seeker, Json terms,
             std::string rival)
      : session_(session),
        seeker_(seeker),
        terms_(std::move(terms)),
        rival_(std::move(rival)),
        since_(session.now()) {}

  [[nodiscard]] bool closed() const override { return Screen::closed() || posted() == nullptr; }
  [[nodiscard]] std::optional<Millis> redraw_in(Moment /*now*/) const override {
    return Millis{250};
  }

 private:
  [[nodiscard]] const client::Seeker::Seek* posted() const {
    for (const auto& [key, seek] : seeker_.seeks()) {
      if (seek.terms == terms_) return &seek;
    }
    return nullptr;
  }

  [[nodiscard]] Size least_body() const override { return {40, 5}; }

  int draw_body(Canvas& canvas, Box box, Moment /*now*/) override {
    Column card(canvas, box);
    card.line(say::titled(terms_text(Field(terms_)), stakes_text(Field(terms_))), strong);
    card.skip();
    card.paragraph(instructions());
    if (client::lasts(terms_)) card.paragraph(say::seek_lasts());
    const auto notes = seek_notes(Field(terms_));
    if (!notes.empty()) card.skip();
    for (const std::string& note : notes) card.paragraph(note);
    return card.y() - box.y;
  }

  [[nodiscard]] Line status(Look /*look*/, Moment now) const override {
    const auto& seek = *posted();
    if (seek.id.empty() || seek.inherited) return {say::asking_server()};
    const std::string waited = waited_text(now - since_);
    return {rival_.empty() ? say::waited(waited) : say::challenging(rival_, waited), strong_good};
  }

  [[nodiscard]] Line notice(Moment /*now*/) const override { return outage_line(session_); }

  [[nodiscard]] std::string instructions() const override {
    if (!rival_.empty()) return say::challenge_explained(rival_);
    return terms_.value("quick", false) ? say::quick_explained() : say::seek_explained();
  }

  void handle(const Key& key, Moment /*now*/) override {
    if (key.kind == Key::Kind::escape) close();
  }

  const client::Session& session_;
  const client::Seeker& seeker_;
  Json terms_;
  std::string rival_;
  Moment since_;
};

}  // namespace inarow::terminal
