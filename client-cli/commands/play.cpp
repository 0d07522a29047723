#include <sstream>

#include "client-cli/commands/sitting.hpp"
#include "client-cli/terminal/lobby/seek_form.hpp"
#include "client-cli/terminal/match3/scores.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/time_flags.hpp"
#include "common/core/ascii.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

// "Swap2", "long-pro" and "Taraguchi-10" as the protocol spells them.
std::string option_word(std::string_view text) {
  std::string word = lower_case(text);
  std::erase_if(word, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return word == "longpro" ? "long_pro" : word;
}

Json setup_moves(std::string text) {
  std::ranges::replace(text, ',', ' ');
  Json moves = Json::array();
  std::istringstream words(text);
  for (std::string word; words >> word;) moves.push_back(word);
  return moves;
}

}  // namespace

Json request_for(const Order& order, bool offline) {
  Json options = Json::object();
  for (const auto& [name, number] : order.numbers) {
    if (number) options[name] = *number;
  }
  for (const auto& [name, text] : order.texts) {
    if (text) options[name] = order.game == "gomoku" ? option_word(*text) : *text;
  }
  const bool seeks = order.quick || order.seek;
  if (seeks && order.game == "gomoku")
    options["clock"] = terminal::parse_clock(terminal::usual_seek_clock);
  if (order.clock) options["clock"] = terminal::parse_clock(*order.clock);
  if (order.setup) options["setup"] = setup_moves(*order.setup);
  if (order.time_limit) options["time_limit_ms"] = terminal::parse_time(*order.time_limit).count();
  const bool duel = order.duel || (order.game == "match3" && (seeks || order.rated || order.bot));
  if (duel || order.daily) options["mode"] = duel ? "duel" : "daily";
  if (order.endless) options["moves"] = nullptr;
  if (order.no_specials) options["specials"] = false;

  Json request{{"game", order.game}, {"options", options}};
  const bool alone = offline && !seeks && !order.rated;
  if (order.game == "gomoku" && (order.self || alone)) request["opponent"] = "self";
  if (order.bot) request["opponent"] = {{"bot", *order.bot}};
  if (order.rated) request["rated"] = true;
  if (order.quick) request["quick"] = true;
  if (order.listed && !seeks) request["public"] = true;
  if (order.seat) request["seat"] = *order.seat;
  if (order.passcode) request["passcode"] = *order.passcode;
  return request;
}

int play(const Venue& venue, const Order& order) {
  Visit visit(venue, server_in(venue));
  const Json request = request_for(order, visit.is_private());
  terminal::require_terminal();
  Sitting sitting(visit);
  if (!order.quick && !order.seek) {
    sitting.create(request);
  } else if (!sitting.seek(request)) {
    return 0;
  }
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

int watch(const Venue& venue, const std::string& link, const std::optional<std::string>& passcode) {
  const auto [server, match] = link_in(link, venue);
  terminal::require_terminal();
  Visit visit(venue, server);
  Sitting sitting(visit);
  sitting.watch(match, passcode);
  sitting.attend();
  return 0;
}

int resume(const Venue& venue) {
  Visit visit(venue, server_in(venue));
  terminal::require_terminal();
  Sitting sitting(visit);
  if (sitting.pick_unfinished()) sitting.attend();
  return 0;
}

int levels(const Venue& venue) {
  Visit visit(venue, server_in(venue));
  Sitting sitting(visit);
  if (!is_interactive()) {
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
