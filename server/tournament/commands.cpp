// What players and the organiser may do.

#include <fmt/format.h>

#include "server/match/entry_json.hpp"
#include "server/tournament/decide.hpp"

namespace inarow::tournament {
namespace {

constexpr std::size_t most_players(System system) {
  return system == System::round_robin ? 32 : system == System::swiss ? 2000 : 5000;
}

auto is_over() { return refuse(Code::not_playing, "This tournament is over."); }

std::optional<Refusal> check_newcomer(const Tournament& t, const Player& player, Instant now) {
  const bool pairs_again = t.is(System::arena) ? is_open_arena(t, now) : t.has_rounds_left();
  if (t.status == Status::playing && (t.is(System::round_robin) || !pairs_again))
    return forbid("too_late", "It is too late to enter this tournament.").value();
  if (is_bot(player.id) && !t.terms.bots)
    return forbid("no_bots", "This tournament is not for bots.").value();
  if (t.terms.rated && !player.account)
    return forbid("account_needed", "A rated event is for accounts. Register, or log in.").value();
  const std::size_t most = most_players(t.terms.system);
  if (t.players.size() < most) return std::nullopt;
  return Refusal{Code::match_full, fmt::format("This tournament is full, at {} players.", most)};
}

OrRefusal<Events> check_start(const Tournament& t) {
  if (t.status != Status::waiting) return forbid("started", "This tournament has started.");
  if (t.players.size() < 2) return forbid("too_few_players", "It takes two players to start.");
  return Events{};
}

OrRefusal<Events> check_next_round(const Tournament& t) {
  if (t.status == Status::waiting) return refuse(Code::not_playing, "It has not started yet.");
  if (!t.has_rounds_left()) return forbid("no_round", "There is no other round to start.");
  if (t.undecided > 0 && !t.overlaps_rounds())
    return forbid("round_in_play", "A game of this round has no result yet.");
  return Events{};
}

OrRefusal<Events> set_result(const Tournament& t, const wire::Direct& command) {
  const auto found = t.board_numbers.find(command.match);
  if (found == t.board_numbers.end())
    return refuse(Code::not_found, "This tournament has no such game.");
  const games::Outcome result{command.winner, command.forfeit ? "forfeit" : "adjudicated"};
  if (t.boards[found->second].result == result) return Events{};
  return Events{
      {{"type", "corrected"}, {"match", command.match}, {"result", match::write_outcome(result)}}};
}

OrRefusal<Events> remove(const Tournament& t, const std::string& player) {
  if (t.removed.contains(player)) return Events{};
  if (t.find(player) == nullptr) return refuse(Code::not_found, "That player has not entered.");
  return Events{{{"type", "removed"}, {"player", player}}};
}

}  // namespace

Json created(const wire::TournamentTerms& terms, const games::Traits& traits,
             const std::string& organiser, const std::string& passcode_hash) {
  return {{"type", "created"},
          {"terms", terms},
          {"organiser", organiser},
          {"passcode_hash", passcode_hash},
          {"pool", traits.pool},
          {"correspondence", traits.is_correspondence()},
          {"shares_deal", traits.uses_secret && terms.system != System::arena}};
}

Json ended(std::string_view reason) { return {{"type", "ended"}, {"reason", reason}}; }

OrRefusal<Events> enter(const Tournament& t, const Player& player, int rating, Instant now) {
  if (t.status == Status::finished) return is_over();
  if (t.removed.contains(player.id))
    return forbid("removed", "The organiser has removed you from this tournament.");
  const Participant* known = t.find(player.id);
  if (known != nullptr && known->attendance == Attendance::active) return Events{};
  if (auto refusal = known == nullptr ? check_newcomer(t, player, now) : std::nullopt)
    return fail(*refusal);
  return Events{{{"type", "entered"}, {"player", player.id}, {"rating", rating}}};
}

Events leave(const Tournament& t, const std::string& player) {
  const Participant* known = t.find(player);
  if (t.status == Status::finished || known == nullptr || known->attendance != Attendance::active)
    return {};
  return {{{"type", "left"}, {"player", player}}};
}

Events lose(const Tournament& t, const std::string& player) {
  Events events = leave(t, player);
  if (player == t.organiser && !t.automatic && t.status != Status::finished)
    events.push_back({{"type", "unattended"}});
  return events;
}

Events report(const Tournament& t, const std::string& match, const Json& result) {
  const auto found = t.board_numbers.find(match);
  if (found == t.board_numbers.end() || !t.boards[found->second].live) return {};
  return {{{"type", "played"}, {"match", match}, {"result", result}}};
}

OrRefusal<Events> direct(const Tournament& t, const wire::Direct& command) {
  using wire::Direction;
  // The last game ends the event, and its result may be the one to correct.
  if (command.command == Direction::set_result) return set_result(t, command);
  if (command.command == Direction::announce)
    return Events{{{"type", "announced"}, {"text", command.text}}};
  if (t.status == Status::finished) return is_over();
  switch (command.command) {
    case Direction::start: return check_start(t);
    case Direction::next_round: return check_next_round(t);
    case Direction::remove: return remove(t, command.player);
    case Direction::delay:
      return Events{{{"type", "delayed"}, {"delay_ms", command.delay.count()}}};
    default: return Events{ended("ended")};
  }
}

}  // namespace inarow::tournament
