#include "common/gomoku/position.hpp"

#include <algorithm>

namespace inarow::gomoku {

Position::Position(Settings settings) : settings_(std::move(settings)), board_(settings_.size) {
  for (const Move move : settings_.setup) add(move);
}

Seat Position::turn() const {
  const auto now = stage();
  return owner_of(now ? now->actor : next_stone());
}

std::optional<Stage> Position::stage() const {
  const auto stages = stages_of(settings_.opening);
  if (stage_ >= stages.size()) return std::nullopt;
  return stages[stage_];
}

int Position::left_in_step() const {
  const auto now = stage();
  if (!now) return 1;
  if (now->verb == Verb::propose) return declared_ - static_cast<int>(candidates_.size());
  const auto rest = stages_of(settings_.opening).subspan(stage_);
  const auto end = std::ranges::find_if(
      rest, [&](const Stage& next) { return next.verb != now->verb || next.actor != now->actor; });
  return static_cast<int>(end - rest.begin());
}

void Position::record(const Action& action, std::optional<Ending> ending) {
  const Seat actor = turn();
  switch (action.verb) {
    case Verb::keep: candidates_.clear(); [[fallthrough]];
    case Verb::place: add(action.at); break;
    case Verb::pass: add(std::nullopt); break;
    case Verb::choose: black_ = action.color == Color::black ? actor : other(actor); break;
    case Verb::declare: declared_ = action.count; break;
    case Verb::propose: candidates_.push_back(action.at); break;
    case Verb::defer: break;
  }
  if (const auto now = stage()) advance_opening(*now, action.verb);
  log_.push_back(action);
  ending_ = std::move(ending);
}

Position Position::rewound(std::size_t keep) const {
  assert(keep <= log_.size());
  if (keep == log_.size()) return *this;
  Position earlier(settings_);
  for (std::size_t i = 0; i < keep; ++i) earlier.record(log_[i]);
  return earlier;
}

void Position::add(Move move) {
  if (move) board_.put(*move, next_stone());
  moves_.push_back(move);
}

void Position::advance_opening(const Stage& stage, Verb verb) {
  if (verb == Verb::propose && left_in_step() > 0) return;
  if (verb == stage.alternative) {
    stage_ = stage.branch;
  } else {
    stage_ = stage.ends ? stages_of(settings_.opening).size() : stage_ + 1;
  }
}

}  // namespace inarow::gomoku
