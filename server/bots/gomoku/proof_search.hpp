#pragma once

#include <deque>
#include <unordered_map>

#include "server/bots/gomoku/vcf.hpp"

namespace inarow::bots {

struct Proof {
  // From the side to move to the five, with the replies that hold out longest. `no_cell` is the
  // pass of a defender who has no point left to play.
  std::vector<Cell> line;
  bool by_fours = false;
  std::int64_t nodes = 0;  // On the meter when it was complete.
  int plies = 0;           // That the win takes at most. The line may be shorter.
};

// Depth-first proof-number search (df-pn) for one colour's win, whoever is to move. Each of the
// attacker's moves must threaten a VCF, except one that was made before the search. The grid is as
// it was whenever a call returns.
class ProofSearch {
 public:
  static constexpr std::int64_t unlimited = std::int64_t{1} << 62U;
  static constexpr int any_length = 2 * cell_count;

  // Only a win within `plies` counts, up to and with the five.
  ProofSearch(Grid& grid, Color attacker, Meter& meter, int plies = any_length);

  // Goes on for about that many nodes, or as far as the meter lets it.
  [[nodiscard]] std::optional<Proof> advance(std::int64_t nodes = unlimited);
  // Whether to go on could still find a proof.
  [[nodiscard]] bool is_open() const;

 private:
  static constexpr int infinite = 1 << 29;
  static constexpr std::uint32_t unvisited = ~0U;

  // Estimates of the work left to show that the side to move gets its way, and that it does not.
  struct Numbers {
    int proof = 0;
    int disproof = 0;
  };
  static constexpr Numbers succeeds{0, infinite};
  static constexpr Numbers fails{infinite, 0};

  struct Edge {
    std::int16_t cell = no_cell;
    std::int16_t cost = 1;  // Its proof number, until it is visited.
    std::uint32_t child = unvisited;
  };
  struct Node {
    Numbers numbers{1, 1};
    // Once the attacker's win is proved
    int plies = 0;
    bool by_fours = true;
    Vcf vcf;
    std::vector<Edge> edges;
  };

  struct Selection {
    Edge* best = nullptr;  // Null if every move fails.
    Numbers numbers = fails;
    int second = infinite;  // The proof number of the next best.
  };

  std::uint32_t visit();
  void expand_attack(Node& node);
  void expand_defence(Node& node);
  void search(Node& node, Numbers limit);
  void settle(Node& node);
  Proof read_proof();

  [[nodiscard]] Selection select(Node& node) const;
  [[nodiscard]] Numbers numbers_of(const Edge& edge) const;
  [[nodiscard]] bool attacks() const { return grid_.mover() == attacker_; }
  [[nodiscard]] bool has_room() const;
  [[nodiscard]] int plies_left() const { return grid_.board().empty_count() - least_empty_; }

  Grid& grid_;
  Color attacker_;
  Meter& meter_;
  int least_empty_;  // The points that are left at the limit of plies.
  VcfSearch vcf_;
  std::deque<Node> nodes_;  // The root is the first.
  std::unordered_map<std::uint64_t, std::uint32_t> transpositions_;
  std::size_t bytes_ = 0;
  std::int64_t pause_at_ = 0;
};

}  // namespace inarow::bots
