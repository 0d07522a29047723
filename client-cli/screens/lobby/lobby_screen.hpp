#pragma once

#include <set>

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>
#include "client-cli/connection/seeker.hpp"
#include "client-cli/screens/lobby/listing.hpp"
#include "client-cli/terminal/ui/screen.hpp"

namespace inarow::terminal {

// The player's own games, seeks and challenges, and everyone's. The session watches the topics
// "me" and "lobby". It closes when the user wants something that takes another screen.
class LobbyScreen final : public Screen, private client::Session::Observer {
 public:
  enum class Command {
    leave,
    open,
    pair,
    seek,
    computer,
    puzzles,
    search,
    resume,
    leaders,
    own_profile,
    their_profile
  };

  struct Setting {
    std::string server;  // Empty for the private one.
    std::string news;
    std::string cursor;  // An entry's id.
  };

  LobbyScreen(client::Session& session, client::Seeker& seeker, Setting setting);
  ~LobbyScreen() override;

  [[nodiscard]] std::optional<Millis> redraw_in(Moment now) const override;

  [[nodiscard]] Command command() const { return command_; }
  // Under the cursor when the screen closed.
  [[nodiscard]] const LobbyEntry& chosen() const { return chosen_; }
  // The ids of the finished matches and closed seeks that it has drawn, and that await no answer.
  [[nodiscard]] const std::set<std::string>& seen() const { return seen_; }

 private:
  [[nodiscard]] Size least_body() const override { return {50, 14}; }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look look, Moment now) const override;
  [[nodiscard]] Line notice(Moment now) const override;
  [[nodiscard]] std::vector<Choice> choices(Moment now) override;
  [[nodiscard]] std::string instructions() const override;
  void handle(const Key& key, Moment now) override;
  void pushed(const Field& push) override;

  void refresh();
  void draw_buttons(Column& column, int x);
  void draw_entries(Column& column, const std::vector<LobbyEntry>& entries, std::size_t shown);
  [[nodiscard]] Line seeking_line() const;
  [[nodiscard]] std::vector<std::string> live_seeks() const;
  [[nodiscard]] std::size_t unfinished_games() const;
  void add_row_choices(std::vector<Choice>& all);
  [[nodiscard]] std::vector<const LobbyEntry*> entries() const;
  [[nodiscard]] const LobbyEntry* current() const;
  void point_at(std::size_t place);
  void open();
  void send(Json request);
  void leave_for(Command command);

  client::Session& session_;
  client::Seeker& seeker_;
  Setting setting_;
  Listing listing_;
  // The cursor holds to its entry, not to a row: Enter must not accept a seek that slid under it.
  std::size_t place_ = 0;
  std::map<LobbyEntry::Kind, std::size_t> tops_;  // By a section's first entry.
  std::vector<std::pair<Box, Command>> buttons_;
  std::map<int, std::string> ids_by_row_;
  Command command_ = Command::leave;
  LobbyEntry chosen_;
  std::set<std::string> seen_;
  std::shared_ptr<int> alive_ = std::make_shared<int>();  // Replies may outlive the screen.
};

}  // namespace inarow::terminal
