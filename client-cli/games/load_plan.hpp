#pragma once

#include <fmt/core.h>

#include "common/core/text.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::load {

// How one match is to go. The seats move in turn. A state that is not as planned throws BadInput.
class Plan {
 public:
  virtual ~Plan() = default;

  [[nodiscard]] virtual Json options() const = 0;
  // `state` is as the mover sees it in a duel, and otherwise as the first seat does.
  [[nodiscard]] virtual Json action(const Field& state, int made) = 0;
  // That the match holds the first `made` moves, each once, and after the last the right result.
  virtual void check(const Field& state, int made) const = 0;

 protected:
  static void check_count(std::int64_t held, int made) {
    if (held == made) return;
    throw BadInput(fmt::format("{} moves were acknowledged, but it holds {}.", made, held));
  }

  static void check_equal(std::string_view what, const Json& found, const Json& expected) {
    if (found == expected) return;
    throw BadInput(fmt::format("{} should be {}, but is {}.", what, to_text(expected),
                               excerpt(to_text(found), 200)));
  }
};

}  // namespace inarow::load
