#include "client-cli/screens/lobby/lobby_screen.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/pane/person.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/puzzles.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

// The sections take a row each in turn, so that a long one can't crowd out another.
std::vector<std::size_t> share_rows(const std::vector<LobbySection>& sections, int room) {
  std::vector<std::size_t> rows(sections.size(), 1);
  room -= static_cast<int>(sections.size());
  for (int before = 0; before != room;) {
    before = room;
    for (std::size_t i = 0; i < sections.size() && room > 0; ++i) {
      if (rows[i] >= sections[i].entries.size()) continue;
      ++rows[i];
      --room;
    }
  }
  return rows;
}

// What Enter does on such a row. Null for nothing.
const Phrase* opening_of_row(LobbyEntry::Kind kind) {
  using enum LobbyEntry::Kind;
  switch (kind) {
    case seek:
    case challenge: return &say::take_seek;
    case game: return &say::watch;
    case own_match: return &say::resume;
    case tournament:
    case ended_match: return &say::open;
    case followed: return &say::challenge;
    case own_seek:
    case closed_seek: break;
  }
  return nullptr;
}

}  // namespace

LobbyScreen::LobbyScreen(client::Session& session, client::Seeker& seeker, Setting setting)
    : session_(session), seeker_(seeker), setting_(std::move(setting)) {
  refresh();
  if (current() == nullptr) setting_.cursor.clear();
  refresh();
  session_.observe(this);
}

LobbyScreen::~LobbyScreen() { session_.ignore(this); }

std::optional<Millis> LobbyScreen::redraw_in(Moment /*now*/) const {
  const bool counting =
      !session_.own("seeks").empty() || std::ranges::any_of(entries(), &LobbyEntry::ticking);
  return counting ? std::optional(Millis{250}) : std::nullopt;
}

void LobbyScreen::pushed(const Field& push) {
  const auto topic = push.find("topic");
  if (topic && (topic->json() == "lobby" || topic->json() == "me")) refresh();
}

void LobbyScreen::refresh() {
  listing_ = read_listing(session_, Repeats::dropped);
  const auto all = entries();
  if (all.empty()) setting_.cursor.clear();
  if (setting_.cursor.empty() && !all.empty()) point_at(0);
  if (const LobbyEntry* at = current()) place_ = std::ranges::find(all, at) - all.begin();
}

std::vector<const LobbyEntry*> LobbyScreen::entries() const {
  std::vector<const LobbyEntry*> all;
  for (const LobbySection& section : listing_.sections) {
    for (const LobbyEntry& item : section.entries) all.push_back(&item);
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
  if (const auto refusal = seeker_.take_refusal()) setting_.news = refusal_text(*refusal);
  refresh();
  const client::Welcome& me = session_.player();
  const Person person{me.id, me.name, !me.account,
                      {},    {},      session_.own("player").value("bot", false)};
  Column column(canvas, {box.x, box.y, box.width - 1, box.height});
  column.spans({{say::lobby_title() + "  ", strong}, {setting_.server, faint}},
               {titled(person, widest_own_name) + "  " + say::online(listing_.online)});
  const int sections = static_cast<int>(listing_.sections.size());
  const bool airy = column.rows_left() - 2 >= 4 * sections;
  if (airy) column.skip();
  draw_buttons(column, box.x);
  const auto rows = share_rows(listing_.sections, column.rows_left() - sections * (airy ? 2 : 1));
  ids_by_row_.clear();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const LobbySection& section = listing_.sections[i];
    if (airy) column.skip();
    column.line(section.title, strong);
    if (section.entries.empty()) {
      column.line("  " + section.if_empty, faint);
    } else {
      draw_entries(column, section.entries, rows[i]);
    }
  }
  return box.height;
}

void LobbyScreen::draw_buttons(Column& column, int x) {
  const std::string gap = "    ";
  std::vector<Line> spans;
  buttons_.clear();
  const auto add = [&](const char* key, const Phrase& phrase, Command command) {
    const std::string label = " " + phrase();
    buttons_.emplace_back(Box{x, column.y(), 1 + width_of(label), 1}, command);
    spans.insert(spans.end(), {{key, strong_accent}, {label + gap, strong}});
    x += 1 + width_of(label + gap);
  };
  add("c", say::play_computer, Command::computer);
  add("/", say::find_player, Command::search);
  add("z", say::puzzle::button, Command::puzzles);
  column.spans(spans);
}

void LobbyScreen::draw_entries(Column& column, const std::vector<LobbyEntry>& entries,
                               std::size_t shown) {
  using enum LobbyEntry::Kind;
  std::size_t& top = tops_[entries.front().kind];
  const std::size_t at =
      std::ranges::find(entries, setting_.cursor, &LobbyEntry::id) - entries.begin();
  if (at < entries.size()) top = std::clamp(top, at < shown ? 0 : at + 1 - shown, at);
  top = std::min(top, entries.size() - shown);
  const List list{.row = [&](std::size_t row, Look) { return entries[row].cells; }};
  std::size_t row = top;
  for (const std::string& line : aligned(list, top, top + shown, column.look())) {
    const LobbyEntry& item = entries[row];
    const bool pointed = row++ == at;
    const bool barred = item.kind == seek && item.rated && !session_.player().account;
    if (item.kind == closed_seek || (item.kind == ended_match && !item.urgent))
      seen_.insert(item.id);
    ids_by_row_[column.y()] = item.id;
    column.line((pointed ? "> " : "  ") + line,
                {.foreground = item.urgent ? Color::good : Color::normal,
                 .bold = item.urgent,
                 .dim = barred,
                 .reverse = pointed});
  }
}

