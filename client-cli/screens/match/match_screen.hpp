#pragma once

#include <vector>
#include "client-cli/connection/session.hpp"
#include "client-cli/screens/match/chat.hpp"
#include "client-cli/terminal/pane/pane.hpp"

namespace inarow::terminal {

struct MatchParams {
  std::string match;
  bool seated = false;  // False for one who watches, even their own match.
  std::string link;     // Empty on a private server.
  std::string command;  // What an opponent runs.
  // Where we had none beforehand, the match is held to the first commitment that we see.
  std::optional<client::Commitments> commitments;
  std::string greeting;
  bool rings = false;   // With the greeting.
  bool sought = false;  // The user can have another opponent on the same terms.
  std::shared_ptr<Draft> draft = std::make_shared<Draft>();
};

// A live match of any game, for a player or a spectator. The session is subscribed to it.
class MatchScreen final : public Screen, private PaneHost, private client::Session::Observer {
 public:
  MatchScreen(client::Session& session, MatchParams params);
  ~MatchScreen() override;

  [[nodiscard]] std::optional<Millis> redraw_in(Moment now) const override;
  [[nodiscard]] bool busy() const override { return unanswered_ > 0 && session_.online(); }
  [[nodiscard]] bool wants_mouse() const override { return !view_.waiting; }

  [[nodiscard]] bool closed() const override { return Screen::closed() || is_due_back(); }

  [[nodiscard]] Next next() const {
    return !Screen::closed() && is_due_back() ? Next::standings : next_;
  }
  // Whom Next::report is about.
  [[nodiscard]] const Person& reported() const { return reported_; }
  [[nodiscard]] const MatchView& view() const { return view_; }
  [[nodiscard]] const std::optional<client::Commitments>& commitments() const {
    return params_.commitments;
  }
  [[nodiscard]] const std::optional<client::Commitments>& rematch_commitments() const {
    return rematch_commitments_;
  }
  // What should outlast the screen: the result, and any broken commitment.
  [[nodiscard]] std::vector<std::string> summary() const;

 private:
  [[nodiscard]] Size least_body() const override { return pane_->least_size(); }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look look, Moment now) const override {
    return pane_->status(look, now);
  }
  [[nodiscard]] Line notice(Moment now) const override;
  [[nodiscard]] std::vector<std::string> guidance(Moment now) const override;
  [[nodiscard]] std::string prompt() const override;
  [[nodiscard]] std::vector<Choice> choices(Moment now) override;
  [[nodiscard]] std::string instructions() const override { return pane_->instructions(); }
  [[nodiscard]] bool types(char character) const override;
  [[nodiscard]] const LineEditor* input() const override { return chat_.input(); }
  void handle(const Key& key, Moment now) override;

  void act(Json action, std::string subject = "", Then then = {}) override;
  void ask(std::string_view request, Then then) override {
    send({{"type", request}}, "", std::move(then));
  }
  void ask_first(std::string question, std::function<void()> yes) override {
    confirm(std::move(question), std::move(yes));
  }
  void tell(std::string news) override;
  void go(Next next) override;

  void pushed(const Field& push) override;
  void reconnected() override;
  void dropped(const std::string& topic, const client::Refused& why) override;

  void refresh(const Json& events);
  void lead_back(const MatchView& before);
  [[nodiscard]] bool is_due_back() const { return back_at_ && session_.now() >= *back_at_; }
  void announce_lapse(const Json& offer);
  void announce_changes(const MatchView& before, bool position_changed);
  void send(Json request, std::string subject, Then then);
  void answer(std::string_view type);
  void offer_rematch(int tries = 1);
  void add_offer_choices(std::vector<Choice>& all);
  void add_ending_choices(std::vector<Choice>& all);
  void add_rival_choices(std::vector<Choice>& all);
  void report(const Person& person);
  [[nodiscard]] bool is_blocked(Seat seat) const;
  [[nodiscard]] std::optional<Seat> claimable(Moment now) const;
  [[nodiscard]] std::string unfairness() const;

  client::Session& session_;
  MatchParams params_;
  MatchView view_;
  Chat chat_;
  Json offer_;
  Moment offer_since_;
  std::unique_ptr<Pane> pane_;
  std::optional<client::Commitments> rematch_commitments_;
  Next next_ = Next::quit;
  Person reported_;
  int unanswered_ = 0;
  std::string refusal_;
  std::string gone_;
  std::string news_;
  Moment news_until_;
  bool news_outlasts_move_ = false;
  bool by_days_ = false;
  std::optional<Moment> back_at_;  // When a tournament game gives way to the standings.
  std::shared_ptr<int> alive_ = std::make_shared<int>();  // Replies may outlive the screen.
};

}  // namespace inarow::terminal
