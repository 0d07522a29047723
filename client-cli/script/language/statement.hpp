#pragma once

#include <map>

#include <string>
#include "client-cli/script/language/script.hpp"

namespace inarow::script {

// What the lines of a test so far have brought about.
struct Scope {
  struct Client {
    std::size_t unclaimed = 0;  // Replies to `send` that no `replies` has taken.
    bool has_asked = false;
  };

  std::set<std::string> variables{"match",       "seek",  "reply", "replies",    "push",
                                  "unique",      "seq",   "state", "lobby",      "me",
                                  "presence",    "chat",  "event", "tournament", "study",
                                  "study_state", "puzzle"};
  std::set<std::string> assignable{"match", "seek", "tournament", "study", "puzzle"};
  std::map<std::string, Client> clients;
  bool has_players = false;
};

// Reads one step, with any diagram below it.
[[nodiscard]] Step read_step(Cursor& cursor, Scope& scope);

// A number that is written out.
[[nodiscard]] int read_count(Cursor& cursor, int least, int most);

}  // namespace inarow::script
