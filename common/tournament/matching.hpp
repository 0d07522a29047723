#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace inarow::tournament {

// Between two nodes of a graph, which are numbered from 0.
struct Edge {
  int a = 0;
  int b = 0;
  std::int64_t weight = 0;
};

// Edges that share no node, with the greatest total weight, in the order they were given.
[[nodiscard]] std::vector<Edge> max_weight_matching(int nodes, std::span<const Edge> edges);
// Likewise, among the matchings that cover every node. Nothing if there is none.
[[nodiscard]] std::optional<std::vector<Edge>> max_weight_perfect_matching(
    int nodes, std::span<const Edge> edges);

}  // namespace inarow::tournament
