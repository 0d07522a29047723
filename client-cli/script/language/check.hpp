#pragma once

#include <optional>

#include "common/core/names.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::script {

enum class Relation {
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
  has,
  lacks,
  count,
  exists,
  absent,
};

inline constexpr auto relation_names =
    names<Relation>("==", "!=", "<", "<=", ">", ">=", "has", "lacks", "count", "exists", "absent");

[[nodiscard]] constexpr bool takes_operand(Relation relation) {
  return relation != Relation::exists && relation != Relation::absent;
}

// Equal, but that an object may have more members than its pattern, at any depth.
[[nodiscard]] bool fits(const Json& value, const Json& pattern);

// `subject` is empty where its path leads nowhere. Only `absent` holds then, and nothing holds of
// values of the wrong kind, so that a slip of the pen can't pass for a `!=` or a `lacks`.
[[nodiscard]] bool holds(const std::optional<Json>& subject, Relation relation,
                         const Json& operand);

}  // namespace inarow::script
