#include "client-cli/commands/match_loop.hpp"
#include "client-cli/screens/lobby/lobby_screen.hpp"
#include "client-cli/screens/lobby/seek_form.hpp"

namespace inarow::cli {
namespace {

// The lobby, and every screen that one goes to from it and comes back from.
class LobbyLoop {
 public:
  explicit LobbyLoop(Context& context) : context_(context), seeker_(context.session()) {}

  void run() {
    context_.call({{"type", "watch"}, {"topic", "lobby"}});
    for (bool more = true; more;) {
      try {
        more = step();
      } catch (const Declined& declined) {
        news_ = declined.what();
      }
    }
  }

 private:
  using Purpose = terminal::SeekForm::Purpose;
  using Command = terminal::LobbyScreen::Command;

  bool step() {
    if (const auto match = seeker_.take_match()) {
      play([&](MatchLoop& loop) { loop.take_paired_seat(*match); });
      return true;
    }
    if (std::string news = context_.take_news(); !news.empty()) news_ = std::move(news);
    terminal::LobbyScreen screen(context_.session(), seeker_,
                                 {context_.server_name(), std::exchange(news_, ""), cursor_});
    context_.show(screen, paired());
    cursor_ = screen.chosen().id;
    if (screen.command() == Command::leave) withdraw_seeks(context_, seeker_);
    if (seeker_.paired()) return true;
    go(screen.command(), screen.chosen());
    return screen.command() != Command::leave;
  }

  void go(Command command, const terminal::LobbyEntry& chosen) {
    switch (command) {
      case Command::leave: return;
      case Command::open: return open(chosen);
      case Command::pair: return fill_in_seek(Purpose::quick);
      case Command::seek: return fill_in_seek(Purpose::seek);
      case Command::computer: return play_computer();
      case Command::resume: return play(&MatchLoop::pick_unfinished);
      case Command::leaders: return browse([&] { show_leaderboards(context_, {}); });
      case Command::own_profile: return browse([&] { show_profile(context_, Json::object()); });
      case Command::their_profile:
        return browse([&] { show_profile(context_, {{"player", chosen.player}}); });
    }
  }

  void open(const terminal::LobbyEntry& chosen) {
    if (chosen.is_seek || chosen.mine) {
      return play([&](MatchLoop& loop) {
        chosen.is_seek ? loop.accept(chosen) : loop.join(chosen.id, std::nullopt);
      });
    }
    browse([&] {
      MatchLoop loop(context_);
      loop.watch(chosen.id, std::nullopt);
      loop.run();
    });
  }

  std::optional<Json> fill_in(terminal::SeekForm::Picks& picks, Purpose purpose) {
    terminal::SeekForm form(picks, purpose, context_.session().player().account);
    browse([&] { context_.show(form); });
    return form.terms();
  }

  void fill_in_seek(Purpose purpose) {
    if (const auto terms = fill_in(picks_, purpose))
      seeker_.post(*terms, terminal::uses_secret(*terms));
  }

  void play_computer() {
    const auto terms = fill_in(computer_picks_, Purpose::computer);
    if (terms) play([&](MatchLoop& loop) { loop.create(*terms); });
  }

  // Whoever sits down stops seeking: nothing calls a player away from their own game.
  void play(const std::function<void(MatchLoop&)>& take_seat) {
    context_.nest([&] {
      MatchLoop loop(context_);
      take_seat(loop);
      if (!loop.has_match()) return;
      seeker_.cancel_all();
      loop.run();
    });
  }

  void browse(const std::function<void()>& body) { context_.nest(body, paired()); }

  [[nodiscard]] std::function<bool()> paired() const {
    return [this] { return seeker_.paired(); };
  }

  Context& context_;
  client::Seeker seeker_;
  terminal::SeekForm::Picks picks_{};
  terminal::SeekForm::Picks computer_picks_{};
  std::string cursor_;
  std::string news_;
};

}  // namespace

int lobby(const GlobalFlags& global) {
  Context context(global, server_in(global));
  if (!is_interactive()) {
    context.call({{"type", "watch"}, {"topic", "lobby"}});
    const Field state(context.session().topic("lobby")->replica.state());
    for (const auto& line :
         plain_lines(terminal::read_listing(state, context.session().player().id))) {
      context.print(line);
    }
    return 0;
  }
  terminal::require_terminal();
  LobbyLoop(context).run();
  return 0;
}

}  // namespace inarow::cli
