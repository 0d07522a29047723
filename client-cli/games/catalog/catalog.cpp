#include "client-cli/games/catalog/catalog.hpp"

#include <fmt/format.h>

#include "client-cli/games/gomoku/descriptor.hpp"
#include "client-cli/games/match3/descriptor.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {
namespace {

constexpr std::array descriptors{
    &gomoku_descriptor,
    &match3_descriptor,
};

}  // namespace

std::span<const GameDescriptor* const> all_games() { return descriptors; }

const GameDescriptor* find_game(std::string_view name) {
  const auto* found = std::ranges::find(descriptors, name, &GameDescriptor::name);
  return found == descriptors.end() ? nullptr : *found;
}

const GameDescriptor& game_named(std::string_view name) {
  if (const GameDescriptor* game = find_game(name)) return *game;
  throw std::runtime_error(say::unknown_game(name));
}

bool uses_secret(const Json& terms) {
  const GameDescriptor& game = game_named(terms.at("game").get<std::string>());
  return game.uses_secret != nullptr && game.uses_secret(terms.at("options"));
}

std::string terms_text(const Field& holder) {
  const std::string& name = holder["game"].text(0, max_state_items);
  const GameDescriptor* game = find_game(name);
  if (game == nullptr) return name;
  auto words = game->lobby.describe(holder);
  std::erase(words, "");
  return fmt::format("{}", fmt::join(words, " "));
}

std::string stakes_text(const Field& holder) {
  const auto rated = holder.find("rated");
  return rated && rated->boolean() ? say::rated() : say::casual();
}

std::vector<std::string> seek_notes(const Field& holder) {
  const auto notes = game_named(holder["game"].text(0, max_state_items)).lobby.seek_notes;
  return notes != nullptr ? notes(holder) : std::vector<std::string>{};
}

const std::vector<std::string>& pools() {
  static const std::vector<std::string> all = [] {
    std::vector<std::string> names;
    for (const GameDescriptor* game : descriptors) {
      for (const Term& pool : game->lobby.pools) names.emplace_back(pool.word);
    }
    return names;
  }();
  return all;
}

std::string pool_name(std::string_view pool) {
  if (std::ranges::count(pools(), pool) == 0) return std::string(pool);
  return translate(game_of(pool).lobby.pools, pool);
}

const GameDescriptor& game_of(std::string_view pool) {
  for (const GameDescriptor* game : descriptors) {
    if (find_term(game->lobby.pools, pool) != nullptr) return *game;
  }
  throw std::invalid_argument(fmt::format("No game has the pool {}.", pool));
}

}  // namespace inarow::terminal
