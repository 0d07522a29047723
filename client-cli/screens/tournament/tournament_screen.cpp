#include "client-cli/screens/tournament/tournament_screen.hpp"

#include <algorithm>

#include "client-cli/screens/lobby/tournament_summary.hpp"
#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {

TournamentScreen::TournamentScreen(client::Session& session, Setting& setting)
    : session_(session),
      setting_(setting),
      chat_(
          session, setting.tournament, no_seats_, setting.draft,
          [this](std::string news) { setting_.news = std::move(news); },
          [this](const Person& person) {
            reported_ = person;
            close();
          }),
      announced_(last_announcement(state())) {
  chat_.update();
  session_.observe(this);
}

TournamentScreen::~TournamentScreen() {
  session_.ignore(this);
  // A game has cut the answer short, and the rest of it is not meant for the board.
  if (prompt_ && session_.player().has_chat) setting_.draft->open = true;
}

const client::Topic& TournamentScreen::topic() const {
  const client::Topic* known = session_.topic(setting_.tournament);
  if (known == nullptr) throw std::runtime_error(event_refusal({"not_found"}));
  return *known;
}

std::optional<Millis> TournamentScreen::redraw_in(Moment /*now*/) const {
  const bool counting =
      !is("finished") && (state().find("next_round_at") || state().find("ends_at"));
  return counting ? std::optional(Millis{250}) : std::nullopt;
}

void TournamentScreen::pushed(const Field& push) {
  if (const auto name = push.find("topic"); !name || name->json() != setting_.tournament) return;
  stale_ = true;
  chat_.update();
  if (const std::string text = last_announcement(state());
      std::exchange(announced_, text) != text) {
    setting_.news.clear();
    ring();
  }
}

std::size_t TournamentScreen::place() const {
  const auto found =
      std::ranges::find(table_.rows, setting_.cursors.at(setting_.tab), &EventRow::id);
  return found == table_.rows.end() ? 0 : found - table_.rows.begin();
}

const EventRow* TournamentScreen::current() const {
  return table_.rows.empty() ? nullptr : &table_.rows[place()];
}

void TournamentScreen::read_table() {
  const Json& players = page_.is_null() ? state()["players"].json() : page_;
  const std::string& me = session_.player().id;
  if (setting_.tab == standings) table_ = standings_table(state(), players, me);
  if (setting_.tab == pairings) table_ = pairings_table(state(), players, me);
  if (setting_.tab == log) table_ = log_table(state(), width_ - 2);
  stale_ = false;
}

std::string TournamentScreen::own_rank() const {
  const Json& own = topic().standing;
  if (!own.is_object()) return "";
  const Json score = own.value("score", Json());
  const std::string text = say::event::own_rank(
      member_text(own, "rank"), fmt::format("{:g}", score.is_number() ? score.get<double>() : 0));
  const Phrase* away = find_term(say::event::attendance, member_text(own, "status"));
  return away != nullptr ? say::titled(text, (*away)()) : text;
}

int TournamentScreen::draw_body(Canvas& canvas, Box box, Moment /*now*/) {
  --box.width;
  if (std::exchange(width_, box.width) != box.width || stale_) read_table();
  const int chat_rows = chat_.in_use() ? box.height / (chat_.input() != nullptr ? 2 : 4) : 0;
  Column column(canvas, {box.x, box.y, box.width, box.height - chat_rows});
  column.spans({{state()["name"].text(0, max_state_items) + " ", strong}},
               {own_rank(), strong_accent});
  column.line(event_terms(state()), faint);
  column.line(is("waiting") ? setting_.link : "", {.foreground = Color::accent});
  draw_tabs(column, box.x);
  draw_table(column, box);
  if (chat_rows > 0) chat_.draw(canvas, {box.x, box.bottom() - chat_rows, box.width, chat_rows});
  return box.height;
}

