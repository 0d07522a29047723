#include "client-cli/terminal/lobby/seek_screen.hpp"

#include "client-cli/terminal/lobby/terms.hpp"
#include "client-cli/terminal/screens/outage.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/gomoku.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {

int SeekScreen::draw_body(Canvas& canvas, Box box, Moment /*now*/) {
  Column card(canvas, box);
  card.line(say::titled(terms_text(Field(terms_)), stakes_text(Field(terms_))), strong);
  card.skip();
  card.paragraph(instructions());
  const bool balanced = terms_.value("quick", false) && terms_.value("rated", false);
  const Phrase* summary = find_term(say::opening_summaries, opening_of(Field(terms_)));
  if (terms_["game"] == "gomoku" && summary != nullptr) {
    card.skip();
    if (balanced) card.paragraph(say::balanced_opening());
    card.paragraph((*summary)());
  }
  return card.y() - box.y;
}

Line SeekScreen::status(Look /*look*/, Moment now) const {
  const auto& seek = seeker_.seeks().begin()->second;
  if (seek.id.empty() || seek.inherited) return {say::asking_server()};
  return {say::waited(waited_text(now - since_)), {.ink = Color::good, .bold = true}};
}

Line SeekScreen::notice(Moment /*now*/) const { return outage_line(session_); }

std::string SeekScreen::instructions() const {
  return terms_.value("quick", false) ? say::quick_explained() : say::seek_explained();
}

void SeekScreen::handle(const Key& key, Moment /*now*/) {
  if (key.kind == Key::Kind::escape) close();
}

}  // namespace inarow::terminal
