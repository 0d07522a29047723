#include "client-cli/engine/manager.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/words/engine.hpp"
#include "client-cli/terminal/words/refusals.hpp"
#include "client-cli/terminal/words/wording.hpp"
#include "common/core/text.hpp"
#include "common/gomoku/judge.hpp"
#include "protocol/gomocup/gomocup.hpp"

namespace inarow::engine {
namespace {

namespace say = terminal::say;
using Kind = Fault::Kind;

// Empty unless the line is nothing but points. A space may also stand beside a comma.
std::vector<Point> points_in(std::string_view line, int size) {
  std::vector<Point> points;
  while (!line.empty()) {
    const auto comma = line.find(',');
    if (comma == line.npos) return {};
    const auto end =
        std::min(line.find_first_of(" \t", line.find_first_not_of(" \t", comma + 1)), line.size());
    const auto point = gomocup::read_point(line.substr(0, end), size);
    if (!point) return {};
    points.push_back(*point);
    line.remove_prefix(end);
  }
  return points;
}

}  // namespace

void require_playable(const gomoku::Settings& settings) {
  if (!gomocup::rule_number(settings.rule)) {
    throw Unplayable(say::engine_lacks_rule(gomoku::rule_names.of(settings.rule)));
  }
  if (settings.opening != gomoku::Opening::free && settings.opening != gomoku::Opening::swap2) {
    throw Unplayable(say::engine_lacks_opening(gomoku::opening_names.of(settings.opening)));
  }
}

Manager::Manager(client::EventLoop& loop, const Setup& setup, gomoku::Settings settings, Wait wait)
    : loop_(loop), setup_(setup), settings_(std::move(settings)), wait_(std::move(wait)) {
  constexpr Millis trial_time{500};
  start();
  if (settings_.opening != gomoku::Opening::swap2) return;
  try {
    std::ignore = swap2({}, [=] { return Budget{trial_time}; });
  } catch (const Fault& fault) {
    // An engine may pass over a command that it does not know in silence.
    if (fault.kind != Kind::unknown && fault.kind != Kind::silence) throw;
    throw Fault(fault.kind, std::string(fault.what()) + " " + say::engine_lacks_swap2());
  }
  clear_board();
}

Point Manager::move(const std::vector<gomoku::Move>& moves, const BudgetSource& time) {
  expect_quiet();
  const bool follows = known_ && !moves.empty() && moves.back() &&
                       std::equal(known_->begin(), known_->end(), moves.begin(), moves.end() - 1);
  if (!follows) clear_board();
  const Budget budget = time();
  send_limits(budget);
  if (follows) {
    ask("TURN " + gomocup::write_point(*moves.back(), settings_.size));
  } else {
    send_board(moves);
  }
  const std::string line = answer(LineKind::move, budget.turn + setup_.grace);
  const auto words = gomocup::split(line);
  const bool suggests = words.first == "SUGGEST";
  const auto points = points_in(suggests ? words.rest : line, settings_.size);
  if (points.size() != 1) throw fault_in(Kind::garbage, line);
  require_legal(moves, points, line);
  if (suggests) {
    ask("PLAY " + gomocup::write_point(points.front(), settings_.size));
    const std::string echo = answer(LineKind::move, setup_.grace);
    if (points_in(echo, settings_.size) != points) throw fault_in(Kind::garbage, echo);
  }
  known_ = moves;
  known_->emplace_back(points.front());
  return points.front();
}

std::vector<Point> Manager::swap2(const std::vector<gomoku::Move>& moves,
                                  const BudgetSource& time) {
  expect_quiet();
  clear_board();
  const Budget budget = time();
  send_limits(budget);
  ask("SWAP2BOARD");
  for (const gomoku::Move& stone : moves)
    process_->send(gomocup::write_point(*stone, settings_.size));
  process_->send("DONE");
  known_.reset();
  const std::string line = answer(LineKind::move, budget.turn + setup_.grace);
  if (!moves.empty() && gomocup::split(line).first == "SWAP") return {};
  auto points = points_in(line, settings_.size);
  const bool fits = moves.empty() ? points.size() == 3
                                  : points.size() == 1 || (points.size() == 2 && moves.size() == 3);
  if (!fits) throw fault_in(Kind::garbage, line);
  require_legal(moves, points, line);
  return points;
}

void Manager::expect_quiet() {
  while (const auto line = process_->next_line()) {
    const LineKind line_kind = kind_of(*line);
    if (line_kind != LineKind::error && line_kind != LineKind::move) continue;
    throw Fault(line_kind == LineKind::error ? Kind::error : Kind::garbage,
                say::engine_unasked(excerpt(*line, longest_quote)));
  }
}

void Manager::start() {
  process_.emplace(loop_, setup_.command, setup_.transcript);
  // Also before START, so that an engine that objects at once does so before it has a seat.
  const std::string rule = fmt::format("INFO rule {}", *gomocup::rule_number(settings_.rule));
  process_->send(rule);
  ask(fmt::format("START {}", settings_.size));
  std::ignore = answer(LineKind::ok, setup_.start_time);
  process_->send(rule);
  known_.emplace();
}

// Many engines add the stones of BOARD to those that they have.
void Manager::clear_board() {
  if (known_ && known_->empty()) return;
  ask("RESTART");
  const auto verdict = receive(LineKind::ok, setup_.grace);
  if (!verdict || kind_of(*verdict) != LineKind::ok) return start();
  known_.emplace();
}

void Manager::send_board(const std::vector<gomoku::Move>& moves) {
  if (std::ranges::count(moves, gomoku::Move()) == std::ssize(moves)) return ask("BEGIN");
  ask("BOARD");
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const char* owner = i % 2 == moves.size() % 2 ? ",1" : ",2";
    if (moves[i]) process_->send(gomocup::write_point(*moves[i], settings_.size) + owner);
  }
  process_->send("DONE");
}

