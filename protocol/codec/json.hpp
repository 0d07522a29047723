#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "common/core/player.hpp"
#include "common/core/point.hpp"
#include "common/core/seat.hpp"
#include "common/core/time.hpp"

namespace inarow {

using Json = nlohmann::json;

// Input that is not what its format demands. what() names the cause, and is safe to show.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr int max_json_depth = 16;

// Throws BadInput, with line and column, for text that is not JSON or nests too deeply.
[[nodiscard]] Json parse_json(std::string_view text, int max_depth = max_json_depth);
// The same, in place of `json`, whose memory it uses again where the two have the same shape.
// After a fault, `json` holds parts of both.
void parse_json_into(Json& json, std::string_view text, int max_depth = max_json_depth);

// Compact text. Never throws: bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string to_text(const Json& value);

// These let points, seats and players stand in Json initialisers.
void to_json(Json& json, Point point);
void to_json(Json& json, Seat seat);
void to_json(Json& json, const Player& player);

template <class Value>
[[nodiscard]] Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace inarow
