#include "client-cli/games/load_plan.hpp"

#include <fmt/core.h>

#include "common/core/text.hpp"

namespace inarow::load {

void Plan::check_count(std::int64_t held, int made) {
  if (held == made) return;
  throw BadInput(fmt::format("{} moves were acknowledged, but it holds {}.", made, held));
}

void Plan::check_equal(std::string_view what, const Json& found, const Json& expected) {
  if (found == expected) return;
  throw BadInput(fmt::format("{} should be {}, but is {}.", what, to_text(expected),
                             excerpt(to_text(found), 200)));
}

}  // namespace inarow::load
