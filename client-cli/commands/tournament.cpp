#include "client-cli/commands/tournament.hpp"

#include <utility>

#include "client-cli/commands/match_loop.hpp"
#include "client-cli/commands/players.hpp"
#include "client-cli/screens/lobby/tournament_summary.hpp"
#include "client-cli/screens/tournament/tournament_screen.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;
using terminal::TournamentScreen;

// Watches one tournament at a time.
class TournamentLoop {
 public:
  explicit TournamentLoop(Context& context) : context_(context) {}
  TournamentLoop(const TournamentLoop&) = delete;
  TournamentLoop& operator=(const TournamentLoop&) = delete;
  ~TournamentLoop() { unwatch(); }

  void turn_to(const std::string& id) {
    call_tournament(context_, {{"type", "watch"}, {"topic", id}});
    if (id != setting_.tournament) unwatch();
    setting_ = {id, context_.is_private() ? id : context_.link_to(id), context_.take_news(),
                context_.event_draft()};
  }

  void run(std::optional<EventEntry> entry) {
    context_.watch_me();
    for (bool more = true; more;) {
      try {
        more = step(entry);
      } catch (const Declined& declined) {
        setting_.news = declined.what();
      }
    }
    const client::Topic* topic = context_.session().topic(setting_.tournament);
    if (topic != nullptr && terminal::member_text(topic->standing, "status") == "active" &&
        terminal::member_text(topic->replica.state(), "status") != "finished") {
      context_.print(say::event::still_in(context_.command_for("join", setting_.tournament)));
    }
  }

 private:
  bool step(std::optional<EventEntry>& entry) {
    TournamentScreen screen(context_.session(), setting_);
    if (entry) screen.enter(std::exchange(entry, {})->passcode);
    context_.show(screen, called());
    if (const auto match = context_.event_game()) {
      context_.note_visit(*match);
      visit([&](MatchLoop& loop) { loop.take_paired_seat({*match}); });
    } else if (screen.reported()) {
      setting_.news = report_player(context_, *screen.reported(), "");
    } else if (const std::string& id = screen.opened(); client::is_tournament(id)) {
      turn_to(id);
    } else if (context_.session().own("matches").contains(id)) {
      visit([&](MatchLoop& loop) { loop.join(id, std::nullopt); }, called());
    } else if (!id.empty()) {
      visit([&](MatchLoop& loop) { loop.watch(id, std::nullopt); }, called());
    } else {
      return false;
    }
    return true;
  }

  void visit(const std::function<void(MatchLoop&)>& go, std::function<bool()> until = {}) {
    const auto body = [&] {
      MatchLoop loop(context_, MatchLoop::From::standings);
      go(loop);
      loop.run();
    };
    context_.nest(body, std::move(until));
  }

  [[nodiscard]] std::function<bool()> called() const {
    return [this] { return context_.event_game().has_value(); };
  }

  void unwatch() {
    if (!setting_.tournament.empty())
      context_.session().request({{"type", "unwatch"}, {"topic", setting_.tournament}}, {});
  }

  Context& context_;
  TournamentScreen::Setting setting_;
};

void print_tournament(Context& context, const std::string& id) {
  constexpr int width = 80;
  call_tournament(context, {{"type", "watch"}, {"topic", id}});
  const client::Topic* topic = context.session().topic(id);
  if (topic == nullptr) throw Declined(terminal::event_refusal({"not_found"}));
  const Json copy = topic->replica.state();
  const Field state(copy, "state");
  Json players = state["players"].json();
  for (std::size_t from = players.size() + 1; state["entrants"].json() >= from;) {
    const Json page =
        call_tournament(context, {{"type", "standings"}, {"tournament", id}, {"from", from}});
    const Json& rows = Field(page)["players"].json();
    if (rows.empty()) break;
    players.update(rows);
    from += rows.size();
  }
  context.print(state["name"].text(0, terminal::max_state_items));
  context.print(terminal::event_terms(state));
  context.print(terminal::event_stage(state, context.session().server_time()));
  for (const auto& table :
       {terminal::standings_table(state, players, ""), terminal::pairings_table(state, players, ""),
        terminal::log_table(state, width)}) {
    if (table.rows.empty()) continue;
    const auto lines = table.lines(0, table.rows.size());
    if (!lines.front().empty()) context.print("");
    for (const std::string& line : lines) context.print(line);
  }
}

}  // namespace

Json call_tournament(Context& context, Json request) {
  auto reply = context.try_call(std::move(request));
  if (!reply) throw Declined(terminal::event_refusal(reply.error()));
  return std::move(*reply);
}

void show_tournament(Context& context, const std::string& id, std::optional<EventEntry> entry) {
  TournamentLoop loop(context);
  loop.turn_to(id);
  loop.run(std::move(entry));
}

void open_tournament(Context& context, const std::string& id,
                     const std::optional<EventEntry>& entry) {
  if (is_interactive()) {
    terminal::require_terminal();
    return with_lobby(context, [&] { show_tournament(context, id, entry); });
  }
  if (!entry) return print_tournament(context, id);
  Json request{{"type", "enter"}, {"tournament", id}};
  if (entry->passcode) request["passcode"] = *entry->passcode;
  call_tournament(context, std::move(request));
  context.print(say::event::entered(context.command_for("join", id)));
}

}  // namespace inarow::cli
