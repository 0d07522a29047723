#include "server/games/catalog/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/core/text.hpp"
#include "server/games/gomoku/gomoku_game.hpp"
#include "server/games/match3/match3_game.hpp"

namespace inarow::games {
namespace {

constexpr std::array descriptors{
    &gomoku_descriptor,
    &match3_descriptor,
};

const Descriptor& descriptor_of(std::string_view game) {
  const auto* found = std::ranges::find(descriptors, game, &Descriptor::name);
  if (found != descriptors.end()) return **found;
  const auto names = game_names();
  throw BadInput(fmt::format("There is no game '{}'. There are {} and {}.", excerpt(game),
                             fmt::join(names.begin(), names.end() - 1, ", "), names.back()));
}

}  // namespace

Catalog::Catalog(const std::filesystem::path& level_folder) {
  auto level_set = std::make_shared<LevelSet>(LevelSet::built_in());
  if (!level_folder.empty()) level_set->add_folder(level_folder);
  levels_ = std::move(level_set);
}

OrRefusal<Spec> Catalog::plan(std::string_view game, const Json& options,
                              const CreationContext& context) const try {
  return descriptor_of(game).plan(Field(options, "options"), context, *levels_);
} catch (const BadInput& error) {
  return refuse(Code::bad_request, error.what());
}

bool Catalog::has_level(const std::string& id) const { return levels_->find(id) != nullptr; }

Json Catalog::levels() const { return levels_->summaries(); }

std::vector<std::string_view> game_names() {
  std::vector<std::string_view> names;
  names.reserve(descriptors.size());
  for (const Descriptor* game : descriptors) names.push_back(game->name);
  return names;
}

std::vector<std::string_view> rating_pools() {
  std::vector<std::string_view> pools;
  for (const Descriptor* game : descriptors) {
    pools.insert(pools.end(), game->pools.begin(), game->pools.end());
  }
  return pools;
}

const Norms* norms_of(std::string_view game) { return descriptor_of(game).norms; }

std::unique_ptr<Game> build(const Spec& spec) {
  if (spec.rules > rules_version) {
    throw BadInput(fmt::format(
        "This match is under version {} of the rules, and this program knows none after {}.",
        spec.rules, rules_version));
  }
  return descriptor_of(spec.game).build(spec);
}

}  // namespace inarow::games
