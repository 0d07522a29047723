#include <iostream>

#include "client-cli/commands/sitting.hpp"
#include "client-cli/engine/player.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/engine.hpp"
#include "client-cli/terminal/words/wording.hpp"
#include "common/core/text.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

constexpr int engine_failed = 3;

void print_aside(const std::string& line) { std::cerr << printable(line) + '\n'; }

// In "wine pbrain-x.exe" or "python3 pbrain-x.py", the engine is not the program.
std::string engine_name(const std::vector<std::string>& command) {
  constexpr std::size_t longest_before_dots = 29;
  const auto file_of = [](const std::string& word) {
    return std::filesystem::path(word).filename().string();
  };
  const auto named = std::ranges::find_if(
      command, [&](const std::string& word) { return file_of(word).starts_with("pbrain-"); });
  return excerpt(file_of(named != command.end() ? *named : command.front()), longest_before_dots);
}

engine::Setup engine_setup(const Booking& booking) {
  const auto millis = [](double seconds) {
    return std::chrono::round<Millis>(std::chrono::duration<double>(seconds));
  };
  engine::Setup setup{.command = booking.command,
                      .start_time = millis(booking.start_seconds),
                      .grace = millis(booking.grace_seconds)};
  if (booking.move_seconds) setup.move_time = millis(*booking.move_seconds);
  if (booking.verbose) setup.transcript = print_aside;
  return setup;
}

// The options of a match that has a seat for an engine.
Json options_of_open_match(engine::Chair& chair, const std::string& match, const Order& order) {
  chair.call({{"type", "watch"}, {"topic", match}, {"passcode", or_null(order.passcode)}});
  const Field state = chair.state_of(match);
  const auto table = terminal::read_table(state, "", std::nullopt);
  if (table.game != "gomoku") throw Declined(say::engine_needs_gomoku());
  if (table.rated) throw Declined(say::engine_never_rated());
  if (!table.waiting)
    throw Declined(terminal::refusal_text(table.ending ? "not_playing" : "match_full", "", ""));
  return state["options"].json();
}

// `match` is empty for a new one.
void play_engine_games(Visit& visit, engine::Chair& chair, const Order& order,
                       const Booking& booking, const std::string& match) {
  Json request{{"type", "join"}, {"match", match}, {"passcode", or_null(order.passcode)}};
  if (match.empty()) {
    request = request_for(order, false);
    request["type"] = "create";
  }
  chair.use(visit.session());
  const Json terms =
      match.empty() ? request["options"] : options_of_open_match(chair, match, order);
  const auto options = games::read_gomoku_options(Field(terms));
  engine::require_playable(options.settings);
  const engine::Setup setup = engine_setup(booking);
  // Outside the try: the rival is told before the engine is given its second to end.
  std::optional<engine::Player> player;
  try {
    player.emplace(visit.loop(), chair, setup, options);
    chair.sit(chair.call(request).value("match", match));
    if (chair.table().waiting) {
      visit.print(visit.is_private() ? say::invite_here(visit.opponents_command(chair.match()))
                                     : say::invite(visit.link_to(chair.match())));
    }
    for (int game = 1;; ++game) {
      player->play();
      visit.print(say::see_again(visit.command_for("replay", chair.match())));
      if (game == booking.games) return;
      player.emplace(visit.loop(), chair, setup, options);
      if (!go_to_rematch(chair)) return visit.print(say::engine_no_rematch());
    }
  } catch (const std::exception&) {
    chair.give_up();
    throw;
  }
}

}  // namespace

int seat_engine(Venue venue, const Order& order, const Booking& booking) {
  venue.engine = true;
  if (venue.name.empty()) venue.name = engine_name(booking.command);
  const auto [server, match] =
      booking.link ? link_in(*booking.link, venue) : client::Link{server_in(venue)};
  Visit visit(venue, server);
  engine::Chair chair(
      visit.loop(), visit.server_name(), [&](const std::string& line) { visit.print(line); },
      print_aside);
  if (const std::string& name = visit.session().player().name; name.starts_with("guest-")) {
    print_aside(say::engine_name_refused(venue.name, name));
  }
  try {
    play_engine_games(visit, chair, order, booking, match);
    return 0;
  } catch (const engine::Fault& fault) {
    print_aside("inarow: " +
                say::engine_fault(venue.name, engine::fault_names.of(fault.kind), fault.what()));
    return engine_failed;
  }
}

}  // namespace inarow::cli
