#include "server/games/match3/terms.hpp"

#include <fmt/core.h>

#include "server/games/match3/match3_game.hpp"

namespace inarow::match3 {

Terms read_terms(const games::Blueprint& blueprint) {
  if (blueprint.game != "match3") throw BadInput("This is not a game of match-3.");

  const Field given(blueprint.options, "options");
  Options options = read_options(given);
  if (options.filled != blueprint.options) given.reject("must have its defaults filled in");
  Terms terms{options.mode, std::move(options.setup), {}, {}, options.seed, {}, options.time_limit};
  terms.given_tiles = given.find("tiles").has_value();

  const Field sealed(blueprint.sealed, "sealed");
  if (options.seed) {
    sealed.allow_only({});
  } else {
    terms.secret = sealed["secret"].secret();
  }
  if (const auto second = sealed.find("second_secret")) terms.second_secret = second->secret();
  if (options.mode == Mode::daily) {
    sealed.allow_only({"secret", "day", "day_secret"});
    terms.daily = {sealed["day"].day(), sealed["day_secret"].secret()};
  } else if (options.level) {
    sealed.allow_only({"secret", "second_secret", "level"});
    Level level = read_level(sealed["level"]);
    if (level.id != *options.level) sealed["level"].reject("is not the level of the options");
    terms.setup = std::move(level.setup);
    terms.level = std::move(level.summary);
  } else {
    sealed.allow_only({"secret", "second_secret"});
  }
  if (options.mode == Mode::duel) terms.setup.on_goals = OnGoals::play_on;
  return terms;
}

}  // namespace inarow::match3

namespace inarow::games {

OrRefusal<Blueprint> plan_match3(const Field& options, const Supplies& supplies,
                                 const LevelBook& book) {
  match3::Options chosen = match3::read_options(options);
  Json sealed = Json::object();
  if (!chosen.seed) sealed["secret"] = to_hex(supplies.secret.bytes);
  if (supplies.second_secret) sealed["second_secret"] = to_hex(supplies.second_secret->bytes);
  if (chosen.mode == match3::Mode::daily) {
    sealed["day"] = to_string(supplies.day);
    sealed["day_secret"] = to_hex(supplies.day_secret.bytes);
  }
  if (chosen.level) {
    const match3::Level* level = book.find(*chosen.level);
    if (level == nullptr) {
      return refuse(Code::not_found, fmt::format("There is no level \"{}\".", *chosen.level));
    }
    sealed["level"] = level->definition;
  }
  return Blueprint{"match3", rules_version, std::move(chosen.filled), std::move(sealed)};
}

}  // namespace inarow::games
