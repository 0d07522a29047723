#include "client-cli/games/match3/descriptor.hpp"

#include <chrono>

#include <string_view>
#include <vector>
#include "client-cli/games/match3/words.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/time_flags.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

std::vector<GameFlag> match3_flags() {
  using enum GameFlag::Kind;
  return {
      {.name = "--level", .kind = text, .help = say::flag_level, .type_name = "ID"},
      {"--duel", toggle, say::flag_duel},
      {"--daily", toggle, say::flag_daily, {"--duel", "--bot", "--quick", "--seek", "--rated"}},
      {"--width", number, say::flag_width},
      {"--height", number, say::flag_height},
      {"--colors", number, say::flag_colors},
      {"--no-specials", toggle, say::flag_no_specials},
      {"--moves", number, say::flag_moves},
      {"--endless", toggle, say::flag_endless, {"--moves"}},
      {"--target", number, say::flag_target},
      {"--seed", text, say::flag_seed, {"--quick", "--seek", "--rated"}},
      {"--tiles", text, say::flag_tiles, {"--quick", "--seek", "--rated"}},
      {"--time-limit", text, say::flag_time_limit, {}, {"--duel", "--bot"}},
  };
}

Json match3_options(const MatchFlags& flags) {
  Json options = flags.given;
  const auto take = [&options](const char* flag) { return options.erase(flag) > 0; };
  if (take("daily")) options["mode"] = "daily";
  if (take("duel") || flags.quick || flags.seek || flags.rated || flags.bot)
    options["mode"] = "duel";
  if (take("endless")) options["moves"] = nullptr;
  if (take("no-specials")) options["specials"] = false;
  if (take("time-limit")) {
    options["time_limit_ms"] = parse_time(flags.given["time-limit"].get<std::string>()).count();
  }
  return options;
}

std::vector<std::string> describe_match3(const Field& holder) {
  const Field options = holder["options"];
  const auto mode = options.find("mode");
  if (mode && mode->json() == "daily") return {say::daily_name()};
  std::vector<std::string> words{mode && mode->json() == "duel" ? say::duel() : say::match3()};
  if (const auto level = options.find("level")) {
    words.push_back(say::level_name(level->text(0, max_state_items)));
  } else if (options.find("width") && options.find("height")) {
    words.push_back(fmt::format("{}x{}", options["width"].integer(0, INT_MAX),
                                options["height"].integer(0, INT_MAX)));
  }
  if (const auto limit = options.find("time_limit_ms")) words.push_back(span_text(limit->millis()));
  return words;
}

FormRow::Value time_limit_value(std::string_view text) {
  const Millis limit = parse_time(text);
  return {span_text(limit), Json{{"options", {{"time_limit_ms", limit.count()}}}}};
}

std::vector<FormRow> match3_form_rows(const FormContext& /*context*/) {
  constexpr std::chrono::minutes usual{5};
  return {{"time_limit",
           say::field_clock(),
           {{span_text(usual), Json::object()}, time_limit_value("10m"), time_limit_value("3m")},
           time_limit_value,
           say::type_a_time()}};
}

std::string swapped_cells(const Json& action) {
  return member_text(action, "from") + "-" + member_text(action, "to");
}

}  // namespace

const GameDescriptor match3_descriptor{
    .name = "match3",
    .uses_secret = [](const Json& options) { return options.value("seed", Json()).is_null(); },
    .make_pane = make_match3_pane,
    .refusals = say::match3_refusals,
    .play = {.about = say::about_match3,
             .flags = match3_flags(),
             .passcode_needs = "--duel",
             .options = match3_options},
    .lobby = {.pools = say::match3_pools,
              .pool_options =
                  [](std::string_view pool) {
                    return Json{{"mode", pool}};
                  },
              .describe = describe_match3,
              .form_rows = match3_form_rows},
    .replay = {.actions = say::match3_actions, .object_of = swapped_cells},
    .script = match3_script_support(),
    .load = match3_load_support(),
};

}  // namespace inarow::terminal
