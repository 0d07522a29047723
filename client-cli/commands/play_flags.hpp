#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

// What the flags of the players' commands are read into.
namespace inarow::cli {

struct Venue {
  std::string server;  // Empty for the private one.
  std::string profile = "default";
  std::string name;
  bool ascii = false;
  bool engine = false;  // Then a new guest is marked as a bot, and no profile is read or written.
};

// A new match. Options that were not given are absent, and left to the server.
struct Order {
  std::string game;
  std::map<std::string, std::optional<int>> numbers;
  std::map<std::string, std::optional<std::string>> texts;
  std::optional<std::string> clock;
  std::optional<std::string> setup;
  std::optional<std::string> time_limit;
  std::optional<std::string> passcode;
  std::optional<int> seat;
  std::optional<int> bot;  // Its level.
  bool quick = false;
  bool seek = false;
  bool rated = false;
  bool listed = false;
  bool self = false;
  bool duel = false;
  bool daily = false;
  bool endless = false;
  bool no_specials = false;
};

struct Recording {
  std::string source;  // A file or a link.
  std::optional<std::size_t> game;
  std::optional<int> size;
  bool analyse = false;
  std::string encoding;
};

// An outside engine, and where it is to play.
struct Booking {
  std::vector<std::string> command;
  std::optional<std::string> link;  // Without one, a match is created.
  std::optional<double> move_seconds;
  double start_seconds = 20;
  double grace_seconds = 2;
  int games = 1;
  bool verbose = false;
};

// Which leaderboard.
struct Ranking {
  std::string pool = "freestyle";
  std::optional<std::string> level;
  std::optional<std::string> day;
  bool daily = false;
};

struct AccountWish {
  enum class Deed { who_am_i, register_name, log_in, log_out, change_password, rename, erase };

  Deed deed = Deed::who_am_i;
  std::string name;
  bool everywhere = false;
  bool yes = false;
  bool insecure = false;
};

// Each returns the exit code.
int play(const Venue& venue, const Order& order);
int join(const Venue& venue, const std::string& link, const std::optional<std::string>& passcode);
int watch(const Venue& venue, const std::string& link, const std::optional<std::string>& passcode);
int resume(const Venue& venue);
int levels(const Venue& venue);
int lobby(const Venue& venue);
int leaderboard(const Venue& venue, const Ranking& ranking);
int profile(const Venue& venue, const std::optional<std::string>& name, std::size_t games);
int account(const Venue& venue, const AccountWish& wish);
int replay(const Venue& venue, const Recording& recording);
int seat_engine(Venue venue, const Order& order, const Booking& booking);

}  // namespace inarow::cli
