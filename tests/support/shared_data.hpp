#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "protocol/codec/json.hpp"

namespace inarow::testing {

// The lines of a file of the reference data that may lie beside the checkout. Empty if it doesn't.
inline std::vector<Json> shared_lines(const std::string& name) {
  std::ifstream file(std::filesystem::path("../shared/data") / name);
  std::vector<Json> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(parse_json(line));
  return lines;
}

}  // namespace inarow::testing
