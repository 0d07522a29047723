#include "client-cli/screens/match/chat.hpp"

#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/words/chat.hpp"
#include "client-cli/terminal/words/moderation.hpp"
#include "common/core/stripped.hpp"

namespace inarow::terminal {

void Chat::update() {
  lines_.clear();
  for (const Json& json : session_.topic(match_)->chat) {
    const Field line(json, "line");
    lines_.push_back({read_person(line),
                      line["channel"].json() != "players" && !client::is_tournament(match_),
                      line["text"].text(0, max_state_items)});
    known_[lines_.back().author.id] = lines_.back().author;
  }
  if (!session_.player().has_chat) lines_.clear();
  for (const Seat seat : view_.seats) {
    const SeatView& occupant = view_.players[seat];
    if (occupant.present && !occupant.built_in) known_[occupant.id] = occupant;
  }
  known_.erase(session_.player().id);
}

bool Chat::is_muted(const Person& person) const {
  return session_.own("muted").contains(person.id);
}

std::vector<Line> Chat::rows(int width) const {
  constexpr int widest_author = 12;
  std::vector<Line> all;
  for (const auto& [author, by_spectator, text] : lines_) {
    if (is_muted(author) || session_.own("blocked").contains(author.id)) continue;
    const bool mine = author.id == session_.player().id;
    const std::string line = say::chat_line(titled(author, widest_author), text);
    const Style style{.foreground = mine ? Color::accent : Color::normal, .dim = by_spectator};
    // Only a line's first row has a mark, so no text can pass for a line of someone else's.
    std::string mark = by_spectator ? "~ " : "> ";
    for (const std::string& row : wrap(line, width - 2)) {
      all.push_back({std::exchange(mark, "  ") + row, style});
    }
  }
  return all;
}

void Chat::draw(Canvas& canvas, Box box) {
  box_ = box;
  const auto all = rows(box.width);
  const int count = static_cast<int>(all.size());
  const int shown = std::clamp(box.height - 1, 0, count);
  back_ = std::clamp(back_, 0, count - shown);
  const bool two_channels = std::ranges::any_of(lines_, &Said::by_spectator);
  std::string hint = two_channels ? say::spectators_mark() : "";
  if (back_ > 0) hint = say::newer_rows(back_);
  Column column(canvas, box);
  column.spans({{say::chat_title(), strong}}, {hint, faint});
  for (int row = count - back_ - shown; row < count - back_; ++row) {
    column.line(all[row].text, all[row].style);
  }
  if (all.empty() && draft_->open) column.paragraph(say::chat_commands(), faint);
}

std::vector<Choice> Chat::choices() {
  const bool alone = view_.my_seat() && known_.empty() && view_.spectators == 0;
  if (alone || !session_.player().has_chat) return {};
  std::vector<Choice> all{{'\t', say::chat(), [this] { draft_->open = true; }, "Tab"}};
  if (const auto mine = view_.my_seat()) {
    const SeatView& rival = view_.players[other(*mine)];
    const bool muted = is_muted(rival);
    const auto by_rival = [&](const Said& said) { return said.author.id == rival.id; };
    if (muted || (!rival.mine && std::ranges::any_of(lines_, by_rival))) {
      all.push_back({'z', muted ? say::unmute() : say::mute(),
                     [this, &rival, muted] { mute(rival, !muted); }});
    }
  }
  return all;
}

bool Chat::press(const Key& key) {
  if (!session_.player().has_chat) return false;
  if (scroll(key)) return true;
  // Tab only ever opens it: where pastes are not bracketed, one may hold a tab.
  if (key.kind == Key::Kind::tab) draft_->open = true;
  if (!draft_->open || key.is_mouse()) return false;
  if (key.kind == Key::Kind::escape && !key.chord) draft_->open = false;
  if (key.kind == Key::Kind::enter) submit();
  if (!draft_->line.press(key)) tell_(say::line_too_long(Draft::max_characters));
  return true;
}

bool Chat::scroll(const Key& key) {
  using Kind = Key::Kind;
  const bool arrow = key.kind == Kind::up || key.kind == Kind::down;
  if (key.kind == Kind::home || key.kind == Kind::end || (arrow && !draft_->open)) return false;
  const auto moved = rows_moved(key, std::max(box_.height - 2, 1), 0);
  back_ -= static_cast<int>(moved.value_or(0));
  return moved.has_value();
}

void Chat::submit() {
  const std::string text(stripped(draft_->line.take()));
  if (text.empty()) return;
  back_ = 0;
  const std::string word = text.substr(0, text.find(' '));
  const std::string name(stripped(text.substr(word.size())));
  if (word == "/mute" || word == "/unmute") return command(word == "/mute", name);
  if (word == "/report") return report(name);
  send({{"type", "chat"},
        {client::is_tournament(match_) ? "topic" : "match", match_},
        {"text", text}},
       [this, text](const client::Reply& reply) {
         if (!reply && draft_->line.text().empty()) draft_->line.insert(text);
       });
}

// By the start of the name, since a long one is shown cut. Nobody if that fits several names, but
// guests may share one.
std::vector<Person> Chat::named(const std::string& name) const {
  const auto exact = [&](const auto& entry) { return entry.second.name == name; };
  const bool any_exact = std::ranges::any_of(known_, exact);
  std::vector<Person> meant;
  for (const auto& entry : known_) {
    if (any_exact ? exact(entry) : entry.second.name.starts_with(name))
      meant.push_back(entry.second);
  }
  if (!any_exact && meant.size() > 1) meant.clear();
  return meant;
}

// Of those who share a name, the last to speak.
void Chat::report(const std::string& name) {
  const auto meant = named(name);
  if (meant.empty()) return tell_(say::whom_to_report());
  const Person* last = &meant.front();
  for (const Said& said : lines_) {
    if (said.author.name == last->name && known_.contains(said.author.id)) last = &said.author;
  }
  draft_->open = false;
  report_(*last);
}

void Chat::command(bool muted, const std::string& name) {
  if (name.empty() && !muted) {
    for (const auto& entry : session_.own("muted").items()) mute({.id = entry.key()}, false);
    return;
  }
  const auto meant = named(name);
  if (meant.empty()) return tell_(say::whom_to_mute());
  for (const Person& person : meant) mute(person, muted);
}

void Chat::mute(const Person& person, bool muted) {
  std::string news = (muted ? say::muted : say::unmuted)(person.name);
  if (person.name.empty()) news = say::all_unmuted();
  send({{"type", "mute"}, {"player", person.id}, {"muted", muted}},
       [this, news](const client::Reply& reply) {
         if (reply) tell_(news);
       });
}

void Chat::send(Json request, client::OnReply on_reply) {
  session_.request(std::move(request), [this, alive = std::weak_ptr(alive_),
                                        then = std::move(on_reply)](const client::Reply& reply) {
    if (alive.expired()) return;
    if (!reply) tell_(refusal_text(reply.error()));
    then(reply);
  });
}

}  // namespace inarow::terminal
