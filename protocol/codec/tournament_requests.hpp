#pragma once

#include <optional>
#include <string>

#include "common/core/names.hpp"
#include "common/core/time.hpp"
#include "common/tournament/history.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::wire {

inline constexpr auto system_names = names<tournament::System>("swiss", "round_robin", "arena");

// What an organiser chooses. A tournament's log holds them as a request does.
struct TournamentTerms {
  std::string name;
  tournament::System system = tournament::System::swiss;
  std::string game;
  Json options;
  bool rated = false;
  bool listed = false;
  bool bots = false;
  int rounds = 0;   // Of a Swiss.
  int cycles = 0;   // Of a round robin: how often each pair meets.
  int minutes = 0;  // Of an arena.
  std::optional<Instant> starts_at;
  Millis pause{};  // Before a round that starts by itself.
  Millis delay{};  // Of what spectators see.
  Millis every{};  // Until the next event of a series. 0 if there is none.
};

// Throws BadInput.
[[nodiscard]] TournamentTerms read_tournament_terms(const Field& field);
void to_json(Json& json, const TournamentTerms& terms);

struct CreateTournament {
  static constexpr std::string_view type = "create_tournament";
  TournamentTerms terms;
  std::string passcode;
  std::string key;
  std::optional<std::string> token;  // The operator's, who then needs no account.
};

struct Enter {
  static constexpr std::string_view type = "enter";
  std::string tournament;
  std::string passcode;
  std::string key;
};

struct Leave {
  static constexpr std::string_view type = "leave";
  std::string tournament;
  std::string key;
};

enum class Direction { start, next_round, set_result, remove, announce, delay, end };
inline constexpr auto direction_names =
    names<Direction>("start", "next_round", "set_result", "remove", "announce", "delay", "end");

struct Direct {
  static constexpr std::string_view type = "direct";
  std::string tournament;
  Direction command = Direction::start;
  std::string match;
  std::optional<Seat> winner;
  bool forfeit = false;
  std::string player;  // An id, or a name.
  std::string text;
  Millis delay{};
  std::string key;
};

struct Standings {
  static constexpr std::string_view type = "standings";
  std::string tournament;
  int from = 1;        // A rank,
  std::string player;  // or the one whose page is wanted.
};

// Each throws BadInput.
void read(const Field& request, CreateTournament& create);
void read(const Field& request, Enter& enter);
void read(const Field& request, Leave& leave);
void read(const Field& request, Direct& direct);
void read(const Field& request, Standings& standings);

}  // namespace inarow::wire
