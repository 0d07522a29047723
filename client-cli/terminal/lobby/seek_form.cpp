#include "client-cli/terminal/lobby/seek_form.hpp"

#include <fmt/format.h>

#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/lobby/terms.hpp"
#include "client-cli/terminal/screens/list_screen.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/gomoku.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/time_flags.hpp"

namespace inarow::terminal {
namespace {

using Picked = std::array<Json, SeekForm::row_count>;

// What the form asks about a game, and the options that the answers make.
struct Recipe {
  std::string_view game;
  std::span<const SeekForm::Row> rows;  // Besides the game, the level and the stakes.
  Json (*options)(const Picked& picked);

  [[nodiscard]] bool asks(SeekForm::Row row) const { return std::ranges::count(rows, row) > 0; }
};

Json gomoku_options(const Picked& picked) {
  Json options{{"rule", picked[SeekForm::game]},
               {"size", picked[SeekForm::size]},
               {"clock", picked[SeekForm::clock]}};
  if (!picked[SeekForm::opening].is_null()) options["opening"] = picked[SeekForm::opening];
  return options;
}

Json match3_options(const Picked& /*picked*/) { return {{"mode", "duel"}}; }

constexpr SeekForm::Row gomoku_rows[] = {SeekForm::clock, SeekForm::size, SeekForm::opening,
                                         SeekForm::seat};
constexpr Recipe recipes[] = {{"gomoku", gomoku_rows, gomoku_options},
                              {"match3", {}, match3_options}};

const Recipe& recipe_for(const SeekForm::Picks& picks) {
  const std::string_view game = game_of(pools().at(picks[SeekForm::game]));
  const auto found = std::ranges::find(recipes, game, &Recipe::game);
  if (found == std::end(recipes)) throw std::runtime_error(say::unknown_game(game));
  return *found;
}

}  // namespace

SeekForm::SeekForm(Picks& picks, Aim aim, bool account)
    : picks_(picks), aim_(aim), account_(account) {}

bool SeekForm::is_rated() const {
  return aim_ != Aim::computer && account_ && picks_[rated] % 2 == 0;
}

std::vector<SeekForm::Setting> SeekForm::settings() const {
  std::vector<Setting> all;
  const auto ask = [&](Row row, const Phrase& label) { all.push_back({row, label()}); };
  const auto offer = [&](std::string text, Json value) {
    all.back().values.emplace_back(std::move(text), std::move(value));
  };
  ask(game, say::field_game);
  for (const std::string& pool : pools()) offer(pool_name(pool), pool);
  const Recipe& recipe = recipe_for(picks_);
  const bool computer = aim_ == Aim::computer;
  if (computer) {
    ask(level, say::field_level);
    for (const int number : {3, 4, 5, 6, 7, 8, 1, 2}) offer(std::to_string(number), number);
  }
  if (recipe.asks(clock)) {
    ask(clock, say::field_clock);
    std::vector<std::string_view> clocks{usual_seek_clock, "10+5", "30+30", "30s/move", "3d",
                                         "none",           "1+2",  "3+2"};
    if (computer) std::rotate(clocks.begin(), std::ranges::find(clocks, "none"), clocks.end());
    for (const std::string_view text : clocks) {
      const Json value = parse_clock(text);
      offer(clock_label(value.is_null() ? std::nullopt : std::optional(Field(value))), value);
    }
  }
  if (recipe.asks(size)) {
    ask(size, say::field_size);
    for (const int lines : {15, 19, 9, 13}) offer(fmt::format("{0}x{0}", lines), lines);
  }
  if (recipe.asks(opening) && aim_ == Aim::quick && is_rated()) {
    ask(opening, say::field_opening);
    // Every size on offer is odd, so the rule alone decides.
    const Json plain{
        {"rated", true}, {"quick", true}, {"options", {{"rule", pools().at(picks_[game])}}}};
    const std::string usual = opening_of(Field(plain));
    offer(translate(say::openings, usual), nullptr);
    for (const Term& balanced : say::opening_summaries) {
      if (balanced.word != usual) offer(translate(say::openings, balanced.word), balanced.word);
    }
  } else if (recipe.asks(opening)) {
    ask(opening, say::field_opening);
    offer(say::free_opening(), "free");
    for (const auto& [word, phrase] : say::openings) offer(phrase(), word);
  }
  if (!computer) {
    ask(rated, say::field_rated);
    if (account_) offer(say::rated(), true);
    offer(say::casual(), false);
  }
  if (recipe.asks(seat) && aim_ != Aim::quick && !is_rated()) {
    ask(seat, say::field_seat);
    offer(say::any_seat(), nullptr);
    offer(say::you_first(), 0);
    offer(say::you_second(), 1);
  }
  return all;
}

int SeekForm::draw_body(Canvas& canvas, Box box, Moment /*now*/) {
  constexpr int label_width = 10;
  Column column(canvas, box);
  const Phrase& seeking = aim_ == Aim::quick ? say::quick_title : say::seek_title;
  column.line(aim_ == Aim::computer ? say::play_computer() : seeking(), strong);
  column.skip();
  const auto all = settings();
  rows_ = {box.x, column.y(), box.width, static_cast<int>(all.size())};
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto& [row, label, values] = all[i];
    const std::string& value = values[picks_[row] % values.size()].first;
    const bool current = i == cursor_;
    column.spans(
        {{(current ? "> " : "  ") + label + std::string(label_width - width_of(label), ' ')},
         {values.size() > 1 ? "< " + value + " >" : "  " + value, {.reverse = current}}});
  }
  return column.y() - box.y;
}

