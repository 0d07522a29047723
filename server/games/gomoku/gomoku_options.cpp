#include "server/games/gomoku/gomoku_options.hpp"

#include <fmt/core.h>

namespace inarow::games {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

// Every point, each after a pass, and two passes to end with.
constexpr std::size_t max_moves = 2 * gomoku::max_size * gomoku::max_size + 2;

TimeControl read_clock(const Field& clock) {
  if (const auto count = clock.find("days")) {
    clock.allow_only({"days"});
    return {.initial = days{count->integer(1, 30)}, .per_move = true, .correspondence = true};
  }
  if (const auto time = clock.find("move_ms")) {
    clock.allow_only({"move_ms"});
    return {.initial = time->millis(1s, 24h), .per_move = true};
  }
  clock.allow_only({"initial_ms", "increment_ms", "move_ms", "days"});
  const auto increment = clock.find("increment_ms");
  return {clock["initial_ms"].millis(1s, 24h), increment ? increment->millis(0s, 1h) : 0s};
}

Json write_clock(const TimeControl& clock) {
  if (clock.correspondence) return {{"days", clock.initial / days{1}}};
  if (clock.per_move) return {{"move_ms", clock.initial.count()}};
  return {{"initial_ms", clock.initial.count()}, {"increment_ms", clock.increment.count()}};
}

std::vector<gomoku::Move> read_setup(const Field& setup, const gomoku::Settings& settings) {
  auto moves = read_moves(setup);
  if (!moves.empty() && settings.opening != gomoku::Opening::free) {
    setup.reject("can't be combined with an opening");
  }
  gomoku::Board board(settings.size);
  for (const gomoku::Move move : moves) {
    if (!move) continue;
    if (!board.contains(*move))
      setup.reject(fmt::format("has {}, off the board", to_string(*move)));
    if (!board.is_empty(*move)) setup.reject(fmt::format("has {} twice", to_string(*move)));
    board.put(*move, gomoku::Color::black);
  }
  return moves;
}

}  // namespace

GomokuOptions read_gomoku_options(const Field& options) {
  options.allow_only({"rule", "size", "opening", "clock", "setup"});
  GomokuOptions read;
  gomoku::Settings& settings = read.settings;
  if (const auto rule = options.find("rule")) settings.rule = rule->one_of(gomoku::rule_names);
  if (const auto size = options.find("size")) {
    settings.size = size->integer(gomoku::min_size, gomoku::max_size);
  }
  if (const auto opening = options.find("opening")) {
    settings.opening = opening->one_of(gomoku::opening_names);
    if (needs_centre(settings.opening) && settings.size % 2 == 0) {
      opening->reject("starts from the centre, so it needs a board of odd size");
    }
  }
  if (const auto setup = options.find("setup")) settings.setup = read_setup(*setup, settings);
  if (const auto clock = options.find("clock")) read.clock = read_clock(*clock);
  return read;
}

Json write_gomoku_options(const GomokuOptions& options) {
  return {{"rule", gomoku::rule_names.of(options.settings.rule)},
          {"size", options.settings.size},
          {"opening", gomoku::opening_names.of(options.settings.opening)},
          {"setup", write_moves(options.settings.setup)},
          {"clock", options.clock ? write_clock(*options.clock) : Json()}};
}

std::vector<gomoku::Move> read_moves(const Field& moves) {
  std::vector<gomoku::Move> read;
  for (const Field& move : moves.items(max_moves)) {
    read.push_back(move.json() == "pass" ? gomoku::Move() : move.point());
  }
  return read;
}

Json write_moves(std::span<const gomoku::Move> moves) {
  Json list = Json::array();
  for (const gomoku::Move move : moves) list.push_back(move ? to_string(*move) : "pass");
  return list;
}

}  // namespace inarow::games
