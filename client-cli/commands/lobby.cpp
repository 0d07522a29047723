#include "client-cli/commands/players.hpp"
#include "client-cli/commands/sitting.hpp"
#include "client-cli/terminal/lobby/lobby_screen.hpp"
#include "client-cli/terminal/lobby/seek_form.hpp"

namespace inarow::cli {
namespace {

// The lobby, and every screen that one goes to from it and comes back from.
class LobbyStay {
 public:
  explicit LobbyStay(Visit& visit) : visit_(visit), seeker_(visit.session()) {}

  void run() {
    visit_.call({{"type", "watch"}, {"topic", "lobby"}});
    for (bool more = true; more;) {
      try {
        more = step();
      } catch (const Declined& declined) {
        news_ = declined.what();
      }
    }
  }

 private:
  using Aim = terminal::SeekForm::Aim;
  using Wish = terminal::LobbyScreen::Wish;

  bool step() {
    if (const auto match = seeker_.take_match()) {
      play([&](Sitting& sitting) {
        sitting.take_paired_seat(*match);
        return true;
      });
      return true;
    }
    if (std::string news = visit_.take_news(); !news.empty()) news_ = std::move(news);
    terminal::LobbyScreen screen(visit_.session(), seeker_,
                                 {visit_.server_name(), std::exchange(news_, ""), cursor_});
    visit_.show(screen, paired());
    cursor_ = screen.chosen().id;
    if (screen.wish() == Wish::leave) withdraw_seeks(visit_, seeker_);
    if (seeker_.paired()) return true;
    go(screen.wish(), screen.chosen());
    return screen.wish() != Wish::leave;
  }

  void go(Wish wish, const terminal::Posting& chosen) {
    switch (wish) {
      case Wish::leave: return;
      case Wish::open: return open(chosen);
      case Wish::pair: return fill_in_seek(Aim::quick);
      case Wish::seek: return fill_in_seek(Aim::seek);
      case Wish::computer: return play_computer();
      case Wish::resume: return play([](Sitting& sitting) { return sitting.pick_unfinished(); });
      case Wish::leaders: return browse([&] { show_leaderboards(visit_, {}); });
      case Wish::own_profile: return browse([&] { show_profile(visit_, Json::object()); });
      case Wish::their_profile:
        return browse([&] { show_profile(visit_, {{"player", chosen.player}}); });
    }
  }

  void open(const terminal::Posting& chosen) {
    if (chosen.is_seek || chosen.mine) {
      return play([&](Sitting& sitting) {
        chosen.is_seek ? sitting.accept(chosen) : sitting.join(chosen.id, std::nullopt);
        return true;
      });
    }
    browse([&] {
      Sitting sitting(visit_);
      sitting.watch(chosen.id, std::nullopt);
      sitting.attend();
    });
  }

  std::optional<Json> fill_in(terminal::SeekForm::Picks& picks, Aim aim) {
    terminal::SeekForm form(picks, aim, visit_.session().player().account);
    browse([&] { visit_.show(form); });
    return form.terms();
  }

  void fill_in_seek(Aim aim) {
    if (const auto terms = fill_in(picks_, aim)) seeker_.post(*terms);
  }

  void play_computer() {
    const auto terms = fill_in(computer_picks_, Aim::computer);
    if (!terms) return;
    play([&](Sitting& sitting) {
      sitting.create(*terms);
      return true;
    });
  }

  // Whoever sits down stops seeking: nothing calls a player away from their own game.
  void play(const std::function<bool(Sitting&)>& sit_down) {
    visit_.detour([&] {
      Sitting sitting(visit_);
      if (!sit_down(sitting)) return;
      seeker_.cancel_all();
      sitting.attend();
    });
  }

  void browse(const std::function<void()>& walk) { visit_.detour(walk, paired()); }

  [[nodiscard]] std::function<bool()> paired() const {
    return [this] { return seeker_.paired(); };
  }

  Visit& visit_;
  client::Seeker seeker_;
  terminal::SeekForm::Picks picks_{};
  terminal::SeekForm::Picks computer_picks_{};
  std::string cursor_;
  std::string news_;
};

}  // namespace

int lobby(const Venue& venue) {
  Visit visit(venue, server_in(venue));
  if (!is_interactive()) {
    visit.call({{"type", "watch"}, {"topic", "lobby"}});
    const Field state(visit.session().topic("lobby")->mirror.state());
    for (const auto& line :
         plain_lines(terminal::read_listing(state, visit.session().player().id))) {
      visit.print(line);
    }
    return 0;
  }
  terminal::require_terminal();
  LobbyStay(visit).run();
  return 0;
}

}  // namespace inarow::cli