Line SeekForm::status(Look /*look*/, Moment /*now*/) const {
  const Phrase* summary = find_term(say::rule_summaries, pools().at(picks_[game]));
  if (settings()[cursor_].row == rated && !account_) summary = &say::guest_hint;
  if (settings()[cursor_].row == level) summary = &say::level_range;
  return {summary != nullptr ? (*summary)() : "", faint};
}

std::vector<std::string> SeekForm::guidance(Moment /*now*/) const {
  std::vector<std::string> lines;
  if (!recipe_for(picks_).asks(opening)) return lines;
  if (is_rated())
    lines.push_back(aim_ == Aim::quick ? say::balanced_opening() : say::no_seat_when_rated());
  const Json terms = picked_terms();
  if (const Phrase* summary = find_term(say::opening_summaries, opening_of(Field(terms)))) {
    lines.push_back((*summary)());
  }
  return lines;
}

std::vector<Choice> SeekForm::choices(Moment /*now*/) {
  return {{' ', say::start_seeking(), [this] { finish(); }, say::enter_key()},
          {'>', say::change(), [this] { turn(true); }, say::sideways_key()}};
}

std::string SeekForm::instructions() const {
  return say::help_form() + (aim_ == Aim::quick ? " " + say::quick_explained() : "");
}

void SeekForm::handle(const Key& key, Moment /*now*/) {
  const std::size_t count = settings().size();
  if (key.kind == Key::Kind::escape) return close();
  if (key.kind == Key::Kind::enter) return finish();
  if (key.kind == Key::Kind::left || key.kind == Key::Kind::right)
    return turn(key.kind == Key::Kind::right);
  if (key.kind == Key::Kind::mouse_down && rows_.contains(key.spot)) {
    cursor_ = std::min<std::size_t>(key.spot.y - rows_.y, count - 1);
    return turn(true);
  }
  const auto moved = rows_moved(key, rows_.height, count).value_or(0);
  cursor_ = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(cursor_) + moved, 0,
                                       static_cast<std::ptrdiff_t>(count) - 1);
}

void SeekForm::turn(bool forward) {
  const Setting setting = settings()[cursor_];
  picks_[setting.row] = turned(picks_[setting.row], setting.values.size(), forward);
}

Json SeekForm::picked_terms() const {
  Picked picked;
  for (const auto& [row, label, values] : settings()) {
    picked[row] = values[picks_[row] % values.size()].second;
  }
  const Recipe& recipe = recipe_for(picks_);
  Json terms{{"game", recipe.game}, {"options", recipe.options(picked)}};
  if (aim_ == Aim::computer) {
    terms["opponent"] = {{"bot", picked[level]}};
  } else {
    terms.update({{"rated", picked[rated]}, {"quick", aim_ == Aim::quick}});
  }
  if (!picked[seat].is_null()) terms["seat"] = picked[seat];
  return terms;
}

void SeekForm::finish() {
  terms_.emplace(picked_terms());
  close();
}

}  // namespace inarow::terminal
