#include "server/bots/gomoku/proof_search.hpp"

#include <algorithm>
#include <utility>

#include "server/bots/gomoku/candidates.hpp"

namespace inarow::bots {
namespace {

constexpr std::size_t most_bytes = std::size_t{256} << 20U;

// In nodes, for each search for a VCF.
constexpr int at_root = 20'000;
constexpr int at_leaf = 120;
constexpr int for_defender = 20;
constexpr int to_shorten = 2000;

constexpr int plies_of_three = 5;  // No win that is not a VCF is quicker.

bool faces_four(const Grid& grid) { return grid.count(grid.opponent(), Threat::five) > 0; }

// For a defender whom nothing saves: in the way of a five, if that is allowed.
Cell last_resort(const Grid& grid) {
  Candidates found;
  take_allowed(grid, grid.cells(grid.opponent(), Threat::five), found);
  if (found.empty()) find_all(grid, found);
  return found.empty() ? no_cell : std::ranges::max(found, {}, &Candidate::prior).cell;
}

// `gap` is how far its prior is below the highest. A four costs more than a three: it has only one
// answer, so a search by proof numbers alone would try every idle four first.
int cost_of_attack(const Grid& grid, Cell cell, int gap) {
  if (faces_four(grid)) return 2;
  const Threat threat = grid.point_value(cell, grid.mover()).threat;
  return (threat >= Threat::four ? 9 : threat >= Threat::three ? 4 : 10) + gap / 50;
}

int cost_of_position(const Grid& grid) {
  return faces_four(grid) ? 0 : std::clamp(150 - grid.score(), 0, 3000) / 40;
}

}  // namespace

ProofSearch::ProofSearch(Grid& grid, Color attacker, Meter& meter, int plies)
    : grid_(grid),
      attacker_(attacker),
      meter_(meter),
      least_empty_(grid.board().empty_count() - plies),
      vcf_(grid, meter) {
  visit();
}

std::optional<Proof> ProofSearch::advance(std::int64_t nodes) {
  pause_at_ = meter_.nodes() + nodes;
  Node& root = nodes_.front();
  search(root, {infinite, infinite});
  if ((attacks() ? root.numbers.proof : root.numbers.disproof) > 0) return std::nullopt;
  return read_proof();
}

bool ProofSearch::is_open() const {
  const Numbers root = nodes_.front().numbers;
  return root.proof > 0 && root.disproof > 0 && has_room();
}

bool ProofSearch::has_room() const { return bytes_ < most_bytes && !meter_.is_spent(); }

std::uint32_t ProofSearch::visit() {
  const auto [known, is_new] = transpositions_.try_emplace(grid_.hash(), nodes_.size());
  if (!is_new) return known->second;
  Node& node = nodes_.emplace_back();
  attacks() ? expand_attack(node) : expand_defence(node);
  bytes_ += 2 * sizeof(Node) + node.edges.capacity() * sizeof(Edge);
  return known->second;
}

void ProofSearch::expand_attack(Node& node) {
  const bool is_root = nodes_.size() == 1;
  auto vcf = vcf_.find({is_root ? at_root : at_leaf, plies_left()});
  if (!vcf && is_root)
    vcf = vcf_.find({.nodes = at_root, .plies = plies_left(), .connected = false});
  if (vcf) {
    node = {.numbers = succeeds, .plies = plies_of(*vcf), .vcf = std::move(*vcf)};
    return;
  }
  if (plies_left() < plies_of_three) return;
  Candidates moves;
  if (faces_four(grid_)) {
    find_blocks(grid_, moves);
  } else if (grid_.find(grid_.opponent(), Threat::open_four) != no_cell) {
    find_candidates(grid_, moves);
  } else {
    take_allowed(grid_, grid_.cells_from(attacker_, Threat::two), moves);
  }
  std::ranges::stable_sort(moves, std::greater{}, &Candidate::prior);
  node.edges.reserve(moves.size());
  const int handicap = cost_of_position(grid_);
  for (const auto [cell, prior] : moves) {
    const int cost = handicap + cost_of_attack(grid_, cell, moves.front().prior - prior);
    node.edges.push_back({static_cast<std::int16_t>(cell), static_cast<std::int16_t>(cost)});
  }
}

// Soundness rests here: a defence is left out only if a five or a VCF is known to beat it.
void ProofSearch::expand_defence(Node& node) {
  const bool is_root = nodes_.size() == 1;
  Candidates moves;
  if (grid_.count(grid_.mover(), Threat::five) > 0) {
    node.numbers = succeeds;
    return;
  }
  if (faces_four(grid_)) {
    find_blocks(grid_, moves);
  } else {
    node.by_fours = false;
    CellSet zone;
    grid_.play(no_cell);
    const bool threatened = vcf_.find({at_leaf, plies_left() - 1}, &zone).has_value();
    grid_.undo();
    if ((!threatened && !is_root) || vcf_.find({for_defender})) {
      node.numbers = succeeds;
      return;
    }
    threatened ? take_allowed(grid_, zone, moves) : find_all(grid_, moves);
    std::ranges::stable_sort(moves, std::greater{}, &Candidate::prior);
    // A pass is the quickest way to learn that there is no win.
    if (!threatened) node.edges.emplace_back();
  }
  if (moves.empty()) moves.push_back({last_resort(grid_)});
  for (const Candidate& move : moves) node.edges.push_back({static_cast<std::int16_t>(move.cell)});
}

// For the side that would play it.
ProofSearch::Numbers ProofSearch::numbers_of(const Edge& edge) const {
  if (edge.child == unvisited) return {edge.cost, 1};
  const auto [proof, disproof] = nodes_[edge.child].numbers;
  if (proof == 0 || disproof == 0 || !attacks()) return {disproof, proof};
  // Some of the cost stays, which favours short wins.
  return {std::min(disproof + edge.cost / 4, infinite - 1), proof};
}

ProofSearch::Selection ProofSearch::select(Node& node) const {
  Selection selection;
  auto& [least, sum] = selection.numbers;
  for (Edge& edge : node.edges) {
    const Numbers numbers = numbers_of(edge);
    if (numbers.proof == 0) return {&edge, succeeds};
    sum = std::min(sum + numbers.disproof, infinite - 1);
    selection.second = std::min(selection.second, std::max(numbers.proof, least));
    if (numbers.proof >= least) continue;
    least = numbers.proof;
    selection.best = &edge;
  }
  return selection;
}

void ProofSearch::search(Node& node, Numbers limit) {
  while (node.numbers.proof > 0 && node.numbers.disproof > 0) {
    const auto [best, numbers, second] = select(node);
    node.numbers = numbers;
    if (numbers.proof == 0 || numbers.disproof == 0) return settle(node);
    if (numbers.proof >= limit.proof || numbers.disproof >= limit.disproof) return;
    if (meter_.nodes() >= pause_at_ || !has_room()) return;

    meter_.count_node();
    grid_.play(best->cell);
    if (best->child == unvisited) {
      best->child = visit();
      search(nodes_[best->child], {});  // Only sums up its moves.
    } else {
      Node& child = nodes_[best->child];
      // A little past the second best, or the search would keep going to and fro between the two.
      const int lead = std::min(limit.proof, second + second / 8 + 1) - numbers.proof;
      search(child, {child.numbers.proof + limit.disproof - numbers.disproof,
                     child.numbers.disproof + lead});
    }
    grid_.undo();
  }
}

// Keeps only the move of the line: the attacker's quickest, or the defender's slowest.
void ProofSearch::settle(Node& node) {
  std::vector<Edge> edges = std::exchange(node.edges, {});
  if (attacks() != (node.numbers.proof == 0)) return;
  if (attacks()) std::erase_if(edges, [&](const Edge& edge) { return numbers_of(edge).proof > 0; });
  const auto plies = [&](const Edge& edge) { return nodes_[edge.child].plies; };
  const auto by_fours = [&](const Edge& edge) { return nodes_[edge.child].by_fours; };
  const Edge kept = std::ranges::min(edges, {}, [&](const Edge& edge) {
    return std::pair(edge.cell == no_cell, attacks() ? plies(edge) : -plies(edge));
  });
  node.plies = plies(kept) + 1;
  node.by_fours =
      attacks() ? by_fours(kept) : node.by_fours && std::ranges::all_of(edges, by_fours);
  node.edges = {kept};
}

Proof ProofSearch::read_proof() {
  const Node* node = &nodes_.front();
  Proof proof{.by_fours = node->by_fours, .nodes = meter_.nodes(), .plies = node->plies};
  const auto play = [&](Cell cell) {
    proof.line.push_back(cell);
    grid_.play(cell);
  };
  for (; !node->edges.empty(); node = &nodes_[node->edges.front().child]) {
    play(node->edges.front().cell);
  }
  for (const Cell cell : vcf_.shorten(node->vcf, to_shorten)) play(cell);
  if (!attacks()) play(last_resort(grid_));
  play(grid_.find(attacker_, Threat::five));
  for (std::size_t i = 0; i < proof.line.size(); ++i) grid_.undo();
  return proof;
}

}  // namespace inarow::bots
