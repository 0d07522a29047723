#include "client-cli/commands/match_loop.hpp"
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/games/match3/words.hpp"
#include "client-cli/screens/players/leaders.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/time_flags.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

// Which leaderboard is in view. Each kind remembers its place.
class Boards {
 public:
  Boards(Context& context, const LeaderboardFlags& first) : context_(context), pool_(first.pool) {
    if (first.day) day_ = terminal::parse_day(*first.day);
    if (first.daily || first.day) kind_ = daily;
    if (first.level) kind_ = level;
    level_ = first.level.value_or("");
  }

  [[nodiscard]] terminal::Leaders fetch() {
    Json request{{"type", "leaderboard"}, {"board", "rating"}, {"pool", pool_}};
    std::string title = say::ratings_title(terminal::pool_name(pool_));
    if (kind_ == level) {
      if (level_.empty()) level_ = levels().front().id;
      const auto known = std::ranges::find(levels(), level_, &terminal::Level::id);
      request = {{"type", "leaderboard"}, {"board", "level"}, {"level", level_}};
      title = say::scores_title(known == levels().end() ? level_
                                                        : say::level_title(level_, known->name));
    } else if (kind_ == daily) {
      const std::string day = to_string(day_.value_or(today()));
      request = {{"type", "leaderboard"}, {"board", "daily"}, {"day", day}};
      title = say::scores_title(say::daily(day));
    }
    const Json reply = context_.call(std::move(request));
    auto leaders = terminal::read_leaders(Field(reply), title, context_.session().player().id);
    leaders.list.keys = {{'>', say::other()},
                         {rating, say::ratings()},
                         {level, say::levels()},
                         {daily, say::daily_key()}};
    std::erase_if(leaders.list.keys,
                  [&](const terminal::Choice& choice) { return choice.key == kind_; });
    return leaders;
  }

  void press(char key) {
    const bool forward = key == '>';
    if (key != '<' && key != '>') {
      kind_ = key;
    } else if (kind_ == rating) {
      pool_ = beside(terminal::pools(), pool_, forward, std::identity{});
    } else if (kind_ == level) {
      level_ = beside(levels(), level_, forward, &terminal::Level::id).id;
    } else {
      day_ = std::min(day_.value_or(today()) + std::chrono::days(forward ? 1 : -1), today());
    }
  }

 private:
  static constexpr char rating = 'r';
  static constexpr char level = 'l';
  static constexpr char daily = 'd';

  template <class Item, class Name>
  static const Item& beside(const std::vector<Item>& all, const std::string& name, bool forward,
                            Name name_of) {
    const auto place = std::ranges::find(all, name, name_of) - all.begin();
    return all[terminal::turned(place, all.size(), forward)];
  }

  [[nodiscard]] const std::vector<terminal::Level>& levels() {
    if (levels_.empty()) levels_ = MatchLoop(context_).levels();
    return levels_;
  }

  // The server's, whatever this machine's clock says.
  [[nodiscard]] Day today() {
    if (!today_)
      today_ =
          terminal::parse_day(client::commitments_in(context_.call({{"type", "commitment"}})).day);
    return *today_;
  }

  Context& context_;
  char kind_ = rating;
  std::string pool_;
  std::string level_;
  std::optional<Day> day_;
  std::optional<Day> today_;
  std::vector<terminal::Level> levels_;
};

}  // namespace

void show_leaderboards(Context& context, const LeaderboardFlags& first) {
  Boards boards(context, first);
  terminal::Leaders leaders = boards.fetch();
  for (std::size_t row = 0;;) {
    terminal::ListScreen screen(leaders.list, row);
    context.show(screen);
    row = screen.picked().value_or(0);
    if (screen.picked()) {
      context.nest([&] { show_profile(context, {{"player", leaders.players[row]}}); });
    } else if (screen.pressed() != 0) {
      boards.press(screen.pressed());
      leaders = boards.fetch();
    } else {
      return;
    }
  }
}

int leaderboard(const GlobalFlags& global, const LeaderboardFlags& board) {
  Context context(global, server_in(global));
  if (!is_interactive()) {
    for (const std::string& line : plain_lines(Boards(context, board).fetch().list))
      context.print(line);
    return 0;
  }
  terminal::require_terminal();
  with_lobby(context, [&] { show_leaderboards(context, board); });
  return 0;
}

}  // namespace inarow::cli
