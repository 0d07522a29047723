#pragma once

#include <optional>
#include <string>

#include "protocol/records/format.hpp"

namespace inarow::cli {

// The flags of `inarow record convert`.
struct Conversion {
  std::string input;
  std::string output = "-";
  records::Format format = records::Format::moves;
  std::optional<int> game;
  std::optional<int> size;
  std::string encoding;
  bool split = false;
  bool skip_bad = false;
};

// Writes all of the output, or none of it and throws. Notes and progress go to standard error.
void convert(const Conversion& conversion);

}  // namespace inarow::cli
