#pragma once

#include <optional>
#include <vector>

#include "server/bots/gomoku/grid.hpp"
#include "server/bots/gomoku/meter.hpp"

namespace inarow::bots {

// A victory by continuous fours: the fours and their blocks, up to the four that has no block.
// Empty if the mover can make five at once.
using Vcf = std::vector<Cell>;

// The moves of both sides, up to and with the five.
[[nodiscard]] inline int plies_of(const Vcf& vcf) {
  return vcf.empty() ? 1 : static_cast<int>(vcf.size()) + 2;
}

struct VcfLimits {
  int nodes = 0;
  int plies = cell_count;
  // Tries only fours that follow from the one before. The rest would be tried in every order.
  bool connected = true;
};

// Depth-first search for the mover's VCF. Unlike `win_by_fours`, it plays every win out.
class VcfSearch {
 public:
  VcfSearch(Grid& grid, Meter& meter) : grid_(grid), meter_(meter) {}

  // If there is one, `zone` gets every point where one more rival stone might spoil it.
  [[nodiscard]] std::optional<Vcf> find(VcfLimits limits, CellSet* zone = nullptr);
  // That VCF, or the shortest that it finds in as many nodes for each try.
  [[nodiscard]] Vcf shorten(Vcf vcf, int nodes);

 private:
  // Each returns its line backwards.
  std::optional<Vcf> attack(int ply);
  std::optional<Vcf> block_with_four(int ply);
  std::optional<Vcf> try_four(Cell cell, int ply);
  std::optional<Vcf> answer_four(int ply);

  Grid& grid_;
  Meter& meter_;
  VcfLimits left_;
  CellSet* zone_ = nullptr;
  // Hashes of positions that have failed, each plus the number of its search.
  std::vector<std::uint64_t> failures_ = std::vector<std::uint64_t>(std::size_t{1} << 14U);
  std::uint64_t searches_ = 0;
};

}  // namespace inarow::bots
