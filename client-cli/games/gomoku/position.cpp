#include "client-cli/games/gomoku/position.hpp"

#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

constexpr std::size_t max_side = 26;

std::set<Point> points(const Field& object, std::string_view name) {
  std::set<Point> all;
  for (const Field& point : items_in(object, name)) all.insert(point.point());
  return all;
}

std::string clock_terms(const std::optional<Field>& clock) {
  if (!clock) return say::no_clock();
  if (const auto days = clock->find("days")) {
    return days->json() == 1 ? say::clock_one_day() : say::clock_days(days->integer(0, 9999));
  }
  if (const auto move = clock->find("move_ms"))
    return say::clock_per_move(span_text(move->millis()));
  const std::string initial = span_text((*clock)["initial_ms"].millis());
  const auto increment = clock->find("increment_ms");
  if (!increment || increment->json() == 0) return say::clock_each(initial);
  return say::clock_with_increment(initial, span_text(increment->millis()));
}

OpeningStep read_step(const Field& field) {
  OpeningStep step{field["kind"].text(0, max_state_items)};
  if (field.find("allowed")) step.allowed = points(field, "allowed");
  for (const Field& count : items_in(field, "counts")) step.counts.push_back(count.integer(0, 999));
  if (const auto left = field.find("left")) step.left = left->integer(0, 999);
  if (const auto count = field.find("declared")) step.declared = count->integer(0, 999);
  return step;
}

}  // namespace

GomokuPosition read_gomoku(const Field& state) {
  const Field options = state["options"];
  const Field field = state["position"];
  GomokuPosition position{.rule = options["rule"].text(0, max_state_items),
                          .opening = options["opening"].text(0, max_state_items),
                          .clock = options.has("clock") ? clock_terms(options.find("clock")) : "",
                          .setup = items_in(options, "setup").size()};
  if (const auto clock = options.find("clock")) position.by_days = clock->find("days").has_value();
  const auto rows = field["rows"].items(max_side);
  if (rows.empty()) field["rows"].reject("must not be empty");
  for (const Field& row : rows) position.rows.push_back(row.text(rows.size(), rows.size()));
  for (const Field& move : items_in(field, "moves")) position.moves.push_back(move.text(0, 4));
  Seat seat = Seat::first;
  for (const Field& color : field["colors"].items(2)) {
    position.colors[std::exchange(seat, Seat::second)] = color.text(0, max_state_items);
  }
  if (const auto turn = field.find("turn")) position.turn = turn->seat();
  for (const Field& action : items_in(field, "actions")) {
    position.actions.insert(action.text(0, max_state_items));
  }
  position.line = points(field, "line");
  position.candidates = points(field, "candidates");
  if (const auto forbidden = field.find("forbidden")) {
    for (const auto& entry : forbidden->json().items()) {
      if (const auto point = parse_point(entry.key())) position.forbidden.insert(*point);
    }
  }
  if (const auto step = field.find("step")) position.step = read_step(*step);
  return position;
}

}  // namespace inarow::terminal
