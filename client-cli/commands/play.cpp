#include <unistd.h>

#include <sstream>

#include "client-cli/commands/sitting.hpp"
#include "client-cli/terminal/match3/scores.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/time_flags.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

// "Swap2", "long-pro" and "Taraguchi-10" as the protocol spells them.
std::string option_word(std::string_view text) {
  std::string word;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (c != '-' && c != '_' && c != ' ') word += static_cast<char>(std::tolower(byte));
  }
  return word == "longpro" ? "long_pro" : word;
}

Json setup_moves(std::string text) {
  std::ranges::replace(text, ',', ' ');
  Json moves = Json::array();
  std::istringstream words(text);
  for (std::string word; words >> word;) moves.push_back(word);
  return moves;
}

Json request_for(const Order& order, bool offline) {
  Json options = Json::object();
  for (const auto& [name, number] : order.numbers) {
    if (number) options[name] = *number;
  }
  for (const auto& [name, text] : order.texts) {
    if (text) options[name] = order.game == "gomoku" ? option_word(*text) : *text;
  }
  if (order.clock) options["clock"] = terminal::parse_clock(*order.clock);
  if (order.setup) options["setup"] = setup_moves(*order.setup);
  if (order.time_limit) options["time_limit_ms"] = terminal::parse_time(*order.time_limit).count();
  if (order.duel || order.daily) options["mode"] = order.duel ? "duel" : "daily";
  if (order.endless) options["moves"] = nullptr;
  if (order.no_specials) options["specials"] = false;

  Json request{{"game", order.game}, {"options", options}};
  if (order.game == "gomoku" && (order.self || offline)) request["opponent"] = "self";
  if (order.seat) request["seat"] = *order.seat;
  if (order.passcode) request["passcode"] = *order.passcode;
  return request;
}

std::vector<std::string> describe(const Json& json, const std::string& me, terminal::Look look) {
  const Field state(json);
  const auto table = terminal::read_table(state, me, {});
  const auto pane = terminal::make_pane(table);
  pane->update(state, Json(), {});
  std::string rival;
  for (const Seat seat : table.seats) {
    if (!table.sitters[seat].mine) rival = table.sitters[seat].name;
  }
  return {pane->terms().front(), rival, pane->status(look, {}).text};
}

// Empty if the user left the list instead.
std::optional<std::string> pick_match(Visit& visit, const std::vector<std::string>& matches) {
  if (matches.size() == 1) return matches.front();
  std::vector<Json> states;
  for (const std::string& match : matches) {
    visit.call({{"type", "watch"}, {"topic", match}});
    const client::Topic* topic = visit.session().topic(match);
    states.push_back(topic != nullptr ? topic->mirror.state() : Json());
    visit.call({{"type", "unwatch"}, {"topic", match}});
  }
  const auto row = [&](std::size_t index, terminal::Look look) {
    return describe(states[index], visit.session().player().id, look);
  };
  terminal::ListScreen screen({say::unfinished_games(), matches.size(), row}, 0);
  visit.show(screen);
  return screen.picked() ? std::optional(matches[*screen.picked()]) : std::nullopt;
}

}  // namespace

int play(const Venue& venue, const Order& order) {
  Visit visit(venue, server_in(venue));
  const Json request = request_for(order, visit.is_private());
  terminal::require_terminal();
  Sitting sitting(visit);
  sitting.create(request);
  sitting.attend();
  return 0;
}

int join(const Venue& venue, const std::string& link, const std::optional<std::string>& passcode) {
  const auto [server, match] = link_in(link, venue);
  terminal::require_terminal();
  Visit visit(venue, server);
  Sitting sitting(visit);
  sitting.join(match, passcode);
  sitting.attend();
  return 0;
}

int watch(const Venue& venue, const std::string& link) {
  const auto [server, match] = link_in(link, venue);
  terminal::require_terminal();
  Visit visit(venue, server);
  Sitting sitting(visit);
  sitting.watch(match);
  sitting.attend();
  return 0;
}

int resume(const Venue& venue) {
  Visit visit(venue, server_in(venue));
  terminal::require_terminal();
  const auto matches = visit.session().player().matches;
  if (matches.empty()) throw std::runtime_error(say::nothing_to_resume());
  if (const auto match = pick_match(visit, matches)) {
    Sitting sitting(visit);
    sitting.join(*match, std::nullopt);
    sitting.attend();
  }
  return 0;
}

int levels(const Venue& venue) {
  Visit visit(venue, server_in(venue));
  Sitting sitting(visit);
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    const auto list = terminal::level_list(sitting.levels());
    for (const auto& line : terminal::aligned(list, 0, list.size, {false, false}))
      visit.print(line);
    return 0;
  }
  terminal::require_terminal();
  if (sitting.pick_level()) sitting.attend();
  return 0;
}

}  // namespace inarow::cli
