#pragma once

#include "client-cli/connection/session.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/ui/screen.hpp"

namespace inarow::terminal {

// The line being typed. It outlives a screen: a rematch may begin in the middle of a word.
struct Draft {
  static constexpr std::size_t max_characters = 200;

  LineEditor line{max_characters};
  bool open = false;
};

// The chat of a match or a tournament: its lines, the input line, muting and reporting.
class Chat {
 public:
  using Tell = std::function<void(std::string news)>;
  using Report = std::function<void(const Person&)>;

  Chat(client::Session& session, std::string match, const MatchView& view,
       std::shared_ptr<Draft> draft, Tell tell, Report report)
      : session_(session),
        match_(std::move(match)),
        view_(view),
        draft_(std::move(draft)),
        tell_(std::move(tell)),
        report_(std::move(report)) {}

  // Reads the session's lines again. Throws BadInput.
  void update();

  [[nodiscard]] bool in_use() const { return draft_->open || !lines_.empty(); }
  [[nodiscard]] const LineEditor* input() const { return draft_->open ? &draft_->line : nullptr; }
  void draw(Canvas& canvas, Box box);
  [[nodiscard]] std::vector<Choice> choices();
  // False for a key that is not the chat's.
  [[nodiscard]] bool press(const Key& key);

 private:
  struct Said {
    Person author;
    bool by_spectator = false;
    std::string text;
  };

  [[nodiscard]] bool is_muted(const Person& person) const;
  [[nodiscard]] std::vector<Line> rows(int width) const;
  [[nodiscard]] bool scroll(const Key& key);
  void submit();
  [[nodiscard]] std::vector<Person> named(const std::string& name) const;
  void report(const std::string& name);
  void command(bool muted, const std::string& name);
  void mute(const Person& person, bool muted);
  void send(Json request, client::OnReply on_reply);

  client::Session& session_;
  std::string match_;
  const MatchView& view_;
  std::shared_ptr<Draft> draft_;
  Tell tell_;
  Report report_;
  std::vector<Said> lines_;
  std::map<std::string, Person> known_;  // By id: who has a seat, or has spoken.
  Box box_;
  int back_ = 0;                                          // Rows scrolled up from the newest.
  std::shared_ptr<int> alive_ = std::make_shared<int>();  // Replies may outlive the screen.
};

}  // namespace inarow::terminal
