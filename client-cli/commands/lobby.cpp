#include <set>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include "client-cli/commands/match_loop.hpp"
#include "client-cli/commands/players.hpp"
#include "client-cli/commands/puzzle.hpp"
#include "client-cli/commands/tournament.hpp"
#include "client-cli/screens/lobby/lobby_screen.hpp"
#include "client-cli/screens/lobby/seek_form.hpp"

namespace inarow::cli {
namespace {

// The lobby, and every screen that one goes to from it and comes back from.
class LobbyLoop {
 public:
  explicit LobbyLoop(Context& context) : context_(context), seeker_(context.seeker()) {}

  void run(terminal::Destination first) {
    destination_ = std::move(first);
    context_.call({{"type", "watch"}, {"topic", "lobby"}});
    for (bool more = true; more;) {
      try {
        more = step();
      } catch (const Declined& declined) {
        news_ = declined.what();
      } catch (const Jump& jump) {
        destination_ = jump.destination;
      }
    }
    dismiss_seen();
  }

 private:
  using Purpose = terminal::SeekForm::Purpose;
  using Command = terminal::LobbyScreen::Command;

  bool step() {
    if (const auto destination = std::exchange(destination_, {})) {
      cursor_ = destination->row;
      // A seek that was taken while a match was in view has been announced.
      std::ignore = seeker_.take_match();
      if (destination->match.empty()) return true;
      go_to(destination->match);
      return true;
    }
    if (const auto match = context_.event_game()) {
      context_.note_visit(*match);
      play([&](MatchLoop& loop) { loop.take_paired_seat({*match}); });
      return true;
    }
    if (const auto match = seeker_.take_match()) {
      play([&](MatchLoop& loop) { loop.take_paired_seat(*match); });
      return true;
    }
    if (std::string news = context_.take_news(); !news.empty()) news_ = std::move(news);
    terminal::LobbyScreen screen(context_.session(), seeker_,
                                 {context_.server_name(), std::exchange(news_, ""), cursor_});
    context_.show(screen, paired());
    cursor_ = screen.chosen().id;
    seen_.insert(screen.seen().begin(), screen.seen().end());
    if (context_.event_game()) return true;
    if (screen.command() == Command::leave && !seeker_.paired()) withdraw_seeks(context_);
    if (seeker_.paired()) return true;
    go(screen.command(), screen.chosen());
    return screen.command() != Command::leave;
  }

  // Only now, or they would vanish from the list as soon as it was drawn.
  void dismiss_seen() {
    client::Session& session = context_.session();
    const auto unanswered = std::make_shared<int>(0);
    for (const std::string& id : seen_) {
      const auto match = Field(session.own("matches")).find(id);
      if (match ? match->find("offer").has_value() : !session.own("closed_seeks").contains(id))
        continue;
      ++*unanswered;
      session.request({{"type", "dismiss"}, {match ? "match" : "seek", id}},
                      [unanswered](const client::Reply&) { --*unanswered; });
    }
    context_.wait_until([&] { return *unanswered == 0 || !session.online(); });
  }

  void go(Command command, const terminal::LobbyEntry& chosen) {
    switch (command) {
      case Command::leave: return;
      case Command::open: return open(chosen);
      case Command::pair: return fill_in_seek(Purpose::quick);
      case Command::seek: return fill_in_seek(Purpose::seek);
      case Command::computer: return play_computer();
      case Command::puzzles: return browse([&] { show_puzzles(context_, Json::object()); });
      case Command::search: return browse([&] { find_players(context_); });
      case Command::resume: return play(&MatchLoop::pick_unfinished);
      case Command::leaders: return browse([&] { show_leaderboards(context_, {}); });
      case Command::own_profile: return browse([&] { show_profile(context_, Json::object()); });
      case Command::their_profile:
        return browse([&] { show_profile(context_, {{"player", chosen.player->id}}); });
    }
  }

  void open(const terminal::LobbyEntry& chosen) {
    using Kind = terminal::LobbyEntry::Kind;
    if (chosen.kind == Kind::followed) return browse([&] { challenge(context_, *chosen.player); });
    if (chosen.kind == Kind::seek || chosen.kind == Kind::challenge) {
      return play([&](MatchLoop& loop) { loop.accept(chosen); });
    }
    if (chosen.kind != Kind::game) return go_to(chosen.id);
    browse([&] {
      MatchLoop loop(context_);
      loop.watch(chosen.id, std::nullopt);
      loop.run();
    });
  }

  void go_to(const std::string& id) {
    if (!client::is_tournament(id))
      return play([&](MatchLoop& loop) { loop.join(id, std::nullopt); });
    context_.nest([&] { show_tournament(context_, id); });
    std::ignore = seeker_.take_match();
  }

  std::optional<Json> fill_in(terminal::SeekForm::Picks& picks, Purpose purpose) {
    terminal::SeekForm form(picks, purpose, context_.session().player().account);
    if (purpose == Purpose::computer) form.offer_bots(online_bots());
    browse([&] { context_.show(form); });
    return form.terms();
  }

  void fill_in_seek(Purpose purpose) {
    if (const auto terms = fill_in(picks_, purpose))
      seeker_.post(*terms, terminal::uses_secret(*terms));
  }

  void play_computer() {
    const auto terms = fill_in(computer_picks_, Purpose::computer);
    if (!terms) return;
    if (terms->contains("to")) return seeker_.post(*terms, terminal::uses_secret(*terms));
    play([&](MatchLoop& loop) { loop.create(*terms); });
  }

  [[nodiscard]] Json online_bots() {
    const client::Session& session = context_.session();
    const client::Topic* topic = session.topic("lobby");
    if (topic == nullptr) return Json::object();
    Json bots = topic->replica.state().value("bots", Json::object());
    bots.erase(session.player().id);
    for (const auto& blocked : session.own("blocked").items()) bots.erase(blocked.key());
    return bots;
  }

  // Nothing calls a player away from their own game: a seek that is taken meanwhile is announced.
  void play(const std::function<void(MatchLoop&)>& take_seat) {
    context_.nest([&] {
      MatchLoop loop(context_);
      take_seat(loop);
      if (loop.has_match()) loop.run();
    });
    std::ignore = seeker_.take_match();
  }

  void browse(const std::function<void()>& body) { context_.nest(body, paired()); }

  [[nodiscard]] std::function<bool()> paired() const {
    return [this] { return seeker_.paired() || context_.event_game(); };
  }

  Context& context_;
  client::Seeker& seeker_;
  terminal::SeekForm::Picks picks_{};
  terminal::SeekForm::Picks computer_picks_{};
  std::optional<terminal::Destination> destination_;
  std::set<std::string> seen_;
  std::string cursor_;
  std::string news_;
};

}  // namespace

void with_lobby(Context& context, const std::function<void()>& body) {
  try {
    body();
  } catch (const Jump& jump) {
    LobbyLoop(context).run(jump.destination);
  }
  context.dismiss_seen_notices();
  print_lasting_seeks(context);
}

int lobby(const GlobalFlags& global) {
  Context context(global, server_in(global));
  if (!is_interactive()) {
    context.call({{"type", "watch"}, {"topic", "lobby"}});
    for (const auto& line :
         plain_lines(terminal::read_listing(context.watch_me(), terminal::Repeats::kept))) {
      context.print(line);
    }
    return 0;
  }
  terminal::require_terminal();
  with_lobby(context, [&] { LobbyLoop(context).run({}); });
  return 0;
}

}  // namespace inarow::cli
