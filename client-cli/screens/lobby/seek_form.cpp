#include "client-cli/screens/lobby/seek_form.hpp"

#include <exception>

#include <string>
#include <utility>
#include "client-cli/connection/seeker.hpp"
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {

const std::string& SeekForm::pool() const { return pools().at(picks_.places["game"]); }

bool SeekForm::is_rated() const {
  return purpose_ != Purpose::computer && account_ && picks_.places["rated"] % 2 == 0;
}

FormRow SeekForm::opponent_row() const {
  constexpr int widest_bot = 24;
  FormRow row{"opponent", say::field_opponent()};
  row.values.emplace_back(say::built_in_levels(), Json::object());
  for (const Json& entry : bots_) {
    const Field bot(entry, "bot");
    const Person person = read_person(bot);
    for (const Field& game : items_in(bot, "games")) {
      if (game.text(0, max_state_items) == game_of(pool()).name)
        row.values.emplace_back(titled(person, widest_bot), Json{{"to", person.id}});
    }
  }
  return row;
}

std::vector<FormRow> SeekForm::form_rows() const {
  std::vector<FormRow> all;
  const auto ask = [&](const char* key, const Phrase& label) { all.push_back({key, label()}); };
  const auto offer = [&](std::string text, Json fields) {
    all.back().values.emplace_back(std::move(text), std::move(fields));
  };
  const GameDescriptor& game = game_of(pool());
  const bool computer = purpose_ == Purpose::computer;
  const bool quick = purpose_ == Purpose::quick;

  ask("game", say::field_game);
  for (const std::string& each : pools()) {
    const GameDescriptor& owner = game_of(each);
    offer(pool_name(each), {{"game", owner.name}, {"options", owner.lobby.pool_options(each)}});
  }
  const FormRow opponent = opponent_row();
  if (opponent.values.size() > 1) all.push_back(opponent);
  if (computer && !picked(opponent).second.contains("to")) {
    ask("level", say::field_level);
    for (const int level : {3, 4, 5, 6, 7, 8, 1, 2}) {
      offer(std::to_string(level), {{"opponent", {{"bot", level}}}});
    }
  }
  if (game.lobby.form_rows != nullptr) {
    std::ranges::copy(game.lobby.form_rows({pool(), computer, quick && is_rated()}),
                      std::back_inserter(all));
  }
  if (!computer) {
    ask("rated", say::field_rated);
    Json rated{{"rated", true}, {"quick", quick}};
    if (quick) rated["or_casual"] = true;
    if (account_) offer(say::rated(), rated);
    offer(say::casual(), {{"rated", false}, {"quick", quick}});
    if (account_ && quick) offer(say::rated_only(), {{"rated", true}, {"quick", true}});
  }
  if (game.takes_turns && !quick && !is_rated()) {
    ask("seat", say::field_seat);
    offer(say::any_seat(), Json::object());
    offer(say::you_first(), {{"seat", 0}});
    offer(say::you_second(), {{"seat", 1}});
  }
  for (FormRow& row : all) {
    if (picks_.typed.contains(row.key)) row.values.push_back(picks_.typed.at(row.key));
  }
  return all;
}

int SeekForm::draw_body(Canvas& canvas, Box box, Moment /*now*/) {
  constexpr int label_width = 10;
  Column column(canvas, box);
  std::string title = purpose_ == Purpose::quick ? say::quick_title() : say::seek_title();
  if (purpose_ == Purpose::computer) title = say::play_computer();
  if (purpose_ == Purpose::challenge) title = say::challenge_title(rival_);
  column.line(title, strong);
  column.skip();
  const auto all = form_rows();
  rows_ = {box.x, column.y(), box.width, static_cast<int>(all.size())};
  for (std::size_t i = 0; i < all.size(); ++i) {
    const FormRow& row = all[i];
    const std::string& value = picked(row).first;
    const bool current = i == cursor_;
    column.spans(
        {{(current ? "> " : "  ") + row.label +
          std::string(label_width - width_of(row.label), ' ')},
         {row.values.size() > 1 ? "< " + value + " >" : "  " + value, {.reverse = current}}});
  }
  return column.y() - box.y;
}

Line SeekForm::status(Look /*look*/, Moment /*now*/) const {
  const Phrase* summary = find_term(game_of(pool()).lobby.pool_summaries, pool());
  const FormRow row = form_rows()[cursor_];
  if (!row.hint.empty()) return {row.hint, faint};
  const std::string& key = row.key;
  if (key == "rated" && !account_)
    summary = purpose_ == Purpose::challenge ? &say::needs_two_accounts : &say::guest_hint;
  if (key == "rated" && picked_terms().contains("or_casual")) summary = &say::rated_or_casual;
  if (key == "level") summary = &say::level_range;
  return {summary != nullptr ? (*summary)() : "", faint};
}

std::vector<std::string> SeekForm::guidance(Moment /*now*/) const {
  const Json terms = picked_terms();
  std::vector<std::string> lines = seek_notes(Field(terms));
  if (game_of(pool()).takes_turns && purpose_ != Purpose::quick && is_rated()) {
    lines.insert(lines.begin(), say::no_seat_when_rated());
  }
  const bool seeks = purpose_ != Purpose::computer || terms.contains("to");
  if (seeks && client::lasts(terms)) lines.push_back(say::seek_lasts());
  if (const std::size_t bots = opponent_row().values.size() - 1; bots > 0 && !seeks)
    lines.push_back(say::bots_online(bots));
  return lines;
}

std::vector<Choice> SeekForm::choices(Moment /*now*/) {
  return {{' ', say::start_seeking(), [this] { finish(); }, say::enter_key()},
          {'>', say::change(), [this] { turn(true); }, say::sideways_key()}};
}

std::string SeekForm::instructions() const {
  return say::help_form() + (purpose_ == Purpose::quick ? " " + say::quick_explained() : "");
}

std::pair<std::string, std::string> SeekForm::input_labels() const {
  return {form_rows()[cursor_].label + ": ", say::leave_value()};
}

void SeekForm::handle(const Key& key, Moment /*now*/) {
  constexpr std::size_t longest_value = 16;
  const auto all = form_rows();
  const std::size_t count = all.size();
  if (!editor_ && all[cursor_].parse != nullptr && key.character >= '0' && key.character <= '9')
    editor_.emplace(longest_value);
  if (editor_) return edit(key);
  if (key.kind == Key::Kind::escape) return close();
  if (key.kind == Key::Kind::enter) return finish();
  if (key.kind == Key::Kind::left || key.kind == Key::Kind::right)
    return turn(key.kind == Key::Kind::right);
  if (key.kind == Key::Kind::mouse_down && rows_.contains(key.spot)) {
    cursor_ = std::min<std::size_t>(key.spot.y - rows_.y, count - 1);
    return turn(true);
  }
  cursor_ = stepped(cursor_, rows_moved(key, rows_.height, count).value_or(0), count);
}

void SeekForm::edit(const Key& key) {
  fault_.clear();
  if (key.kind == Key::Kind::escape) return editor_.reset();
  editor_->press(key);
  if (key.kind != Key::Kind::enter) return;
  const FormRow row = form_rows()[cursor_];
  try {
    const bool added = picks_.typed.insert_or_assign(row.key, row.parse(editor_->text())).second;
    picks_.places[row.key] = row.values.size() - (added ? 0 : 1);
    editor_.reset();
  } catch (const std::exception& fault) {
    fault_ = fault.what();
  }
}

void SeekForm::turn(bool forward) {
  const FormRow row = form_rows()[cursor_];
  picks_.places[row.key] = turned(picks_.places[row.key], row.values.size(), forward);
}

const FormRow::Value& SeekForm::picked(const FormRow& row) const {
  return row.values[picks_.places[row.key] % row.values.size()];
}

Json SeekForm::picked_terms() const {
  Json terms = Json::object();
  for (const FormRow& row : form_rows()) terms.update(picked(row).second, true);
  return terms;
}

void SeekForm::finish() {
  terms_.emplace(picked_terms());
  close();
}

}  // namespace inarow::terminal
