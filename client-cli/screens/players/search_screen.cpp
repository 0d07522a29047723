#include "client-cli/screens/players/search_screen.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "common/core/stripped.hpp"

namespace inarow::terminal {

std::vector<Person> read_found(const Field& reply) {
  std::vector<Person> found;
  for (const Field& player : items_in(reply, "players")) found.push_back(read_player(player));
  return found;
}

std::vector<Person> related_players(const client::Session& session) {
  std::vector<Person> all;
  for (const Json& item : session.own("following")) all.push_back(read_person(Field(item)));
  for (const Json& player : session.own("blocked")) all.push_back(read_player(Field(player)));
  std::ranges::stable_sort(all, {}, [&](const Person& person) {
    return std::pair(session.own("blocked").contains(person.id), person.name);
  });
  return all;
}

std::vector<std::string> player_cells(const Person& person, const client::Session& session) {
  constexpr int widest_found = 32;
  std::string state = session.own("blocked").contains(person.id) ? say::is_blocked() : "";
  if (const auto followed = Field(session.own("following")).find(person.id)) {
    state = (*followed)["online"].boolean() ? say::is_online() : say::is_offline();
    if ((*followed)["playing"].boolean()) state = say::is_playing();
  }
  return {titled(person, widest_found), state};
}

SearchScreen::SearchScreen(client::Session& session, const std::string& query) : session_(session) {
  query_.insert(query);
  search();
}

int SearchScreen::draw_body(Canvas& canvas, Box box, Moment /*now*/) {
  Column column(canvas, box);
  column.line(say::find_player(), strong);
  column.skip();
  const auto shown = std::min(found_.size(), static_cast<std::size_t>(column.rows_left()));
  rows_ = {box.x, column.y(), box.width, static_cast<int>(shown)};
  if (found_.empty() && !searching_ && !query().empty()) column.line(say::nobody_found(), faint);
  top_ = cursor_ < shown ? 0 : cursor_ + 1 - std::max<std::size_t>(shown, 1);
  const List list{
      .row = [this](std::size_t row, Look) { return player_cells(found_[row], session_); }};
  std::size_t row = top_;
  for (const std::string& line : aligned(list, top_, top_ + shown, canvas.look())) {
    const bool pointed = row++ == cursor_;
    column.line((pointed ? "> " : "  ") + line, {.reverse = pointed});
  }
  return box.height;
}

Line SearchScreen::notice(Moment /*now*/) const {
  Line outage = outage_line(session_);
  return outage.text.empty() ? Line{refusal_, strong_bad} : outage;
}

std::string SearchScreen::instructions() const { return say::help_search(); }

std::pair<std::string, std::string> SearchScreen::input_labels() const {
  return {say::search_label(), say::leave_search()};
}

void SearchScreen::handle(const Key& key, Moment /*now*/) {
  if (key.kind == Key::Kind::escape && !key.chord) return close();
  if (key.kind == Key::Kind::enter) return pick();
  if (key.kind == Key::Kind::mouse_down && rows_.contains(key.spot) && !searching_) {
    cursor_ = top_ + (key.spot.y - rows_.y);
    return pick();
  }
  const bool edits = key.kind == Key::Kind::home || key.kind == Key::Kind::end;
  if (const auto rows = rows_moved(key, rows_.height, found_.size()); rows && !edits) {
    if (!found_.empty()) cursor_ = stepped(cursor_, *rows, found_.size());
    return;
  }
  const std::string before = query();
  query_.press(key);
  if (query() == before) return;
  picks_when_found_ = false;
  // One request at a time, so that fast typing does not run into the rate limit.
  if (!searching_) search();
}

void SearchScreen::search() {
  const std::string typed = query();
  const std::string name(stripped(typed));
  if (name.empty()) {
    found_ = related_players(session_);
    cursor_ = 0;
    return;
  }
  searching_ = true;
  session_.request({{"type", "search"}, {"name", name}},
                   [this, typed, alive = std::weak_ptr(alive_)](const client::Reply& reply) {
                     if (alive.expired()) return;
                     searching_ = false;
                     if (query() != typed) return search();
                     found_ = reply ? read_found(Field(*reply)) : std::vector<Person>{};
                     cursor_ = 0;
                     refusal_ = reply ? "" : refusal_text(reply.error());
                     if (picks_when_found_) pick();
                   });
}

void SearchScreen::pick() {
  // The rows in view are those of an earlier query.
  picks_when_found_ = searching_;
  if (searching_ || cursor_ >= found_.size()) return;
  picked_ = found_[cursor_];
  close();
}

}  // namespace inarow::terminal
