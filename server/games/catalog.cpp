#include "server/games/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "common/core/text.hpp"
#include "server/games/gomoku/gomoku_game.hpp"
#include "server/games/gomoku/gomoku_options.hpp"
#include "server/games/match3/match3_game.hpp"

namespace inarow::games {
namespace {

struct Kind {
  std::string_view name;
  std::span<const std::string_view> pools;
  OrRefusal<Blueprint> (*plan)(const Field& options, const Supplies&, const LevelBook&);
  std::unique_ptr<Game> (*build)(const Blueprint&);
};

constexpr std::array<Kind, 2> kinds{{
    {"gomoku", gomoku::rule_names.all,
     [](const Field& options, const Supplies& supplies, const LevelBook&) {
       return plan_gomoku(options, supplies);
     },
     build_gomoku},
    {"match3", {&duel_pool, 1}, plan_match3, build_match3},
}};

const Kind& kind_named(std::string_view game) {
  const auto* found = std::ranges::find(kinds, game, &Kind::name);
  if (found != kinds.end()) return *found;
  std::array<std::string_view, kinds.size() - 1> others;
  std::ranges::transform(kinds.begin(), kinds.end() - 1, others.begin(), &Kind::name);
  throw BadInput(fmt::format("There is no game '{}'. There are {} and {}.", excerpt(game),
                             fmt::join(others, ", "), kinds.back().name));
}

}  // namespace

Catalog::Catalog(const std::filesystem::path& level_folder) {
  auto book = std::make_shared<LevelBook>(LevelBook::built_in());
  if (!level_folder.empty()) book->add_folder(level_folder);
  levels_ = std::move(book);
}

OrRefusal<Blueprint> Catalog::plan(std::string_view game, const Json& options,
                                   const Supplies& supplies) const try {
  return kind_named(game).plan(Field(options, "options"), supplies, *levels_);
} catch (const BadInput& error) {
  return refuse(Code::bad_request, error.what());
}

bool Catalog::has_level(const std::string& id) const { return levels_->find(id) != nullptr; }

Json Catalog::levels() const { return levels_->summaries(); }

std::vector<std::string_view> rating_pools() {
  std::vector<std::string_view> pools;
  for (const Kind& kind : kinds) pools.insert(pools.end(), kind.pools.begin(), kind.pools.end());
  return pools;
}

std::unique_ptr<Game> build(const Blueprint& blueprint) {
  if (blueprint.rules > rules_version) {
    throw BadInput(fmt::format(
        "This match is under version {} of the rules, and this program knows none after {}.",
        blueprint.rules, rules_version));
  }
  return kind_named(blueprint.game).build(blueprint);
}

}  // namespace inarow::games
