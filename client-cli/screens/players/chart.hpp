#pragma once

#include "client-cli/terminal/canvas/canvas.hpp"

namespace inarow::terminal {

// The values from left to right, stretched or thinned to fit, beside a scale that names the highest
// and the lowest. There are `size.height` lines, at least 2, or none if there are no values.
[[nodiscard]] std::vector<std::string> chart_lines(const std::vector<int>& values, Size size,
                                                   Look look);

}  // namespace inarow::terminal
