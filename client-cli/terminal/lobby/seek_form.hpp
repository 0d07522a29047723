#pragma once

#include <array>

#include "client-cli/terminal/screens/screen.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::terminal {

// Seeks pair only on equal terms, so each that names no clock gets the same one.
inline constexpr std::string_view usual_seek_clock = "5+3";

// Lets the user put the terms of a seek, or of a game against the computer, together.
class SeekForm final : public Screen {
 public:
  enum class Aim { seek, quick, computer };
  enum Row : std::size_t { game, level, size, opening, clock, rated, seat, row_count };
  using Picks = std::array<std::size_t, row_count>;  // For each row, which of its values.

  // `picks` are changed in place, so that the next form opens as this one was left.
  SeekForm(Picks& picks, Aim aim, bool account);

  // The fields of `seek` or `create`. Empty if the user left instead.
  [[nodiscard]] const std::optional<Json>& terms() const { return terms_; }

 private:
  struct Setting {
    Row row;
    std::string label;
    std::vector<std::pair<std::string, Json>> values;
  };

  [[nodiscard]] Size least_body() const override { return {40, 8}; }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look look, Moment now) const override;
  [[nodiscard]] std::vector<std::string> guidance(Moment now) const override;
  [[nodiscard]] std::vector<Choice> choices(Moment now) override;
  [[nodiscard]] std::string instructions() const override;
  void handle(const Key& key, Moment now) override;

  [[nodiscard]] std::vector<Setting> settings() const;
  [[nodiscard]] bool is_rated() const;
  [[nodiscard]] Json picked_terms() const;
  void turn(bool forward);
  void finish();

  Picks& picks_;
  Aim aim_;
  bool account_;
  std::size_t cursor_ = 0;
  Box rows_;
  std::optional<Json> terms_;
};

}  // namespace inarow::terminal