void Manager::send_limits(const Budget& budget) {
  process_->send(fmt::format("INFO timeout_match {}", budget.match.count()));
  process_->send(fmt::format("INFO timeout_turn {}", budget.turn.count()));
  process_->send(fmt::format("INFO time_left {}", budget.left.count()));
}

void Manager::ask(const std::string& request) {
  request_ = request;
  process_->send(request);
}

// A stray line is no fault at once: real engines print banners, and messages with line breaks.
std::optional<std::string> Manager::receive(LineKind wanted, Millis limit) {
  bool late = false;
  const auto timer = loop_.after(limit, [&] { late = true; });
  std::optional<std::string> heard;
  wait_([&] {
    while (auto line = process_->next_line()) {
      const LineKind line_kind = kind_of(*line);
      const bool settles =
          line_kind == wanted || line_kind == LineKind::error || line_kind == LineKind::unknown;
      if (settles || (line_kind == LineKind::stray && wanted == LineKind::move))
        heard = std::move(line);
      if (settles) return true;
    }
    return late;
  });
  return heard;
}

std::string Manager::answer(LineKind wanted, Millis limit) {
  const auto line = receive(wanted, limit);
  if (!line) {
    throw Fault(Kind::silence,
                process_->with_last_line(say::engine_silent(request_, limit.count())));
  }
  const LineKind line_kind = kind_of(*line);
  if (line_kind == wanted) return *line;
  if (line_kind == LineKind::error) throw fault_in(Kind::error, *line);
  throw fault_in(line_kind == LineKind::unknown ? Kind::unknown : Kind::garbage, *line);
}

Manager::LineKind Manager::kind_of(const std::string& line) const {
  const std::string word = gomocup::split(line).first;
  if (word.starts_with("MESSAGE") || word.starts_with("DEBUG")) return LineKind::remark;
  if (word.starts_with("ERROR")) return LineKind::error;
  if (word == "UNKNOWN") return LineKind::unknown;
  if (word == "OK") return LineKind::ok;
  const bool moves =
      word == "SUGGEST" || word == "SWAP" || !points_in(line, settings_.size).empty();
  return moves ? LineKind::move : LineKind::stray;
}

Fault Manager::fault_in(Kind kind, const std::string& line) const {
  return {kind, say::engine_answered(request_, excerpt(line, longest_quote))};
}

// Not left to the server, which would take the first stones of a Swap2 answer and refuse the last.
void Manager::require_legal(const std::vector<gomoku::Move>& moves,
                            const std::vector<Point>& points, const std::string& line) const {
  gomoku::Position position({settings_.rule, settings_.size, gomoku::Opening::free, moves});
  for (const Point point : points) {
    const auto verdict = judge(position, position.turn(), gomoku::place(point));
    if (verdict) {
      position.record(gomoku::place(point));
      continue;
    }
    if (verdict.error() == gomoku::Illegal::off_board) throw fault_in(Kind::off_board, line);
    const Kind kind =
        verdict.error() == gomoku::Illegal::occupied ? Kind::occupied : Kind::forbidden;
    const std::string why =
        terminal::refusal_text({.code = std::string(fault_names.of(kind)),
                                .reason = std::string(gomoku::illegal_names.of(verdict.error()))});
    throw Fault(kind, std::string(fault_in(kind, line).what()) + " " +
                          say::refused_at(to_string(point), why));
  }
}

}  // namespace inarow::engine
