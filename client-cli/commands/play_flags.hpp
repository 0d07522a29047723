#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client-cli/games/catalog/catalog.hpp"

// What the flags of the players' commands are read into.
namespace inarow::cli {

struct GlobalFlags {
  std::string server;  // Empty for the private one.
  std::string profile = "default";
  std::string name;
  bool ascii = false;
  bool engine = false;  // Then a new guest is marked as a bot, and no profile is read or written.
  std::string invitation;
  bool keeps_bot = false;  // With `engine`: the profile is used after all.
};

using terminal::MatchFlags;

struct ReplayFlags {
  std::string source;  // A file or a link.
  std::optional<std::size_t> game;
  std::optional<int> size;
  bool analyse = false;
  std::string encoding;
};

// An outside engine, and where it is to play.
struct EngineFlags {
  std::vector<std::string> command;
  std::optional<std::string> link;  // Without one, a match is created.
  std::optional<double> move_seconds;
  double start_seconds = 20;
  double grace_seconds = 2;
  int games = 1;
  bool verbose = false;

  // To stay online
  std::optional<std::string> account;
  std::optional<std::string> tournament;
  std::size_t slots = 2;
  double idle_seconds = 60;

  // For a round robin
  std::vector<std::vector<std::string>> entrants;
  int cycles = 2;
  std::optional<std::string> save;
};

// Which leaderboard.
struct LeaderboardFlags {
  std::string pool = terminal::pools().front();
  std::optional<std::string> level;
  std::optional<std::string> day;
  bool daily = false;
};

// Which puzzle comes first.
struct PuzzleFlags {
  std::string rule = "freestyle";
  std::optional<std::string> id;
  bool daily = false;
  bool missed = false;
};

// Each returns the exit code.
int play(const GlobalFlags& global, const MatchFlags& match_flags);
int open_match(const GlobalFlags& global, const std::string& link,
               const std::optional<std::string>& passcode, bool as_player);
int resume(const GlobalFlags& global);
int levels(const GlobalFlags& global);
int puzzle(const GlobalFlags& global, const PuzzleFlags& flags);
int lobby(const GlobalFlags& global);
int leaderboard(const GlobalFlags& global, const LeaderboardFlags& board);
int profile(const GlobalFlags& global, const std::optional<std::string>& name, std::size_t games);
int replay(const GlobalFlags& global, const ReplayFlags& replay_flags);
int run_engine(GlobalFlags global, const MatchFlags& match_flags, const EngineFlags& engine_flags);

}  // namespace inarow::cli
