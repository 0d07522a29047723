#include "client-cli/screens/lobby/lobby_screen.hpp"

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/pane/person.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {

LobbyScreen::LobbyScreen(client::Session& session, client::Seeker& seeker, Setting setting)
    : session_(session), seeker_(seeker), setting_(std::move(setting)) {
  refresh();
  if (current() == nullptr) setting_.cursor.clear();
  refresh();
  session_.observe(this);
}

LobbyScreen::~LobbyScreen() { session_.ignore(this); }

std::optional<Millis> LobbyScreen::redraw_in(Moment /*now*/) const {
  return seeker_.seeks().empty() ? std::nullopt : std::optional(Millis{250});
}

void LobbyScreen::pushed(const Field& push) {
  if (const auto topic = push.find("topic"); topic && topic->json() == "lobby") refresh();
}

void LobbyScreen::refresh() {
  if (const client::Topic* topic = session_.topic("lobby")) {
    listing_ = read_listing(Field(topic->replica.state(), "state"), session_.player().id);
  }
  const auto all = entries();
  if (all.empty()) setting_.cursor.clear();
  if (setting_.cursor.empty() && !all.empty()) point_at(0);
  if (const LobbyEntry* at = current()) place_ = std::ranges::find(all, at) - all.begin();
}

std::vector<const LobbyEntry*> LobbyScreen::entries() const {
  std::vector<const LobbyEntry*> all;
  for (const auto* group : {&listing_.seeks, &listing_.games}) {
    for (const LobbyEntry& item : *group) all.push_back(&item);
  }
  return all;
}

const LobbyEntry* LobbyScreen::current() const {
  const auto all = entries();
  const auto found = std::ranges::find(all, setting_.cursor, &LobbyEntry::id);
  return found == all.end() ? nullptr : *found;
}

void LobbyScreen::point_at(std::size_t place) {
  place_ = place;
  setting_.cursor = entries().at(place)->id;
}

int LobbyScreen::draw_body(Canvas& canvas, Box box, Moment /*now*/) {
  constexpr int widest_own_name = 16;
  constexpr int headings = 7;
  if (const auto refusal = seeker_.take_refusal()) setting_.news = refusal_text(*refusal);
  if (seeker_.take_closed()) setting_.news = say::seek_closed();
  const client::Welcome& me = session_.player();
  Column column(canvas, {box.x, box.y, box.width - 1, box.height});
  column.spans({{say::lobby_title() + "  ", strong}, {setting_.server, faint}},
               {titled({me.id, me.name, !me.account}, widest_own_name) + "  " +
                say::online(listing_.online)});
  // Each list has half of the rows, and those that the other does not need.
  const int room = box.height - headings;
  const int games_need = std::max(static_cast<int>(listing_.games.size()), 1);
  const int seek_rows = std::clamp(static_cast<int>(listing_.seeks.size()), room / 2,
                                   std::max(room / 2, room - games_need));
  ids_by_row_.clear();
  column.skip();
  const std::string invitation = " " + say::play_computer();
  computer_button_ = {box.x, column.y(), 1 + width_of(invitation), 1};
  column.spans({{"c", strong_accent}, {invitation, strong}});
  column.skip();
  column.line(say::seeks_title(listing_.seeking), strong);
  const int seeks_end = column.y() + seek_rows;
  if (listing_.seeks.empty()) column.line("  " + say::no_seeks(), faint);
  draw_entries(column, listing_.seeks, seek_rows, top_seek_);
  while (column.y() <= seeks_end) column.skip();
  column.line(say::games_title(listing_.playing), strong);
  if (listing_.games.empty()) column.line("  " + say::no_games(), faint);
  draw_entries(column, listing_.games, column.rows_left(), top_game_);
  return box.height;
}

void LobbyScreen::draw_entries(Column& column, const std::vector<LobbyEntry>& entries, int rows,
                               std::size_t& top) {
  const auto shown = std::min(entries.size(), static_cast<std::size_t>(rows));
  const std::size_t at =
      std::ranges::find(entries, setting_.cursor, &LobbyEntry::id) - entries.begin();
  if (at < entries.size()) top = std::clamp(top, at < shown ? 0 : at + 1 - shown, at);
  top = std::min(top, entries.size() - shown);
  const List list{.row = [&](std::size_t row, Look) { return entries[row].cells; }};
  std::size_t row = top;
  for (const std::string& line : aligned(list, top, top + shown, column.look())) {
    const LobbyEntry& item = entries[row];
    const bool pointed = row++ == at;
    const bool barred = item.is_seek && item.rated && !session_.player().account;
    ids_by_row_[column.y()] = item.id;
    column.line((pointed ? "> " : "  ") + line,
                {.foreground = item.mine ? Color::accent : Color::normal,
                 .dim = barred,
                 .reverse = pointed});
  }
}

Line LobbyScreen::status(Look /*look*/, Moment now) const {
  const auto& seeks = seeker_.seeks();
  if (seeks.size() > 1) return {say::seeking_several(seeks.size()), strong_good};
  if (!seeks.empty()) {
    const auto& seek = seeks.begin()->second;
    return {say::seeking(terms_text(Field(seek.terms)), waited_text(now - seek.since)),
            strong_good};
  }
  const client::Welcome& me = session_.player();
  if (!me.matches.empty())
    return {say::still_playing(me.matches.size()), {.foreground = Color::warning}};
  if (setting_.server.empty()) return {say::private_hint(), faint};
  return {me.account ? "" : say::guest_hint(), faint};
}

Line LobbyScreen::notice(Moment /*now*/) const {
  Line outage = outage_line(session_);
  return outage.text.empty() ? Line{setting_.news, {.foreground = Color::warning}} : outage;
}

std::vector<Choice> LobbyScreen::choices(Moment /*now*/) {
  std::vector<Choice> all;
  const auto add = [&](char key, const Phrase& label, Command command) {
    all.push_back({key, label(), [this, command] { leave_for(command); }});
  };
  const LobbyEntry* at = current();
  if (at != nullptr && !(at->is_seek && at->mine)) {
    const Phrase& game_label = at->mine ? say::resume : say::watch;
    all.push_back(
        {' ', (at->is_seek ? say::take_seek : game_label)(), [this] { open(); }, say::enter_key()});
  }
  if (!seeker_.seeks().empty() || std::ranges::any_of(listing_.seeks, &LobbyEntry::mine)) {
    all.push_back({'x', say::cancel(), [this] { cancel(); }});
  }
  add('p', say::quick_pairing, Command::pair);
  add('s', say::post_seek, Command::seek);
  if (!session_.player().matches.empty()) add('r', say::resume, Command::resume);
  add('l', say::leaders, Command::leaders);
  add('m', say::own_profile, Command::own_profile);
  if (at != nullptr && !at->mine) add('i', say::their_profile, Command::their_profile);
  // Last, and so the first to leave a full bottom line: the body shows it too.
  add('c', say::computer, Command::computer);
  return all;
}

std::string LobbyScreen::instructions() const { return say::help_lobby(); }

void LobbyScreen::handle(const Key& key, Moment /*now*/) {
  constexpr int page = 8;
  const auto all = entries();
  if (key.kind != Key::Kind::mouse_up) setting_.news.clear();
  if (key.kind == Key::Kind::mouse_down && computer_button_.contains(key.spot)) {
    return leave_for(Command::computer);
  }
  if (all.empty()) return;
  if (key.kind == Key::Kind::enter) return open();
  if (auto rows = rows_moved(key, page, all.size())) {
    // The row after one that has gone now has its place.
    if (current() == nullptr && *rows == 1) rows = 0;
    point_at(stepped(place_, *rows, all.size()));
  }
  if (key.kind == Key::Kind::mouse_down && ids_by_row_.contains(key.spot.y)) {
    const std::string& id = ids_by_row_.at(key.spot.y);
    if (std::exchange(setting_.cursor, id) == id) return open();
    refresh();
  }
}

void LobbyScreen::open() {
  const LobbyEntry* at = current();
  if (at == nullptr) setting_.news = say::row_gone();
  if (at != nullptr && !(at->is_seek && at->mine)) leave_for(Command::open);
}

void LobbyScreen::cancel() {
  setting_.news.clear();
  if (const LobbyEntry* at = current(); at != nullptr && at->is_seek && at->mine) {
    return seeker_.cancel(at->id);
  }
  seeker_.cancel_all();
  for (const LobbyEntry& seek : listing_.seeks) {
    if (seek.mine) seeker_.cancel(seek.id);
  }
}

void LobbyScreen::leave_for(Command command) {
  command_ = command;
  if (const LobbyEntry* at = current()) chosen_ = *at;
  close();
}

}  // namespace inarow::terminal
