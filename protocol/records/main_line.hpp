#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/records/game_record.hpp"

// Between a record's `moves` and its `tree`.
namespace inarow::records {

// The record's tree, or else the one line that its moves make. Never empty.
[[nodiscard]] GameTree tree_of(const GameRecord& game);

// Gives `game` the tree, and from its main line the moves, the set-up and the tag "comment".
// Returns why that line can't be played, or nothing.
[[nodiscard]] std::string set_tree(GameRecord& game, GameTree tree);

// Whether the tree tells no more than a record's other fields can.
[[nodiscard]] bool is_plain_line(const GameTree& tree);

// Whether the main line sets up stones after a move. The record's `moves` end there.
[[nodiscard]] bool edits_main_line(const GameTree& tree);

// Turns a line of nodes into the moves of a game that has none yet.
class LineFollower {
 public:
  explicit LineFollower(GameRecord& game) : game_(game) {}

  // Returns why the node can't be played, or nothing.
  [[nodiscard]] std::string follow(const TreeNode& node);
  // Call it after the last node.
  void finish();

  // Whether it has met set-up stones after a move, and ignored all since.
  [[nodiscard]] bool stopped() const { return stopped_; }
  // Whether a colour has moved twice running.
  [[nodiscard]] bool implied_a_pass() const { return implied_a_pass_; }

 private:
  [[nodiscard]] std::string play(const TreeMove& move);

  GameRecord& game_;
  std::vector<SetupStone> stones_;
  std::optional<Color> to_move_;
  std::string comment_;  // Before the first move.
  bool playing_ = false;
  bool stopped_ = false;
  bool implied_a_pass_ = false;
};

}  // namespace inarow::records
