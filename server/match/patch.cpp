#include "server/match/patch.hpp"

namespace inarow::match {
namespace {

const Played* plain_play(const Match& before, const Entry& entry) {
  const bool sets_clock =
      entry.events.size() == 2 && std::holds_alternative<Clock>(entry.events[1]);
  if (before.offer || (entry.events.size() != 1 && !sets_clock)) return nullptr;
  return std::get_if<Played>(&entry.events.front());
}

}  // namespace

Patch::Patch(const Match& before, const Entry& entry, Audience audience) : audience_(audience) {
  const Played* played = plain_play(before, entry);
  if (played == nullptr) {
    view_ = view(before, audience);
    return;
  }
  abortable_ = before.abortable();
  if (entry.events.size() == 2) clock_ = before.clock;
  if (!before.game->predict_patch(Field(played->event), game_says_)) {
    position_ = before.game->view(viewpoint_of(before, audience));
  }
}

wire::Ops Patch::ops(const Match& after) && {
  wire::Ops ops;
  if (!view_.is_null()) {
    ops.diff("", view_, view(after, audience_));
    return ops;
  }
  if (abortable_ != after.abortable()) ops.replace("/abortable", after.abortable());
  if (clock_) ops.diff("/clock", write_clock(*clock_), write_clock(*after.clock));
  if (position_.is_null()) {
    ops.append(std::move(game_says_));
  } else {
    ops.diff("/position", position_, after.game->view(viewpoint_of(after, audience_)));
  }
  return ops;
}

}  // namespace inarow::match
