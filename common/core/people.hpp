#pragma once

#include <span>
#include <unordered_map>

#include "common/core/player.hpp"

namespace inarow {

// Players as they are called now, by id.
using People = std::unordered_map<std::string, Player>;

[[nodiscard]] inline People by_id(std::span<const Player> players) {
  People people;
  for (const Player& player : players) people[player.id] = player;
  return people;
}

// One who is missing has been deleted.
[[nodiscard]] inline Player person_in(const People& people, const std::string& id) {
  const auto found = people.find(id);
  return found == people.end() ? Player{.id = id, .deleted = true} : found->second;
}

}  // namespace inarow
