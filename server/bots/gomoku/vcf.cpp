#include "server/bots/gomoku/vcf.hpp"

#include <algorithm>

#include "server/bots/gomoku/candidates.hpp"
#include "server/bots/gomoku/zone.hpp"

namespace inarow::bots {

std::optional<Vcf> VcfSearch::find(VcfLimits limits, CellSet* zone) {
  if (grid_.count(grid_.mover(), Threat::five) > 0) return Vcf{};
  left_ = limits;
  zone_ = zone;
  ++searches_;
  auto vcf = attack(0);
  if (vcf) std::ranges::reverse(*vcf);
  return vcf;
}

Vcf VcfSearch::shorten(Vcf vcf, int nodes) {
  for (const bool connected : {true, false}) {
    while (!vcf.empty()) {
      auto shorter = find({nodes, plies_of(vcf) - 2, connected});
      if (!shorter) break;
      vcf = std::move(*shorter);
    }
  }
  return vcf;
}

std::optional<Vcf> VcfSearch::attack(int ply) {
  const Color own = grid_.mover();
  if (ply + 3 > left_.plies) return std::nullopt;
  if (grid_.count(grid_.opponent(), Threat::five) > 0) return block_with_four(ply);
  const std::uint64_t key = grid_.hash() + searches_;
  std::uint64_t& failure = failures_[key & (failures_.size() - 1)];
  if (failure == key) return std::nullopt;
  std::optional<Vcf> vcf;
  for (const Threat threat :
       {Threat::open_four, Threat::four_three, Threat::four_plus, Threat::four}) {
    if (vcf || grid_.count(own, threat) == 0) continue;
    const bool any = !left_.connected || ply == 0 || threat >= Threat::four_three;
    static_cast<void>(CellSet(grid_.cells(own, threat)).find([&](Cell cell) {
      if (any || in_line(cell, grid_.played(2), 4)) vcf = try_four(cell, ply);
      return vcf.has_value();
    }));
  }
  if (!vcf) failure = key;
  return vcf;
}

std::optional<Vcf> VcfSearch::block_with_four(int ply) {
  Candidates blocks;
  find_blocks(grid_, blocks);
  for (const Candidate& block : blocks) {
    if (grid_.point_value(block.cell, grid_.mover()).threat < Threat::four) continue;
    if (auto vcf = try_four(block.cell, ply)) return vcf;
  }
  return std::nullopt;
}

std::optional<Vcf> VcfSearch::try_four(Cell cell, int ply) {
  if (left_.nodes <= 0 || meter_.is_spent() || !grid_.allows(cell, grid_.mover())) {
    return std::nullopt;
  }
  --left_.nodes;
  meter_.count_node();
  grid_.play(cell);
  auto vcf = answer_four(ply + 1);
  if (vcf) vcf->push_back(cell);
  if (vcf && zone_ != nullptr) add_zone_of_four(grid_, *zone_);
  grid_.undo();
  return vcf;
}

std::optional<Vcf> VcfSearch::answer_four(int ply) {
  if (grid_.count(grid_.mover(), Threat::five) > 0) return std::nullopt;
  Candidates blocks;
  find_blocks(grid_, blocks);
  Vcf longest;
  for (const Candidate& block : blocks) {
    grid_.play(block.cell);
    auto vcf = attack(ply + 1);
    grid_.undo();
    if (!vcf) return std::nullopt;
    vcf->push_back(block.cell);
    if (vcf->size() > longest.size()) longest = std::move(*vcf);
  }
  return longest;
}

}  // namespace inarow::bots
