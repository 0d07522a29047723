#pragma once

#include <set>

#include "common/gomoku/position.hpp"
#include "protocol/codec/refusal.hpp"
#include "protocol/codec/study_requests.hpp"
#include "protocol/records/game_record.hpp"

// A tree of variations that people edit, as the sum of its log.
namespace inarow::study {

using Events = std::vector<Json>;

inline constexpr std::size_t max_nodes = 50'000;
inline constexpr std::size_t max_depth = 1000;
inline constexpr std::size_t max_points = 50'000;  // Set-up stones and marks that a file brings.
inline constexpr std::size_t max_line_setup = 2000;
inline constexpr std::size_t max_node_bytes = std::size_t{32} * 1024;  // Of a comment and labels.
// In place of a player who has the stones.
inline constexpr std::string_view everybody = "everybody";

struct Node : records::TreeNode {
  std::vector<std::size_t> children;  // The first continues the line.
  bool cut = false;                   // With all below it. A node's number is never used again.
};

struct Study {
  std::string owner;  // Not from the log, as an account can take a guest's studies over.
  std::string name;   // Empty until it is saved.
  bool discarded = false;
  Instant changed_at;

  gomoku::Rule rule = gomoku::Rule::freestyle;
  records::GameRecord source;  // But for its tree.
  std::vector<Node> nodes;
  std::size_t cursor = 0;  // Where those who follow are.

  std::string holder;  // Of the stones, beside the owner.
  std::set<std::string> asking;

  // From the root to the node. Empty if there is no such node.
  [[nodiscard]] std::vector<std::size_t> path_to(std::size_t node) const;
  // The same, and on by first children.
  [[nodiscard]] std::vector<std::size_t> line_through(std::size_t node) const;
  [[nodiscard]] gomoku::Position position_at(std::size_t node) const;
  // With today's tree.
  [[nodiscard]] records::GameRecord record() const;
};

// The first event, or why the game can't be a study.
[[nodiscard]] OrRefusal<Json> created(records::GameRecord game);
// The events that a player's command leads to, which may be none.
[[nodiscard]] OrRefusal<Events> edit(const Study& study, const Player& player,
                                     const wire::Edit& command);
// It judges nothing. Throws BadInput for an event that can't follow.
void apply(Study& study, const Field& event, Instant at);

[[nodiscard]] Refusal no_such_node();
// What is shown of a node that exists: its position, its notes, and the ways on from it.
[[nodiscard]] Json node_view(const Study& study, std::size_t number);

}  // namespace inarow::study
