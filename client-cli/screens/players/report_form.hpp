#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "client-cli/terminal/pane/person.hpp"
#include "client-cli/terminal/ui/line_editor.hpp"
#include "client-cli/terminal/ui/screen.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::terminal {

// Asks why a player is reported.
class ReportForm final : public Screen {
 public:
  static constexpr char shortcut = '#';  // The key that leads here.

  // `match` may be empty.
  ReportForm(Person player, std::string match)
      : player_(std::move(player)), match_(std::move(match)) {}

  // Empty if the user left instead.
  [[nodiscard]] const std::optional<Json>& request() const { return request_; }
  [[nodiscard]] bool wants_mouse() const override { return false; }

 private:
  static constexpr std::size_t longest_text = 500;

  [[nodiscard]] Size least_body() const override { return {40, 8}; }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look /*look*/, Moment /*now*/) const override {
    return {instructions(), faint};
  }
  [[nodiscard]] std::string instructions() const override;
  [[nodiscard]] const LineEditor* input() const override { return &text_; }
  [[nodiscard]] std::pair<std::string, std::string> input_labels() const override;
  void handle(const Key& key, Moment now) override;

  Person player_;
  std::string match_;
  std::size_t reason_ = 0;
  LineEditor text_{longest_text};
  std::optional<Json> request_;
};

}  // namespace inarow::terminal
