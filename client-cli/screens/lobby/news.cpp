#include "client-cli/screens/lobby/news.hpp"

#include <utility>

#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/pane/person.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/screens.hpp"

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

}  // namespace

std::vector<News> read_news(const client::Session& session, const std::vector<OwnMatch>& matches) {
  std::vector<News> all;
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
