#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace inarow::bots {

// The transposition table: what searches have found, by position. For one rule and board size.
class TranspositionTable {
 public:
  enum class Bound : std::uint8_t { none, at_most, at_least, exact };

  struct Entry {
    std::uint32_t check = 0;  // The half of the hash that did not choose the slot.
    std::int16_t score = 0;
    std::int16_t best = 0;
    std::int16_t depth = 0;
    Bound bound = Bound::none;
  };

  explicit TranspositionTable(std::size_t most_bytes)
      : entries_(std::bit_floor(std::max<std::size_t>(most_bytes / sizeof(Entry), 1))) {}

  // Null if nothing is known.
  [[nodiscard]] const Entry* find(std::uint64_t hash) const {
    const Entry& entry = entries_[slot_for(hash)];
    return entry.check == hash >> 32U && entry.bound != Bound::none ? &entry : nullptr;
  }

  void keep(std::uint64_t hash, Entry entry) {
    entry.check = static_cast<std::uint32_t>(hash >> 32U);
    entries_[slot_for(hash)] = entry;
  }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&entries_[slot_for(hash)]); }

 private:
  [[nodiscard]] std::size_t slot_for(std::uint64_t hash) const {
    return hash & (entries_.size() - 1);
  }

  std::vector<Entry> entries_;
};

}  // namespace inarow::bots
