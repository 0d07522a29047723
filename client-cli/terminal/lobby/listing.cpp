#include "client-cli/terminal/lobby/listing.hpp"

#include <climits>

#include "client-cli/terminal/lobby/terms.hpp"
#include "client-cli/terminal/match/table.hpp"
#include "client-cli/terminal/screens/list_screen.hpp"
#include "client-cli/terminal/words/lobby.hpp"

namespace inarow::terminal {
namespace {

constexpr int widest_poster = 16;
constexpr int widest_listed_player = 12;

void describe_seek(Posting& posting, const Field& seek, const std::string& me) {
  const Person poster = read_person(seek);
  posting.is_seek = true;
  posting.player = poster.id;
  posting.mine = poster.id == me;
  if (seek.find("commitment")) posting.promise = client::promise_in(seek.json());
  std::string remark;
  if (const auto seat = seek.find("seat")) {
    remark = seat->seat() == Seat::first ? say::you_second() : say::you_first();
  }
  posting.cells = {titled(poster, widest_poster), stakes_text(seek), terms_text(seek),
                   posting.mine ? say::yours() : remark};
}

void describe_game(Posting& posting, const Field& game, const std::string& me) {
  for (const Field& seat : game["seats"].items(2)) {
    if (!seat.find("player")) continue;
    const Person person = read_person(seat);
    if (posting.player.empty() && !person.built_in) posting.player = person.id;
    posting.mine = posting.mine || person.id == me;
    posting.cells.push_back(titled(person, widest_listed_player));
  }
  posting.cells.resize(2);
  posting.cells.push_back(stakes_text(game));
  posting.cells.push_back(terms_text(game));
}

std::vector<Posting> read_postings(const Field& all, const std::string& me,
                                   void (*describe)(Posting&, const Field&, const std::string&)) {
  std::vector<Posting> postings;
  for (const auto& entry : all.json().items()) {
    const Field item = all[entry.key()];
    postings.push_back({.id = entry.key(),
                        .rated = item["rated"].boolean(),
                        .at = item["at"].integer64(0, Field::max_exact)});
    describe(postings.back(), item, me);
  }
  std::ranges::stable_sort(postings, {}, &Posting::at);
  return postings;
}

}  // namespace

Listing read_listing(const Field& state, const std::string& me) {
  return {state["online"].integer(0, INT_MAX), state["seeking"].integer(0, INT_MAX),
          state["playing"].integer(0, INT_MAX), read_postings(state["seeks"], me, describe_seek),
          read_postings(state["games"], me, describe_game)};
}

std::vector<std::string> plain_lines(const Listing& listing) {
  std::vector<std::string> lines{say::online(listing.online)};
  const auto add = [&](std::string title, const std::vector<Posting>& postings) {
    const auto cells = [&](std::size_t row, Look) {
      auto all = postings[row].cells;
      if (!postings[row].is_seek) all.push_back(postings[row].id);
      return all;
    };
    lines.push_back(std::move(title));
    for (const std::string& line : aligned({.row = cells}, 0, postings.size(), {}))
      lines.push_back("  " + line);
  };
  add(say::seeks_title(listing.seeking), listing.seeks);
  add(say::games_title(listing.playing), listing.games);
  return lines;
}

}  // namespace inarow::terminal
