#pragma once

#include <deque>
#include <map>
#include <set>
#include <unordered_map>

#include "common/tournament/history.hpp"
#include "protocol/codec/tournament_requests.hpp"
#include "server/match/match.hpp"

// A tournament as the sum of its log. Its pairings and standings are in common/tournament.
namespace inarow::tournament {

using match::Status;

// Only the active are paired. All but the removed may enter again.
enum class Attendance { active, left, absent, removed };
inline constexpr auto attendance_names = names<Attendance>("active", "left", "absent", "removed");

struct Participant {
  std::string id;
  Attendance attendance = Attendance::active;
  std::vector<std::size_t> games;  // Places in History::games.
  Instant paired_at;
};

// What a Game of the history is on the server.
struct Board {
  std::string match;                     // For a walkover, an id that no match has.
  std::optional<games::Outcome> result;  // As it counts.
  bool walkover = false;
  bool live = false;  // Its match has not ended, whatever the organiser has ruled.
};

struct Tournament {
  wire::TournamentTerms terms;
  std::string organiser;  // Empty for the operator.
  std::string passcode_hash;
  std::string pool;             // Of the ratings that seed it.
  bool correspondence = false;  // Its games are at days per move.
  bool shares_deal = false;     // The games of a round are dealt from one secret.

  Status status = Status::waiting;
  std::string reason;      // Why it has finished.
  std::string next;        // The next event of its series.
  bool automatic = false;  // Rounds start without the organiser.
  Instant started_at;
  Instant
      progressed_at;  // By its making, its start, a game's first result, or losing its organiser.
  Instant changed_at;

  std::vector<Participant> players;  // By Entrant.
  std::unordered_map<std::string, Entrant> entrants;
  std::set<std::string> removed;  // Also those who were removed before the start.
  History history;
  std::vector<Board> boards;  // As History::games.
  std::unordered_map<std::string, std::size_t> board_numbers;
  int undecided = 0;              // Boards with no result.
  std::map<int, int> live_games;  // By round.

  std::deque<Json> log;  // The last acts, as they are shown but for names.
  int acts = 0;

  [[nodiscard]] bool is(System system) const { return terms.system == system; }
  // Null if they are not on the list.
  [[nodiscard]] const Participant* find(const std::string& player) const;
  [[nodiscard]] std::vector<Entrant> active() const;
  [[nodiscard]] bool is_playing(Entrant entrant) const;
  // Of a Swiss or a round robin, with today's field.
  [[nodiscard]] int rounds() const;
  [[nodiscard]] bool has_rounds_left() const { return history.rounds < rounds(); }
  // No pairing of a round robin depends on a result, and at days per move nobody need wait for one.
  [[nodiscard]] bool overlaps_rounds() const { return is(System::round_robin) && correspondence; }
  // Of an arena that has started: when pairing stops.
  [[nodiscard]] Instant ends_at() const { return started_at + std::chrono::minutes{terms.minutes}; }
};

// Takes on an event of decide.hpp. It judges nothing, so that a log still loads after a rule is
// corrected. Throws BadInput for one that can't follow.
void apply(Tournament& tournament, const Field& event, Instant at);

}  // namespace inarow::tournament
