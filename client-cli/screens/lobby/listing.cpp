#include "client-cli/screens/lobby/listing.hpp"

#include <climits>

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/words/lobby.hpp"

namespace inarow::terminal {
namespace {

constexpr int widest_poster = 16;
constexpr int widest_listed_player = 12;

void describe_seek(LobbyEntry& item, const Field& seek, const std::string& me) {
  const Person poster = read_person(seek);
  item.is_seek = true;
  item.player = poster.id;
  item.mine = poster.id == me;
  if (seek.find("commitment")) item.commitments = client::commitments_in(seek.json());
  std::string remark;
  if (const auto seat = seek.find("seat")) {
    remark = seat->seat() == Seat::first ? say::you_second() : say::you_first();
  }
  item.cells = {titled(poster, widest_poster), stakes_text(seek), terms_text(seek),
                item.mine ? say::yours() : remark};
}

void describe_game(LobbyEntry& item, const Field& game, const std::string& me) {
  for (const Field& seat : game["seats"].items(2)) {
    if (!seat.find("player")) continue;
    const Person person = read_person(seat);
    if (item.player.empty() && !person.built_in) item.player = person.id;
    item.mine = item.mine || person.id == me;
    item.cells.push_back(titled(person, widest_listed_player));
  }
  item.cells.resize(2);
  item.cells.push_back(stakes_text(game));
  item.cells.push_back(terms_text(game));
}

std::vector<LobbyEntry> read_entries(const Field& all, const std::string& me, auto describe) {
  std::vector<LobbyEntry> entries;
  for (const auto& entry : all.json().items()) {
    const Field item = all[entry.key()];
    entries.push_back({.id = entry.key(),
                       .rated = item["rated"].boolean(),
                       .at = item["at"].integer64(0, Field::max_exact)});
    describe(entries.back(), item, me);
  }
  std::ranges::stable_sort(entries, {}, &LobbyEntry::at);
  return entries;
}

}  // namespace

Listing read_listing(const Field& state, const std::string& me) {
  return {state["online"].integer(0, INT_MAX), state["seeking"].integer(0, INT_MAX),
          state["playing"].integer(0, INT_MAX), read_entries(state["seeks"], me, describe_seek),
          read_entries(state["games"], me, describe_game)};
}

std::vector<std::string> plain_lines(const Listing& listing) {
  std::vector<std::string> lines{say::online(listing.online)};
  const auto add = [&](std::string title, const std::vector<LobbyEntry>& entries) {
    const auto cells = [&](std::size_t row, Look) {
      auto all = entries[row].cells;
      if (!entries[row].is_seek) all.push_back(entries[row].id);
      return all;
    };
    lines.push_back(std::move(title));
    for (const std::string& line : aligned({.row = cells}, 0, entries.size(), {}))
      lines.push_back("  " + line);
  };
  add(say::seeks_title(listing.seeking), listing.seeks);
  add(say::games_title(listing.playing), listing.games);
  return lines;
}

}  // namespace inarow::terminal
