#include "client-cli/screens/lobby/alerts.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "client-cli/terminal/words/me.hpp"

namespace inarow::terminal {

void Alerts::show_on(Screen& screen) {
  std::erase_if(alerts_, [this](const Alert& alert) {
    const bool stale = alert.since && session_.now() >= *alert.since + shown_for;
    return is_in_view(alert.news.id) ||
           (stale && !alert.news.is_live_game() && !alert.news.is_notice());
  });
  std::vector<Choice> shortcuts;
  if (const std::string match = next_match(); !match.empty()) {
    shortcuts.push_back({']', say::next_turn(), [this, match] { destination_ = {match}; }});
  }
  std::string text;
  std::function<void()> dismiss;
  if (!alerts_.empty()) {
    auto& [news, since] = alerts_.back();
    if (!since) screen.ring();
    since = since.value_or(session_.now());
    text = (news.is_live_game() ? say::press_to_play : say::press_to_see)(news.text);
    if (news.is_notice()) {
      text = news.text;
      dismiss = [this, id = news.id] {
        session_.request({{"type", "dismiss"}, {"notice", id}}, {});
      };
    } else if (!news.is_live_game()) {
      shortcuts.push_back(
          {'[', say::see_news(), [this, id = news.id] {
             destination_ = {.row = id};
             std::erase_if(alerts_, [](const Alert& alert) { return !alert.news.is_notice(); });
           }});
    }
  }
  screen.alert(std::move(text), std::move(dismiss));
  screen.set_shortcuts(std::move(shortcuts));
}

std::vector<News> Alerts::seen_notices() const {
  std::vector<News> seen;
  for (const Alert& alert : alerts_) {
    if (alert.news.is_notice() && alert.since) seen.push_back(alert.news);
  }
  return seen;
}

void Alerts::pushed(const Field& push) {
  if (const auto topic = push.find("topic"); !topic || topic->json() != "me") return;
  matches_ = read_own_matches(session_);
  const auto before = std::exchange(known_, std::set<std::string>{});
  for (News& news : read_news(session_, matches_)) {
    known_->insert(news.key);
    const bool fresh = before ? !before->contains(news.key)
                              : news.kind == News::Kind::question || news.is_notice();
    if (fresh && !is_in_view(news.id)) alerts_.push_back({std::move(news)});
  }
  std::erase_if(alerts_, [this](const Alert& alert) { return !known_->contains(alert.news.key); });
  std::ranges::stable_sort(alerts_, {}, [](const Alert& alert) { return alert.news.kind; });
}

bool Alerts::is_in_view(const std::string& match) const {
  const client::Topic* topic = session_.topic(match);
  return topic != nullptr && topic->seated;
}

// The one after the match in view, so that the key goes round them all.
std::string Alerts::next_match() const {
  if (!alerts_.empty() && alerts_.back().news.is_live_game()) return alerts_.back().news.id;
  std::string first;
  bool passed = false;
  for (const OwnMatch& match : matches_) {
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
