#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "server/games/match3/level.hpp"

namespace inarow::games {

// The match-3 levels that a server offers, in the order of play.
class LevelSet {
 public:
  [[nodiscard]] static LevelSet built_in();

  // Appends the folder's .json files in the order of their names. Throws BadInput, naming file,
  // place and cause, and then adds none of them.
  void add_folder(const std::filesystem::path& folder);

  [[nodiscard]] const std::vector<match3::Level>& levels() const { return levels_; }

  // Null if there is none.
  [[nodiscard]] const match3::Level* find(std::string_view id) const;

  // The entries of the `levels` reply, without `best`.
  [[nodiscard]] Json summaries() const;

 private:
  void add(std::string_view file_name, std::string_view text);

  std::vector<match3::Level> levels_;
};

}  // namespace inarow::games
