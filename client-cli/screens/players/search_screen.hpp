#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>
#include "client-cli/connection/session.hpp"
#include "client-cli/terminal/pane/person.hpp"
#include "client-cli/terminal/ui/line_editor.hpp"
#include "client-cli/terminal/ui/screen.hpp"

namespace inarow::terminal {

// Both throw BadInput.
// From the reply to `search`.
[[nodiscard]] std::vector<Person> read_found(const Field& reply);
// Whom the player follows, and then whom they have blocked.
[[nodiscard]] std::vector<Person> related_players(const client::Session& session);

// The name, and "online", "playing", "offline" or "blocked" where the topic "me" says so.
[[nodiscard]] std::vector<std::string> player_cells(const Person& person,
                                                    const client::Session& session);

// Finds accounts as their names are typed. Until then it lists related_players().
class SearchScreen final : public Screen {
 public:
  SearchScreen(client::Session& session, const std::string& query);

  [[nodiscard]] std::string query() const { return query_.text(); }
  // Empty if the user left instead.
  [[nodiscard]] const std::optional<Person>& picked() const { return picked_; }

 private:
  static constexpr std::size_t longest_name = 32;

  [[nodiscard]] Size least_body() const override { return {40, 5}; }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look /*look*/, Moment /*now*/) const override {
    return {instructions(), faint};
  }
  [[nodiscard]] Line notice(Moment now) const override;
  [[nodiscard]] std::string instructions() const override;
  [[nodiscard]] const LineEditor* input() const override { return &query_; }
  [[nodiscard]] std::pair<std::string, std::string> input_labels() const override;
  void handle(const Key& key, Moment now) override;

  void search();
  void pick();

  client::Session& session_;
  LineEditor query_{longest_name};
  std::vector<Person> found_;
  bool searching_ = false;
  bool picks_when_found_ = false;
  std::string refusal_;
  std::size_t cursor_ = 0;
  std::size_t top_ = 0;
  Box rows_;
  std::optional<Person> picked_;
  std::shared_ptr<int> alive_ = std::make_shared<int>();  // Replies may outlive the screen.
};

}  // namespace inarow::terminal
