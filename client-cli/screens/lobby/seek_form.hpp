#pragma once

#include <map>

#include <optional>
#include <string>
#include <utility>
#include "client-cli/games/descriptor.hpp"
#include "client-cli/terminal/ui/line_editor.hpp"
#include "client-cli/terminal/ui/screen.hpp"

namespace inarow::terminal {

// Lets the user put the terms of a seek, or of a game against the computer, together.
class SeekForm final : public Screen {
 public:
  enum class Purpose { seek, quick, computer, challenge };
  // By FormRow::key.
  struct Picks {
    std::map<std::string, std::size_t> places;    // Which of its values.
    std::map<std::string, FormRow::Value> typed;  // It follows the row's own values.
  };

  // `picks` are changed in place, so that the next form opens as this one was left.
  // `account` is whether the game can be rated. `rival` is the name of whoever is challenged.
  SeekForm(Picks& picks, Purpose purpose, bool account, std::string rival = "")
      : picks_(picks), purpose_(purpose), account_(account), rival_(std::move(rival)) {}

  // The lobby's `bots`, as opponents beside the computer. The terms against one have `to`.
  void offer_bots(Json bots) { bots_ = std::move(bots); }

  // The fields of `seek` or `create`. Empty if the user left instead.
  [[nodiscard]] const std::optional<Json>& terms() const { return terms_; }

 private:
  [[nodiscard]] Size least_body() const override { return {40, 8}; }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look look, Moment now) const override;
  [[nodiscard]] std::vector<std::string> guidance(Moment now) const override;
  [[nodiscard]] std::vector<Choice> choices(Moment now) override;
  [[nodiscard]] std::string instructions() const override;
  [[nodiscard]] Line notice(Moment /*now*/) const override { return {fault_, strong_bad}; }
  [[nodiscard]] const LineEditor* input() const override { return editor_ ? &*editor_ : nullptr; }
  [[nodiscard]] std::pair<std::string, std::string> input_labels() const override;
  void handle(const Key& key, Moment now) override;

  [[nodiscard]] std::vector<FormRow> form_rows() const;
  [[nodiscard]] FormRow opponent_row() const;
  [[nodiscard]] const std::string& pool() const;
  [[nodiscard]] bool is_rated() const;
  [[nodiscard]] const FormRow::Value& picked(const FormRow& row) const;
  [[nodiscard]] Json picked_terms() const;
  void edit(const Key& key);
  void turn(bool forward);
  void finish();

  Picks& picks_;
  Purpose purpose_;
  bool account_;
  std::string rival_;
  Json bots_ = Json::object();
  std::size_t cursor_ = 0;
  Box rows_;
  std::optional<LineEditor> editor_;
  std::string fault_;
  std::optional<Json> terms_;
};

}  // namespace inarow::terminal
