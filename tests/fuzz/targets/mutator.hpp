#pragma once

#include <functional>
#include <optional>

#include "tests/fuzz/targets/targets.hpp"

namespace inarow::fuzz {

using MutateText = std::function<std::string(std::string)>;
// The input with one JSON value of one line changed; empty if that line is not JSON.
using MutateJson = std::function<std::optional<std::string>(std::string_view input, unsigned seed)>;

// Changing bytes nearly always breaks the syntax, and so would test only the JSON library. This
// grafts in members of the seeds, and awkward values.
[[nodiscard]] MutateJson json_mutator(const Inputs& seeds, MutateText mutate_text);

}  // namespace inarow::fuzz
