#include "client-cli/terminal/pane/person.hpp"

#include <fmt/format.h>

#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {

Rating read_rating(const Field& rating) {
  return {rating["value"].integer(-max_rating, max_rating), rating["provisional"].boolean()};
}

Person read_player(const Field& player) {
  const auto is = [&](const char* name) { return player.json().value(name, Json()) == true; };
  Person person{player["id"].text(0, max_state_items),
                is("deleted") ? say::deleted_player() : player["name"].text(0, max_state_items)};
  // The players of another program's record have no id, and are nobody's guests.
  person.bot = is("bot");
  person.guest = !person.id.empty() && !is("account") && !is("deleted") && !person.bot;
  if (const auto level = player.find("level"); level && person.bot) {
    person.built_in = true;
    person.name = say::computer_at(level->integer(0, 99));
  }
  return person;
}

Person read_person(const Field& holder) {
  Person person = read_player(holder["player"]);
  if (const auto rating = holder.find("rating")) {
    person.rating = read_rating(*rating);
    if (const auto change = rating->find("change"))
      person.change = change->integer(-max_rating, max_rating);
  }
  return person;
}

std::string rating_text(Rating rating) {
  return std::to_string(rating.value) + (rating.provisional ? "?" : "");
}

std::string change_text(int change) { return fmt::format("{:+}", change); }

std::string status_tag(const Person& person) {
  if (person.bot) return say::bot_tag();
  if (person.guest) return say::guest();
  if (!person.rating) return "";
  return rating_text(*person.rating) + (person.change ? " " + change_text(*person.change) : "");
}

std::string short_name(const Person& person, int width) {
  return person.built_in ? person.name : fit(person.name, width);
}

std::string titled(const Person& person, int width) {
  const std::string name = short_name(person, width);
  const std::string tag = person.built_in ? "" : status_tag(person);
  return tag.empty() ? name : say::titled(name, tag);
}

}  // namespace inarow::terminal
