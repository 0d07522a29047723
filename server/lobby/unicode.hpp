#pragma once

#include <string>
#include <string_view>

// Each takes valid UTF-8, which is all that the JSON parser lets through.
namespace inarow::lobby {

[[nodiscard]] std::string nfc(std::string_view text);
[[nodiscard]] std::string nfkc(std::string_view text);
// NFKC with case folded and invisible characters dropped.
[[nodiscard]] std::string nfkc_casefold(std::string_view text);

}  // namespace inarow::lobby
