#include "client-cli/games/gomoku/steps.hpp"

#include "client-cli/games/gomoku/words.hpp"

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

// Of those that the step allows, the nearest to the centre.
std::optional<Point> free_point(const GomokuPosition& position) {
  const int centre = position.size() / 2;
  const auto distance = [&](Point at) {
    return std::abs(at.column - centre) + std::abs(at.row - centre);
  };
  const auto& allowed = position.step->allowed;
  std::optional<Point> nearest;
  for (int row = 0; row < position.size(); ++row) {
    for (int column = 0; column < position.size(); ++column) {
      const Point at{column, row};
      if (position.at(at) != '.' || (allowed && !allowed->contains(at))) continue;
      if (!nearest || distance(at) < distance(*nearest)) nearest = at;
    }
  }
  return nearest;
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
  if (step.kind == "choose" && step.declared) text = say::step_declared(text, *step.declared);
  if (position.actions.contains("defer")) text = say::step_or_defer(text);
  if (position.actions.contains("declare") && !step.counts.empty()) {
    text = say::step_or_declare(text, step.counts.front());
  }
  return text;
}

std::vector<std::string> guide_step(const GomokuPosition& position) {
  const OpeningStep& step = *position.step;
  if (step.kind == "declare") return {say::how_to_declare()};
  if (step.kind == "propose") return {say::how_to_propose()};
  if (step.kind == "keep") return {say::how_to_keep()};
  std::vector<std::string> lines;
  if (step.kind == "choose") {
    lines.push_back(say::how_to_choose(color_name(position.black_is_next())));
    if (position.actions.contains("defer")) lines.push_back(say::how_to_defer());
    if (position.actions.contains("declare")) lines.push_back(say::how_to_offer_ten());
    return lines;
  }
  if (const auto point = free_point(position))
    lines.push_back(say::how_to_place(to_string(*point)));
  if (find_term(say::opening_summaries, position.opening) != nullptr) {
    lines.push_back(say::keep_it_even());
  }
  return lines;
}

}  // namespace inarow::terminal
