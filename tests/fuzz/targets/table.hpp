#pragma once

#include <vector>

#include "server/games/catalog/catalog.hpp"
#include "server/match/decide.hpp"

namespace inarow::fuzz {

// As the catalog plans a game, with fixed secrets on a fixed day.
[[nodiscard]] OrRefusal<games::Spec> plan(std::string_view game, const Json& options);

// A match with every seat taken. Whatever it accepts must survive the store and verify.
class Table {
 public:
  explicit Table(games::Spec spec);

  // As the seat whose turn it is, or with `waiting` as the other. Returns whether it was accepted.
  bool act(const Json& action, std::optional<Seq> seen, bool waiting);
  void follow_hint();
  void advance(Millis by);
  // Resigns if need be, and returns the text of the record.
  std::string finish();

 private:
  void append(const match::Entry& entry);

  match::Match match_;
  std::vector<match::Entry> log_;
  Instant now_;
};

}  // namespace inarow::fuzz
