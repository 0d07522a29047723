#include "common/match3/random_streams.hpp"

#include <fmt/format.h>

#include <cassert>

namespace inarow::match3 {
namespace {

constexpr std::uint32_t bytes_per_draw = 4;
constexpr std::uint32_t draws_per_block = sizeof(Bytes32) / bytes_per_draw;

std::span<const unsigned char> bytes_of(std::string_view text) {
  return {reinterpret_cast<const unsigned char*>(text.data()), text.size()};
}

crypto_auth_hmacsha256_state keyed_with(const Bytes32& key) {
  crypto_auth_hmacsha256_state state{};
  crypto_auth_hmacsha256_init(&state, key.data(), key.size());
  return state;
}

Bytes32 hmac(crypto_auth_hmacsha256_state keyed, std::string_view message) {
  Bytes32 digest{};
  crypto_auth_hmacsha256_update(&keyed, bytes_of(message).data(), message.size());
  crypto_auth_hmacsha256_final(&keyed, digest.data());
  return digest;
}

}  // namespace

Key derive_key(const Secret& secret, const PerSeat<std::string>& nonces) {
  // In hexadecimal, so that no nonce can pass for the end of one and the start of the other.
  return {hmac(keyed_with(secret.bytes),
               fmt::format("inarow-match3:{}:{}", to_hex(bytes_of(nonces.first)),
                           to_hex(bytes_of(nonces.second))))};
}

Secret joined(const Secret& first, const Secret& second) {
  return {sha256(to_hex(first.bytes) + to_hex(second.bytes))};
}

Key seeded_key(std::string_view seed) { return derive_key({sha256(seed)}); }

RandomStreams::RandomStreams(const Key& key, const Cursors& cursors)
    : keyed_(keyed_with(key.bytes)), cursors_(cursors) {}

int RandomStreams::deal(int count) { return draw("deal", 0, dealt_, deal_, count); }

int RandomStreams::refill(int column, int count) {
  return draw("refill", column, cursors_.refill[column], refill_[column], count);
}

int RandomStreams::shuffle(int count) {
  return draw("shuffle", 0, cursors_.shuffle, shuffle_, count);
}

int RandomStreams::bonus(int count) { return draw("bonus", 0, cursors_.bonus, bonus_, count); }

int RandomStreams::draw(std::string_view purpose, int column, std::uint32_t& cursor, Block& block,
                        int count) {
  assert(count > 0);
  const std::uint32_t place = cursor % draws_per_block;
  if (place == 0 || !block.loaded) {
    fmt::memory_buffer message;
    fmt::format_to(fmt::appender(message), "{}:{}:{}", purpose, column, cursor / draws_per_block);
    block = {hmac(keyed_, {message.data(), message.size()}), true};
  }
  ++cursor;
  std::uint32_t word = 0;
  for (std::uint32_t i = 0; i < bytes_per_draw; ++i) {
    word = word << 8U | block.bytes[place * bytes_per_draw + i];
  }
  return static_cast<int>(word % static_cast<std::uint32_t>(count));
}

}  // namespace inarow::match3
