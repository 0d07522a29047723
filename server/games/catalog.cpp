#include "server/games/catalog.hpp"

#include <fmt/core.h>

#include "common/core/text.hpp"
#include "server/games/gomoku/gomoku_game.hpp"
#include "server/games/gomoku/gomoku_options.hpp"
#include "server/games/match3/match3_game.hpp"

namespace inarow::games {
namespace {

std::string no_such_game(std::string_view game) {
  return fmt::format("There is no game '{}'. There are gomoku and match3.", excerpt(game));
}

}  // namespace

Catalog::Catalog(const std::filesystem::path& level_folder) {
  auto book = std::make_shared<LevelBook>(LevelBook::built_in());
  if (!level_folder.empty()) book->add_folder(level_folder);
  levels_ = std::move(book);
}

OrRefusal<Blueprint> Catalog::plan(std::string_view game, const Json& options,
                                   const Supplies& supplies) const try {
  const Field field(options, "options");
  if (game == "gomoku") return plan_gomoku(field);
  if (game == "match3") return plan_match3(field, supplies, *levels_);
  return refuse(Code::bad_request, no_such_game(game));
} catch (const BadInput& error) {
  return refuse(Code::bad_request, error.what());
}

bool Catalog::has_level(const std::string& id) const { return levels_->find(id) != nullptr; }

Json Catalog::levels() const { return levels_->summaries(); }

std::vector<std::string_view> rating_pools() {
  std::vector<std::string_view> pools(gomoku::rule_names.all.begin(), gomoku::rule_names.all.end());
  pools.push_back(duel_pool);
  return pools;
}

std::unique_ptr<Game> build(const Blueprint& blueprint) {
  if (blueprint.game == "gomoku") return build_gomoku(blueprint);
  if (blueprint.game == "match3") return build_match3(blueprint);
  throw BadInput(no_such_game(blueprint.game));
}

}  // namespace inarow::games
