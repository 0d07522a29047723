#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client-cli/screens/match/chat.hpp"
#include "client-cli/screens/tournament/tables.hpp"

namespace inarow::terminal {

// A live tournament, for its players, its organiser and anyone else. The session watches it. It
// closes when the user wants something that takes another screen.
class TournamentScreen final : public Screen, private client::Session::Observer {
 public:
  enum Tab : std::size_t { standings, pairings, log, tab_count };

  // What outlasts a visit to another screen.
  struct Setting {
    std::string tournament;
    std::string link;
    std::string news;
    std::shared_ptr<Draft> draft;
    std::size_t tab = standings;
    std::array<std::string, tab_count> cursors;  // The id of a row.
  };

  TournamentScreen(client::Session& session, Setting& setting);
  ~TournamentScreen() override;

  // Asks for the passcode if that is what it lacks.
  void enter(const std::optional<std::string>& passcode);

  [[nodiscard]] std::optional<Millis> redraw_in(Moment now) const override;
  [[nodiscard]] bool busy() const override { return unanswered_ > 0 && session_.online(); }
  // The link is there to be copied.
  [[nodiscard]] bool wants_mouse() const override { return !is("waiting"); }

  // The match or the tournament to go to, or "".
  [[nodiscard]] const std::string& opened() const { return opened_; }
  [[nodiscard]] const std::optional<Person>& reported() const { return reported_; }

 private:
  static constexpr std::size_t longest_answer = 500;

  struct Prompt {
    std::string label;
    std::function<void(const std::string&)> then;  // May throw std::invalid_argument.
    LineEditor line{longest_answer};
  };

  [[nodiscard]] Size least_body() const override { return {50, 12}; }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look look, Moment now) const override;
  [[nodiscard]] Line notice(Moment now) const override;
  [[nodiscard]] std::vector<Choice> choices(Moment now) override;
  [[nodiscard]] std::string instructions() const override;
  [[nodiscard]] const LineEditor* input() const override {
    return prompt_ ? &prompt_->line : chat_.input();
  }
  [[nodiscard]] std::pair<std::string, std::string> input_labels() const override;
  void handle(const Key& key, Moment now) override;
  void pushed(const Field& push) override;

  [[nodiscard]] const client::Topic& topic() const;
  [[nodiscard]] Field state() const { return Field(topic().replica.state(), "state"); }
  [[nodiscard]] bool is(std::string_view status) const {
    return state()["status"].json() == status;
  }
  [[nodiscard]] std::string own_rank() const;
  [[nodiscard]] std::size_t place() const;
  [[nodiscard]] const EventRow* current() const;
  void read_table();
  void draw_tabs(Column& column, int x);
  void draw_table(Column& column, Box box);
  void turn_to(std::size_t tab);
  void turn_page();
  void answer(const Key& key);
  void open(const std::string& id);

  void add_player_choices(std::vector<Choice>& all);
  void add_round_choices(std::vector<Choice>& all);
  void add_organiser_choices(std::vector<Choice>& all);
  void direct(std::string_view command, Json fields = Json::object());
  void send(Json request, client::OnReply then = {});

  client::Session& session_;
  Setting& setting_;
  MatchView no_seats_;
  Chat chat_;
  EventTable table_;
  bool stale_ = true;  // A large table takes too long to read for every tick of a countdown.
  int width_ = 0;
  std::size_t top_ = 0;
  Box rows_;
  std::array<Box, tab_count> tabs_;
  Json page_;  // Rows of the standings that the state lacks, or null.
  std::size_t page_from_ = 1;
  std::string announced_;
  std::optional<Prompt> prompt_;
  int unanswered_ = 0;
  std::string opened_;
  std::optional<Person> reported_;
  std::shared_ptr<int> alive_ = std::make_shared<int>();  // Replies may outlive the screen.
};

}  // namespace inarow::terminal
