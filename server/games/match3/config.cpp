#include "server/games/match3/config.hpp"

#include <fmt/core.h>

#include "server/games/match3/match3_game.hpp"

namespace inarow::match3 {

Config read_config(const games::Spec& spec) {
  if (spec.game != "match3") throw BadInput("This is not a game of match-3.");

  const Field given(spec.options, "options");
  Options options = read_options(given);
  if (options.filled != spec.options) given.reject("must have its defaults filled in");
  Config config{options.mode, std::move(options.setup), {}, {}, options.seed,
                {},           options.time_limit};
  config.given_tiles = given.find("tiles").has_value();

  const Field sealed(spec.sealed, "sealed");
  if (options.seed) {
    sealed.allow_only({});
  } else {
    config.secret = sealed["secret"].secret();
  }
  if (const auto second = sealed.find("second_secret")) config.second_secret = second->secret();
  if (options.mode == Mode::daily) {
    sealed.allow_only({"secret", "day", "day_secret"});
    config.daily = {sealed["day"].day(), sealed["day_secret"].secret()};
  } else if (options.level) {
    sealed.allow_only({"secret", "second_secret", "level"});
    Level level = read_level(sealed["level"]);
    if (level.id != *options.level) sealed["level"].reject("is not the level of the options");
    config.setup = std::move(level.setup);
    config.level = std::move(level.summary);
  } else {
    sealed.allow_only({"secret", "second_secret"});
  }
  if (options.mode == Mode::duel) config.setup.on_goals = OnGoals::play_on;
  return config;
}

}  // namespace inarow::match3

namespace inarow::games {

OrRefusal<Spec> plan_match3(const Field& options, const CreationContext& context,
                            const LevelSet& level_set) {
  match3::Options chosen =
      match3::read_options(options, context.for_event ? match3::Mode::duel : match3::Mode::solo);
  Json sealed = Json::object();
  if (!chosen.seed) sealed["secret"] = to_hex(context.secret.bytes);
  if (context.second_secret) sealed["second_secret"] = to_hex(context.second_secret->bytes);
  if (chosen.mode == match3::Mode::daily) {
    sealed["day"] = to_string(context.day);
    sealed["day_secret"] = to_hex(context.day_secret.bytes);
  }
  if (chosen.level) {
    const match3::Level* level = level_set.find(*chosen.level);
    if (level == nullptr) {
      return refuse(Code::not_found, fmt::format("There is no level \"{}\".", *chosen.level));
    }
    sealed["level"] = level->definition;
  }
  return Spec{"match3", rules_version, std::move(chosen.filled), std::move(sealed)};
}

}  // namespace inarow::games
