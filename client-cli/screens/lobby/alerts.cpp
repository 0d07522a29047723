#include "client-cli/screens/lobby/alerts.hpp"

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/words/me.hpp"

namespace inarow::terminal {
namespace {

constexpr int widest_alerted_name = 16;

bool is_playing_in(const std::vector<OwnMatch>& matches, const std::string& id) {
  const auto found = std::ranges::find(matches, id, &OwnMatch::id);
  return found != matches.end() && found->playing;
}

}  // namespace

void Alerts::show_on(Screen& screen) {
  std::erase_if(begun_, [this](const Alert& alert) { return is_in_view(alert.id); });
  std::erase_if(challenges_, [this](const Alert& alert) {
    return session_.now() >= alert.since + challenge_shown_for;
  });
  for (auto* alerts : {&begun_, &challenges_}) {
    for (Alert& alert : *alerts) {
      if (!std::exchange(alert.rung, true)) screen.ring();
    }
  }
  const auto& urgent = begun_.empty() ? challenges_ : begun_;
  screen.alert(urgent.empty() ? "" : urgent.back().text);

  std::vector<Choice> shortcuts;
  if (const std::string match = next_match(); !match.empty()) {
    shortcuts.push_back({']', say::next_turn(), [this, match] { destination_ = {match}; }});
  }
  if (!challenges_.empty()) {
    shortcuts.push_back({'[', say::see_challenge(), [this, id = challenges_.back().id] {
                           destination_ = {.row = id};
                           challenges_.clear();
                         }});
  }
  screen.set_shortcuts(std::move(shortcuts));
}

void Alerts::pushed(const Field& push) {
  if (const auto topic = push.find("topic"); !topic || topic->json() != "me") return;
  note_matches();
  note_challenges();
}

void Alerts::note_matches() {
  const auto before = std::exchange(matches_, read_own_matches(session_));
  std::erase_if(begun_, [this](const Alert& alert) { return !is_playing_in(*matches_, alert.id); });
  if (!before) return;
  for (const OwnMatch& match : *matches_) {
    const bool live =
        match.playing && !match.correspondence && match.rival && !match.rival->built_in;
    if (!live || is_in_view(match.id) || is_playing_in(*before, match.id)) continue;
    begun_.push_back({match.id, say::game_begun(titled(*match.rival, widest_alerted_name))});
  }
}

void Alerts::note_challenges() {
  const Json& open = session_.own("challenges");
  std::erase_if(challenges_, [&](const Alert& alert) { return !open.contains(alert.id); });
  const auto known = std::exchange(known_challenges_, {});
  for (const auto& entry : open.items()) {
    known_challenges_.insert(entry.key());
    if (known.contains(entry.key())) continue;
    const Field seek(entry.value(), "challenge");
    const std::string name = titled(read_person(seek), widest_alerted_name);
    challenges_.push_back({entry.key(), say::challenged(name, terms_text(seek)), session_.now()});
  }
}

bool Alerts::is_in_view(const std::string& match) const {
  const client::Topic* topic = session_.topic(match);
  return topic != nullptr && topic->seated;
}

// The one after the match in view, so that the key goes round them all.
std::string Alerts::next_match() const {
  if (!begun_.empty()) return begun_.back().id;
  if (!matches_) return "";
  std::string first;
  bool passed = false;
  for (const OwnMatch& match : *matches_) {
    if (!match.your_turn) break;
    if (is_in_view(match.id)) {
      passed = true;
    } else if (passed) {
      return match.id;
    } else if (first.empty()) {
      first = match.id;
    }
  }
  return first;
}

}  // namespace inarow::terminal
