#include "common/tournament/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include <type_traits>

namespace lemon {

// LEMON would keep these values in its ArrayMap, which calls members of std::allocator that C++20
// removed. Its VectorMap has the same interface.
template <typename Graph, typename Item, typename Value>
requires std::is_class_v<Value> || std::is_enum_v<Value>
struct DefaultMapSelector<Graph, Item, Value> {
  using Map = VectorMap<Graph, Item, Value>;
};

}  // namespace lemon

namespace inarow::tournament {
namespace {

using Graph = lemon::SmartGraph;
using Weights = Graph::EdgeMap<std::int64_t>;

template <typename Algorithm>
std::vector<Edge> match(int nodes, std::span<const Edge> edges) {
  Graph graph;
  graph.reserveEdge(static_cast<int>(edges.size()));
  for (int node = 0; node < nodes; ++node) graph.addNode();
  for (const Edge& edge : edges)
    graph.addEdge(Graph::nodeFromId(edge.a), Graph::nodeFromId(edge.b));
  Weights weights(graph);
  for (int id = 0; const Edge& edge : edges) weights[Graph::edgeFromId(id++)] = edge.weight;

  Algorithm algorithm(graph, weights);
  if constexpr (std::is_void_v<decltype(algorithm.run())>) {
    algorithm.run();
  } else if (!algorithm.run()) {
    return {};
  }
  std::vector<Edge> chosen;
  for (int id = 0; const Edge& edge : edges) {
    if (algorithm.matching(Graph::edgeFromId(id++))) chosen.push_back(edge);
  }
  return chosen;
}

}  // namespace

std::vector<Edge> max_weight_matching(int nodes, std::span<const Edge> edges) {
  return match<lemon::MaxWeightedMatching<Graph, Weights>>(nodes, edges);
}

std::optional<std::vector<Edge>> max_weight_perfect_matching(int nodes,
                                                             std::span<const Edge> edges) {
  auto chosen = match<lemon::MaxWeightedPerfectMatching<Graph, Weights>>(nodes, edges);
  if (2 * std::ssize(chosen) != nodes) return std::nullopt;
  return chosen;
}

}  // namespace inarow::tournament