void TournamentScreen::draw_tabs(Column& column, int x) {
  std::vector<Line> labels;
  for (std::size_t tab = 0; tab < tab_count; ++tab) {
    const std::string name = say::event::tabs[tab]();
    labels.push_back(tab == setting_.tab ? Line{"[" + name + "] ", strong_accent}
                                         : Line{" " + name + "  "});
    tabs_.at(tab) = {x, column.y(), width_of(labels.back().text), 1};
    x = tabs_.at(tab).right();
  }
  labels.push_back({" " + say::sideways_key(), faint});
  column.spans(labels, {say::event::entrants(member_text(state().json(), "entrants")), faint});
}

void TournamentScreen::draw_table(Column& column, Box box) {
  const std::size_t at = place();
  const auto shown = std::min<std::size_t>(table_.rows.size(), std::max(column.rows_left() - 1, 1));
  rows_ = {box.x, column.y() + 1, box.width, static_cast<int>(shown)};
  if (shown == 0) return column.line("  " + say::event::if_empty[setting_.tab](), faint);
  top_ =
      std::min(std::clamp(top_, at < shown ? 0 : at + 1 - shown, at), table_.rows.size() - shown);
  const auto lines = table_.lines(top_, top_ + shown);
  column.line("  " + lines.front(), faint);
  for (std::size_t row = top_; row < top_ + shown; ++row) {
    const bool mine = table_.rows[row].mine;
    column.line((row == at ? "> "
                 : mine    ? "* "
                           : "  ") +
                    lines[row - top_ + 1],
                {.bold = mine, .reverse = row == at});
  }
}

Line TournamentScreen::status(Look /*look*/, Moment /*now*/) const {
  return {event_stage(state(), session_.server_time()), strong};
}

Line TournamentScreen::notice(Moment /*now*/) const {
  if (Line outage = outage_line(session_); !outage.text.empty()) return outage;
  if (!setting_.news.empty()) return {setting_.news, {.foreground = Color::warning}};
  return {announced_, {.foreground = Color::accent}};
}

std::string TournamentScreen::instructions() const { return say::event::help(); }

std::pair<std::string, std::string> TournamentScreen::input_labels() const {
  return {prompt_ ? prompt_->label : say::input_label(), say::leave_search()};
}

void TournamentScreen::handle(const Key& key, Moment /*now*/) {
  using Kind = Key::Kind;
  if (key.kind != Kind::mouse_up) setting_.news.clear();
  if (prompt_) return answer(key);
  if ((key.kind == Kind::tab || chat_.input() != nullptr) && chat_.press(key)) return;
  if (key.kind == Kind::left || key.kind == Kind::right)
    return turn_to(turned(setting_.tab, tab_count, key.kind == Kind::right));
  for (std::size_t tab = 0; tab < tab_count; ++tab) {
    if (key.kind == Kind::mouse_down && tabs_.at(tab).contains(key.spot)) return turn_to(tab);
  }
  if (table_.rows.empty()) return;
  std::string& cursor = setting_.cursors.at(setting_.tab);
  if (const auto rows = rows_moved(key, rows_.height, table_.rows.size()))
    cursor = table_.rows[stepped(place(), *rows, table_.rows.size())].id;
  if (key.kind == Kind::enter) open(current()->match);
  if (key.kind == Kind::mouse_down && rows_.contains(key.spot)) {
    const std::size_t row = stepped(top_, key.spot.y - rows_.y, table_.rows.size());
    if (row == place()) open(current()->match);
    cursor = table_.rows[row].id;
  }
}

void TournamentScreen::turn_to(std::size_t tab) {
  setting_.tab = tab;
  top_ = 0;
  read_table();
}

void TournamentScreen::answer(const Key& key) {
  if (key.kind == Key::Kind::escape && !key.chord) return prompt_.reset();
  if (key.kind != Key::Kind::enter) {
    prompt_->line.press(key);
    return;
  }
  try {
    if (const std::string text = prompt_->line.text(); !text.empty()) prompt_->then(text);
    prompt_.reset();
  } catch (const std::invalid_argument& error) {
    setting_.news = error.what();
  }
}

void TournamentScreen::open(const std::string& id) {
  opened_ = id;
  if (!id.empty()) close();
}

}  // namespace inarow::terminal
