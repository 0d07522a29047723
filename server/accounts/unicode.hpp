#pragma once

#include <string>
#include <string_view>
#include <vector>

// Each takes valid UTF-8, which is all that the JSON parser lets through.
namespace inarow::accounts {

[[nodiscard]] std::string nfc(std::string_view text);
[[nodiscard]] std::string nfkc(std::string_view text);
// NFKC with case folded and invisible characters dropped.
[[nodiscard]] std::string nfkc_casefold(std::string_view text);

// Its runs of letters, with their marks.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text);

// The same for texts that look alike, letter for letter: Unicode's TR39. It keeps case apart.
[[nodiscard]] std::string skeleton(std::string_view text);

}  // namespace inarow::accounts
