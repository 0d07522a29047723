#include "client-cli/games/gomoku/descriptor.hpp"

#include <sstream>

#include <optional>
#include <string_view>
#include "client-cli/games/gomoku/review.hpp"
#include "client-cli/games/gomoku/steps.hpp"
#include "client-cli/games/gomoku/words.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/time_flags.hpp"
#include "client-cli/terminal/words/wording.hpp"
#include "common/core/ascii.hpp"

namespace inarow::terminal {
namespace {

// Seeks pair only on equal terms, so each that names no clock gets the same one.
constexpr std::string_view usual_seek_clock = "5+3";

// "Swap2", "long-pro" and "Taraguchi-10" as the protocol spells them.
std::string option_word(std::string_view text) {
  std::string word = lower_case(text);
  std::erase_if(word, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return word == "longpro" ? "long_pro" : word;
}

Json setup_moves(std::string text) {
  std::ranges::replace(text, ',', ' ');
  Json moves = Json::array();
  std::istringstream words(text);
  for (std::string word; words >> word;) moves.push_back(word);
  return moves;
}

Json gomoku_options(const MatchFlags& flags) {
  Json options = flags.given;
  for (const char* name : {"rule", "opening"}) {
    if (options.contains(name)) options[name] = option_word(options[name].get<std::string>());
  }
  if (options.contains("clock") || flags.quick || flags.seek) {
    options["clock"] = parse_clock(options.value("clock", std::string(usual_seek_clock)));
  }
  if (options.contains("setup"))
    options["setup"] = setup_moves(options["setup"].get<std::string>());
  return options;
}

std::string word_or(const Field& options, std::string_view name, std::string_view usual) {
  const auto word = options.find(name);
  return word ? word->text(0, max_state_items) : std::string(usual);
}

int size_in(const Field& options) {
  const auto size = options.find("size");
  return size ? size->integer(0, INT_MAX) : gomoku::default_size;
}

bool is_rated_pairing(const Field& holder) {
  return holder.json().value("rated", Json()) == true &&
         holder.json().value("quick", Json()) == true;
}

// As the server picks it for a rated quick seek that names none.
std::string_view balanced_opening(std::string_view rule, int size) {
  return rule == "renju" && size % 2 == 1 ? "taraguchi10" : "swap2";
}

std::string opening_of(const Field& holder) {
  const Field options = holder["options"];
  if (!is_rated_pairing(holder)) return word_or(options, "opening", "free");
  return word_or(options, "opening",
                 balanced_opening(word_or(options, "rule", ""), size_in(options)));
}

std::vector<std::string> describe_gomoku(const Field& holder) {
  const Field options = holder["options"];
  const int size = size_in(options);
  const std::string opening = opening_of(holder);
  return {translate(say::rules, word_or(options, "rule", "freestyle")),
          size == gomoku::default_size ? "" : fmt::format("{0}x{0}", size),
          opening == "free" ? "" : translate(say::openings, opening),
          clock_label(options.find("clock"))};
}

void add_value(FormRow& row, std::string text, Json option) {
  row.values.emplace_back(std::move(text), Json{{"options", {{row.key, std::move(option)}}}});
}

FormRow::Value clock_value(std::string_view text) {
  const Json clock = parse_clock(text);
  return {clock_label(clock.is_null() ? std::nullopt : std::optional(Field(clock))),
          Json{{"options", {{"clock", clock}}}}};
}

std::vector<FormRow> gomoku_form_rows(const FormContext& context) {
  FormRow clock{"clock", say::field_clock(), {}, clock_value, say::type_a_clock()};
  std::vector<std::string_view> clocks{usual_seek_clock, "10+5", "30+30", "30s/move", "3d",
                                       "none",           "1+2",  "3+2"};
  if (context.computer)
    std::rotate(clocks.begin(), std::ranges::find(clocks, "none"), clocks.end());
  for (const std::string_view text : clocks) clock.values.push_back(clock_value(text));

  FormRow size{"size", say::field_size()};
  for (const int lines : {15, 19, 9, 13}) add_value(size, fmt::format("{0}x{0}", lines), lines);

  FormRow opening{"opening", say::field_opening()};
  if (context.rated_pairing) {
    // Every size on offer is odd, so the rule alone decides.
    const std::string_view usual = balanced_opening(context.pool, gomoku::default_size);
    opening.values.emplace_back(translate(say::openings, usual), Json::object());
    for (const auto& [word, summary] : say::opening_summaries) {
      if (word != usual) add_value(opening, translate(say::openings, word), word);
    }
  } else {
    add_value(opening, say::free_opening(), "free");
    for (const auto& [word, phrase] : say::openings) add_value(opening, phrase(), word);
  }
  return {clock, size, opening};
}

std::vector<std::string> opening_notes(const Field& holder) {
  const Phrase* summary = find_term(say::opening_summaries, opening_of(holder));
  if (summary == nullptr) return {};
  if (!is_rated_pairing(holder)) return {(*summary)()};
  return {say::balanced_opening(), (*summary)()};
}

std::string gomoku_object(const Json& action) {
  if (action.contains("color")) return color_name(action["color"] == "black");
  return member_text(action, "at") + member_text(action, "count");
}

}  // namespace

const GameDescriptor gomoku_descriptor{
    .name = "gomoku",
    .takes_turns = true,
    .make_pane = make_gomoku_pane,
    .refusals = say::gomoku_refusals,
    .play = {.about = say::about_gomoku,
             .flags =
                 {
                     {"--rule", GameFlag::Kind::text, say::flag_rule},
                     {"--size", GameFlag::Kind::number, say::flag_size},
                     {"--opening", GameFlag::Kind::text, say::flag_opening},
                     {"--clock", GameFlag::Kind::text, say::flag_clock},
                     {"--setup",
                      GameFlag::Kind::text,
                      say::flag_setup,
                      {"--quick", "--seek", "--rated"}},
                 },
             .options = gomoku_options},
    .lobby = {.pools = say::rules,
              .pool_summaries = say::rule_summaries,
              .pool_options =
                  [](std::string_view pool) {
                    return Json{{"rule", pool}};
                  },
              .describe = describe_gomoku,
              .form_rows = gomoku_form_rows,
              .seek_notes = opening_notes},
    .replay = {.actions = say::gomoku_actions, .object_of = gomoku_object, .review = review_gomoku},
    .script = gomoku_script_support(),
    .load = gomoku_load_support(),
};

}  // namespace inarow::terminal
