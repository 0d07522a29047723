#include "client-cli/screens/lobby/news.hpp"

#include <cstdint>
#include <map>
#include <utility>

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/pane/person.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/moderation.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

constexpr int widest_in_news = 16;

void add_match_news(std::vector<News>& all, const OwnMatch& match) {
  using enum News::Kind;
  if (!match.rival || match.rival->built_in) return;
  const std::string name = titled(*match.rival, widest_in_news);
  const auto add = [&](News::Kind kind, const std::string& fact, std::string text) {
    all.push_back({kind, match.id + "/" + fact, match.id, std::move(text)});
  };
  if (match.your_turn && match.correspondence) add(change, "turn", say::your_turn_against(name));
  if (match.playing) add(match.correspondence ? change : live_game, "begun", say::game_begun(name));
  if (match.finished) add(change, "over", say::game_ended(name, match.state));
  if (!match.rival_offer.empty()) {
    add(question, match.rival_offer,
        say::rival_offered(name, translate(say::offer_kinds, match.rival_offer)));
  }
}

// Empty for a kind that a newer server has added.
std::string notice_text(const Field& notice, const client::Session& session) {
  const Json& kind = notice["kind"].json();
  if (kind == "warning") return say::notice_warning(notice["message"].text(0, max_state_items));
  if (kind == "renamed") return say::notice_renamed(read_player(Field(session.own("player"))).name);
  if (kind == "recovery_code") return say::notice_recovery_code();
  if (kind == "muted") {
    constexpr Millis latest{253'402'214'400'000};  // In the year 9999.
    const auto until = notice.find("until");
    return until ? say::notice_muted_until(utc_text(Instant(until->millis(Millis{0}, latest))))
                 : say::notice_muted();
  }
  if (kind != "refund" && kind != "thrown_games") return "";
  return (kind == "refund" ? say::notice_refund : say::notice_thrown_games)(
      pool_name(notice["pool"].text(0, max_state_items)),
      change_text(notice["points"].integer(-max_rating, max_rating)),
      notice["games"].integer64(0, Field::max_exact));
}

void add_notices(std::vector<News>& all, const client::Session& session) {
  std::multimap<std::int64_t, News> by_time;
  for (const auto& entry : session.own("notices").items()) {
    const Field notice(entry.value(), "notice");
    News news{News::Kind::notice, entry.key(), entry.key(), notice_text(notice, session)};
    if (!news.text.empty())
      by_time.emplace(notice["at"].integer64(0, Field::max_exact), std::move(news));
  }
  for (auto& entry : by_time) all.push_back(std::move(entry.second));
}

}  // namespace

std::vector<News> read_news(const client::Session& session, const std::vector<OwnMatch>& matches) {
  std::vector<News> all;
  add_notices(all, session);
  for (const auto& entry : session.own("closed_seeks").items()) {
    const Field seek(entry.value(), "seek");
    all.push_back({News::Kind::change, entry.key(), entry.key(), closing_text(seek)});
  }
  for (const OwnMatch& match : matches) add_match_news(all, match);
  for (const auto& entry : session.own("challenges").items()) {
    const Field seek(entry.value(), "challenge");
    all.push_back({News::Kind::question, entry.key(), entry.key(),
                   say::challenged(titled(read_person(seek), widest_in_news), terms_text(seek))});
  }
  return all;
}

std::string closing_text(const Field& seek) {
  const std::string reason = translate(say::seek_endings, seek["reason"].text(0, max_state_items));
  const auto to = seek.find("to");
  return to ? say::challenge_ended(short_name(read_player(*to), widest_in_news), reason)
            : say::seek_ended(reason);
}

}  // namespace inarow::terminal