std::vector<std::string> LobbyScreen::live_seeks() const {
  std::vector<std::string> ids;
  for (const auto& entry : session_.own("seeks").items()) {
    if (!entry.value().contains("expires_at")) ids.push_back(entry.key());
  }
  return ids;
}

std::size_t LobbyScreen::unfinished_games() const {
  return std::ranges::count(entries(), LobbyEntry::Kind::own_match, &LobbyEntry::kind);
}

Line LobbyScreen::seeking_line() const {
  constexpr int widest_challenged = 16;
  const auto ids = live_seeks();
  if (ids.size() > 1) return {say::seeking_several(ids.size()), strong_good};
  if (ids.empty()) return {};
  const Field seek(session_.own("seeks").at(ids.front()), "seek");
  const Millis wait = session_.server_time() - Instant{seek["at"].millis()};
  const std::string waited = waited_text(std::max(wait, Millis{0}));
  const auto to = seek.find("to");
  return {to ? say::challenging(short_name(read_player(*to), widest_challenged), waited)
             : say::seeking(terms_text(seek), waited),
          strong_good};
}

Line LobbyScreen::status(Look /*look*/, Moment /*now*/) const {
  if (Line seeking = seeking_line(); !seeking.text.empty()) return seeking;
  const LobbyEntry* at = current();
  if (at != nullptr && at->kind == LobbyEntry::Kind::own_seek) return {say::seek_lasts()};
  if (const std::size_t count = unfinished_games(); count > 0)
    return {say::still_playing(count), {.foreground = Color::warning}};
  if (setting_.server.empty()) return {say::private_hint(), faint};
  return {session_.player().account ? "" : say::guest_hint(), faint};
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
  add_row_choices(all);
  add('p', say::quick_pairing, Command::pair);
  add('s', say::post_seek, Command::seek);
  if (unfinished_games() > 0) add('r', say::resume, Command::resume);
  add('l', say::leaders, Command::leaders);
  add('m', say::own_profile, Command::own_profile);
  if (const LobbyEntry* at = current(); at != nullptr && at->player)
    add('i', say::their_profile, Command::their_profile);
  // Last, and so the first to leave a full bottom line: the body shows them too.
  add('c', say::computer, Command::computer);
  add('/', say::search, Command::search);
  add('z', say::puzzle::key, Command::puzzles);
  return all;
}

void LobbyScreen::add_row_choices(std::vector<Choice>& all) {
  using enum LobbyEntry::Kind;
  const auto cancels = [&](const std::vector<std::string>& ids) {
    all.push_back({'x', say::cancel(), [this, ids] {
                     for (const std::string& id : ids) seeker_.cancel(id);
                   }});
  };
  if (const LobbyEntry* at = current()) {
    const auto sends = [&](const Phrase& label, const char* type, const char* field) {
      const Json request{{"type", type}, {field, at->id}};
      all.push_back({'x', label(), [this, request] { send(request); }});
    };
    if (const Phrase* label = opening_of_row(at->kind)) {
      all.push_back({' ', (*label)(), [this] { open(); }, say::enter_key()});
    }
    if (at->kind == own_seek) return cancels({at->id});
    if (at->kind == challenge) return sends(say::decline, "decline_seek", "seek");
    if (at->kind == closed_seek) return sends(say::dismiss, "dismiss", "seek");
    if (at->kind == ended_match) return sends(say::dismiss, "dismiss", "match");
  }
  if (const auto ids = live_seeks(); !ids.empty()) cancels(ids);
}

std::string LobbyScreen::instructions() const { return say::help_lobby(); }

void LobbyScreen::handle(const Key& key, Moment /*now*/) {
  constexpr int page = 8;
  const auto all = entries();
  if (key.kind != Key::Kind::mouse_up) setting_.news.clear();
  for (const auto& [box, command] : buttons_) {
    if (key.kind == Key::Kind::mouse_down && box.contains(key.spot)) return leave_for(command);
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
  if (at != nullptr && opening_of_row(at->kind) != nullptr) leave_for(Command::open);
}

void LobbyScreen::send(Json request) {
  setting_.news.clear();
  session_.request(std::move(request),
                   [this, alive = std::weak_ptr(alive_)](const client::Reply& reply) {
                     if (!reply && !alive.expired()) setting_.news = refusal_text(reply.error());
                   });
}

void LobbyScreen::leave_for(Command command) {
  command_ = command;
  if (const LobbyEntry* at = current()) chosen_ = *at;
  close();
}

}  // namespace inarow::terminal
