#pragma once

#include <sodium/crypto_auth_hmacsha256.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/core/digest.hpp"
#include "common/core/seat.hpp"
#include "common/match3/cells.hpp"

// The random streams. docs/clients/fairness.md is their specification: a change here is a new
// version of the rules.
namespace inarow::match3 {

// What all of a board's random choices follow from. As secret as the secret that it was made of.
struct Key {
  Bytes32 bytes{};
};

[[nodiscard]] Key derive_key(const Secret& secret, const PerSeat<std::string>& nonces = {});

// What stands for the secret of a match that has two.
[[nodiscard]] Secret joined(const Secret& first, const Secret& second);

// The key of a practice game.
[[nodiscard]] Key seeded_key(std::string_view seed);

// How many draws each stream has given.
struct Cursors {
  std::array<std::uint32_t, max_side> refill{};
  std::uint32_t shuffle = 0;
  std::uint32_t bonus = 0;

  bool operator==(const Cursors&) const = default;
};

// Reads the streams on from given cursors. Each draw is a number from 0 to `count` - 1.
class RandomStreams {
 public:
  RandomStreams(const Key& key, const Cursors& cursors);

  [[nodiscard]] int deal(int count);
  [[nodiscard]] int refill(int column, int count);
  [[nodiscard]] int shuffle(int count);
  [[nodiscard]] int bonus(int count);

  [[nodiscard]] const Cursors& cursors() const { return cursors_; }

 private:
  // One hash gives eight draws.
  struct Block {
    Bytes32 bytes{};
    bool loaded = false;
  };

  int draw(std::string_view purpose, int column, std::uint32_t& cursor, Block& block, int count);

  crypto_auth_hmacsha256_state keyed_{};
  Cursors cursors_;
  std::uint32_t dealt_ = 0;
  std::array<Block, max_side> refill_;
  Block deal_;
  Block shuffle_;
  Block bonus_;
};

}  // namespace inarow::match3
