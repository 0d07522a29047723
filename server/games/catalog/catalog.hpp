#pragma once

#include <filesystem>
#include <memory>

#include "server/games/game.hpp"

namespace inarow::games {

// The games and levels on offer. Immutable, so threads share it.
class Catalog {
 public:
  // With an operator's levels, if a folder is named. Throws BadInput for a bad one.
  explicit Catalog(const std::filesystem::path& level_folder = {});

  // Checks a client's options and settles all that the game depends on.
  [[nodiscard]] OrRefusal<Spec> plan(std::string_view game, const Json& options,
                                     const CreationContext& context) const;

  [[nodiscard]] bool has_level(const std::string& id) const;
  // A list in playing order; each level has an `id`.
  [[nodiscard]] Json levels() const;

 private:
  std::shared_ptr<const LevelSet> levels_;
};

[[nodiscard]] std::vector<std::string_view> game_names();

// Every value of Traits::pool.
[[nodiscard]] std::vector<std::string_view> rating_pools();

// Null for a game that appraises no moves. Throws BadInput if there is no such game.
[[nodiscard]] const Norms* norms_of(std::string_view game);

// The game before its start. Throws BadInput for a spec that plan() could not have made.
[[nodiscard]] std::unique_ptr<Game> build(const Spec& spec);

}  // namespace inarow::games
