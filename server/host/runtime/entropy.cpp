#include "server/host/runtime/entropy.hpp"

#include <bit>

#include "common/core/entropy.hpp"

namespace inarow::host {
namespace {

// No punctuation, so that a double click selects it whole and no shell or flag parser minds it.
std::string random_word(std::size_t length) {
  constexpr std::string_view alphabet =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  std::string word;
  while (word.size() < length) {
    for (const unsigned char byte : random_bytes()) {
      if (byte % 64U < alphabet.size() && word.size() < length) word += alphabet[byte % 64U];
    }
  }
  return word;
}

}  // namespace

std::string random_id() { return random_word(15); }
std::string random_token() { return random_word(43); }
Secret random_secret() { return {random_bytes()}; }
std::uint64_t random_seed() {
  return std::bit_cast<std::array<std::uint64_t, 4>>(random_bytes()).front();
}
Seat random_seat() { return static_cast<Seat>(random_bytes()[0] % 2); }

}  // namespace inarow::host
