#pragma once

#include "client-cli/terminal/match/pane.hpp"
#include "server/bots/gomoku/analysis.hpp"
#include "server/match/replay.hpp"

// The engine's marks, set in the scenes of a replay.
namespace inarow::terminal {

struct Remark {
  bots::Mark mark;
  std::size_t scene = 0;  // In which the move was made, and not taken back again.
  std::string move;
};

// The game as the engine takes it. Empty if it is not one that the engine knows.
[[nodiscard]] std::optional<gomoku::Position> position_to_review(
    const std::vector<match::Scene>& scenes);
// Whether that takes freestyle for want of a known rule.
[[nodiscard]] bool assumes_rule(const std::vector<match::Scene>& scenes);

[[nodiscard]] std::vector<Remark> remarks_on(const std::vector<match::Scene>& scenes,
                                             std::vector<bots::Mark> marks);

// What the board shows in a scene. `shown` is one of `remarks`, or null.
[[nodiscard]] Annotation annotation_of(const std::vector<Remark>& remarks, std::size_t scene,
                                       const Remark* shown);

// "a missed win. Black could win by ...".
[[nodiscard]] std::string verdict_of(const Remark& remark);

// Analyses the game, which takes up to some seconds, and tells what was found.
[[nodiscard]] std::vector<std::string> review_lines(const std::vector<match::Scene>& scenes);

}  // namespace inarow::terminal
