#pragma once

#include <map>
#include <optional>
#include <string>

// What the flags of the commands that show a screen are read into.
namespace inarow::cli {

struct Venue {
  std::string server;  // Empty for the private one.
  std::string profile = "default";
  std::string name;
  bool ascii = false;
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
};

// Each returns the exit code.
int play(const Venue& venue, const Order& order);
int join(const Venue& venue, const std::string& link, const std::optional<std::string>& passcode);
int watch(const Venue& venue, const std::string& link);
int resume(const Venue& venue);
int levels(const Venue& venue);
int replay(const Venue& venue, const Recording& recording);

}  // namespace inarow::cli
