#include "client-cli/terminal/gomoku/steps.hpp"

#include "client-cli/terminal/words/gomoku.hpp"

namespace inarow::terminal {
namespace {

std::string explain_placing(const GomokuPosition& position) {
  const OpeningStep& step = *position.step;
  std::string text =
      say::step_place_stone(position.moves.size() + 1, color_name(position.black_is_next()));
  if (step.allowed) text = say::step_in_area(text);
  if (step.left > 1) return say::step_stones_left(text, step.left - 1);
  const bool swaps = position.opening == "swap" || position.opening == "swap2";
  return swaps ? say::step_before_choice(text) : text;
}

}  // namespace

std::string color_name(bool black) { return translate(say::colors, black ? "black" : "white"); }

std::string explain_step(const GomokuPosition& position) {
  const OpeningStep& step = *position.step;
  if (step.kind == "declare") return say::step_declare();
  if (step.kind == "propose") return say::step_propose(step.left);
  if (step.kind == "keep") return say::step_keep();
  if (step.kind != "place" && step.kind != "choose") return step.kind;
  std::string text = step.kind == "place" ? explain_placing(position) : say::step_choose();
  if (position.actions.contains("defer")) text = say::step_or_defer(text);
  if (position.actions.contains("declare") && !step.counts.empty()) {
    text = say::step_or_declare(text, step.counts.front());
  }
  return text;
}

}  // namespace inarow::terminal
