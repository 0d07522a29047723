#include "server/pbrain/brain.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "common/core/text.hpp"
#include "common/gomoku/judge.hpp"
#include "protocol/gomocup/gomocup.hpp"
#include "server/bots/gomoku/player.hpp"

namespace inarow::pbrain {
namespace {

using namespace std::chrono_literals;

constexpr long long usual_memory = 24LL << 20U;
// For the pipes, and for a search to notice the time.
constexpr Millis margin = 50ms;

class Fault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Builds a rule's tables before a move is asked for.
void warm_up(std::optional<gomoku::Rule> rule) {
  if (rule)
    static_cast<void>(
        bots::choose_action(gomoku::Position({.rule = *rule, .setup = {Point{}}}), {1}));
}

// "15", "15,15" or "15 15".
std::optional<long long> square_size(std::string_view sides) {
  const auto gap = sides.find_first_of(", \t");
  const auto width = gomocup::read_number(sides.substr(0, gap));
  if (gap == std::string_view::npos || !width) return width;
  if (width != gomocup::read_number(sides.substr(sides.find_last_of(", \t") + 1)))
    throw Fault("the board must be square");
  return width;
}

}  // namespace

std::optional<std::string> Brain::take(std::string_view line) try {
  const auto [command, rest] = gomocup::split(line);
  if (command.empty()) return std::nullopt;
  ended_ = command == "END";
  if (ended_) return std::nullopt;
  if (listing_ == Listing::none) return obey(command, rest);
  if (command != "DONE") {
    list(line);
    return std::nullopt;
  }
  const Listing listed = std::exchange(listing_, Listing::none);
  if (!fault_.empty()) throw Fault(std::exchange(fault_, ""));
  return listed == Listing::board ? move() : answer_swap2();
} catch (const Fault& fault) {
  return fmt::format("ERROR {}", fault.what());
}

std::optional<std::string> Brain::obey(const std::string& command, std::string_view rest) {
  if (command == "ABOUT")
    return R"(name="inarow", version=")" INAROW_VERSION R"(", author="The inarow project")";
  if (command == "START" || command == "RECTSTART") return start(square_size(rest));
  if (command == "RESTART") return start(size_);
  if (command == "TAKEBACK") return take_back(rest);
  if (command == "BEGIN") return move();
  if (command == "TURN") {
    add(rest, false);
    return move();
  }
  if (command == "PLAY") {
    add(rest, true);
    return gomocup::write_point(stones_.back().at, size_);
  }
  if (command == "INFO") {
    note(rest);
  } else if (command == "BOARD" || command == "SWAP2BOARD") {
    listing_ = command == "BOARD" ? Listing::board : Listing::swap2;
    stones_.clear();
  } else {
    return fmt::format("UNKNOWN there is no command '{}'", excerpt(command));
  }
  return std::nullopt;
}

std::string Brain::start(std::optional<long long> size) {
  if (!size || *size < gomoku::min_size || *size > gomoku::max_size) {
    throw Fault(fmt::format("the size must be from {} to {}", gomoku::min_size, gomoku::max_size));
  }
  size_ = static_cast<int>(*size);
  stones_.clear();
  warm_up(gomocup::rule_numbered(rule_));
  memory_.reset();
  return "OK";
}

void Brain::note(std::string_view setting) {
  const auto [key, text] = gomocup::split(setting);
  const auto value = gomocup::read_number(text);
  if (!value) return;
  const Millis time{std::clamp(*value, 0LL, Millis{std::chrono::days{30}}.count() + 0LL)};
  if (key == "TIMEOUT_TURN") turn_time_ = time;
  if (key == "TIME_LEFT") time_left_ = time;
  if (key == "TIMEOUT_MATCH") {
    timed_match_ = time > 0ms;
    time_left_ = timed_match_ ? std::optional(time) : std::nullopt;
  }
  if (key == "LEVEL") level_ = static_cast<int>(std::clamp<long long>(*value, 1, max_bot_level));
  if (key == "RULE" && std::exchange(rule_, *value) != *value) {
    memory_.reset();
    warm_up(gomocup::rule_numbered(rule_));
  }
  if (key == "MAX_MEMORY" && std::exchange(max_memory_, *value) != *value) memory_.reset();
}

void Brain::list(std::string_view line) try {
  if (listing_ == Listing::swap2) return add(line, false);
  const auto comma = line.rfind(',');
  const auto owner = gomocup::read_number(line.substr(comma + 1)).value_or(0);
  if (owner != 1 && owner != 2)
    throw Fault(fmt::format("'{}' is not x,y,1 or x,y,2", excerpt(line)));
  add(line.substr(0, comma), owner == 1);
} catch (const Fault& fault) {
  if (fault_.empty()) fault_ = fault.what();
}

void Brain::add(std::string_view point, bool own) {
  if (size_ == 0) throw Fault("START must come first");
  const auto at = gomocup::read_point(point, size_);
  if (!at || !gomoku::Board(size_).contains(*at)) {
    throw Fault(fmt::format("'{}' is not a point of the board", excerpt(point)));
  }
  if (std::ranges::count(stones_, *at, &Stone::at) > 0) {
    throw Fault(fmt::format("{} is taken", gomocup::write_point(*at, size_)));
  }
  stones_.push_back({*at, own});
}

std::string Brain::take_back(std::string_view point) {
  const auto at = gomocup::read_point(point, size_);
  if (std::erase_if(stones_, [&at](const Stone& stone) { return stone.at == at; }) == 0) {
    throw Fault(fmt::format("'{}' holds no stone", excerpt(point)));
  }
  return "OK";
}

gomoku::Rule Brain::rule() const {
  if (const auto known = gomocup::rule_numbered(rule_)) return *known;
  throw Fault(fmt::format("rule {} is not supported: use 0, 1, 4, 8 or 9", rule_));
}

// Whoever has the first stone is Black. Passes make up for stones that are out of turn.
gomoku::Position Brain::position() const {
  gomoku::Settings settings{rule(), size_};
  const bool own_is_black = stones_.empty() || stones_.front().own;
  const auto turn_to = [&](bool own) {
    if ((settings.setup.size() % 2 == 0) != (own == own_is_black)) settings.setup.emplace_back();
  };
  for (const Stone& stone : stones_) {
    turn_to(stone.own);
    settings.setup.emplace_back(stone.at);
  }
  turn_to(true);
  return gomoku::Position(std::move(settings));
}

Millis Brain::time_for_a_move() const {
  const Millis turn = turn_time_ - std::min(margin, turn_time_ / 5);
  return time_left_ && timed_match_ ? std::min(turn, bots::share_of_clock(*time_left_, 0ms)) : turn;
}

gomoku::Action Brain::think(const gomoku::Position& position, Millis time) {
  const bots::Effort effort{level_, seed_++, timer_(time)};
  if (!memory_) {
    const long long room = max_memory_ > 0 ? max_memory_ / 2 : usual_memory;
    // A table costs time to clear, and a short search can't fill a large one.
    const long long of_use = (turn_time_.count() + 10) * 32 * 1024;
    memory_.emplace(static_cast<std::size_t>(std::min({room, of_use, 4 * usual_memory})));
  }
  const auto action = bots::choose_action(position, effort, *memory_);
  if (!action || action->verb == gomoku::Verb::pass) throw Fault("there is no point left to play");
  return *action;
}

std::string Brain::move() {
  if (size_ == 0) throw Fault("START must come first");
  stones_.push_back({think(position(), time_for_a_move()).at, true});
  return gomocup::write_point(stones_.back().at, size_);
}

std::string Brain::answer_swap2() {
  if (size_ == 0) throw Fault("START must come first");
  const std::vector<Stone> given = std::exchange(stones_, {});
  if (!given.empty() && given.size() != 3 && given.size() != 5) {
    throw Fault("SWAP2BOARD takes 0, 3 or 5 stones");
  }
  gomoku::Position position({rule(), size_, gomoku::Opening::swap2});
  for (const Stone& stone : given) {
    if (position.moves().size() == 3) position.record(gomoku::defer());
    position.record(gomoku::place(stone.at));
  }
  std::vector<std::string> points;
  for (const Seat own = position.turn(); position.turn() == own;) {
    const gomoku::Action action = think(position, time_for_a_move() / 3);
    position.record(action);
    if (action.verb == gomoku::Verb::place)
      points.push_back(gomocup::write_point(action.at, size_));
  }
  return points.empty() ? "SWAP" : fmt::format("{}", fmt::join(points, " "));
}

}  // namespace inarow::pbrain
