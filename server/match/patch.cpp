#include "server/match/patch.hpp"

#include "protocol/codec/json_parser.hpp"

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
  const games::Viewpoint viewpoint = viewpoint_of(before, audience);
  if (!before.game->predict_patch(played->seat, played->event, viewpoint, game_says_)) {
    position_ = before.game->view(viewpoint);
  }
}

wire::Ops Patch::ops(const Match& after) && {
  wire::Ops ops;
  if (!view_.is_null()) {
    Json now = view(after, audience_);
    ops.diff("", view_, now);
    dismantle(view_);
    dismantle(now);
    return ops;
  }
  ops.update("/abortable", abortable_, after.abortable());
  if (clock_) diff_clocks(ops, *clock_, *after.clock);
  if (position_.is_null() && ops.items().empty()) return std::move(game_says_);
  if (position_.is_null()) {
    ops.append(game_says_);
  } else {
    ops.diff("/position", position_, after.game->view(viewpoint_of(after, audience_)));
  }
  return ops;
}

}  // namespace inarow::match
