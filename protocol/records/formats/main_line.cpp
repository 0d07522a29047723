#include "protocol/records/main_line.hpp"

#include <algorithm>
#include <utility>

#include "protocol/records/formats/source.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {

GameTree tree_of(const GameRecord& game) {
  if (!game.tree.empty()) return game.tree;
  TreeNode root{.comment = game.tag("comment")};
  for (std::size_t i = 0; i < game.setup; ++i) {
    if (const auto at = game.moves[i].at) root.setup.push_back({*at, color_at(i)});
  }
  if (game.setup > 0) root.to_move = color_at(game.setup);
  GameTree tree;
  std::size_t last = tree.add(std::move(root));
  for (std::size_t i = game.setup; i < game.moves.size(); ++i) {
    const auto& [at, time, comment] = game.moves[i];
    last = tree.add({.parent = last, .move = TreeMove{color_at(i), at, time}, .comment = comment});
  }
  return tree;
}

std::string set_tree(GameRecord& game, GameTree tree) {
  game.moves.clear();
  game.tags.erase("comment");
  LineFollower follower(game);
  for (const std::size_t node : tree.line_through(0)) {
    if (auto objection = follower.follow(tree[node]); !objection.empty()) return objection;
  }
  follower.finish();
  game.tree = is_plain_line(tree) ? GameTree() : std::move(tree);
  return "";
}

bool is_plain_line(const GameTree& tree) {
  for (std::size_t i = 0; i < tree.size(); ++i) {
    const TreeNode& node = tree[i];
    if (!node.marks.empty()) return false;
    if (i > 0 && (node.parent != i - 1 || !node.move || !node.setup.empty())) return false;
  }
  return true;
}

bool edits_main_line(const GameTree& tree) {
  if (tree.empty()) return false;
  const auto line = tree.line_through(0);
  const auto first = std::ranges::find_if(line, [&](auto node) { return !!tree[node].move; });
  return first != line.end() &&
         std::any_of(first + 1, line.end(), [&](auto node) { return !tree[node].setup.empty(); });
}

std::string LineFollower::follow(const TreeNode& node) {
  stopped_ = stopped_ || (playing_ && !node.setup.empty());
  if (stopped_) return "";
  for (const SetupStone& stone : node.setup) {
    std::erase_if(stones_, [&](const SetupStone& earlier) { return earlier.at == stone.at; });
    if (stone.color) stones_.push_back(stone);
  }
  if (node.to_move) to_move_ = node.to_move;
  if (node.move) {
    if (auto objection = play(*node.move); !objection.empty()) return objection;
  }
  append_line(playing_ ? game_.moves.back().comment : comment_, node.comment);
  return "";
}

std::string LineFollower::play(const TreeMove& move) {
  to_move_ = move.color;
  finish();
  if (color_at(game_.moves.size()) != move.color) {
    implied_a_pass_ = true;
    game_.moves.emplace_back();
  }
  auto objection = objection_to(move.at, game_);
  if (objection.empty()) game_.moves.push_back({move.at, move.time});
  return objection;
}

// Deals the set-up stones out in turn, skipping a colour that has none left.
void LineFollower::finish() {
  if (std::exchange(playing_, true)) return;
  auto& moves = game_.moves;
  while (!stones_.empty()) {
    const auto stone =
        std::ranges::find(stones_, std::optional(color_at(moves.size())), &SetupStone::color);
    moves.emplace_back();
    if (stone == stones_.end()) continue;
    moves.back().at = stone->at;
    stones_.erase(stone);
  }
  if (to_move_ && to_move_ != color_at(moves.size())) moves.emplace_back();
  game_.setup = moves.size();
  game_.set_tag("comment", std::move(comment_));
}

}  // namespace inarow::records
