#pragma once

#include <filesystem>
#include <memory>

#include "server/games/game.hpp"

namespace inarow::games {

class LevelBook;

// The games and levels on offer. Immutable, so threads share it.
class Catalog {
 public:
  // With an operator's levels, if a folder is named. Throws BadInput for a bad one.
  explicit Catalog(const std::filesystem::path& level_folder = {});

  // Checks a client's options and settles all that the game depends on.
  [[nodiscard]] OrRefusal<Blueprint> plan(std::string_view game, const Json& options,
                                          const Supplies& supplies) const;

  [[nodiscard]] bool has_level(const std::string& id) const;
  // A list in playing order; each level has an `id`.
  [[nodiscard]] Json levels() const;

 private:
  std::shared_ptr<const LevelBook> levels_;
};

// Every value of Traits::pool.
[[nodiscard]] std::vector<std::string_view> rating_pools();

// The game before its start. Throws BadInput for a blueprint that plan() could not have made.
[[nodiscard]] std::unique_ptr<Game> build(const Blueprint& blueprint);

}  // namespace inarow::games
