#include "client-cli/screens/lobby/seek_screen.hpp"

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {

int SeekScreen::draw_body(Canvas& canvas, Box box, Moment /*now*/) {
  Column card(canvas, box);
  card.line(say::titled(terms_text(Field(terms_)), stakes_text(Field(terms_))), strong);
  card.skip();
  card.paragraph(instructions());
  const auto notes = seek_notes(Field(terms_));
  if (!notes.empty()) card.skip();
  for (const std::string& note : notes) card.paragraph(note);
  return card.y() - box.y;
}

Line SeekScreen::status(Look /*look*/, Moment now) const {
  const auto& seek = seeker_.seeks().begin()->second;
  if (seek.id.empty() || seek.inherited) return {say::asking_server()};
  return {say::waited(waited_text(now - since_)), {.foreground = Color::good, .bold = true}};
}

Line SeekScreen::notice(Moment /*now*/) const { return outage_line(session_); }

std::string SeekScreen::instructions() const {
  return terms_.value("quick", false) ? say::quick_explained() : say::seek_explained();
}

void SeekScreen::handle(const Key& key, Moment /*now*/) {
  if (key.kind == Key::Kind::escape) close();
}

}  // namespace inarow::terminal
