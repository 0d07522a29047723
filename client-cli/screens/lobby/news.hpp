#pragma once

#include <string>
#include <vector>

#include "client-cli/connection/session.hpp"
#include "client-cli/screens/lobby/own_matches.hpp"

namespace inarow::terminal {

// A fact of the topic "me" that is announced when it first holds.
struct News {
  // The least urgent first. A notice is a moderator's. A question is a challenge or an offer.
  enum class Kind { notice, change, question, live_game };

  Kind kind = Kind::change;
  std::string key;  // The same for as long as the fact holds.
  std::string id;   // Of the match, the seek or the notice.
  std::string text;

  [[nodiscard]] bool is_notice() const { return kind == Kind::notice; }
  [[nodiscard]] bool is_live_game() const { return kind == Kind::live_game; }
};

// Both throw BadInput.
[[nodiscard]] std::vector<News> read_news(const client::Session& session,
                                          const std::vector<OwnMatch>& matches);
// Why one of the `closed_seeks` has closed.
[[nodiscard]] std::string closing_text(const Field& seek);

}  // namespace inarow::terminal
